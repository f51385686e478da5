package dev.wits.arcade.aiman;

import static dev.wits.arcade.aiman.Games.BRAINS;
import static dev.wits.arcade.aiman.Games.metric;
import static dev.wits.arcade.aiman.Games.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.arcade.aiman.Aim.Purpose;
import dev.wits.core.Activity;
import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** How the six brains behave in real games against the autopilot. */
class BrainsTest {
    private static final Settings SETTINGS = AiMan.GAME.settings().withTicks(4_000);
    static final List<String> ALL = BRAINS;

    /** Plays some games, and shows each ghost to the watcher after each tick of play. */
    private static void watch(Settings settings, int games, BiConsumer<Mind<Ghost>, Simulation> watcher) {
        for (int seed = 1; seed <= games; seed++) {
            Simulation game = Simulation.start(settings.withSeed(seed));
            while (!game.isFinished()) {
                game.tick();
                if (world(game).match.stage == Match.Stage.PLAYING) {
                    world(game).ghosts.forEach(mind -> watcher.accept(mind, game));
                }
            }
        }
    }

    private static int total(Settings settings, int games, String metric) {
        int total = 0;
        for (int seed = 1; seed <= games; seed++) {
            total += metric(Simulation.start(settings.withSeed(seed)).runUntil(Long.MAX_VALUE), metric);
        }
        return total;
    }

    @ParameterizedTest
    @FieldSource("ALL")
    void everyBrainLeavesHomeChasesEvadesAndGoesHome(String brain) {
        Set<Purpose> purposes = EnumSet.noneOf(Purpose.class);
        watch(SETTINGS.withBrain(brain), 3, (mind, game) -> {
            if (mind.agent().aim() != null) {
                purposes.add(mind.agent().aim().purpose());
            }
        });
        assertThat(purposes).containsExactly(Purpose.values());
        assertThat(total(SETTINGS.withBrain(brain), 4, "stuckTicks")).isZero();
    }

    @Test
    void aBrainTakesOverAGhostWhateverItWasDoing() {
        Random random = new Random(1);
        Set<String> swaps = new HashSet<>();
        watch(SETTINGS, 6, (mind, game) -> {
            Ghost ghost = mind.agent();
            if (random.nextInt(ghost.isEaten() ? 40 : 250) == 0) {
                String brain = BRAINS.get(random.nextInt(BRAINS.size()));
                game.cast().swap(mind, brain);
                swaps.add(brain + (ghost.isEaten() ? " eaten" : ghost.isEdible() ? " edible" : " otherwise"));
            }
            assertThat(ghost.isStuck()).isFalse();
        });
        assertThat(swaps).hasSize(3 * BRAINS.size());
    }

    @Test
    void theAutopilotClearsLevelsAndStillGetsCaught() {
        assertThat(total(SETTINGS.withTicks(8_000), 6, "levels")).isGreaterThanOrEqualTo(3);
        assertThat(total(SETTINGS.withTicks(8_000), 6, "deaths")).isGreaterThanOrEqualTo(3);
    }

    /** The share of its chasing that each ghost does in each way, which a player would feel. */
    @Test
    void theSixBrainsChaseDifferently() {
        Map<String, Map<String, Double>> styles = new HashMap<>();
        for (String brain : BRAINS) {
            List<String> samples = new ArrayList<>();
            Map<Ghost, Purpose> last = new HashMap<>();
            int[] changesOfWay = new int[1];
            watch(SETTINGS.withBrain(brain), 4, (mind, game) -> {
                Aim aim = mind.agent().aim();
                if (aim != null && isChase(aim.purpose())) {
                    samples.add(mind.agent().kind() + " " + aim);
                    Purpose before = last.put(mind.agent(), aim.purpose());
                    changesOfWay[0] += before != null && before != aim.purpose() ? 1 : 0;
                }
            });
            styles.put(
                    brain, samples.stream().collect(Collectors.toMap(s -> s, s -> 1.0 / samples.size(), Double::sum)));
            assertThat(changesOfWay[0] == 0).as("%s keeps to one way", brain).isEqualTo(brain.equals("fsm"));
        }
        for (String one : BRAINS) {
            for (String other : BRAINS.subList(0, BRAINS.indexOf(one))) {
                double overlap = styles.get(one).entrySet().stream()
                        .mapToDouble(way ->
                                Math.min(way.getValue(), styles.get(other).getOrDefault(way.getKey(), 0.0)))
                        .sum();
                assertThat(overlap).as("%s and %s", one, other).isLessThan(0.92);
            }
        }
    }

    private static boolean isChase(Purpose purpose) {
        return purpose != Purpose.EVADE && purpose != Purpose.GO_HOME && purpose != Purpose.LEAVE_HOME;
    }

    @Test
    void theStackGrowsToFourTasksThenResumesWhatIsStillWanted() {
        String full = "chase, evade, go home, leave home";
        Set<String> steps = new HashSet<>();
        Map<Ghost, String> last = new HashMap<>();
        Map<Ghost, Boolean> pillHeld = new HashMap<>();
        watch(SETTINGS.withBrain("stack"), 4, (mind, game) -> {
            String now = tasks(mind);
            String before = last.put(mind.agent(), now);
            boolean held = Boolean.TRUE.equals(pillHeld.put(mind.agent(), world(game).board.pillTicks > 0));
            if (!now.equals(before) && !now.isEmpty()) {
                steps.add(before + " > " + now);
                if (full.equals(before) && !now.contains("home")) {
                    assertThat(now).isEqualTo(held ? "chase, evade" : "chase");
                }
            }
        });
        assertThat(steps)
                .contains(
                        "chase > chase, evade",
                        "chase, evade > chase, evade, go home",
                        "chase, evade, go home > " + full,
                        full + " > chase, evade",
                        full + " > chase");
    }

    private static String tasks(Mind<Ghost> mind) {
        return mind.brain().nodes().stream()
                .filter(node -> node.kind().equals("task") && mind.view().activity(node) != Activity.IDLE)
                .sorted(Comparator.comparingDouble(mind.view()::since))
                .map(NodeInfo::name)
                .collect(Collectors.joining(", "));
    }

    @Test
    void theFuzzyBrainChasesAndEvadesAtOnce() {
        int[] both = new int[1];
        watch(SETTINGS.withBrain("fuzzy"), 1, (mind, game) -> {
            List<String> running = mind.brain().nodes().stream()
                    .filter(node -> mind.view().activity(node) == Activity.RUNNING)
                    .map(NodeInfo::name)
                    .toList();
            both[0] += running.contains("chase") && running.contains("evade") ? 1 : 0;
        });
        assertThat(both[0]).isGreaterThan(60);
    }

    @ParameterizedTest
    @CsvSource({
        "fsm, speed, 0.4, 1.2, deaths",
        "tree, courage, 0, 5, ghostsEaten",
        "subsumption, range, 1, 40, deaths",
    })
    void raisingATraitRaisesAMetric(String brain, String trait, double low, double high, String metric) {
        Settings settings = SETTINGS.withBrain(brain);
        assertThat(total(settings.withTrait(trait, high), 12, metric))
                .isGreaterThan(total(settings.withTrait(trait, low), 12, metric) * 6 / 5);
    }

    @Test
    void lookaheadSetsHowFarFromThePlayerAnAmbusherAims() {
        for (int lookahead : new int[] {0, 2, 6}) {
            double[] farthest = new double[1];
            watch(SETTINGS.withTicks(1_000).withTrait("lookahead", lookahead), 1, (mind, game) -> {
                Aim aim = mind.agent().aim();
                Board board = world(game).board;
                if (aim != null && aim.purpose() == Purpose.AHEAD) {
                    double steps = board.maze.doorsShut.toward(aim.cell()).at(board.player.body.cell());
                    farthest[0] = Math.max(farthest[0], steps);
                }
            });
            assertThat(farthest[0]).isEqualTo(lookahead);
        }
    }
}
