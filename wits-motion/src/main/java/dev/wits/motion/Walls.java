package dev.wits.motion;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;

/** Finds the faces and corners of a grid's walls near a body. */
final class Walls {
    /** The greatest radius that a grid answers for, in cells. */
    static final double MAX_CELLS = 100;

    /** Takes its owner as an argument, so that a method reference captures nothing and costs no allocation. */
    interface Visitor<T> {
        /**
         * Hears of one face or corner.
         *
         * @param normalX with {@code normalY}, a unit vector away from the wall
         * @param distance from the wall to the body's centre; negative inside the wall
         */
        void touch(T owner, double normalX, double normalY, double distance);
    }

    private Walls() {}

    /** Visits what is nearer than a range to the body's centre, and returns whether there was anything. */
    static <T> boolean visit(GridSpace space, Body body, double range, T owner, Visitor<T> visitor) {
        Grid grid = space.grid();
        int column = space.cellX(body.x());
        int row = space.cellY(body.y());
        double cells = Math.min(MAX_CELLS - 1, range / space.cellSize());
        // The body is within 0.71 of its cell's centre. Rounding up keeps the number of radii that the grid tracks
        // small.
        if (grid.fits(column, row, Math.ceil(2 * (cells + 0.71)) / 2)) {
            return false;
        }
        if (grid.isBlocked(column, row)) {
            leaveWall(space, body, column, row, owner, visitor);
            return true;
        }
        boolean found = false;
        double half = space.cellSize() / 2;
        int reach = (int) Math.ceil(cells);
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                int x = column + dx;
                int y = row + dy;
                // The seam between two wall cells is no corner, and would catch a body that slides along it.
                if (!grid.isBlocked(x, y)
                        || (dx != 0 && grid.isBlocked(x - Integer.signum(dx), y))
                        || (dy != 0 && grid.isBlocked(x, y - Integer.signum(dy)))) {
                    continue;
                }
                double fromX = body.x() - space.worldX(x);
                double fromY = body.y() - space.worldY(y);
                double awayX = Math.copySign(Math.max(0, Math.abs(fromX) - half), fromX);
                double awayY = Math.copySign(Math.max(0, Math.abs(fromY) - half), fromY);
                double distance = Checks.length(awayX, awayY);
                if (distance >= range) {
                    continue;
                }
                found = true;
                if (distance > 0) {
                    visitor.touch(owner, awayX / distance, awayY / distance, distance);
                } else {
                    double towardsX = space.worldX(column) - space.worldX(x);
                    double towardsY = space.worldY(row) - space.worldY(y);
                    double length = Checks.length(towardsX, towardsY);
                    visitor.touch(owner, towardsX / length, towardsY / length, 0);
                }
            }
        }
        return found;
    }

    /** Visits the nearest face of the body's own cell that has open ground behind it, if any has. */
    private static <T> void leaveWall(GridSpace space, Body body, int column, int row, T owner, Visitor<T> visitor) {
        double least = Double.POSITIVE_INFINITY;
        double normalX = 0;
        double normalY = 0;
        for (int side = 0; side < 4; side++) {
            int x = column + (side < 2 ? 2 * side - 1 : 0);
            int y = row + (side < 2 ? 0 : 2 * side - 5);
            double outX = Math.signum(space.worldX(x) - space.worldX(column));
            double outY = Math.signum(space.worldY(y) - space.worldY(row));
            double depth =
                    (space.worldX(x) - body.x()) * outX + (space.worldY(y) - body.y()) * outY - space.cellSize() / 2;
            if (depth < least && !space.grid().isBlocked(x, y)) {
                least = depth;
                normalX = outX;
                normalY = outY;
            }
        }
        if (least != Double.POSITIVE_INFINITY) {
            visitor.touch(owner, normalX, normalY, -least);
        }
    }
}
