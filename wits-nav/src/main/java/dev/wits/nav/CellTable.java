package dev.wits.nav;

import java.util.Arrays;

/**
 * A number per cell that is emptied without being touched. Each search stores its numbers above a base, and the next
 * search raises the base past them all; an old entry then reads as larger than any new one.
 */
final class CellTable {
    /** Stored numbers stay below this, and an empty cell reads as at least this. */
    static final long EMPTY = 1L << 61;

    final long[] entries;
    long base;
    private long greatest;

    CellTable(int cells) {
        entries = new long[cells];
    }

    void clear() {
        base += greatest + 1;
        greatest = 0;
        if (base > EMPTY) {
            Arrays.fill(entries, 0);
            base = 1;
        }
    }

    long get(int cell) {
        return (entries[cell] - base) & Long.MAX_VALUE;
    }

    void set(int cell, long value) {
        entries[cell] = base + value;
        cover(value);
    }

    /** Declares a bound on the numbers that a search wrote straight into {@link #entries}. */
    void cover(long bound) {
        greatest = Math.max(greatest, bound);
    }
}
