package dev.wits.nav.internal.query;

import java.util.Arrays;

/**
 * A number per cell that is emptied without being touched. Each search stores its numbers above a base, and the next
 * search raises the base past them all; an old entry then reads as larger than any new one.
 */
public final class CellTable {
    /** Stored numbers stay below this, and an empty cell reads as at least this. */
    public static final long EMPTY = 1L << 61;

    public final long[] entries;
    public long base;
    private long greatest;

    public CellTable(int cells) {
        entries = new long[cells];
    }

    public void clear() {
        base += greatest + 1;
        greatest = 0;
        if (base > EMPTY) {
            Arrays.fill(entries, 0);
            base = 1;
        }
    }

    public long get(int cell) {
        return (entries[cell] - base) & Long.MAX_VALUE;
    }

    public void set(int cell, long value) {
        entries[cell] = base + value;
        cover(value);
    }

    /** Declares a bound on the numbers that a search wrote straight into {@link #entries}. */
    public void cover(long bound) {
        greatest = Math.max(greatest, bound);
    }
}
