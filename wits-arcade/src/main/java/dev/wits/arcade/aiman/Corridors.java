package dev.wits.arcade.aiman;

import dev.wits.nav.Direction;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.Movement;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Where one can walk in a maze, and the distance fields that lead there. A cell is numbered {@code y * width + x}.
 * Walls never move, so a field is filled once and then shared by every ghost, game and thread.
 */
final class Corridors {
    static final int NOWHERE = -1;

    /** The four ways to go, clockwise. Never changed. */
    static final Direction[] WAYS = {Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST};

    /** Enough for every field of an ordinary maze; a huge one keeps only some recent ones. */
    private static final int CACHED_CELLS = 8_000_000;

    private final DistanceField field;
    private final int width;
    private final int[] neighbors;
    private final AtomicReferenceArray<Distances> approaches;
    private final AtomicReferenceArray<Distances> escapes;

    Corridors(Grid grid) {
        field = new DistanceField(grid, Movement.FOUR_WAY);
        width = grid.width();
        int cells = width * grid.height();
        neighbors = new int[cells * WAYS.length];
        for (int cell = 0; cell < cells; cell++) {
            for (Direction way : WAYS) {
                int x = grid.wrapX(cell % width + way.dx());
                int y = grid.wrapY(cell / width + way.dy());
                int next = y * width + x;
                neighbors[cell * WAYS.length + index(way)] = grid.isBlocked(x, y) || next == cell ? NOWHERE : next;
            }
        }
        int slots = Math.min(cells, CACHED_CELLS / cells);
        approaches = new AtomicReferenceArray<>(slots);
        escapes = new AtomicReferenceArray<>(slots);
    }

    /** Returns a way's place in {@link #WAYS}. */
    @SuppressWarnings("EnumOrdinal") // Direction lists these four first, in this order.
    static int index(Direction way) {
        return way.ordinal();
    }

    static Direction opposite(Direction way) {
        return WAYS[(index(way) + 2) % WAYS.length];
    }

    /** Returns the cell one step away, through a tunnel if there is one, or {@link #NOWHERE} at a wall. */
    int next(int cell, Direction way) {
        return way == Direction.NONE ? NOWHERE : neighbors[cell * WAYS.length + index(way)];
    }

    boolean isOpen(int cell, Direction way) {
        return next(cell, way) != NOWHERE;
    }

    /** Returns the cell some steps along a corridor, following its bends. */
    int along(int start, Direction heading, int steps) {
        int cell = start;
        Direction way = heading;
        for (int step = 0; step < steps; step++) {
            if (!isOpen(cell, way)) {
                Direction right = WAYS[(index(way) + 1) % WAYS.length];
                way = isOpen(cell, right) ? right : opposite(right);
                if (!isOpen(cell, way)) {
                    break;
                }
            }
            cell = next(cell, way);
        }
        return cell;
    }

    /** Returns the field that falls towards a cell. */
    Distances toward(int cell) {
        return field(approaches, cell, false);
    }

    /** Returns the field that falls away from a cell, towards open ground. */
    Distances awayFrom(int cell) {
        return field(escapes, cell, true);
    }

    /** Returns the next cell down a field, or {@link #NOWHERE} at its foot. */
    int downhill(Distances field, int cell) {
        for (Direction way : WAYS) {
            if (isOpen(cell, way) && field.at(next(cell, way)) < field.at(cell)) {
                return next(cell, way);
            }
        }
        return NOWHERE;
    }

    private Distances field(AtomicReferenceArray<Distances> cache, int cell, boolean fleeing) {
        int slot = cell < cache.length() ? cell : cell % cache.length();
        Distances distances = cache.get(slot);
        if (distances == null || distances.source != cell) {
            distances = fill(cell, fleeing);
            cache.set(slot, distances);
        }
        return distances;
    }

    private synchronized Distances fill(int cell, boolean fleeing) {
        field.setGoal(cell % width, cell / width);
        return new Distances(cell, fleeing ? field.fillFleeing() : field.fill());
    }
}
