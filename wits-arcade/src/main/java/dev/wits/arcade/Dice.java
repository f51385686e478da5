package dev.wits.arcade;

/** The world's own random numbers (SplitMix64), which can be saved. A brain draws from its mind instead. */
public final class Dice {
    static final long STRIDE = 0x9E3779B97F4A7C15L;

    private long state;

    /** Starts a stream. Neighbouring seeds give unrelated streams. */
    public Dice(long seed) {
        state = scramble(seed);
    }

    /** Returns any long, such as the seed for a new mind. */
    public long nextLong() {
        state += STRIDE;
        return scramble(state);
    }

    /** Returns a number from 0 up to but not including a positive bound. */
    public int nextInt(int bound) {
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    /** Returns a number from 0 up to but not including 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** Returns a number from {@code low} up to but not including {@code high}. */
    public double between(double low, double high) {
        return low + (high - low) * nextDouble();
    }

    /** Saves or loads the stream's position. */
    public void sync(Archive archive) {
        state = archive.sync(state);
    }

    static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
