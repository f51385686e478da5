package dev.wits.nav.internal.space;

import dev.wits.nav.Corners;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.Space;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.Segments;

/** A grid's places, which are its cells, and the legs between them. Radii are in cells. */
public final class GridPlaces {
    /** How many cells a body looks for one that it fits, when its own is too near a wall. */
    private static final int START_REACH = 2;

    private GridPlaces() {}

    /** Saves hold the two halves, so they must stay the column and the row. */
    public static long of(int column, int row) {
        return (long) column << 32 | Integer.toUnsignedLong(row);
    }

    public static int column(long place) {
        return (int) (place >> 32);
    }

    public static int row(long place) {
        return (int) place;
    }

    /**
     * The nearest cell that a disc at a point of the world fits and can see. Shut doors count as walls unless that leaves
     * no cell, since the agent may be one that cannot open them.
     */
    public static long nearest(GridSpace space, CellGrid grid, double worldX, double worldY, double radius) {
        boolean doors = grid.doors().isAnyShut();
        long place = nearest(space, grid, worldX, worldY, radius, doors);
        return place == Space.NOWHERE && doors ? nearest(space, grid, worldX, worldY, radius, false) : place;
    }

    private static long nearest(
            GridSpace space, CellGrid grid, double worldX, double worldY, double radius, boolean doorsAreWalls) {
        CellBits open = doorsAreWalls ? grid.clear() : grid.open();
        int ownX = space.cellX(worldX);
        int ownY = space.cellY(worldY);
        Clearance.requireRadius(radius);
        long best = Space.NOWHERE;
        double least = Double.POSITIVE_INFINITY;
        for (int y = ownY - START_REACH; y <= ownY + START_REACH; y++) {
            for (int x = ownX - START_REACH; x <= ownX + START_REACH; x++) {
                double distance = GridWalls.length(space.worldX(x) - worldX, space.worldY(y) - worldY);
                if (distance < least
                        && grid.fits(x, y, radius)
                        && (!doorsAreWalls || Segments.isClearBetween(grid, open, Corners.AVOID, radius, x, y, x, y))
                        && Segments.isClearBetween(grid, open, Corners.AVOID, 0, ownX, ownY, x, y)) {
                    least = distance;
                    best = of(x, y);
                }
            }
        }
        return best;
    }

    /** Whether a disc can go from one cell to another, by a movement's steps and corner rule. */
    public static boolean isClear(
            CellGrid grid, Movement movement, double radius, int fromX, int fromY, int toX, int toY) {
        Clearance.requireRadius(radius);
        return Segments.isClearBetween(grid, grid.open(), Segments.corners(movement), radius, fromX, fromY, toX, toY)
                || stepsFit(grid, movement.corners(), radius, fromX, fromY, toX, toY);
    }

    /** A step between two cells that fit may pass nearer a corner than a smooth line is allowed to. */
    private static boolean stepsFit(
            CellGrid grid, Corners corners, double radius, int fromX, int fromY, int toX, int toY) {
        if (fromX != toX && fromY != toY && Math.abs(toX - fromX) != Math.abs(toY - fromY)) {
            return false;
        }
        int dx = Integer.signum(toX - fromX);
        int dy = Integer.signum(toY - fromY);
        for (int x = fromX, y = fromY; x != toX || y != toY; x += dx, y += dy) {
            boolean sides = corners != Corners.AVOID || (grid.fits(x + dx, y, radius) && grid.fits(x, y + dy, radius));
            if (!sides || !grid.fits(x + dx, y + dy, radius)) {
                return false;
            }
        }
        return grid.fits(fromX, fromY, radius);
    }
}
