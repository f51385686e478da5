package dev.wits.nav.internal.meshsearch;

import java.util.Arrays;

/**
 * A priority queue whose entries are one long each: a key, rounded down to seven digits or so, then an item. A search that
 * runs until the least key passes its best answer is still exact.
 */
final class Heap {
    static final int MAX_ITEM = (1 << 26) - 1;

    private long[] entries = new long[64];
    private int size;

    void clear() {
        size = 0;
    }

    /** Whether some item may have a key below a bound. */
    boolean hasBelow(double bound) {
        return size > 0 && Double.longBitsToDouble(entries[0] & ~MAX_ITEM) < bound;
    }

    /** Takes a key of 0 or more. */
    void push(double key, int item) {
        if (size + 1 == entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
        rise(size++, (Double.doubleToRawLongBits(key) & ~MAX_ITEM) | item);
    }

    int pop() {
        long[] heap = entries;
        int item = (int) heap[0] & MAX_ITEM;
        int count = --size;
        long last = heap[count];
        // The last entry belongs near the bottom, so the hole goes all the way down first, with no branch to guess.
        int hole = 0;
        for (int child = 1; child < count; child = 2 * hole + 1) {
            child += (int) ((heap[child + 1] - heap[child]) >>> 63);
            heap[hole] = heap[child];
            hole = child;
        }
        rise(hole, last);
        return item;
    }

    private void rise(int from, long entry) {
        long[] heap = entries;
        int hole = from;
        while (hole > 0 && heap[(hole - 1) >>> 1] > entry) {
            heap[hole] = heap[(hole - 1) >>> 1];
            hole = (hole - 1) >>> 1;
        }
        heap[hole] = entry;
    }
}
