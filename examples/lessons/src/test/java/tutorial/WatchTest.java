package tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.inspector.Inspector;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial's last step never ends by itself, so its scene is recorded here instead of served. */
class WatchTest {
    @Test
    void theSceneDrawsTheHunt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("hunt.witsrec");
        Level level = new Level(Hunt.DUTY);
        try (Inspector inspector = new Inspector().show(Watch.scene(level)).record(file)) {
            for (int frame = 0; frame < 660; frame++) {
                inspector.tick(level::update);
            }
        }
        try (InputStream lines = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(new String(lines.readAllBytes(), StandardCharsets.US_ASCII))
                    .contains("thief: alert", "check a spot");
        }
    }
}
