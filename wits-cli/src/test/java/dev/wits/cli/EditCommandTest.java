package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The browser tests cover an editor that starts. */
@Timeout(60)
class EditCommandTest {
    @Test
    void refusesBeforeItServesAndMakesNoFile(@TempDir Path folder) throws IOException {
        Path brain = folder.resolve("new.yaml");
        Path tree = Files.writeString(folder.resolve("dog.tree"), "root\n  bark\n");
        Run.wits("edit", folder, "--no-open").isRefused("is a folder");
        Run.wits("edit", folder.resolve("gone/new.yaml"), "--no-open").isRefused("there is no folder");
        Run.wits("edit", tree, "--no-open").isRefused("dog.tree", "wits convert");
        Run.wits("edit", brain, "--names", tree, "--no-open").isRefused("dog.tree");
        Run.wits("edit", brain, "--port", 70_000, "--no-open").isRefused("there is no port");
        assertThat(brain).doesNotExist();
    }
}
