package dev.wits.nav;

import java.util.Arrays;

/** A growing list of cells that keeps its memory when cleared. */
final class CellList {
    int[] items = new int[16];
    int size;

    void add(int cell) {
        reserve(1);
        items[size++] = cell;
    }

    /** Makes room for so many more, and returns the array that has it. */
    int[] reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, Math.max(size + more, 2 * items.length));
        }
        return items;
    }

    void copyFrom(CellList other) {
        size = 0;
        System.arraycopy(other.items, 0, reserve(other.size), 0, other.size);
        size = other.size;
    }
}
