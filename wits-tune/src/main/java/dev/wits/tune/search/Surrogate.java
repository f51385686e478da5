package dev.wits.tune.search;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.apache.commons.math3.analysis.MultivariateFunction;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;

/**
 * A Gaussian process that models one metric's mean over the unit cube. An observation is taken to be a smooth function,
 * plus luck that it shares with others on the same seeds, plus luck of its own. The sizes of those, and how fast the
 * function changes along each axis, are chosen to make the observations most likely.
 */
public final class Surrogate {
    /** The prior variance of the function's overall level, where that of its shape is 1. */
    private static final double LEVEL = 4;

    private static final double LEAST_LOG_NOISE = -11.5;
    private static final double MOST_LOG_NOISE = 4;
    private static final double JITTER = 1e-6;

    /** The variance that may pass for luck even in a game that has none, since its metrics may still go in steps. */
    private static final double ROUGHNESS = 0.003;

    /** A mean with its standard deviation. */
    public record Belief(double mean, double deviation) {}

    private final List<Observation> seen;
    private final double[] logs;
    private final double[] rates;
    private final double center;
    private final DecompositionSolver solver;
    private final RealVector weights;
    private final double scale;
    private final double misfit;

    /** The logs are those of each axis's length scale, then of the shared luck's variance and the private luck's. */
    private Surrogate(List<Observation> seen, int goal, double[] logs) {
        this.seen = seen;
        this.logs = logs;
        int count = seen.size();
        int axes = logs.length - 2;
        rates = Arrays.stream(logs, 0, axes).map(log -> StrictMath.exp(-log)).toArray();
        double shared = StrictMath.exp(logs[axes]);
        double own = StrictMath.exp(logs[axes + 1]);
        double[][] covariance = new double[count][count];
        for (int i = 0; i < count; i++) {
            for (int k = 0; k <= i; k++) {
                covariance[i][k] = kernel(seen.get(i).point(), seen.get(k).point())
                        + (seen.get(i).seeds() == seen.get(k).seeds() ? shared : 0)
                        + (i == k ? own : 0);
                covariance[k][i] = covariance[i][k];
            }
        }
        double[] means = seen.stream().mapToDouble(each -> each.means()[goal]).toArray();
        center = StatUtils.mean(means);
        RealVector residuals = new ArrayRealVector(means).mapSubtract(center);
        CholeskyDecomposition factors = factor(new Array2DRowRealMatrix(covariance, false));
        solver = factors.getSolver();
        weights = solver.solve(residuals);
        // The likeliest overall scale has a closed form, which leaves one number fewer to search for.
        scale = Math.sqrt(Math.max(Double.MIN_NORMAL, residuals.dotProduct(weights) / count));
        double sum = count * StrictMath.log(scale);
        RealMatrix triangle = factors.getLT();
        for (int i = 0; i < count; i++) {
            sum += StrictMath.log(triangle.getEntry(i, i));
        }
        misfit = sum;
    }

    /** Fits one goal's metric to one or more observations. An earlier fit, if there is one, is where it starts. */
    public static Surrogate fit(List<Observation> seen, int goal, @Nullable Surrogate earlier) {
        int axes = seen.get(0).point().length;
        double[] usual = new double[axes + 2];
        double[] low = new double[axes + 2];
        double[] high = new double[axes + 2];
        for (int axis = 0; axis < axes; axis++) {
            usual[axis] = StrictMath.log(0.4 * Math.sqrt(axes) * extent(seen, axis));
            low[axis] = usual[axis] - 3;
            high[axis] = usual[axis] + 3;
        }
        Arrays.fill(usual, axes, axes + 2, -2);
        Arrays.fill(low, axes, axes + 2, LEAST_LOG_NOISE);
        Arrays.fill(high, axes, axes + 2, MOST_LOG_NOISE);
        double[] start = usual.clone();
        if (earlier != null) {
            Arrays.setAll(start, i -> Math.max(low[i], Math.min(high[i], earlier.logs[i])));
        }
        double measured = seen.stream().mapToDouble(each -> each.variances()[goal]).filter(Double::isFinite).average().orElse(Double.POSITIVE_INFINITY);
        MultivariateFunction unlikeliness = logs -> {
            double prior = 0;
            for (int i = 0; i < logs.length; i++) {
                double away = (logs[i] - usual[i]) / (i < axes ? 0.8 : 3);
                prior += away * away / 2;
            }
            Surrogate model = new Surrogate(seen, goal, logs);
            return model.misfit + prior + model.overstatement(measured);
        };
        // Ripples and noise look alike at first, and no small step leads from one reading to the other.
        double[] rippled = usual.clone();
        Arrays.setAll(rippled, i -> usual[i] - (i < axes ? 1.5 : 1));
        if (unlikeliness.value(rippled) < unlikeliness.value(start)) {
            start = rippled;
        }
        int calls = (earlier == null ? 16 : 5) * (axes + 2);
        return new Surrogate(seen, goal, Minimizer.costly(unlikeliness, start, low, high, calls));
    }

    /** A penalty for taking more to be luck than the spread of the games allows, which would smooth real ripples away. */
    private double overstatement(double measured) {
        double luck = StrictMath.exp(logs[logs.length - 2]) + StrictMath.exp(logs[logs.length - 1]);
        double excess = Math.max(0, StrictMath.log(luck / (measured / (scale * scale) + ROUGHNESS)));
        return 10 * excess * excess;
    }

    private static double extent(List<Observation> seen, int axis) {
        DoubleSummaryStatistics places = seen.stream().mapToDouble(each -> each.point()[axis]).summaryStatistics();
        return places.getMax() > places.getMin() ? places.getMax() - places.getMin() : 1;
    }

    private static CholeskyDecomposition factor(RealMatrix covariance) {
        return new CholeskyDecomposition(covariance, Double.POSITIVE_INFINITY, 0);
    }

    /** Rational quadratic, which mixes many length scales and needs only arithmetic. */
    private double kernel(double[] a, double[] b) {
        double squares = 0;
        for (int axis = 0; axis < a.length; axis++) {
            double apart = (a[axis] - b[axis]) * rates[axis];
            squares += apart * apart;
        }
        double base = 1 + squares / 4;
        return LEVEL + 1 / (base * base);
    }

    private RealVector links(double[] point) {
        double[] links = new double[seen.size()];
        Arrays.setAll(links, i -> kernel(point, seen.get(i).point()));
        return new ArrayRealVector(links, false);
    }

    /** Returns what the model believes of the metric's true mean at a point. */
    public Belief at(double[] point) {
        RealVector links = links(point);
        double variance = LEVEL + 1 - links.dotProduct(solver.solve(links));
        return new Belief(center + links.dotProduct(weights), scale * Math.sqrt(Math.max(0, variance)));
    }

    /** Draws whole functions that fit the observations, each as its values at the given points. */
    double[][] draw(List<double[]> points, int draws, RandomGenerator random) {
        int count = points.size();
        List<RealVector> links = points.stream().map(this::links).toList();
        double[][] covariance = new double[count][count];
        for (int i = 0; i < count; i++) {
            RealVector solved = solver.solve(links.get(i));
            for (int k = 0; k <= i; k++) {
                covariance[i][k] =
                        kernel(points.get(i), points.get(k)) - solved.dotProduct(links.get(k)) + (i == k ? JITTER : 0);
                covariance[k][i] = covariance[i][k];
            }
        }
        RealMatrix root = factor(new Array2DRowRealMatrix(covariance, false)).getL();
        double[] means = links.stream().mapToDouble(each -> center + each.dotProduct(weights)).toArray();
        double[][] functions = new double[draws][];
        for (int draw = 0; draw < draws; draw++) {
            double[] luck = new double[count];
            Arrays.setAll(luck, unused -> scale * random.nextGaussian());
            functions[draw] = MathArrays.ebeAdd(means, root.operate(luck));
        }
        return functions;
    }
}
