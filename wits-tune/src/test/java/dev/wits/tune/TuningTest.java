package dev.wits.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Brain;
import dev.wits.core.Trait;
import dev.wits.core.portable.Numbers;
import dev.wits.core.portable.SplitMix;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.Vocabulary;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TuningTest {
    private static final Metric Y = Metric.higher("y", "");

    private static double noise(Setup setup) {
        return new Random(SplitMix.mix(setup.seed()
                        + 31L * new TreeMap<>(setup.traits()).toString().hashCode()))
                .nextGaussian();
    }

    /** Sixty candidates keep the model quick. */
    private static Tuning small(Trial trial) {
        return Tuning.of(trial).budget(720).games(10);
    }

    private static Tuning along(DoubleUnaryOperator function) {
        return small(setup -> new Metrics().with(Y, function.applyAsDouble(setup.get("x", 0)) + 0.1 * noise(setup)));
    }

    @Test
    void theManualsSearchMeetsItsTarget() {
        TuningResult result =
                Tuning.of(new Duel()).vary("aiming", 0.1, 2).target("won", 0.6).run();
        double aiming = result.best().get("aiming");
        Estimate won = result.confirmed().orElseThrow().metric("won");

        assertThat(result.games()).isEqualTo(1_153);
        assertThat(0.6).isBetween(won.low(), won.high());
        assertThat(Sweep.of(new Duel())
                        .set("aiming", aiming)
                        .seed(9_000)
                        .games(2_000)
                        .run()
                        .rows()
                        .get(0)
                        .metric("won")
                        .mean())
                .isCloseTo(0.6, within(0.06));
    }

    @Test
    void itGetsNearerToANoisyPeakThanAnyGridOfAsManyGames() {
        double[] errors = new double[9];
        for (int run = 0; run < 4; run++) {
            double[] peak = new Random(SplitMix.mix(run)).doubles(3, 0.1, 0.9).toArray();
            ToDoubleFunction<Map<String, Double>> error = values -> IntStream.range(0, 3)
                    .mapToDouble(i -> values.getOrDefault("x" + i, 0.0) - peak[i])
                    .map(apart -> apart * apart)
                    .sum();
            Trial trial = setup -> new Metrics().with(Y, 0.1 * noise(setup) - error.applyAsDouble(setup.traits()));
            TuningResult result = small(trial)
                    .vary("x0", 0, 1)
                    .vary("x1", 0, 1)
                    .vary("x2", 0, 1)
                    .maximize("y")
                    .run();
            assertThat(result.games()).isLessThanOrEqualTo(720);
            errors[0] += error.applyAsDouble(result.best());
            for (int side = 2; side <= 8; side++) {
                double cells = side;
                double[] values = IntStream.range(0, side)
                        .mapToDouble(i -> (i + 0.5) / cells)
                        .toArray();
                Sweep grid = Sweep.of(trial)
                        .vary("x0", values)
                        .vary("x1", values)
                        .vary("x2", values)
                        .games(720 / (side * side * side) + 1);
                errors[side] += error.applyAsDouble(grid.run().best(Y).get(0).traits());
            }
        }
        assertThat(errors[0]).isLessThan(Arrays.stream(errors, 2, 9).min().orElseThrow() / 2);
    }

    @Test
    void candidatesShareSeedsAndTheResultIsConfirmedOnOthers() {
        Map<Long, Set<Map<String, Double>>> bySeed = new TreeMap<>();
        TuningResult result = small(setup -> {
                    bySeed.computeIfAbsent(setup.seed(), unused -> new HashSet<>())
                            .add(setup.traits());
                    return new Metrics().with(Y, Math.abs(setup.get("x", 0) - 3) + (double) setup.seed());
                })
                .threads(1)
                .vary("x", 0, 10)
                .minimize("y")
                .run();
        assertThat(result.best().get("x")).isCloseTo(3, within(0.15));
        List<Set<Map<String, Double>>> seeds = List.copyOf(bySeed.values());
        int fresh = seeds.size() - result.confirmed().orElseThrow().games();
        assertThat(seeds.subList(0, fresh)).allMatch(played -> played.size() >= 4);
        assertThat(seeds.subList(fresh, seeds.size())).containsOnly(Set.of(result.best(), Map.of()));
    }

    @Test
    void aTargetBeyondTheRangeIsOutOfReach() {
        TuningResult result = along(x -> x).vary("x", 0, 1).target("y", 1.5).run();
        assertThat(result.verdicts()).containsValue(Objective.Verdict.OUT_OF_REACH);
        assertThat(result.best().get("x")).isGreaterThan(0.97);
        assertThat(String.join(" ", result.conclusions()))
                .contains("y = 1.5 is out of reach", "x is at the end of its range");
    }

    @Test
    void targetsAreMetTogetherWhateverTheirUnitsUnlessTheyConflict() {
        Trial trial = setup -> new Metrics()
                .with(Metric.neutral("sum", ""), 1e6 * (setup.get("a", 0) + setup.get("b", 0)))
                .with(Metric.neutral("gap", ""), 1e-3 * (setup.get("a", 0) - setup.get("b", 0)));
        TuningResult met = small(trial)
                .vary("a", 0, 1)
                .vary("b", 0, 1)
                .target("sum", 1e6)
                .target("gap", 4e-4)
                .run();
        assertThat(met.best().get("a")).isCloseTo(0.7, within(0.005));
        assertThat(met.verdicts().values()).containsExactly(Objective.Verdict.MET, Objective.Verdict.MET);
        TuningResult torn = small(trial)
                .vary("a", 0, 1)
                .target("sum", 9e5)
                .target("gap", 1e-4)
                .run();
        assertThat(torn.verdicts().values()).containsOnly(Objective.Verdict.OUT_OF_REACH);
    }

    @Test
    void valuesKeepToTheirStepsAndPasteIntoABrainFile() {
        TuningResult result = small(setup ->
                        new Metrics().with(Y, -Math.abs(setup.get("odd: \"name\"", 0) - 0.33) + setup.get("null", 0)))
                .vary("odd: \"name\"", 0.1, 1.05, 0.1)
                .set("null", 2)
                .maximize("y")
                .run();
        assertThat(result.rows())
                .map(row -> Numbers.plain(row.traits().get("odd: \"name\"")))
                .allMatch(text -> text.matches("1|0\\.\\d"));
        Brain<Object> brain = new BrainReader<>(Vocabulary.of(Object.class))
                .read(Source.ofText("pasted.yaml", "wits: 1\n" + result.yaml() + "brain: [wait: 1]\n"));
        assertThat(brain.defaultOf(brain.trait("odd: \"name\""))).isEqualTo(0.3);
        assertThat(brain.defaultOf(brain.trait("null"))).isEqualTo(2);
    }

    @Test
    void pastedValuesKeepTheirRangesWhoeverDeclaresThem() {
        Trait own = Trait.of("own", 1).between(0.001, 2e9);
        Trait games = Trait.of("games", 1).between(-0.5, Double.POSITIVE_INFINITY);
        TuningResult result = small(setup -> new Metrics().with(Y, setup.get(own) + setup.get(games)))
                .vary("own", 1, 2, 1)
                .set("games", 3)
                .maximize("y")
                .run();
        Brain<Object> brain = new BrainReader<>(Vocabulary.of(Object.class).declare(games))
                .read(Source.ofText("pasted.yaml", "wits: 1\n" + result.yaml() + "brain: [wait: games]\n"));
        assertThat(brain.trait("own"))
                .extracting(Trait::min, Trait::max, brain::defaultOf)
                .containsExactly(0.001, 2e9, 2.0);
        assertThat(brain.defaultOf(games)).isEqualTo(3);
    }

    @Test
    void itKeepsAwayFromValuesAtWhichGamesFail() {
        TuningResult result = along(x -> x > 0.6 ? Double.NaN : 5 * x)
                .vary("x", 0, 1)
                .maximize("y")
                .run();
        assertThat(result.best().get("x")).isBetween(0.55, 0.6);
        assertThat(result.failures())
                .isNotEmpty()
                .allMatch(failure -> failure.traits().get("x") > 0.6);
        assertThat(result.confirmed()).isPresent();

        TuningResult nothing =
                along(x -> Double.NaN).vary("x", 0, 1).maximize("y").run();
        assertThat(nothing.best()).isEmpty();
        assertThat(nothing.html("")).contains("Nothing was found");
    }

    @Test
    void aMetricThatNeverChangesGivesAnAnswerAndAPage() {
        TuningResult result = Tuning.of(setup -> new Metrics().with(Y, 0 * setup.get("x", 0)))
                .budget(40)
                .vary("x", 0, 1)
                .target("y", 1)
                .run();
        assertThat(result.verdicts()).containsValue(Objective.Verdict.OUT_OF_REACH);
        assertThat(result.html("")).contains("y against x").doesNotContain("NaN", "Infinity");
    }

    @Test
    void theSearchIsTheSameHoweverItIsPlayed() {
        Supplier<Tuning> tuning = () -> Tuning.of(new Duel())
                .budget(300)
                .games(8)
                .vary("aiming", 0.1, 4)
                .maximize("won");
        String page = tuning.get().threads(1).run().html("");
        assertThat(tuning.get().threads(3).run().html("")).isEqualTo(page);
        assertThat(tuning.get().cluster(new CopyingCluster()).run().html("")).isEqualTo(page);
    }

    @Test
    void aWrongChoiceGetsOneMessage() {
        Map<String, UnaryOperator<Tuning>> wrong = Map.of(
                "no metric 'win'; did you mean 'won'? Choose from won, shots",
                        tuning -> tuning.vary("aiming", 1, 2).maximize("win"),
                "cannot be 5; give a number from 0.1 to 4",
                        tuning -> tuning.vary("aiming", 1, 5).maximize("won"),
                "cannot range from 2 to 1", tuning -> tuning.vary("aiming", 2, 1),
                "cannot go in steps of 0", tuning -> tuning.vary("aiming", 1, 2, 0),
                "cannot both maximise won and bring shots to 2",
                        tuning -> tuning.maximize("won").target("shots", 2),
                "needs a trait to vary", tuning -> tuning.maximize("won"),
                "too small",
                        tuning -> tuning.vary("aiming", 1, 2).maximize("won").budget(5),
                "at most 1000 candidates",
                        tuning -> tuning.vary("aiming", 1, 2)
                                .maximize("won")
                                .budget(9_000)
                                .games(1));
        wrong.forEach((message, choice) -> assertThatThrownBy(
                        () -> choice.apply(Tuning.of(new Duel())).run())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message));
    }

    @Test
    void noPlanSpendsMoreThanItsBudget() {
        Random random = new Random(5);
        for (int i = 0; i < 500; i++) {
            int total = 70 + (int) Math.pow(9e6, random.nextDouble());
            Budget budget = Budget.of(1 + random.nextInt(20), total, 0, 1);
            assertThat(budget.planned() + 1).isBetween(total * 95L / 100, (long) total);
            assertThat(budget.rounds().stream().mapToInt(size -> size).sum()).isEqualTo(budget.candidates());
        }
    }
}
