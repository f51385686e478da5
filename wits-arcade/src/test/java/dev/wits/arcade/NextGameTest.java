package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.aiman.AiMan;
import dev.wits.arcade.batghost.BatGhost;
import dev.wits.arcade.heist.Heist;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import dev.wits.inspector.Inspector;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a person has chosen outlasts the end of a game, and a visit to another. */
class NextGameTest {
    private static final Settings DEAD_END = AiMan.GAME
            .settings()
            .withLevel(
                    Level.of("pen", new MapReader().read(Source.ofText("pen.txt", "#########\n#P....G.#\n#########"))));

    private final Inspector inspector = new Inspector();
    private final Arcade arcade = new Arcade(inspector);

    @AfterEach
    void close() {
        inspector.close();
    }

    private void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            arcade.step();
        }
    }

    private int metric(String name) {
        return arcade.current().result().metrics().get(name).intValue();
    }

    @Test
    void eachCharacterKeepsItsBrainAndTraits() {
        arcade.play(AiMan.GAME.settings().withTrait("courage", 2));
        Cast cast = arcade.current().cast();
        Trait courage = AiMan.GAME.traits().get("courage");
        Trait caution = cast.minds().get(4).brain().trait("caution");
        cast.swap(cast.minds().get(1), "fuzzy");
        cast.minds().get(1).set(courage, 4);
        cast.minds().get(2).set(courage, 0);
        cast.minds().get(4).set(caution, 5);
        cast.setByHand(cast.minds().get(4), true);
        arcade.cabinet().restart();
        arcade.cabinet().restart();

        List<Mind<?>> minds = arcade.current().cast().minds();
        assertThat(arcade.current().settings().seed()).isEqualTo(3);
        assertThat(minds)
                .extracting(mind -> mind.brain().name())
                .containsExactly("fsm", "fuzzy", "fsm", "fsm", "by hand");
        assertThat(minds.subList(0, 4)).extracting(mind -> mind.get(courage)).containsExactly(2.0, 4.0, 0.0, 2.0);
        assertThat(minds.get(4).get(caution)).isEqualTo(5);
    }

    @Test
    void theNextGameIsTheOneThatItsSeedGives() {
        Settings settings = Heist.GAME.settings().withBrain("loners").withTrait("sight", 12);
        arcade.play(settings);
        step(50);
        arcade.cabinet().restart();
        step(300);
        assertThat(arcade.current().result())
                .isEqualTo(Simulation.start(settings.withSeed(2)).runUntil(300).result());
    }

    @Test
    void aGameLostByHandWaitsForAKeyAndThePlayerKeepsControl() {
        arcade.play(DEAD_END);
        Simulation first = arcade.current();
        tap("ArrowLeft");
        while (!first.world().isOver()) {
            arcade.step();
        }
        tap("ArrowRight");
        step(1_000);
        assertThat(arcade.current())
                .as("a key pressed in the moment of losing is passed over")
                .isSameAs(first);

        tap("ArrowLeft");
        assertThat(arcade.current().settings().seed()).isEqualTo(2);
        step(150);
        assertThat(arcade.current().world().isPlayedByHand()).isTrue();
        assertThat(arcade.current().cast().minds().get(1).explain()).startsWith("steered by you");
        assertThat(metric("pellets")).isZero();
    }

    @Test
    void aHeldArrowCountsAfterADeathAndInANewGame() {
        arcade.play(DEAD_END);
        tap("ArrowLeft");
        while (metric("deaths") == 0) {
            arcade.step();
        }
        assertThat(metric("pellets")).isZero();
        arcade.cabinet().key("ArrowRight", true);
        while (metric("deaths") == 1) {
            arcade.step();
        }
        assertThat(metric("pellets")).isPositive();

        arcade.cabinet().restart();
        step(200);
        assertThat(metric("pellets")).isPositive();
    }

    @Test
    void aGameWaitsAsItWasLeftWithNoKeyHeld() {
        arcade.play(BatGhost.GAME.settings().withTrait("range", 1));
        Simulation left = arcade.current();
        arcade.cabinet().key("W", true);
        step(10);
        arcade.visit(AiMan.GAME);
        step(10);
        arcade.visit(BatGhost.GAME);
        step(10);
        assertThat(arcade.current()).isSameAs(left);
        assertThat(left.ticks()).isEqualTo(20);
        assertThat(metric("steeredTicks")).isEqualTo(10);
    }

    private void tap(String key) {
        arcade.cabinet().key(key, true);
        arcade.cabinet().key(key, false);
    }
}
