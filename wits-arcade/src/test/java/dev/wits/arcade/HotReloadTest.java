package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.arcade.aiman.AiMan;
import dev.wits.arcade.tanks.Tanks;
import dev.wits.core.Mind;
import dev.wits.formats.FormatException;
import dev.wits.inspector.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The arcade follows brain files through good and broken edits. */
@Timeout(60)
class HotReloadTest {
    private final Inspector inspector = new Inspector();
    private final Arcade arcade = new Arcade(inspector);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        inspector.close();
    }

    @Test
    void editsReachTheGameInPlayAndTheNext() throws IOException, InterruptedException {
        Path path = Files.writeString(folder.resolve("ghost.yaml"), "wits: 1\nmemory: {mood: calm}\nbrain: mood > 1");
        arcade.play(AiMan.GAME.settings().withBrainFile(path.toString()));
        step(600);
        long stuckAt = arcade.current().ticks();
        assertThat(stuckAt).as("a fault in a tick stops the game").isLessThan(600);

        Files.writeString(path, "wits: 1\nbrain: chase");
        stepUntil(() -> arcade.current().ticks() > stuckAt);
        assertThat(roots()).containsExactly("chase", "chase", "chase", "chase", "priority");

        Files.writeString(path, "wits: 1\nbrain: chsae");
        stepUntil(() -> !arcade.cabinet().error().isEmpty());
        assertThat(arcade.cabinet().error()).contains("ghost.yaml:2:8", "did you mean 'chase'?");

        // The settings still hold the first version, which must not get a tick.
        arcade.cabinet().restart();
        arcade.step();
        assertThat(roots()).startsWith("chase");
    }

    @Test
    void aFileAndItsFaultsStayWithTheirGame() throws IOException, InterruptedException {
        Path path = Files.writeString(folder.resolve("ghost.yaml"), "wits: 1\nbrain: chase");
        arcade.play(AiMan.GAME.settings().withBrainFile(path.toString()));
        Files.writeString(path, "wits: 1\nbrain: chsae");
        stepUntil(() -> !arcade.cabinet().error().isEmpty());

        arcade.visit(Tanks.GAME);
        assertThat(arcade.cabinet().error()).isEmpty();
        arcade.visit(AiMan.GAME);
        assertThat(arcade.cabinet().error()).contains("chsae");
        Files.writeString(path, "wits: 1\nbrain: evade");
        stepUntil(() -> roots().contains("evade"));
        assertThat(arcade.cabinet().error()).isEmpty();
    }

    @Test
    void anEditThatFailsInATickIsTakenBack() throws IOException, InterruptedException {
        Path path = Files.writeString(folder.resolve("ghost.yaml"), "wits: 1\nbrain: chase");
        arcade.play(AiMan.GAME.settings().withBrainFile(path.toString()));
        Files.writeString(path, "wits: 1\nbrain: {wait: courage - 100}");
        stepUntil(() -> !arcade.cabinet().error().isEmpty());
        step(2);
        assertThat(arcade.cabinet().error()).contains("ghost.yaml:2:15: 'courage - 100' came to");
        assertThat(roots()).contains("chase").doesNotContain("wait");
    }

    @Test
    void aCopyOfABuiltInBrainTakesOverUnnoticedAndCanThenBeEdited() throws IOException, InterruptedException {
        Settings settings = Tanks.GAME.settings();
        arcade.play(settings);
        step(300);
        Mind<?> raider = arcade.current().cast().minds().get(2);
        CharacterBrain builtIn = arcade.brainOf(raider).orElseThrow();
        assertThat(builtIn).isEqualTo(new CharacterBrain(Tanks.GAME, Tanks.GAME.role("raider"), "raider", null));

        Path copy =
                Files.writeString(folder.resolve("mine.yaml"), builtIn.role().text(builtIn.name()));
        arcade.useFile(raider, copy);
        step(300);
        assertThat(arcade.brainOf(raider).orElseThrow().file()).isEqualTo(copy);
        assertThat(arcade.current().result())
                .isEqualTo(Simulation.start(settings).runUntil(600).result());

        Files.writeString(copy, "wits: 1\nbrain: idle");
        stepUntil(() -> roots().contains("idle"));
        arcade.cabinet().restart();
        arcade.step();
        assertThat(roots()).containsExactly("tank", "idle", "idle", "idle");
    }

    @Test
    void aFileGoesOnlyToThoseWhoShareTheBrainAndABrokenOneToNobody() throws IOException {
        arcade.play(AiMan.GAME.settings());
        List<Mind<?>> minds = arcade.current().cast().minds();
        arcade.current().cast().swap(minds.get(0), "tree");
        Path broken = Files.writeString(folder.resolve("a.yaml"), "wits: 1\nbrain: graze");
        assertThatThrownBy(() -> arcade.useFile(minds.get(1), broken)).isInstanceOf(FormatException.class);
        arcade.useFile(minds.get(1), Files.writeString(folder.resolve("b.yaml"), "wits: 1\nbrain: evade"));
        assertThat(roots()).containsExactly("reactiveSelector", "evade", "evade", "evade", "priority");
        assertThat(arcade.current().settings().brains()).hasSize(7);
    }

    private List<String> roots() {
        return arcade.current().cast().minds().stream()
                .map(mind -> mind.brain().nodes().get(0).name())
                .toList();
    }

    private void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            arcade.step();
        }
    }

    private void stepUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Thread.sleep(20);
            arcade.step();
        }
    }
}
