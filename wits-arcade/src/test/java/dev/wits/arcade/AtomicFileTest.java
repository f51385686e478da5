package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @Test
    void aFailedWriteKeepsTheOldFile(@TempDir Path folder) {
        Path file = folder.resolve("kept.txt");
        AtomicFile.write(file, "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }))
                .hasMessageContainingAll("kept.txt", "the disk is full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("kept.txt");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/x"), "")).hasMessageContaining("no folder");
    }
}
