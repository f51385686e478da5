package dev.wits.arcade.sweep;

import dev.wits.core.portable.Numbers;
import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/** A mean with its 95% confidence interval, by Student's t. From a single sample, the interval's ends are NaN. */
public record Estimate(double mean, double low, double high) {
    static Estimate of(double[] samples) {
        int count = samples.length;
        double mean = Arrays.stream(samples).average().orElseThrow();
        if (count == 1) {
            return new Estimate(mean, Double.NaN, Double.NaN);
        }
        if (Arrays.stream(samples).allMatch(x -> x == samples[0])) {
            return new Estimate(samples[0], samples[0], samples[0]);
        }
        double squares =
                Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
        double margin = TDistribution.of(count - 1).inverseCumulativeProbability(0.975)
                * Math.sqrt(squares / (count - 1) / count);
        return new Estimate(mean, mean - margin, mean + margin);
    }

    /** Spells the estimate for a person, such as {@code 5210 ± 340}, with no more digits than the interval supports. */
    public String brief() {
        double margin = high - mean;
        if (!(margin > 0)) {
            return Numbers.rounded(mean, 2);
        }
        int decimals = Math.max(0, 1 - (int) Math.floor(Math.log10(margin)));
        return Numbers.fixed(mean, decimals) + " \u00b1 " + Numbers.fixed(margin, decimals);
    }
}
