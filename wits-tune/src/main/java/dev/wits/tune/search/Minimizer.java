package dev.wits.tune.search;

import java.util.Arrays;
import org.apache.commons.math3.analysis.MultivariateFunction;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.RandomGenerator;

/** Runs Commons Math's optimisers for a fixed effort, and keeps the best point that they visit. */
final class Minimizer implements MultivariateFunction {
    private final MultivariateFunction function;
    private double[] best;
    private double least;

    private Minimizer(MultivariateFunction function, double[] start) {
        this.function = function;
        best = start;
        least = function.value(start);
    }

    /** By BOBYQA, for a smooth and costly function of two or more numbers, each with a range of at least 2. */
    static double[] costly(MultivariateFunction function, double[] start, double[] low, double[] high, int calls) {
        Minimizer minimizer = new Minimizer(function, start);
        try {
            new BOBYQAOptimizer(2 * start.length + 1, 0.7, 0.05)
                    .optimize(
                            new MaxEval(calls),
                            new ObjectiveFunction(minimizer),
                            GoalType.MINIMIZE,
                            new InitialGuess(start),
                            new SimpleBounds(low, high));
        } catch (MathIllegalStateException spent) {
            // It has used its calls, or can get no further.
        }
        return minimizer.best;
    }

    /** By CMA-ES, for a cheap function. It may ask about any point, and its first steps are of about 0.1. */
    static double[] cheap(MultivariateFunction function, double[] start, RandomGenerator random) {
        Minimizer minimizer = new Minimizer(function, start);
        double[] steps = new double[start.length];
        Arrays.fill(steps, 0.1);
        try {
            new CMAESOptimizer(20 + 5 * start.length, Double.NEGATIVE_INFINITY, true, 0, 0, random, false, null)
                    .optimize(
                            MaxEval.unlimited(),
                            new ObjectiveFunction(minimizer),
                            GoalType.MINIMIZE,
                            new InitialGuess(start),
                            SimpleBounds.unbounded(start.length),
                            new CMAESOptimizer.Sigma(steps),
                            new CMAESOptimizer.PopulationSize(10));
        } catch (MathIllegalStateException stalled) {
            // Its covariance has collapsed, as it may where the function is flat.
        }
        return minimizer.best;
    }

    @Override
    public double value(double[] point) {
        double value = function.value(point);
        if (value < least) {
            least = value;
            best = point.clone();
        }
        return value;
    }
}
