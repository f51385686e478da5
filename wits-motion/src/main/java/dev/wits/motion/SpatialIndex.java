package dev.wits.motion;

import java.util.Arrays;
import java.util.List;

/**
 * A snapshot of many bodies, sorted by where they are, for {@link Neighbors} to search. Rebuild it once a tick before any
 * body moves, so that every agent sees the same world whatever order they move in.
 *
 * <p>The world needs no bounds. A rebuild takes time in step with the number of bodies, and allocates only when that
 * number reaches a new high. Many threads may search the index between rebuilds.
 *
 * @param <T> the game's kind of body
 */
public final class SpatialIndex<T extends Body> {
    /** The numbers kept for each body, side by side because they are read together. */
    static final int X = 0;

    static final int Y = 1;
    static final int VELOCITY_X = 2;
    static final int VELOCITY_Y = 3;
    static final int RADIUS = 4;
    static final int FIELDS = 5;

    private static final int MAX_CELL = 1 << 29;

    double[] states = {};
    int[] rows = {};

    /** Where each bucket's bodies begin. Cells side by side in a row have buckets side by side. */
    int[] starts = new int[2];

    int mask;
    int size;

    private final double cellsPerUnit;
    private int stride = 1;
    private Object[] bodies = {};
    private int[] order = {};
    /** By place in the list: a body's bucket during a rebuild, and then its slot. */
    private int[] places = {};

    /**
     * Makes an empty index.
     *
     * @param cellSize in world units; searches are quickest when it is close to their range
     */
    public SpatialIndex(double cellSize) {
        cellsPerUnit = 1 / Checks.positive("A spatial index's cell size", cellSize);
    }

    /**
     * Replaces the snapshot with these bodies as they are now.
     *
     * @param all a list with quick access by index, such as an {@code ArrayList}
     * @throws IllegalArgumentException if a body's position is not finite; the index is then empty
     */
    public void rebuild(List<? extends T> all) {
        int count = all.size();
        Arrays.fill(bodies, Math.min(count, bodies.length), bodies.length, null);
        size = 0;
        reserve(count);
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            Body body = all.get(i);
            int column = cell(Checks.finite("A body's x", body.x()));
            places[i] = bucket(column, cell(Checks.finite("A body's y", body.y())));
            starts[places[i]]++;
            bodies[i] = body;
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            Body body = all.get(i);
            int slot = --starts[places[i]];
            places[i] = slot;
            order[slot] = i;
            rows[slot] = cell(body.y());
            states[slot * FIELDS + X] = body.x();
            states[slot * FIELDS + Y] = body.y();
            states[slot * FIELDS + VELOCITY_X] = body.velocityX();
            states[slot * FIELDS + VELOCITY_Y] = body.velocityY();
            states[slot * FIELDS + RADIUS] = body.radius();
        }
        size = count;
    }

    /** Returns the number of bodies in the snapshot. */
    public int size() {
        return size;
    }

    int cell(double coordinate) {
        return Math.max(-MAX_CELL, Math.min(MAX_CELL, (int) Math.floor(coordinate * cellsPerUnit)));
    }

    int bucket(int column, int row) {
        return (row * stride + column) & mask;
    }

    int slotOf(int index) {
        return places[index];
    }

    /** The body's place in the list that it came from. */
    int indexAt(int slot) {
        return order[slot];
    }

    @SuppressWarnings("unchecked") // Only rebuild stores bodies, and each is a T.
    T bodyAt(int slot) {
        return (T) bodies[order[slot]];
    }

    private void reserve(int count) {
        if (count > order.length) {
            int capacity = 2 * Integer.highestOneBit(count);
            states = new double[capacity * FIELDS];
            rows = new int[capacity];
            order = new int[capacity];
            places = new int[capacity];
            bodies = new Object[capacity];
            starts = new int[2 * capacity + 1];
            mask = 2 * capacity - 1;
            // Odd, so that a column of cells uses every bucket, and about as long as a square world is wide.
            stride = (int) (1.1 * Math.sqrt(mask)) | 1;
        }
    }
}
