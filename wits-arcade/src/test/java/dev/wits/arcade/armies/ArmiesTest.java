package dev.wits.arcade.armies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Result;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.Source;
import dev.wits.inspector.Scene.Pointer;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.crowd.Unit.State;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The game as its captains play it. */
class ArmiesTest {
    private static final Settings SETTINGS = Armies.GAME.settings();

    private static double metric(Result result, String name) {
        return result.metrics().get(name).doubleValue();
    }

    @ParameterizedTest
    @CsvSource({"drilled, 1, 33", "drilled, 2, 33", "drilled, 3, 33", "rabble, 4, 33", "rabble, 5, 66", "drilled, 6, 4"
    })
    void captainsRaiseEveryBannerAndNobodyOverlapsAnything(String brain, int seed, int agents) {
        Simulation run =
                Simulation.start(SETTINGS.withBrain(brain).withSeed(seed).withAgents(agents));
        Armies game = (Armies) run.world();
        assertThat(game.troops).hasSize(2 * agents);
        double inTroop = 0;
        double inWall = 0;
        while (!run.isFinished()) {
            run.tick();
            for (Troop troop : game.troops) {
                inTroop = Math.max(inTroop, depthInOthers(game, troop.body));
                inWall = Math.max(inWall, depthInWalls(game, troop.body));
            }
        }
        assertThat(inTroop).isLessThan(0.05);
        assertThat(inWall).isLessThan(0.01);
        assertThat(metric(run.result(), "banners")).isEqualTo(Campaign.BANNERS);
        assertThat(metric(run.result(), "gatesForced")).isPositive();
    }

    private static double depthInOthers(Armies game, SimpleBody body) {
        double depth = 0;
        for (Troop other : game.troops) {
            if (other.body != body) {
                depth = Math.max(depth, body.radius() + other.body.radius() - body.distanceTo(other.body));
            }
        }
        return depth;
    }

    /** A gate that is not open counts as a wall. */
    private static double depthInWalls(Armies game, SimpleBody body) {
        double depth = 0;
        for (int y = (int) body.y() - 1; y <= (int) body.y() + 1; y++) {
            for (int x = (int) body.x() - 1; x <= (int) body.x() + 1; x++) {
                if (game.space.grid().isSolid(x, y)) {
                    double nearestX = Math.max(x, Math.min(x + 1, body.x()));
                    double nearestY = Math.max(y, Math.min(y + 1, body.y()));
                    depth = Math.max(depth, body.radius() - body.distanceTo(nearestX, nearestY));
                }
            }
        }
        return depth;
    }

    @Test
    void theRightFormationScoresMore() {
        Result drilled = Simulation.start(SETTINGS.withAgents(11)).run();
        Result rabble =
                Simulation.start(SETTINGS.withAgents(11).withBrain("rabble")).run();
        assertThat(metric(drilled, "formationPercent")).isGreaterThan(90);
        assertThat(metric(rabble, "formationPercent")).isZero();
        assertThat(metric(drilled, "score")).isGreaterThan(1.2 * metric(rabble, "score"));
    }

    @Test
    void withNobodyInCommandTimeRunsOut() {
        Simulation run = Simulation.start(SETTINGS.withAgents(4).withTicks(2 * Campaign.TICKS));
        Armies game = (Armies) run.world();
        game.player.usesCaptains = false;
        assertThat(run.run().ticks()).isEqualTo(Campaign.TICKS);
        assertThat(game.campaign.score).isZero();
        assertThat(game.minds.get(0).explain()).contains("leave it to the player");
    }

    @Test
    void aSaveAtAGateOrInAJamGoesOnToTheSameEnd() {
        Simulation run = Simulation.start(SETTINGS.withTicks(2_400));
        Armies game = (Armies) run.world();
        game.player.choose(Drill.BOX);
        game.player.select(troop -> troop.side == Side.RED);
        game.pointer(Pointer.DOWN, 4, 17);
        game.pointer(Pointer.UP, 4, 17);
        List<Predicate<Armies>> moments = List.of(
                now -> now.gates.stream().anyMatch(gate -> gate.strain > 0.5 && !gate.isOpen()),
                now -> count(now, State.WAITING) >= 12 && count(now, State.MAKING_WAY) >= 6,
                now -> now.campaign.banners.stream().anyMatch(banner -> banner.height > 0.5 && banner.height < 1));
        List<byte[]> saves = new ArrayList<>();
        for (Predicate<Armies> moment : moments) {
            while (!moment.test(game) && !run.isFinished()) {
                run.tick();
            }
            assertThat(run.isFinished()).isFalse();
            saves.add(run.save());
        }
        Result end = run.run();
        for (byte[] save : saves) {
            Source file = Source.of("armies.save", name -> new ByteArrayInputStream(save));
            assertThat(Simulation.load(Armies.GAME, file).run()).isEqualTo(end);
        }
    }

    private static long count(Armies game, State state) {
        return game.troops.stream().filter(troop -> troop.unit.state() == state).count();
    }
}
