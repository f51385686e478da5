package dev.wits.arcade.batghost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Simulation;
import dev.wits.core.Brain;
import dev.wits.core.NodeInfo;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BatGhostTest {
    private static final int SEEDS = 20;

    private static Simulation start(String brain, int seed) {
        return Simulation.start(BatGhost.GAME.settings().withBrain(brain).withSeed(seed));
    }

    private static BatGhost world(Simulation simulation) {
        return (BatGhost) simulation.world();
    }

    private static List<String> network(Brain<?> brain) {
        return brain.nodes().stream()
                .map(NodeInfo::path)
                .filter(path -> path.contains("/hunt"))
                .map(path -> path.substring(path.indexOf("/hunt")))
                .toList();
    }

    @Test
    void thePlanChangesNoLayerButOnlyWhereHomeIs() {
        assertThat(network(BatGhost.GAME.brains().get("planned")))
                .hasSize(5)
                .isEqualTo(network(BatGhost.GAME.brains().get("unplanned")));
        for (int seed = 0; seed < SEEDS; seed++) {
            Simulation planned = start("planned", seed);
            Simulation told = start("unplanned", seed);
            while (!planned.isFinished()) {
                planned.tick();
                world(told).batMind.set(BatVocabulary.HOME.key(), BatVocabulary.HOME.get(world(planned).batMind));
                told.tick();
            }
            assertThat(told.result()).isEqualTo(planned.result());
        }
    }

    @Test
    void theBatHuntsAndRoostsAtTheCentreOrWithThePlanAtTheCrypts() {
        for (int seed = 0; seed < SEEDS; seed++) {
            assertThat(roosts(start("unplanned", seed))).containsExactly(Roost.CENTRE);
            assertThat(roosts(start("planned", seed))).hasSizeGreaterThan(1).doesNotContain(Roost.CENTRE);
        }
    }

    /** Where the bat comes to rest, once it has got going. */
    private static Set<Roost> roosts(Simulation simulation) {
        Set<Roost> roosts = EnumSet.noneOf(Roost.class);
        Bat bat = world(simulation.runUntil(60)).bat;
        while (!simulation.isFinished()) {
            simulation.tick();
            for (Roost roost : Roost.values()) {
                if (bat.distanceTo(roost.x, roost.y) < 1
                        && Math.hypot(bat.body.velocityX(), bat.body.velocityY()) < 0.05) {
                    roosts.add(roost);
                }
            }
        }
        assertThat(simulation.result().metrics().get("catches").intValue()).isPositive();
        return roosts;
    }

    @Test
    void homesAreSwappedAtRandomTimes() {
        Set<Integer> firstSwaps = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Simulation simulation = start("planned", seed).runUntil(1);
            Roost first = BatVocabulary.home(world(simulation).batMind);
            while (BatVocabulary.home(world(simulation).batMind) == first && !simulation.isFinished()) {
                simulation.tick();
            }
            firstSwaps.add(simulation.ticks());
            assertThat(simulation.result().metrics().get("homeSwaps").intValue())
                    .isEqualTo(1);
        }
        assertThat(firstSwaps).hasSizeGreaterThan(15).allMatch(tick -> tick > 5 * 60 && tick <= 12 * 60 + 1);
    }

    @Test
    void inputSuppressesFloatingUntilAMomentAfterItEnds() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Simulation simulation =
                    Simulation.start(BatGhost.GAME.settings().withSeed(seed).withTrait("range", 0));
            Ghost ghost = world(simulation).ghost;
            double y = ghost.body.y();
            String key = ghost.body.x() < Roost.CENTRE.x ? "ArrowLeft" : "D";
            simulation.world().key(key, true);
            simulation.runUntil(600);
            simulation.world().key(key, false);
            simulation.runUntil(655);
            assertThat(ghost.body.y()).isEqualTo(y);
            assertThat(Math.abs(ghost.body.x() - Roost.CENTRE.x)).isGreaterThan(15);
            assertThat(simulation.result().metrics()).containsEntry("steeredTicks", 600);
            simulation.runUntil(1_500);
            assertThat(ghost.body.y()).isNotEqualTo(y);
        }
    }
}
