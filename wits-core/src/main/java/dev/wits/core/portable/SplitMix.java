package dev.wits.core.portable;

/**
 * The SplitMix64 generator of Steele, Lea and Flood, as functions of one {@code long} that the caller keeps and saves.
 * To draw, add {@link #GAMMA} to that state and {@link #mix} the sum. Safe on any thread; not for cryptography.
 */
public final class SplitMix {
    /** The step from one state to the next: 2^64 over the golden ratio, whose multiples fall as evenly as any can. */
    public static final long GAMMA = 0x9E3779B97F4A7C15L;

    private SplitMix() {}

    /** Returns 64 random bits for a state. No two states give the same bits, and neighbours give unrelated ones. */
    public static long mix(long state) {
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Turns random bits into a number from 0 up to but not including 1. */
    public static double fraction(long bits) {
        return (bits >>> 11) * 0x1p-53;
    }
}
