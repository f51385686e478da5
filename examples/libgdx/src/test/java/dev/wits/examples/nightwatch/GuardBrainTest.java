package dev.wits.examples.nightwatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.wits.formats.Source;
import dev.wits.formats.check.Coverage;
import dev.wits.formats.check.GameNames;
import dev.wits.formats.check.ScenarioFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the designer's scenarios, with no game. */
class GuardBrainTest {
    private static final Path FOLDER = Path.of("src/test/resources");
    private static final GameNames NAMES = GameNames.of(Guard.words());
    private static final ScenarioFile FILE = ScenarioFile.read(Source.file(FOLDER.resolve("guard.test.yaml")), NAMES);

    @TestFactory
    Stream<DynamicTest> scenarios() {
        return FILE.scenarios().stream().map(scenario -> dynamicTest(scenario.name(), scenario::verify));
    }

    @Test
    void theyReachEveryNodeAndTransition() {
        Coverage coverage = FILE.coverage();
        assertThat(coverage.isComplete()).as("%s", coverage).isTrue();
    }

    /** After a change to the guards' words, run this with -DwriteNames. */
    @Test
    void theNamesFileIsUpToDate() throws IOException {
        Path file = FOLDER.resolve("guard.names.json");
        if (Boolean.getBoolean("writeNames")) {
            Files.writeString(file, NAMES.toJson());
        }
        assertThat(file).as("run this test with -DwriteNames").hasContent(NAMES.toJson());
    }
}
