package dev.wits.tune.search;

/**
 * What one candidate scored.
 *
 * @param point in the unit cube
 * @param seeds the same for all candidates that played the same seeds, and so shared their luck
 * @param means one for each goal
 * @param variances of those means, from the spread of the games; NaN after a single game
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared or changed.
public record Observation(double[] point, long seeds, double[] means, double[] variances) {}
