package dev.wits.formats.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import org.junit.jupiter.api.Test;

/** The samples in names/version-1 are frozen. Never regenerate them. */
class Version1NamesTest {
    @Test
    void aNamesFileOpensAndLosesNothing() {
        Source file = Source.resource("names/version-1/castle.names.json");
        assertThat(GameNames.read(file).toJson()).isEqualTo(file.text(1 << 20));
    }

    @Test
    void aScenarioFileOpensAndPasses() {
        ScenarioFile file = ScenarioFile.read(Source.resource("names/version-1/castle.test.yaml"));
        assertThat(file.scenarios()).hasSize(3).allSatisfy(BrainScenario::verify);
        assertThat(file.coverage().unreachedNodes()).containsExactly("watch/rounds/sequence/scout");
    }
}
