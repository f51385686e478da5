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

    /** The four ways to go. Each one's ordinal is its index. Never changed. */
    static final Direction[] WAYS = {Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST};

    /** Enough for every field of an ordinary maze; a huge one keeps only the latest few. */
    private static final int CACHED_CELLS = 2_000_000;

    private record Filled(int cell, DistanceField field) {}

    private final Grid grid;
    private final int width;
    private final int[] neighbors;
    private final AtomicReferenceArray<Filled> approaches;
    private final AtomicReferenceArray<Filled> escapes;

    Corridors(Grid grid) {
        this.grid = grid;
        width = grid.width();
        int cells = width * grid.height();
        neighbors = new int[cells * WAYS.length];
        for (int cell = 0; cell < cells; cell++) {
            for (Direction way : WAYS) {
                int x = grid.wrapX(x(cell) + way.dx());
                int y = grid.wrapY(y(cell) + way.dy());
                int next = y * width + x;
                neighbors[cell * WAYS.length + way.ordinal()] = grid.isBlocked(x, y) || next == cell ? NOWHERE : next;
            }
        }
        int slots = Math.min(cells, CACHED_CELLS / cells);
        approaches = new AtomicReferenceArray<>(slots);
        escapes = new AtomicReferenceArray<>(slots);
    }

    static Direction opposite(Direction way) {
        return WAYS[(way.ordinal() + 2) % WAYS.length];
    }

    int x(int cell) {
        return cell % width;
    }

    int y(int cell) {
        return cell / width;
    }

    /** Returns the cell one step away, through a tunnel if there is one, or {@link #NOWHERE} at a wall. */
    int next(int cell, Direction way) {
        return way == Direction.NONE ? NOWHERE : neighbors[cell * WAYS.length + way.ordinal()];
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
                Direction right = WAYS[(way.ordinal() + 1) % WAYS.length];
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
    DistanceField toward(int cell) {
        return field(approaches, cell, false);
    }

    /** Returns the field that falls away from a cell, towards open ground. */
    DistanceField awayFrom(int cell) {
        return field(escapes, cell, true);
    }

    /** Returns a field's value at a cell: infinite if the two are not connected. */
    double read(DistanceField field, int cell) {
        return field.distance(x(cell), y(cell));
    }

    /** Returns the next cell down a field, or {@link #NOWHERE} at its foot. */
    int downhill(DistanceField field, int cell) {
        return next(cell, field.direction(x(cell), y(cell)));
    }

    private DistanceField field(AtomicReferenceArray<Filled> cache, int cell, boolean fleeing) {
        int slot = cell % cache.length();
        Filled filled = cache.get(slot);
        if (filled == null || filled.cell != cell) {
            DistanceField field = new DistanceField(grid, Movement.FOUR_WAY).setGoal(x(cell), y(cell));
            filled = new Filled(cell, fleeing ? field.fillFleeing() : field.fill());
            cache.set(slot, filled);
        }
        return filled.field;
    }
}
