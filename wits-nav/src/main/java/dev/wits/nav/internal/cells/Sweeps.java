package dev.wits.nav.internal.cells;

/**
 * The exact geometry of a disc that moves straight between any two points. Units are cells from the grid's top left
 * corner, so cell x, y is the square from x, y to x + 1, y + 1.
 *
 * <p>A disc may touch a cell, so that it can slide along a wall. A line, which has no radius, may touch one only with its
 * ends, or it would slip between two walls that meet.
 */
public final class Sweeps {
    /** Gaps and overlaps thinner than this come from rounding. */
    private static final double SLACK = 1e-9;

    /** How much of each end of a line is ignored. */
    private static final double TIP = 1e-6;

    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final int NOTHING = -1;

    private Sweeps() {}

    /** Whether the disc meets no wall, no door but an open one, and no edge that does not wrap. */
    public static boolean isClear(CellGrid grid, double fromX, double fromY, double toX, double toY, double radius) {
        if (!isWithinEdges(grid, fromX, fromY, 0) || !isWithinEdges(grid, toX, toY, 0)) {
            return false;
        }
        // Rounding is the same both ways only if the ends are always taken in one order.
        return (fromY < toY || (fromY == toY && fromX <= toX))
                ? scan(grid, false, fromX, fromY, toX, toY, radius) == NOTHING
                : scan(grid, false, toX, toY, fromX, fromY, radius) == NOTHING;
    }

    /** The first shut door that the disc meets, or {@link CellDoors#NONE}. A leg that ends far off the grid meets none. */
    public static int firstShutDoor(CellGrid grid, double fromX, double fromY, double toX, double toY, double radius) {
        double margin = CellGrid.MAX_SIDE;
        if (!grid.doors().isAnyShut()
                || !isWithinEdges(grid, fromX, fromY, margin)
                || !isWithinEdges(grid, toX, toY, margin)) {
            return CellDoors.NONE;
        }
        int door = scan(grid, true, fromX, fromY, toX, toY, radius);
        return door == NOTHING ? CellDoors.NONE : door;
    }

    private static boolean isWithinEdges(CellGrid grid, double x, double y, double margin) {
        return (grid.wrapsX() || (x >= -margin && x <= grid.width() + margin))
                && (grid.wrapsY() || (y >= -margin && y <= grid.height() + margin));
    }

    /** Returns {@link #NOTHING} or else, when seeking doors, the first door, and otherwise 0. */
    private static int scan(
            CellGrid grid, boolean doors, double fromX, double fromY, double toX, double toY, double radius) {
        double dx = toX - fromX;
        double dy = toY - fromY;
        if ((grid.wrapsX() && !(Math.abs(dx) <= CellGrid.MAX_SIDE))
                || (grid.wrapsY() && !(Math.abs(dy) <= CellGrid.MAX_SIDE))) {
            throw new IllegalArgumentException("A line of " + Math.abs(dx) + " by " + Math.abs(dy)
                    + " cells is too long. Keep it within " + CellGrid.MAX_SIDE + " cells.");
        }
        double x = grid.wrapsX() ? fromX % grid.width() : fromX;
        double y = grid.wrapsY() ? fromY % grid.height() : fromY;
        if (radius > 2 * SLACK) {
            return scanRows(grid, doors, x, y, dx, dy, radius - SLACK);
        }
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length > 4 * TIP) {
            double tip = TIP / length;
            return scanRows(grid, doors, x + tip * dx, y + tip * dy, dx - 2 * tip * dx, dy - 2 * tip * dy, SLACK);
        }
        return scanRows(grid, doors, floor(x + dx / 2) + 0.5, floor(y + dy / 2) + 0.5, 0, 0, SLACK);
    }

    /** Each row's stretch of the swept area, widened a little too much, is read a word at a time. */
    private static int scanRows(CellGrid grid, boolean doors, double x, double y, double dx, double dy, double radius) {
        CellBits passable = doors ? grid.doors().notShut() : grid.clear();
        double reach = radius + SLACK;
        double top = dy < 0 ? y + dy : y;
        double bottom = dy < 0 ? y : y + dy;
        boolean level = bottom - top < TIP;
        double slope = level ? 0 : dx / dy;
        int found = NOTHING;
        double earliest = NEVER;
        for (int row = floor(top - reach), lastRow = floor(bottom + reach); row <= lastRow; row++) {
            double above = row - reach;
            double below = row + 1 + reach;
            double one = level ? x : x + slope * ((above > top ? above : top) - y);
            double other = level ? x + dx : x + slope * ((below < bottom ? below : bottom) - y);
            int last = floor((one < other ? other : one) + reach);
            for (int column = Segments.nextWall(grid, passable, floor((one < other ? one : other) - reach), last, row);
                    column <= last;
                    column = Segments.nextWall(grid, passable, column + 1, last, row)) {
                int door = doors ? grid.doors().shutAt(column, row) : 0;
                double share = door == CellDoors.NONE ? NEVER : contact(column - x, row - y, dx, dy, radius);
                if (share < earliest) {
                    if (!doors) {
                        return door;
                    }
                    earliest = share;
                    found = door;
                }
            }
        }
        return found;
    }

    /**
     * The share of its way at which a disc from the origin first overlaps a cell, or {@link #NEVER}. Its centre is then
     * in the cell grown by the radius, which is two boxes and four circles.
     */
    private static double contact(double left, double top, double dx, double dy, double radius) {
        double share = Math.min(
                enterBox(left - radius, top, left + 1 + radius, top + 1, dx, dy),
                enterBox(left, top - radius, left + 1, top + 1 + radius, dx, dy));
        for (int corner = 0; corner < 4; corner++) {
            share = Math.min(share, enterCircle(left + (corner & 1), top + (corner >> 1), dx, dy, radius));
        }
        return share;
    }

    private static double enterBox(double left, double top, double right, double bottom, double dx, double dy) {
        if ((dx == 0 && (left > 0 || right < 0)) || (dy == 0 && (top > 0 || bottom < 0))) {
            return NEVER;
        }
        double enters =
                Math.max(dx == 0 ? 0 : (dx > 0 ? left : right) / dx, dy == 0 ? 0 : (dy > 0 ? top : bottom) / dy);
        double leaves =
                Math.min(dx == 0 ? 1 : (dx > 0 ? right : left) / dx, dy == 0 ? 1 : (dy > 0 ? bottom : top) / dy);
        return enters <= leaves && enters <= 1 && leaves >= 0 ? Math.max(0, enters) : NEVER;
    }

    private static double enterCircle(double x, double y, double dx, double dy, double radius) {
        if (x * x + y * y < radius * radius) {
            return 0;
        }
        double along = x * dx + y * dy;
        double aside = x * dy - y * dx;
        double squaredLength = dx * dx + dy * dy;
        double squaredHalfChord = radius * radius * squaredLength - aside * aside;
        if (along <= 0 || squaredHalfChord <= 0) {
            return NEVER;
        }
        double share = (along - Math.sqrt(squaredHalfChord)) / squaredLength;
        return share <= 1 ? share : NEVER;
    }

    private static int floor(double cells) {
        return (int) Math.floor(cells);
    }
}
