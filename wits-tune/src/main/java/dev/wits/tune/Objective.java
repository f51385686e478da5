package dev.wits.tune;

import dev.wits.core.portable.Numbers;

/**
 * What a search wants of the mean of one metric. Immutable.
 *
 * @param target the value to come near: positive infinity to maximise, and negative infinity to minimise
 */
public record Objective(String metric, double target) {
    /** How the result stands to a target. */
    public enum Verdict {
        /** The target lies in the interval from the fresh seeds. */
        MET,
        /** It lies outside, by no more than the interval's margin again. Chance alone does this now and then. */
        NEAR,
        /** The search expected to meet it, and the fresh seeds say otherwise. More games may help. */
        MISSED,
        /** The search found no values in the ranges that meet it, along with any other targets. */
        OUT_OF_REACH
    }

    /** Tells whether this is a value to hit, and not a direction. */
    public boolean isTarget() {
        return Double.isFinite(target);
    }

    @Override
    public String toString() {
        return isTarget()
                ? "bring " + metric + " to " + Numbers.plain(target)
                : (target > 0 ? "maximise " : "minimise ") + metric;
    }
}
