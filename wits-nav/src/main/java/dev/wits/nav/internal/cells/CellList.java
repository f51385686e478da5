package dev.wits.nav.internal.cells;

import java.util.Arrays;

/** A growing list of cells that keeps its memory when cleared. */
public final class CellList {
    public int[] items = new int[16];
    public int size;

    public void add(int cell) {
        reserve(1);
        items[size++] = cell;
    }

    /** Makes room for so many more, and returns the array that has it. */
    public int[] reserve(int more) {
        if (size + more > items.length) {
            items = Arrays.copyOf(items, Math.max(size + more, 2 * items.length));
        }
        return items;
    }

    public void copyFrom(CellList other) {
        size = 0;
        System.arraycopy(other.items, 0, reserve(other.size), 0, other.size);
        size = other.size;
    }
}
