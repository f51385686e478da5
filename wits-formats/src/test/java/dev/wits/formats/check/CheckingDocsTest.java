package dev.wits.formats.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.wits.core.Behaviors;
import dev.wits.formats.Source;
import dev.wits.formats.brain.Port;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.check.BrainScenario.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The examples in docs/checking.md, docs/names.md and docs/testing-brains.md. */
class CheckingDocsTest {
    private static final Path ROOT = Path.of(System.getProperty("wits.root", ".."));
    private static final Path SCENARIOS = ROOT.resolve("examples/scenarios/guard.test.yaml");

    private final Path brains = ROOT.resolve("examples/brains");

    @Test
    void checkingAndRunning() {
        CheckedBrain guard =
                BrainFile.of(Source.file(brains.resolve("guard.yaml"))).check();
        assertThat(guard.warnings()).isEmpty();
        assertThat(guard.needs(Need.LEAF)).containsExactly("chase", "flee", "hurt", "swing", "walk");

        DryRun run = guard.dryRun()
                .script("hurt", "FS")
                .script("chase", "R")
                .set("distance", 5)
                .start(1);
        assertThat(run.tick(0.1).updated()).containsExactly("hurt", "chase");
        assertThat(run.tick(0.1).halted()).containsExactly("chase");
    }

    @Test
    void writingNamesAndCheckingAgainstThem(@TempDir Path folder) throws IOException {
        Vocabulary<Object> words = Vocabulary.of(Object.class)
                .leaf(
                        "salute",
                        arguments -> Behaviors.waitFor(arguments.amount("seconds")),
                        Port.input("team").oneOf("red", "blue").required(),
                        Port.input("seconds").between(0, 10).withDefault("1"))
                .describe("salute", "Stands to attention before a team.");

        GameNames names = GameNames.of(words);
        Files.writeString(folder.resolve("guard.names.json"), names.toJson());
        Files.writeString(folder.resolve("guard.schema.json"), names.toSchema());

        Source brain = Source.ofText("guard.yaml", "wits: 1\nbrain: {salute: {team: bleu, seconds: 11}}");
        assertThatThrownBy(() -> {
                    GameNames game = GameNames.read(Source.file(folder.resolve("guard.names.json")));
                    BrainFile.of(brain).withNames(game).check();
                })
                .hasMessage("""
                        guard.yaml:2:24: 'team' cannot be 'bleu'; did you mean 'blue'? Choose from red, blue
                        guard.yaml:2:39: 'seconds' cannot be '11'; write a number from 0 to 10""");
        assertThat(folder.resolve("guard.schema.json")).content().contains("Stands to attention before a team.");
    }

    @TestFactory
    Stream<DynamicTest> theGuard() {
        return ScenarioFile.read(Source.file(SCENARIOS)).scenarios().stream()
                .map(scenario -> dynamicTest(scenario.name(), scenario::verify));
    }

    @Test
    void thePageShowsThoseScenariosAndTheirReports() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/testing-brains.md"));
        String text = Files.readString(SCENARIOS);
        Source outOfRange = Source.of(
                "examples/scenarios/guard.test.yaml",
                name -> new ByteArrayInputStream(Files.readString(ROOT.resolve(name))
                        .replace("distance: 5", "distance: 9")
                        .getBytes(UTF_8)));
        ScenarioFile sound =
                ScenarioFile.read(Source.of(outOfRange.name(), name -> Files.newInputStream(ROOT.resolve(name))));
        Failure failure =
                ScenarioFile.read(outOfRange).scenarios().get(1).run().failure().orElseThrow();

        assertThat(page)
                .contains(
                        text,
                        sound.coverage().toString().indent(4),
                        failure.toString().indent(8));
    }

    @Test
    void converting(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("dog.tree"), "sequence\n  dog.Bark\n  dog.Walk");

        BrainFile dog = BrainFile.of(Source.file(folder.resolve("dog.tree")));
        Files.writeString(folder.resolve("dog.yaml"), dog.convert().yaml());

        assertThat(folder.resolve("dog.yaml")).content().contains("wits: 1", "dog.Bark", "dog.Walk");
    }
}
