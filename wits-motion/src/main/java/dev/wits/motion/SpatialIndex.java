package dev.wits.motion;

import dev.wits.motion.internal.Checks;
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
    static final int ROW = 5;
    static final int PLACE = 6;
    static final int HEIGHT = 7;
    static final int FIELDS = 8;

    /** Bodies wider than a cell are filed apart, so that a few large ones do not widen every search. */
    final BucketGrid small;

    final BucketGrid large;

    // By slot: the bodies of each grid in turn, bucket by bucket.
    double[] states = {};

    // By place in the list.
    private Object[] bodies = {};
    private int[] slots = {};

    private final double smallRadius;
    private int size;

    /**
     * Makes an empty index.
     *
     * @param cellSize in world units; searches are quickest when it is close to their range
     */
    public SpatialIndex(double cellSize) {
        smallRadius = Checks.positive("A spatial index's cell size", cellSize) / 2;
        small = new BucketGrid(cellSize);
        large = new BucketGrid(4 * cellSize);
    }

    /**
     * Replaces the snapshot with these bodies as they are now.
     *
     * @param all a list with quick access by index, such as an {@code ArrayList}
     * @throws IllegalArgumentException if a body's position or radius is not finite
     */
    public void rebuild(List<? extends T> all) {
        int count = all.size();
        Arrays.fill(bodies, Math.min(count, bodies.length), bodies.length, null);
        size = 0;
        reserve(count);
        small.clear(count);
        large.clear(count / 16);
        for (int i = 0; i < count; i++) {
            Body body = all.get(i);
            BucketGrid grid = gridFor(Checks.notNegative("A body's radius", body.radius()));
            slots[i] = grid.count(
                    Checks.finite("A body's x", body.x()), Checks.finite("A body's y", body.y()), body.radius());
            // Storing a reference costs the collector work, and most are already in place.
            if (bodies[i] != body) {
                bodies[i] = body;
            }
        }
        small.allot(0);
        large.allot(small.size);
        for (int i = count - 1; i >= 0; i--) {
            Body body = all.get(i);
            BucketGrid grid = gridFor(body.radius());
            int slot = --grid.starts[slots[i]];
            slots[i] = slot;
            states[slot * FIELDS + PLACE] = i;
            states[slot * FIELDS + ROW] = grid.cell(body.y());
            states[slot * FIELDS + X] = body.x();
            states[slot * FIELDS + Y] = body.y();
            states[slot * FIELDS + VELOCITY_X] = body.velocityX();
            states[slot * FIELDS + VELOCITY_Y] = body.velocityY();
            states[slot * FIELDS + RADIUS] = body.radius();
            states[slot * FIELDS + HEIGHT] = body.height();
        }
        size = count;
    }

    /** Returns the number of bodies in the snapshot. */
    public int size() {
        return size;
    }

    private BucketGrid gridFor(double radius) {
        return radius <= smallRadius ? small : large;
    }

    int slotOf(int index) {
        return slots[index];
    }

    /** The body's place in the list that it came from. */
    int indexAt(int slot) {
        return (int) states[slot * FIELDS + PLACE];
    }

    @SuppressWarnings("unchecked") // Only rebuild stores bodies, and each is a T.
    T bodyAt(int slot) {
        return (T) bodies[indexAt(slot)];
    }

    private void reserve(int count) {
        if (count > slots.length) {
            int capacity = 2 * Integer.highestOneBit(count);
            states = new double[capacity * FIELDS];

            slots = new int[capacity];
            bodies = new Object[capacity];
        }
    }
}
