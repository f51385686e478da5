package dev.wits.nav.internal.cells;

import java.util.Arrays;

/**
 * Entries that each lie on a {@linkplain Steps#pack packed} cell, and are numbered from 0 as they are added. It suits
 * things that few cells have, and finds those of one cell in the order of adding.
 */
final class CellIndex {
    static final int NONE = -1;

    private final CellList cells = new CellList();
    private final CellList following = new CellList();

    /** Each cell's first entry, in a hash table that is at most half full. */
    private int[] firsts = {NONE, NONE};

    int size() {
        return cells.size;
    }

    int cell(int entry) {
        return cells.items[entry];
    }

    /** The first entry on a cell, or {@link #NONE}. */
    int first(int cell) {
        return firsts[slot(cell)];
    }

    /** The next entry on the same cell, or {@link #NONE}. */
    int next(int entry) {
        return following.items[entry];
    }

    int add(int cell) {
        int entry = cells.size;
        cells.add(cell);
        following.add(NONE);
        if (2 * cells.size > firsts.length) {
            grow();
        }
        int last = first(cell);
        if (last == NONE) {
            firsts[slot(cell)] = entry;
            return entry;
        }
        while (next(last) != NONE) {
            last = next(last);
        }
        following.items[last] = entry;
        return entry;
    }

    private void grow() {
        int[] known = firsts;
        firsts = new int[2 * known.length];
        Arrays.fill(firsts, NONE);
        for (int entry : known) {
            if (entry != NONE) {
                firsts[slot(cell(entry))] = entry;
            }
        }
    }

    private int slot(int cell) {
        int mask = firsts.length - 1;
        int slot = (cell * 0x9E37_79B9) >>> Integer.numberOfLeadingZeros(mask);
        while (firsts[slot] != NONE && cell(firsts[slot]) != cell) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
