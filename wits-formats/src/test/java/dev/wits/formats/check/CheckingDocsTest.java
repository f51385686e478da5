package dev.wits.formats.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples in docs/checking.md. */
class CheckingDocsTest {
    private final Path brains = Path.of(System.getProperty("wits.root", ".."), "examples", "brains");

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
    void converting(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("dog.tree"), "sequence\n  dog.Bark\n  dog.Walk");

        BrainFile dog = BrainFile.of(Source.file(folder.resolve("dog.tree")));
        Files.writeString(folder.resolve("dog.yaml"), dog.convert().yaml());

        assertThat(folder.resolve("dog.yaml")).content().contains("wits: 1", "dog.Bark", "dog.Walk");
    }
}
