package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.arcade.aiman.AiMan;
import dev.wits.formats.FormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrainFilesTest {
    @Test
    void aFileTooLargeToKeepIsRefusedAndNotCutShort(@TempDir Path folder) throws IOException {
        String text = "wits: 1\nbrain: chase\n" + "\n".repeat(BrainFiles.MOST_BYTES);
        String file = Files.writeString(folder.resolve("a.yaml"), text).toString();
        assertThatThrownBy(() -> AiMan.GAME.settings().withBrainFile(file))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("the file is over the limit");
    }
}
