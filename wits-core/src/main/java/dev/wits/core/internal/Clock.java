package dev.wits.core.internal;

/** Game time as whole ticks of 1/705,600,000 s, which every common frame rate divides exactly. */
public final class Clock {
    public static final double TICKS_PER_SECOND = 705_600_000.0;

    /** One year of 365 days. */
    public static final double LONGEST_STEP = 31_536_000.0;

    private static final int MOST_YEARS = 414;

    /** The half year from here to overflow is room for a scheduler's longest period. */
    private static final long END = MOST_YEARS * (long) LONGEST_STEP * (long) TICKS_PER_SECOND;

    private Clock() {}

    public static long ticks(double seconds) {
        double ticks = seconds * TICKS_PER_SECOND + 0.5;
        // TeaVM's cast does not stop at the end of the range.
        return ticks >= 0x1p63 ? Long.MAX_VALUE : (long) ticks;
    }

    /** A time step from the game, checked. */
    public static long step(double seconds) {
        if (!(seconds >= 0 && seconds <= LONGEST_STEP)) {
            throw badStep(seconds);
        }
        return ticks(seconds);
    }

    private static IllegalArgumentException badStep(double seconds) {
        return new IllegalArgumentException("The time step is " + seconds
                + ". Pass the seconds since the previous tick: 0 or more, and at most a year.");
    }

    /** Returns the clock after a step, unless that is past its end. */
    public static long advance(long clock, long step) {
        if (clock > END - step) {
            throw pastTheEnd();
        }
        return clock + step;
    }

    private static IllegalArgumentException pastTheEnd() {
        return new IllegalArgumentException("This time step would take the clock past its limit of " + MOST_YEARS
                + " years (" + END / (long) TICKS_PER_SECOND
                + " s). Count in a larger unit, such as one second for each day of the game.");
    }

    /** Returns the time after a delay, or one that never comes. */
    public static long after(long clock, long delay) {
        return delay > END - clock ? Long.MAX_VALUE : clock + delay;
    }

    public static double seconds(long ticks) {
        return ticks / TICKS_PER_SECOND;
    }

    /** The ticks after which a wait counts as over: a millionth early, to absorb the rounding of a float step. */
    public static long deadline(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("A duration is " + seconds + ". It must be 0 or more seconds.");
        }
        // A wait too long for a long saturates, and so ends after the clock does.
        long ticks = ticks(seconds);
        return ticks - ticks / 1_000_000;
    }
}
