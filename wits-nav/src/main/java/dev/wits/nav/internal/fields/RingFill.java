package dev.wits.nav.internal.fields;

import static dev.wits.nav.internal.fields.FieldValues.COMPACT_DIAGONAL;
import static dev.wits.nav.internal.fields.FieldValues.COMPACT_STRAIGHT;

import dev.wits.nav.Corners;
import dev.wits.nav.internal.cells.CellList;

/**
 * Fills a field where every cell costs 1, with no heap. No step is shorter than 1, so the cells whose distances share a
 * whole part cannot improve each other, and may be expanded in any order.
 */
final class RingFill {
    private static final int ALL_STEPS = 0xFF;

    private final FieldGraph graph;
    private final int[] distances;

    /** The steps worth trying, indexed by the step that arrived times 256 plus the allowed steps. */
    private final byte[] onward = new byte[8 * 256];

    /** A ring's entry is a cell times 8 plus the step that reached it. */
    private final CellList[] rings = {new CellList(), new CellList(), new CellList()};

    RingFill(FieldGraph graph, int[] distances) {
        this.graph = graph;
        this.distances = distances;
        for (int entry = 0; entry < onward.length; entry++) {
            onward[entry] = (byte) (entry & worthTrying(entry >> 8, entry & ALL_STEPS));
        }
    }

    /** Expects the seeds at distance 0 and every other cell unreached. Returns false if a route is too long to hold. */
    boolean fill(CellList seeds, int stop) {
        CellList ring = rings[0];
        CellList next = rings[1];
        CellList afterNext = rings[2];
        ring.size = 0;
        next.size = 0;
        afterNext.size = 0;
        for (int i = 0; i < seeds.size; i++) {
            for (int steps = graph.steps[seeds.items[i]] & ALL_STEPS; steps != 0; steps &= steps - 1) {
                int step = Integer.numberOfTrailingZeros(steps);
                int cell = graph.neighbor(seeds.items[i], step);
                int length = step < 4 ? COMPACT_STRAIGHT : COMPACT_DIAGONAL;
                if (length < distances[cell]) {
                    distances[cell] = length;
                    ring.add(cell << 3 | step);
                }
            }
        }
        for (int floor = 1; ring.size + next.size > 0 && floor * COMPACT_STRAIGHT < distances[stop]; floor++) {
            if (floor == FieldValues.COMPACT_LIMIT) {
                return false;
            }
            expand(ring, next, afterNext, (floor + 2) * COMPACT_STRAIGHT);
            CellList spent = ring;
            spent.size = 0;
            ring = next;
            next = afterNext;
            afterNext = spent;
        }
        return true;
    }

    private void expand(CellList ring, CellList next, CellList afterNext, int boundary) {
        FieldGraph graph = this.graph;
        int[] distances = this.distances;
        byte[] allowed = graph.steps;
        byte[] onward = this.onward;
        int[] entries = ring.items;
        int count = ring.size;
        int[] near = next.reserve(8 * count);
        int[] far = afterNext.reserve(4 * count);
        int nearSize = next.size;
        int farSize = 0;
        for (int i = 0; i < count; i++) {
            int cell = entries[i] >>> 3;
            int steps = onward[(entries[i] & 7) << 8 | (allowed[cell] & ALL_STEPS)];
            int straight = distances[cell] + COMPACT_STRAIGHT;
            int diagonal = distances[cell] + COMPACT_DIAGONAL;
            for (int bits = steps & 0xF; bits != 0; bits &= bits - 1) {
                int step = Integer.numberOfTrailingZeros(bits);
                int neighbor = graph.neighbor(cell, step);
                if (straight < distances[neighbor]) {
                    distances[neighbor] = straight;
                    near[nearSize++] = neighbor << 3 | step;
                }
            }
            for (int bits = steps & 0xF0; bits != 0; bits &= bits - 1) {
                int step = Integer.numberOfTrailingZeros(bits);
                int neighbor = graph.neighbor(cell, step);
                if (diagonal < distances[neighbor]) {
                    distances[neighbor] = diagonal;
                    if (diagonal < boundary) {
                        near[nearSize++] = neighbor << 3 | step;
                    } else {
                        far[farSize++] = neighbor << 3 | step;
                    }
                }
            }
        }
        next.size = nearSize;
        afterNext.size = farSize;
    }

    /**
     * Of the many equally short routes, the fill follows those that take their diagonal steps first. Such a route goes
     * straight on, or fans out from a diagonal, and turns otherwise only round a wall.
     */
    private int worthTrying(int arrival, int allowed) {
        int ahead = arrival & 3;
        if (!graph.movement.allowsDiagonals()) {
            return ~straight(ahead + 2);
        }
        boolean avoidsCorners = graph.movement.corners() == Corners.AVOID;
        if (arrival >= 4) {
            int fan = straight(ahead) | straight(ahead + 1) | diagonal(ahead);
            return avoidsCorners
                    ? fan
                    : fan
                            | unless(allowed, straight(ahead + 3), diagonal(ahead + 3))
                            | unless(allowed, straight(ahead + 2), diagonal(ahead + 1));
        }
        if (avoidsCorners) {
            return straight(ahead)
                    | unless(allowed, diagonal(ahead + 1), straight(ahead + 1) | diagonal(ahead))
                    | unless(allowed, diagonal(ahead + 2), straight(ahead + 3) | diagonal(ahead + 3));
        }
        return straight(ahead)
                | unless(allowed, straight(ahead + 1), diagonal(ahead))
                | unless(allowed, straight(ahead + 3), diagonal(ahead + 3));
    }

    /** The steps, unless a step is allowed whose cell would offer a way to them that is as good. */
    private static int unless(int allowed, int shortcut, int steps) {
        return (allowed & shortcut) == 0 ? steps : 0;
    }

    private static int straight(int quarterTurns) {
        return 1 << (quarterTurns & 3);
    }

    private static int diagonal(int quarterTurns) {
        return 0x10 << (quarterTurns & 3);
    }
}
