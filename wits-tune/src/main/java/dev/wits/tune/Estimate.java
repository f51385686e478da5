package dev.wits.tune;

import dev.wits.core.portable.Numbers;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The mean of some games' values, with its 95% confidence interval by Student's t. Immutable.
 *
 * @param low the interval's lower end; NaN from a single game, as are {@code high} and {@code error}
 * @param error the standard error of the mean
 * @param min the least value that a game had
 * @param max the greatest
 */
public record Estimate(double mean, double low, double high, double error, double min, double max) {
    /** Sums up one or more finite values. */
    public static Estimate of(double... samples) {
        return of(samples, quantile -> quantile);
    }

    /** The last bits of Student's t depend on the processor. This rounds them off, so that every JVM gives the same. */
    static Estimate portable(double[] samples) {
        return of(samples, quantile -> (float) quantile);
    }

    private static Estimate of(double[] samples, DoubleUnaryOperator rounding) {
        int count = samples.length;
        DoubleSummaryStatistics all = Arrays.stream(samples).summaryStatistics();
        double mean = Arrays.stream(samples).average().orElseThrow();
        if (count == 1) {
            return new Estimate(mean, Double.NaN, Double.NaN, Double.NaN, mean, mean);
        }
        if (all.getMin() == all.getMax()) {
            return new Estimate(samples[0], samples[0], samples[0], 0, samples[0], samples[0]);
        }
        double squares =
                Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
        double error = Math.sqrt(squares / (count - 1) / count);
        double margin = rounding.applyAsDouble(TDistribution.of(count - 1).inverseCumulativeProbability(0.975)) * error;
        return new Estimate(mean, mean - margin, mean + margin, error, all.getMin(), all.getMax());
    }

    /** Spells the estimate for a person, such as {@code 5210 ± 340}, with no more digits than the interval supports. */
    public String brief() {
        double margin = high - mean;
        if (!(margin > 0) || Double.isInfinite(margin)) {
            return Math.abs(mean) < 0.1 ? Numbers.significant(mean, 2) : Numbers.rounded(mean, 2);
        }
        int decimals = Math.max(0, 1 - (int) Math.floor(StrictMath.log10(margin)));
        return Numbers.fixed(mean, decimals) + " \u00b1 " + Numbers.fixed(margin, decimals);
    }
}
