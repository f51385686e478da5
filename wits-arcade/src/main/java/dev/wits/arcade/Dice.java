package dev.wits.arcade;

import dev.wits.core.portable.SplitMix;

/** The world's own random numbers (SplitMix64), which can be saved. A brain draws from its mind instead. */
public final class Dice {
    private long state;

    /** Starts a stream. Neighbouring seeds give unrelated streams. */
    public Dice(long seed) {
        state = SplitMix.mix(seed);
    }

    /** Returns any long, such as the seed for a new mind. */
    public long nextLong() {
        state += SplitMix.GAMMA;
        return SplitMix.mix(state);
    }

    /** Returns a number from 0 up to but not including a positive bound. */
    public int nextInt(int bound) {
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    /** Returns a number from 0 up to but not including 1. */
    public double nextDouble() {
        return SplitMix.fraction(nextLong());
    }

    /** Returns a number from {@code low} up to but not including {@code high}. */
    public double between(double low, double high) {
        return low + (high - low) * nextDouble();
    }

    /** Saves or loads the stream's position. */
    public void sync(Archive archive) {
        state = archive.sync(state);
    }
}
