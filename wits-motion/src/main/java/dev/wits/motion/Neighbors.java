package dev.wits.motion;

import dev.wits.motion.internal.Checks;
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
    /** Two that touch on the steepest slope differ by less than this many times their radii, and two floors by more. */
    private static final double LEVEL = 1.5;

    private final SpatialIndex<T> index;
    private int[] slots = new int[16];
    private int size;

    /** The searching body's place in the indexed list, or -1. */
    private int self;

    // The search under way.
    private double centerX;
    private double centerY;
    private double range;
    private double edges;

    /** Makes an empty result for searches of an index. */
    public Neighbors(SpatialIndex<T> index) {
        this.index = index;
    }

    /** Finds the other bodies whose centres are within a range, in world units, of a body's centre. */
    public Neighbors<T> around(Body body, double range) {
        search(body.x(), body.y(), range, 0, body);
        return this;
    }

    /**
     * Finds the other bodies whose edges are within a gap, in world units, of a body's edge. This suits mixed sizes. It leaves
     * out those on other floors: higher or lower by more than one and a half times the two radii.
     */
    public Neighbors<T> beside(Body body, double gap) {
        search(body.x(), body.y(), body.radius() + Checks.notNegative("A search's gap", gap), 1, body);
        double height = body.height();
        if (!Double.isNaN(height)) {
            keepLevelWith(height, body.radius());
        }
        return this;
    }

    /** Finds the bodies whose centres are within a range, in world units, of a point. */
    public Neighbors<T> around(double x, double y, double range) {
        search(x, y, range, 0, null);
        return this;
    }

    /** Returns how many bodies were found. */
    public int size() {
        return size;
    }

    /** Returns one of the bodies found, from 0 to {@code size() - 1}. */
    public T get(int i) {
        return index.bodyAt(slots[checked(i)]);
    }

    /** Returns the place that one of the bodies found had in the list that was indexed, for data that is kept in arrays. */
    public int indexOf(int i) {
        return index.indexAt(slots[checked(i)]);
    }

    private int checked(int i) {
        if (i < 0 || i >= size) {
            throw new IndexOutOfBoundsException("There is no neighbour " + i + " among " + size + ".");
        }
        return i;
    }

    /** One of a neighbour's numbers as it was at the rebuild, such as {@link SpatialIndex#X}. */
    double state(int i, int field) {
        return index.states[slots[i] * SpatialIndex.FIELDS + field];
    }

    /** Whether a neighbour is earlier than the searcher in the index's list. */
    boolean comesFirst(int i) {
        return index.indexAt(slots[i]) < self;
    }

    /** A heading in radians on which to part from a neighbour at the very same point. The neighbour's is opposite. */
    double partingAngle(int i) {
        int other = index.indexAt(slots[i]);
        return 2.4 * (self + other) + (self < other ? 0 : Math.PI);
    }

    /** The others' radii are multiplied by {@code edges}, 0 or 1, and added to the range. */
    private void search(double x, double y, double range, double edges, @Nullable Body searcher) {
        centerX = Checks.finite("A search's x", x);
        centerY = Checks.finite("A search's y", y);
        this.range = Checks.notNegative("A search's range", range);
        this.edges = edges;
        size = 0;
        self = -1;
        if (!search(index.small) || !search(index.large)) {
            size = 0;
            for (int i = 0; i < index.size(); i++) {
                int slot = index.slotOf(i);
                scan(slot, slot + 1, index.states[slot * SpatialIndex.FIELDS + SpatialIndex.ROW]);
            }
        }
        // The searcher is nearly always still where it was indexed, and looking there first spares many cache misses.
        if (searcher != null && !leaveOut(searcher, true)) {
            leaveOut(searcher, false);
        }
    }

    /** Returns false if the range covers so many cells that looking at every body is quicker. */
    private boolean search(BucketGrid grid) {
        if (grid.size == 0 || index.size() == 0) {
            return true;
        }
        double reach = range + edges * grid.greatestRadius;
        int left = grid.cell(centerX - reach);
        int columns = grid.cell(centerX + reach) - left + 1;
        int top = grid.cell(centerY - reach);
        int bottom = grid.cell(centerY + reach);
        if (columns > grid.mask || bottom - top >= index.size()) {
            return false;
        }
        for (int row = top; row <= bottom; row++) {
            int first = grid.bucket(left, row);
            int end = first + columns;
            scan(grid.starts[first], grid.starts[Math.min(end, grid.mask + 1)], row);
            if (end > grid.mask + 1) {
                scan(grid.starts[0], grid.starts[end & grid.mask], row);
            }
        }
        return true;
    }

    /** Buckets are shared between rows, so each body's row is checked. */
    private void scan(int from, int to, double row) {
        if (size + to - from > slots.length) {
            slots = Arrays.copyOf(slots, 2 * (size + to - from));
        }
        double[] states = index.states;
        int[] found = slots;
        int count = size;
        for (int slot = from; slot < to; slot++) {
            double dx = states[slot * SpatialIndex.FIELDS + SpatialIndex.X] - centerX;
            double dy = states[slot * SpatialIndex.FIELDS + SpatialIndex.Y] - centerY;
            double reach = range + edges * states[slot * SpatialIndex.FIELDS + SpatialIndex.RADIUS];
            // Counted from a sign bit, as a branch here would often be mispredicted.
            found[count] = slot;
            long outside = Double.doubleToRawLongBits(reach * reach - (dx * dx + dy * dy)) >>> 63;
            count += states[slot * SpatialIndex.FIELDS + SpatialIndex.ROW] == row ? 1 - (int) outside : 0;
        }
        size = count;
    }

    private void keepLevelWith(double height, double radius) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            double rise = Math.abs(state(i, SpatialIndex.HEIGHT) - height);
            if (!(rise > LEVEL * (radius + state(i, SpatialIndex.RADIUS)))) {
                slots[kept++] = slots[i];
            }
        }
        size = kept;
    }

    private boolean leaveOut(Body searcher, boolean unmoved) {
        double x = searcher.x();
        for (int i = 0; i < size; i++) {
            if ((!unmoved || state(i, SpatialIndex.X) == x) && index.bodyAt(slots[i]) == searcher) {
                self = index.indexAt(slots[i]);
                size--;
                slots[i] = slots[size];
                return true;
            }
        }
        return false;
    }
}
