package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.aiman.AiMan;
import dev.wits.core.Brain;
import dev.wits.formats.Source;
import dev.wits.formats.brain.LiveBrain;
import dev.wits.inspector.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The arcade follows a brain file through good and broken edits. */
class HotReloadTest {
    @Test
    @Timeout(60)
    void editsReachTheGameInPlayAndTheNext(@TempDir Path folder) throws IOException, InterruptedException {
        Path path = Files.writeString(folder.resolve("ghost.yaml"), "wits: 1\nmemory: {mood: calm}\nbrain: mood > 1");
        LiveBrain<?> file = AiMan.GAME.brainReader().watch(Source.file(path));
        Settings settings = AiMan.GAME.settings().withBrain("ghost.yaml", file.brain());
        try (Inspector inspector = new Inspector()) {
            Arcade arcade = new Arcade(inspector);
            arcade.play(settings);
            arcade.follow(file);
            for (int i = 0; i < 600; i++) {
                arcade.step();
            }
            long stuckAt = arcade.current().ticks();
            assertThat(stuckAt).as("a fault in a tick stops the game").isLessThan(600);

            Files.writeString(path, "wits: 1\nbrain: chase");
            stepUntil(arcade, () -> arcade.current().ticks() > stuckAt);
            Brain<?> mended = file.brain();
            assertThat(arcade.current().cast().minds()).anyMatch(mind -> mind.brain() == mended);

            Files.writeString(path, "wits: 1\nbrain: chsae");
            stepUntil(arcade, () -> !file.error().isEmpty());
            assertThat(file.error()).contains("ghost.yaml:2:8", "did you mean 'chase'?");

            // These settings still hold the first version, which must not get a tick.
            arcade.play(settings);
            arcade.step();
            assertThat(arcade.current().cast().minds()).anyMatch(mind -> mind.brain() == mended);
        }
    }

    private static void stepUntil(Arcade arcade, BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Thread.sleep(20);
            arcade.step();
        }
    }
}
