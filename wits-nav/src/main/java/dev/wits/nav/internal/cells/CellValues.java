package dev.wits.nav.internal.cells;

import java.util.Arrays;

/**
 * A number for each of the few cells that a query touches. They are kept in square pages that are handed out on first use, so
 * memory and clearing follow the area touched and not the map. Nothing here checks its coordinates.
 */
public final class CellValues {
    /** What a cell reads as until it is set. */
    public static final double UNSET = Double.POSITIVE_INFINITY;

    private static final int SHIFT = 4;
    private static final int MASK = (1 << SHIFT) - 1;
    private static final int PAGE = 1 << (2 * SHIFT);

    private final int pagesPerRow;

    /** Where each page starts among the values. The first page is never written, and stands for all that are not in use. */
    private final int[] starts;

    private final CellList inUse = new CellList();
    private double[] values = new double[8 * PAGE];
    private int[] tags = {};

    public CellValues(int width, int height) {
        pagesPerRow = (width + MASK) >>> SHIFT;
        starts = new int[pagesPerRow * ((height + MASK) >>> SHIFT)];
        Arrays.fill(values, 0, PAGE, UNSET);
    }

    public void clear() {
        while (inUse.size > 0) {
            starts[inUse.items[--inUse.size]] = 0;
        }
    }

    public double get(int x, int y) {
        return values[starts[page(x, y)] + offset(x, y)];
    }

    public void set(int x, int y, double value) {
        int slot = slot(x, y);
        values[slot] = value;
    }

    /** Sets a cell's number, and keeps a whole number beside it. */
    public void set(int x, int y, double value, int tag) {
        int slot = slot(x, y);
        values[slot] = value;
        if (slot >= tags.length) {
            tags = Arrays.copyOf(tags, values.length);
        }
        tags[slot] = tag;
    }

    /** For a cell that was set with one. */
    public int tag(int x, int y) {
        return tags[starts[page(x, y)] + offset(x, y)];
    }

    /** Where a cell's number goes. This may replace the array of them. */
    private int slot(int x, int y) {
        int page = page(x, y);
        if (starts[page] == 0) {
            open(page);
        }
        return starts[page] + offset(x, y);
    }

    private void open(int page) {
        inUse.add(page);
        int start = inUse.size * PAGE;
        if (start == values.length) {
            values = Arrays.copyOf(values, Math.min(2 * start, (starts.length + 1) * PAGE));
        }
        Arrays.fill(values, start, start + PAGE, UNSET);
        starts[page] = start;
    }

    private int page(int x, int y) {
        return (y >>> SHIFT) * pagesPerRow + (x >>> SHIFT);
    }

    private static int offset(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }
}
