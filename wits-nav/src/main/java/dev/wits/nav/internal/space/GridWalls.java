package dev.wits.nav.internal.space;

import dev.wits.nav.GridSpace;
import dev.wits.nav.WallProbe;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.Segments;

/** Finds the faces and corners of a grid's walls, and of its doors that are not open, near a point of the world. */
public final class GridWalls {
    /** The share of a cell that a body keeps from a wall, so that rounding never makes it touch. */
    private static final double SKIN = 0.02;

    private GridWalls() {}

    /** How far from walls to hold the centre of a disc. Both are in cells. */
    public static double standoff(double radius) {
        // A body that exactly fills a corridor must still get in, even if it then brushes the sides.
        double tightest = Math.ceil(radius - 0.5) + 0.5 - SKIN / 2;
        // The square of the distance between two corners is a whole number.
        double betweenCorners = Math.sqrt(Math.max(1, Math.ceil(4 * radius * radius))) / 2;
        return Math.min(Math.min(radius + SKIN, (radius + betweenCorners) / 2), tightest);
    }

    /** Visits what is nearer than a range to the probe's centre, and returns whether there was anything. */
    public static boolean visit(GridSpace space, CellGrid grid, WallProbe probe, double range) {
        double centerX = probe.centerX();
        double centerY = probe.centerY();
        int column = space.cellX(centerX);
        int row = space.cellY(centerY);
        double cells = Math.min(Clearance.MAX_RADIUS - 1, range / space.cellSize());
        if (grid.isSolid(column, row)) {
            leaveWall(space, grid, probe, column, row);
            return true;
        }
        boolean found = false;
        double half = space.cellSize() / 2;
        int reach = (int) Math.ceil(cells);
        int last = column + reach;
        for (int y = row - reach; y <= row + reach; y++) {
            for (int x = Segments.nextWall(grid, grid.clear(), column - reach, last, y);
                    x <= last;
                    x = Segments.nextWall(grid, grid.clear(), x + 1, last, y)) {
                // The seam between two wall cells is no corner, and would catch a body that slides along it.
                if ((x != column && grid.isSolid(x - Integer.signum(x - column), y))
                        || (y != row && grid.isSolid(x, y - Integer.signum(y - row)))) {
                    continue;
                }
                double fromX = centerX - space.worldX(x);
                double fromY = centerY - space.worldY(y);
                double awayX = Math.copySign(Math.max(0, Math.abs(fromX) - half), fromX);
                double awayY = Math.copySign(Math.max(0, Math.abs(fromY) - half), fromY);
                double distance = length(awayX, awayY);
                if (distance >= range) {
                    continue;
                }
                found = true;
                if (distance > 0) {
                    tell(probe, awayX / distance, awayY / distance, distance);
                } else {
                    double towardsX = space.worldX(column) - space.worldX(x);
                    double towardsY = space.worldY(row) - space.worldY(y);
                    double length = length(towardsX, towardsY);
                    tell(probe, towardsX / length, towardsY / length, 0);
                }
                centerX = probe.centerX();
                centerY = probe.centerY();
            }
        }
        return found;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** Faces run along the axes, so a normal that does not comes from a corner. */
    private static void tell(WallProbe probe, double normalX, double normalY, double distance) {
        if (normalX == 0 || normalY == 0) {
            probe.wall(normalX, normalY, distance);
        } else {
            probe.corner(normalX, normalY, distance, Math.copySign(1, normalX), 0, 0, Math.copySign(1, normalY));
        }
    }

    /** Visits the nearest way out of the probe's own cell, or of a door that has shut on it, if there is any. */
    private static void leaveWall(GridSpace space, CellGrid grid, WallProbe probe, int column, int row) {
        double least = Double.POSITIVE_INFINITY;
        double normalX = 0;
        double normalY = 0;
        for (int side = 0; side < 4; side++) {
            int dx = side < 2 ? 2 * side - 1 : 0;
            int dy = side < 2 ? 0 : 2 * side - 5;
            int x = column + dx;
            int y = row + dy;
            for (int far = 1; far < Clearance.MAX_RADIUS && grid.isSolid(x, y) && !grid.isWall(x, y); far++) {
                x += dx;
                y += dy;
            }
            double outX = Math.signum(space.worldX(x) - space.worldX(column));
            double outY = Math.signum(space.worldY(y) - space.worldY(row));
            double depth = (space.worldX(x) - probe.centerX()) * outX
                    + (space.worldY(y) - probe.centerY()) * outY
                    - space.cellSize() / 2;
            if (depth < least && !grid.isSolid(x, y)) {
                least = depth;
                normalX = outX;
                normalY = outY;
            }
        }
        if (least != Double.POSITIVE_INFINITY) {
            probe.wall(normalX, normalY, -least);
        }
    }
}
