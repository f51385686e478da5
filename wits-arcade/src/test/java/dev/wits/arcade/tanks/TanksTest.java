package dev.wits.arcade.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.arcade.World;
import dev.wits.core.Brain;
import dev.wits.core.observe.ThrashDetector;
import dev.wits.core.observe.ThrashWarning;
import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TanksTest {
    private static final int SEEDS = 20;
    private static final Settings FUZZY =
            Tanks.GAME.settings().withBrain("fuzzy").withTicks(90 * World.TICKS_PER_SECOND);
    private static final Settings FSM = FUZZY.withBrain("fsm");
    private static final List<Map<String, Number>> FUZZY_GAMES = play(FUZZY, SEEDS);
    private static final List<Map<String, Number>> FSM_GAMES = play(FSM, SEEDS);

    private static List<Map<String, Number>> play(Settings settings, int seeds) {
        return IntStream.range(0, seeds)
                .mapToObj(
                        seed -> Simulation.start(settings.withSeed(seed)).run().metrics())
                .toList();
    }

    private static int[] each(List<Map<String, Number>> games, String metric) {
        return games.stream().mapToInt(game -> game.get(metric).intValue()).toArray();
    }

    private static int total(List<Map<String, Number>> games, String metric) {
        return IntStream.of(each(games, metric)).sum();
    }

    @Test
    void theMachineThrashesInEveryGameAndTheFuzzyBrainInNone() {
        assertThat(IntStream.of(each(FSM_GAMES, "thrashWarnings"))).allMatch(warnings -> warnings >= 5);
        assertThat(each(FUZZY_GAMES, "thrashWarnings")).containsOnly(0);
    }

    @Test
    void theTallyIsWhatADetectorReports() {
        for (int seed = 0; seed < 4; seed++) {
            Simulation simulation = Simulation.start(FSM.withSeed(seed));
            List<ThrashWarning> warnings = new ArrayList<>();
            simulation.cast().minds().get(0).addListener(new ThrashDetector(warnings::add));
            assertThat(simulation.run().metrics()).containsEntry("thrashWarnings", warnings.size());
            assertThat(warnings.get(0).toString()).contains("attack", "retreat");
        }
    }

    @Test
    void theFuzzyBrainWinsMoreOnNearlyEverySeed() {
        int[] fuzzy = each(FUZZY_GAMES, "wins");
        int[] fsm = each(FSM_GAMES, "wins");
        assertThat(IntStream.range(0, SEEDS).filter(seed -> fuzzy[seed] > fsm[seed]))
                .hasSizeGreaterThanOrEqualTo(SEEDS - 2);
        assertThat(total(FUZZY_GAMES, "losses")).as("the raiders can win").isPositive();
    }

    @Test
    void theFuzzyBrainAlsoBeatsATankThatNeverRetreats() {
        List<Map<String, Number>> reckless = play(FSM.withTrait("caution", 0), SEEDS);
        assertThat(total(FUZZY_GAMES, "wins")).isGreaterThan(total(reckless, "wins"));
        assertThat(total(FUZZY_GAMES, "hitsTaken")).isLessThan(total(reckless, "hitsTaken"));
    }

    @Test
    void theBrainsPlayAlikeWhileThereIsNothingToBlend() {
        Simulation fuzzy = Simulation.start(FUZZY).runUntil(20);
        Simulation fsm = Simulation.start(FSM).runUntil(20);
        assertThat(fuzzy.result().hash()).isEqualTo(fsm.result().hash());
        assertThat(fuzzy.run().hash()).isNotEqualTo(fsm.run().hash());
    }

    @Test
    void onlyTheFuzzyBrainRetreatsFromOneEnemyWhileFiringOnAnother() {
        assertThat(total(FUZZY_GAMES, "splitShots")).isGreaterThan(SEEDS);
        assertThat(each(FSM_GAMES, "splitShots")).containsOnly(0);

        int eightyToTwenty = 0;
        for (int seed = 0; seed < SEEDS && eightyToTwenty < 3; seed++) {
            Simulation simulation = Simulation.start(FUZZY.withSeed(seed));
            Crew hero = ((Tanks) simulation.world()).minds.get(0).agent();
            while (!simulation.isFinished()) {
                boolean wasLoaded = hero.tank.reloading <= 1;
                simulation.tick();
                if (wasLoaded && hero.hasJustFired() && hero.target != hero.threat && hero.retreating == 0.8) {
                    assertThat(hero.attacking).isCloseTo(0.2, within(1e-9));
                    eightyToTwenty++;
                }
            }
        }
        assertThat(eightyToTwenty).isGreaterThanOrEqualTo(3);
    }

    @Test
    void aDwellTimeEndsTheThrashingButWinsNoMoreThanBlending() {
        String text = CrewVocabulary.HERO.text("fsm").replace("  states:", "  dwell: 0.5\n  states:");
        Brain<Crew> patient = CrewVocabulary.HERO.reader().read(Source.ofText("patient.yaml", text));
        List<Map<String, Number>> games = play(FSM.withBrain("patient", patient), 5);
        assertThat(each(games, "thrashWarnings")).containsOnly(0);
        assertThat(total(games, "wins")).isLessThan(total(FUZZY_GAMES.subList(0, 5), "wins"));
    }

    @Test
    void tanksStayOnOpenGroundWithAnyNumberOfRaiders() {
        for (int raiders : new int[] {1, 12}) {
            Simulation simulation = Simulation.start(FUZZY.withAgents(raiders).withTicks(3_000));
            Battlefield field = ((Tanks) simulation.world()).field;
            while (!simulation.isFinished()) {
                simulation.tick();
                assertThat(field.tanks).noneMatch(tank -> field.isSolid(tank.x(), tank.y()));
            }
            assertThat(simulation
                            .result()
                            .metrics()
                            .get(raiders == 1 ? "wins" : "losses")
                            .intValue())
                    .isPositive();
        }
    }
}
