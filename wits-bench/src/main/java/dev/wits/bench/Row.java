package dev.wits.bench;

import org.jspecify.annotations.Nullable;

/**
 * One figure. Less is better in every unit, so a ratio above 1 means that Wits is ahead.
 *
 * @param target the least ratio aimed for or, without a peer, the greatest value of {@code ours}
 */
record Row(
        String name,
        @Nullable String peer,
        String unit,
        double ours,
        @Nullable Double theirs,
        @Nullable Double target) {

    /** Wits beside a peer. */
    static Row versus(String name, String peer, String unit, double ours, double theirs) {
        return new Row(name, peer, unit, ours, theirs, null);
    }

    /** A figure that has no peer, such as bytes allocated. */
    static Row alone(String name, String unit, double ours) {
        return new Row(name, null, unit, ours, null, null);
    }

    Row withTarget(double value) {
        return new Row(name, peer, unit, ours, theirs, value);
    }

    /** Null where there is no peer, or nothing to divide by. */
    @Nullable
    Double ratio() {
        return theirs == null || ours == 0 ? null : theirs / ours;
    }

    /** Whether the target is met, or null if there is none. */
    @Nullable
    Boolean met() {
        if (target == null) {
            return null;
        }
        return theirs == null ? ours <= target : theirs / ours >= target;
    }
}
