package dev.wits.cli;

import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code wits test}, and {@code --names}. */
class TestCommandTest {
    @TempDir
    Path folder;

    private Path brain;
    private Path names;

    @BeforeEach
    void writeAGame() throws IOException {
        brain = write("cat.yaml", "wits: 1\nbrain: {priority: [{when: hungry, do: eat}, sleep]}");
        names = write("cat.json", """
                {"witsNames": 1, "words": [{"name": "hungry", "kind": "condition"}, {"name": "eat", "kind": "leaf"},
                  {"name": "sleep", "kind": "leaf"}]}""");
        scenarios("a.test.yaml", "sleeps: {running: sleep}");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path scenarios(String name, String scenarios) throws IOException {
        return write(name, "witsTest: 1\nbrain: cat.yaml\nscenarios:\n  " + scenarios);
    }

    @Test
    void theFilesOfAFolderCoverABrainTogether() throws IOException {
        assertThat(wits("test", folder).succeeds().out()).contains("never ran    priority/hungry, and all in it");
        assertThat(wits("test", folder, "--cover").status()).isEqualTo(1);

        scenarios("b.test.yml", "eats: {set: {hungry: true}, running: eat}");

        assertThat(wits("test", folder, "--cover").succeeds().out()).contains("4 of 4 nodes", "2 passed, 0 failed.");
        assertThat(wits("test", folder, "--only", "EAT").out()).contains("1 passed");
        wits("test", folder, "--only", "eets").isRefused("did you mean 'eats'?");
    }

    @Test
    void aFailureHasStatus1AndSaysWhatRan() throws IOException {
        scenarios("b.test.yaml", "eats: {at: 0.3, running: eat}");
        Run run = wits("test", folder, "--json");
        JsonNode failed = run.json().at("/scenarios/1");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().get("failed").asInt()).isEqualTo(1);
        assertThat(failed.get("line").asInt()).isEqualTo(4);
        assertThat(failed.get("seconds").asDouble()).isEqualTo(0.3);
        assertThat(failed.get("explanation").toString()).contains("sleep, since 0.1 s", "hungry = false");
        assertThat(run.json().at("/coverage/0/unreachedNodes/1").asString()).isEqualTo("priority/hungry/eat");
    }

    @Test
    void faultsOfAllFilesComeTogether(@TempDir Path empty) throws IOException {
        scenarios("b.test.yaml", "eats: {running: eet}");
        scenarios("c.test.yaml", "eats: {runs: eat}");
        wits("test", folder).isRefused("b.test.yaml:4:19", "c.test.yaml:4:10");
        wits("test", empty).isRefused(".test.yaml");
        wits("test", brain).isRefused("this is a brain file");
    }

    @Test
    void namesCatchWhatACheckOtherwiseOwnsUpTo() throws IOException {
        assertThat(wits("check", brain, "--names", names, "--json")
                        .succeeds()
                        .json()
                        .get("unchecked"))
                .isEmpty();
        assertThat(wits("try", brain, "--names", names, "--leaf", "hungry=F")
                        .succeeds()
                        .out())
                .contains("hungry, sleep");

        write("cat.yaml", "wits: 1\nbrain: [sleep, sleeep]");

        Run blind = wits("check", brain).succeeds();
        assertThat(blind.out()).contains("as far as can be told", "Not checked", "--names");
        assertThat(blind.err()).contains("looks like");
        assertThat(wits("check", brain, "--strict").status()).isEqualTo(1);
        wits("check", brain, "--names", names).isRefused("did you mean 'sleep'?");
        wits("try", brain, "--names", names).isRefused("did you mean 'sleep'?");
        wits("test", folder, "--names", names).isRefused("did you mean 'sleep'?");
        wits("check", brain, "--names", brain).isRefused("cat.yaml:1:");
    }
}
