package dev.wits.motion;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The result of a search in a {@link SpatialIndex}, good until the next search or rebuild. Reuse one for every agent on a
 * thread. The order depends only on the list that was indexed, so sums over it repeat exactly, even in a game restored
 * from a save.
 *
 * @param <T> the game's kind of body
 */
public final class Neighbors<T extends Body> {
    private final SpatialIndex<T> index;
    private int[] slots = new int[16];
    private int size;

    /** The searching body's place in the indexed list, or -1. */
    private int self;

    /** Makes an empty result for searches of an index. */
    public Neighbors(SpatialIndex<T> index) {
        this.index = index;
    }

    /** Finds the other bodies whose centres are within a range, in world units, of a body's centre. */
    public Neighbors<T> around(Body body, double range) {
        search(body.x(), body.y(), range, body);
        return this;
    }

    /** Finds the bodies whose centres are within a range, in world units, of a point. */
    public Neighbors<T> around(double x, double y, double range) {
        search(x, y, range, null);
        return this;
    }

    /** Returns how many bodies were found. */
    public int size() {
        return size;
    }

    /** Returns one of the bodies found, from 0 to {@code size() - 1}. */
    public T get(int i) {
        if (i < 0 || i >= size) {
            throw new IndexOutOfBoundsException("There is no neighbour " + i + " among " + size + ".");
        }
        return index.bodyAt(slots[i]);
    }

    /** One of a neighbour's numbers as it was at the rebuild, such as {@link SpatialIndex#X}. */
    double state(int i, int field) {
        return index.states[slots[i] * SpatialIndex.FIELDS + field];
    }

    /** A heading in radians on which to part from a neighbour at the very same point. The neighbour's is opposite. */
    double partingAngle(int i) {
        int other = index.indexAt(slots[i]);
        return 2.4 * (self + other) + (self < other ? 0 : Math.PI);
    }

    private void search(double x, double y, double range, @Nullable Body searcher) {
        Checks.finite("A search's x", x);
        Checks.finite("A search's y", y);
        Checks.notNegative("A search's range", range);
        size = 0;
        self = -1;
        int left = index.cell(x - range);
        int columns = index.cell(x + range) - left + 1;
        int top = index.cell(y - range);
        int bottom = index.cell(y + range);
        if (columns > index.size || bottom - top >= index.size) {
            for (int i = 0; i < index.size; i++) {
                int slot = index.slotOf(i);
                scan(slot, slot + 1, index.rows[slot], x, y, range);
            }
        } else {
            for (int row = top; row <= bottom; row++) {
                int first = index.bucket(left, row);
                int end = first + columns;
                scan(index.starts[first], index.starts[Math.min(end, index.mask + 1)], row, x, y, range);
                if (end > index.mask + 1) {
                    scan(0, index.starts[end & index.mask], row, x, y, range);
                }
            }
        }
        leaveOut(searcher);
    }

    /** Buckets are shared between rows, so each body's row is checked. */
    private void scan(int from, int to, int row, double x, double y, double range) {
        if (size + to - from > slots.length) {
            slots = Arrays.copyOf(slots, 2 * (size + to - from));
        }
        double[] states = index.states;
        for (int slot = from; slot < to; slot++) {
            double dx = states[slot * SpatialIndex.FIELDS + SpatialIndex.X] - x;
            double dy = states[slot * SpatialIndex.FIELDS + SpatialIndex.Y] - y;
            if (dx * dx + dy * dy <= range * range && index.rows[slot] == row) {
                slots[size++] = slot;
            }
        }
    }

    private void leaveOut(@Nullable Body searcher) {
        for (int i = 0; i < size; i++) {
            if (index.bodyAt(slots[i]) == searcher) {
                self = index.indexAt(slots[i]);
                size--;
                slots[i] = slots[size];
                return;
            }
        }
    }
}
