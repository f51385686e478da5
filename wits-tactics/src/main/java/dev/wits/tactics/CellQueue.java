package dev.wits.tactics;

import java.util.Arrays;

/** A binary heap of cells: the nearest comes out first, and of equals the one with the lowest number. */
final class CellQueue {
    /** The bits of a distance, which order as it does, and then a cell. */
    private long[] entries = new long[64];

    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int cell, float distance) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        long entry = (long) Float.floatToIntBits(distance) << 32 | cell;
        int at = size++;
        while (at > 0 && entries[(at - 1) / 2] > entry) {
            entries[at] = entries[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        entries[at] = entry;
    }

    float nearestDistance() {
        return Float.intBitsToFloat((int) (entries[0] >> 32));
    }

    int removeNearest() {
        int nearest = (int) entries[0];
        long last = entries[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && entries[child + 1] < entries[child] ? 1 : 0;
            if (entries[child] >= last) {
                break;
            }
            entries[at] = entries[child];
            at = child;
        }
        entries[at] = last;
        return nearest;
    }
}
