package dev.wits.bench.tuning;

import dev.wits.core.portable.SplitMix;
import dev.wits.tune.Metric;
import dev.wits.tune.Metrics;
import dev.wits.tune.Objective;
import dev.wits.tune.Setup;
import dev.wits.tune.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Noisy functions whose best value is known. Each run moves the optimum, so that no grid is on it by luck. */
final class Functions {
    private static final Metric VALUE = Metric.lower("value", "The function, plus noise");
    private static final Metric WINS = Metric.neutral("wins", "1 with the function's probability");

    private Functions() {}

    /** A function of the offsets from its optimum, where it is 0. Half the noise's variance follows from the seed alone. */
    static Problem minimum(int traits, double noise, ToDoubleFunction<double[]> function, long run) {
        ToDoubleFunction<Map<String, Double>> truth = shifted(traits, function, run);
        Trial trial = setup -> new Metrics()
                .with(
                        VALUE,
                        truth.applyAsDouble(setup.traits())
                                + noise
                                        * Math.sqrt(0.5)
                                        * (shared(setup).nextGaussian()
                                                + own(setup).nextGaussian()));
        return new Problem(trial, spans(traits), List.of(new Objective("value", Double.NEGATIVE_INFINITY)), truth);
    }

    /** A coin whose chance rises with two traits, to be brought to 60%. */
    static Problem winRate(long run) {
        ToDoubleFunction<Map<String, Double>> chance =
                shifted(2, x -> 1 / (1 + StrictMath.exp(-8 * x[0] - 4 * x[1])), run);
        Trial trial = setup -> new Metrics().with(WINS, own(setup).nextDouble() < chance.applyAsDouble(setup.traits()));
        return new Problem(
                trial,
                spans(2),
                List.of(new Objective("wins", 0.6)),
                values -> Math.abs(chance.applyAsDouble(values) - 0.6));
    }

    static double bowl(double[] x) {
        return 4 * Arrays.stream(x).map(each -> each * each).sum();
    }

    /** Rosenbrock's curved valley, over a square with sides of 4. */
    static double valley(double[] x) {
        double a = 1 + 4 * x[0];
        double b = 1 + 4 * x[1];
        return 100 * (b - a * a) * (b - a * a) + (1 - a) * (1 - a);
    }

    /** Rastrigin's egg box, with four hollows along each trait. */
    static double eggBox(double[] x) {
        return Arrays.stream(x)
                .map(each -> 16 * each * each + 10 - 10 * StrictMath.cos(8 * Math.PI * each))
                .sum();
    }

    /** Branin's function over a square with sides of 15, less its least value. */
    static double branin(double[] x) {
        double a = Math.PI + 15 * x[0];
        double b = 2.275 + 15 * x[1];
        double bend = b - 5.1 * a * a / (4 * Math.PI * Math.PI) + 5 * a / Math.PI - 6;
        return bend * bend + 10 * (1 - 1 / (8 * Math.PI)) * (StrictMath.cos(a) + 1);
    }

    /** One narrow hollow in a plain. */
    static double hollow(double[] x) {
        return 1 - StrictMath.exp(-4 * bowl(x));
    }

    private static ToDoubleFunction<Map<String, Double>> shifted(
            int traits, ToDoubleFunction<double[]> function, long run) {
        double[] optimum =
                new Random(SplitMix.mix(run)).doubles(traits, 0.15, 0.85).toArray();
        return values -> function.applyAsDouble(IntStream.range(0, traits)
                .mapToDouble(i -> values.getOrDefault("x" + i, 0.5) - optimum[i])
                .toArray());
    }

    private static Random shared(Setup setup) {
        return new Random(SplitMix.mix(setup.seed()));
    }

    private static Random own(Setup setup) {
        long bits = setup.seed();
        for (double value : setup.traits().values()) {
            bits = SplitMix.mix(bits) + Double.doubleToLongBits(value);
        }
        return new Random(SplitMix.mix(bits));
    }

    private static List<Problem.Span> spans(int traits) {
        return IntStream.range(0, traits)
                .mapToObj(i -> new Problem.Span("x" + i, 0, 1))
                .toList();
    }
}
