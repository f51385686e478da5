package dev.wits.core.internal;

/** Game time as whole ticks of 1/705,600,000 s, which every common frame rate divides exactly. */
public final class Clock {
    public static final double TICKS_PER_SECOND = 705_600_000.0;

    /** One year. It keeps the clock far from overflow. */
    public static final double LONGEST_STEP = 31_536_000.0;

    /** About a century: "never", but safe to add to the clock. */
    private static final long LONGEST_WAIT = 1L << 61;

    private Clock() {}

    public static long ticks(double seconds) {
        return (long) (seconds * TICKS_PER_SECOND + 0.5);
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

    public static double seconds(long ticks) {
        return ticks / TICKS_PER_SECOND;
    }

    /** The ticks after which a wait counts as over: a millionth early, to absorb the rounding of a float step. */
    public static long deadline(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("A duration is " + seconds + ". It must be 0 or more seconds.");
        }
        long ticks = Math.min(ticks(seconds), LONGEST_WAIT);
        return ticks - ticks / 1_000_000;
    }
}
