package dev.wits.arcade.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.core.Activity;
import dev.wits.core.NodeInfo;
import dev.wits.inspector.Scene;
import java.util.Comparator;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoverTest {
    private static Map<String, Number> play(Settings settings) {
        return Simulation.start(settings).run().metrics();
    }

    @Test
    void theSafeRouteIsLongerAndFarLessExposed() {
        for (int seed = 1; seed <= 6; seed++) {
            Settings settings = Cover.GAME.settings().withSeed(seed);
            Map<String, Number> safe = play(settings.withBrain("safe"));
            Map<String, Number> shortest = play(settings.withBrain("shortest"));
            assertThat(safe.get("exposedTicks").intValue())
                    .isLessThan(shortest.get("exposedTicks").intValue() / 2);
            assertThat(safe.get("distance").intValue())
                    .isGreaterThan(shortest.get("distance").intValue());
            assertThat(safe.get("covers").intValue()).isGreaterThan(5);
            assertThat(safe.get("dodges").intValue()).isBetween(4, 12);
            assertThat(safe.get("hits").intValue()).isZero();
        }
    }

    @Test
    void withNoCautionTheSafeBrainTakesTheShortestRoute() {
        Settings settings = Cover.GAME.settings().withTicks(1800);
        assertThat(play(settings.withTrait("caution", 0))).isEqualTo(play(settings.withBrain("shortest")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hold", "lift the lid", "climb out", "pick spot", "plan route", "next point", "run to it"})
    void aGrenadeInterruptsAtAnyDepth(String state) {
        Simulation simulation = Simulation.start(Cover.GAME.settings());
        Cover game = (Cover) simulation.world();
        while (!isIn(game, state) && simulation.ticks() < 600) {
            simulation.tick();
        }
        assertThat(isIn(game, state)).isTrue();
        assertThat(game.throwGrenade()).isTrue();
        simulation.tick();
        assertThat(isIn(game, "dodge")).isTrue();
        assertThat(isIn(game, state) || isIn(game, "find cover")).isFalse();
        simulation.runUntil(simulation.ticks() + Grenade.GONE);
        assertThat(isIn(game, "dodge")).isFalse();
        assertThat(simulation.result().metrics()).containsEntry("hits", 0);
    }

    @Test
    void aClickSendsTheSoldierToCoverNearIt() {
        Simulation simulation = Simulation.start(Cover.GAME.settings());
        Cover game = (Cover) simulation.world();
        game.pointer(Scene.Pointer.DOWN, 0.5, 8.5);
        simulation.runUntil(640);
        assertThat(isIn(game, "hold")).isTrue();
        assertThat(game.soldier.cell().distanceTo(new Cell(0, 8))).isLessThan(3);
        assertThat(game.soldier.isSeen()).isFalse();
    }

    @Test
    void aLongOrderIsCarriedOutBeforeTheAutomaticOnesGoOn() {
        Simulation simulation = Simulation.start(Cover.GAME.settings().withTrait("caution", 50));
        Cover game = (Cover) simulation.world();
        Cell far = Yard.SKIPS.stream()
                .max(Comparator.comparingDouble(game.soldier.cell()::distanceTo))
                .orElseThrow();
        game.pointer(Scene.Pointer.DOWN, far.centerX(), far.centerY());
        while (game.soldier.covers == 0 && !simulation.isFinished()) {
            // These hold him up for longer than an automatic order would have waited.
            if (simulation.ticks() < 900) {
                game.throwGrenade();
            }
            simulation.tick();
        }
        assertThat(simulation.ticks()).isGreaterThan(700);
        assertThat(game.soldier.cell()).isEqualTo(far);
        simulation.runUntil(simulation.ticks() + 700L);
        assertThat(game.soldier.flag).isNotEqualTo(far);
    }

    @Test
    void aClickOnOrBesideTheSentryGivesNoOrder() {
        Cover game = (Cover) Simulation.start(Cover.GAME.settings()).world();
        game.pointer(Scene.Pointer.DOWN, game.sentry.body.x() + 0.9, game.sentry.body.y() - 0.6);
        assertThat(game.soldier.hasOrders).isFalse();
        game.pointer(Scene.Pointer.DOWN, game.sentry.body.x() + 2, game.sentry.body.y());
        assertThat(game.soldier.hasOrders).isTrue();
    }

    private static boolean isIn(Cover game, String state) {
        NodeInfo node = Cover.GAME.brains().get("safe").nodes().stream()
                .filter(candidate ->
                        candidate.kind().equals("state") && candidate.name().equals(state))
                .findFirst()
                .orElseThrow();
        return game.soldierMind.view().activity(node) == Activity.RUNNING;
    }
}
