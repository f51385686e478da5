package dev.wits.nav.internal.cells;

import dev.wits.nav.Corners;
import dev.wits.nav.Movement;

/** The geometry of a straight line from a cell's centre to the centre {@code dx, dy} away. */
public final class Segments {
    /** Lets a disc slide along a wall that it exactly touches. */
    private static final double SLACK = 1e-9;

    /** One cell, in numbers with 32 bits of fraction. */
    private static final double FIXED_ONE = 0x1p32;

    private Segments() {}

    public static double length(int dx, int dy) {
        return Math.sqrt((double) dx * dx + (double) dy * dy);
    }

    /**
     * Each stretch of the line costs its length times its cell's cost, but the stretch inside the first cell is charged
     * as the last cell. A single step therefore costs exactly what a search charges for it.
     */
    public static double cost(CellGrid grid, int x, int y, int dx, int dy) {
        if (grid.minCost() == grid.maxCost() || (dx == 0 && dy == 0)) {
            return length(dx, dy) * grid.minCost();
        }
        // Progress is counted in units that make every crossing of a column or row a whole number.
        long perColumn = Math.max(1, Math.abs(dy));
        long perRow = Math.max(1, Math.abs(dx));
        long whole = 2 * perColumn * perRow;
        long nextColumn = dx == 0 ? whole : perColumn;
        long nextRow = dy == 0 ? whole : perRow;
        long done = Math.min(nextColumn, nextRow);
        double sum = done * costAt(grid, x + dx, y + dy);
        int column = x;
        int row = y;
        while (done < whole) {
            if (nextColumn == done) {
                column += Integer.signum(dx);
                nextColumn += 2 * perColumn;
            }
            if (nextRow == done) {
                row += Integer.signum(dy);
                nextRow += 2 * perRow;
            }
            long leaves = Math.min(whole, Math.min(nextColumn, nextRow));
            sum += (leaves - done) * costAt(grid, column, row);
            done = leaves;
        }
        return sum / whole * length(dx, dy);
    }

    /** The corner rule that a movement's lines obey. With no diagonal steps, a line may touch no corner. */
    public static Corners corners(Movement movement) {
        return movement.allowsDiagonals() ? movement.corners() : Corners.AVOID;
    }

    /** Whether an agent can follow the line between any two cells, as {@link #isClear} judges. Refuses one too long. */
    public static boolean isClearBetween(
            CellGrid grid, CellBits open, Corners corners, double radius, int fromX, int fromY, int toX, int toY) {
        if (!grid.isSet(open, fromX, fromY) || !grid.isSet(open, toX, toY)) {
            return false;
        }
        long dx = (long) toX - fromX;
        long dy = (long) toY - fromY;
        if (Math.max(Math.abs(dx), Math.abs(dy)) > CellGrid.MAX_SIDE) {
            throw new IllegalArgumentException("The line from " + fromX + "," + fromY + " to " + toX + "," + toY
                    + " is too long. Keep it within " + CellGrid.MAX_SIDE + " cells.");
        }
        return isClear(grid, open, corners, radius, grid.wrapX(fromX), grid.wrapY(fromY), (int) dx, (int) dy);
    }

    /** Whether an agent can follow the line, where every cell not set in {@code open} is a wall. */
    public static boolean isClear(
            CellGrid grid, CellBits open, Corners corners, double radius, int x, int y, int dx, int dy) {
        if (dy < 0) {
            return isClear(grid, open, corners, radius, x + dx, y + dy, -dx, -dy);
        }
        // Each row's stretch of the line, widened a little too much, is read a word at a time. Walls get exact tests.
        double reach = radius + 0.5 + 1e-4;
        double slope = dy == 0 ? 0 : (double) dx / dy;
        int extraRows = (int) reach;
        double halfWidth = dy == 0 ? Math.abs(dx) / 2.0 + reach : (Math.abs(slope) + 1) * reach;
        long left = (long) ((x + (dy == 0 ? dx / 2.0 : 0) - slope * extraRows - halfWidth) * FIXED_ONE);
        long span = (long) (2 * halfWidth * FIXED_ONE);
        long perRow = (long) (slope * FIXED_ONE);
        int leftmost = x + Math.min(0, dx) - extraRows;
        int rightmost = x + Math.max(0, dx) + extraRows;
        for (int row = -extraRows; row <= dy + extraRows; row++, left += perRow) {
            int first = (int) (left >> 32) + 1;
            int last = (int) ((left + span) >> 32);
            first = Math.max(first, leftmost);
            last = Math.min(last, rightmost);
            for (int column = nextWall(grid, open, first, last, y + row);
                    column <= last;
                    column = nextWall(grid, open, column + 1, last, y + row)) {
                if (obstructs(grid, open, corners, radius, x, y, dx, dy, column - x, row)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The first wall in a row from one column on, or any column past {@code last} if there is none up to there. */
    public static int nextWall(CellGrid grid, CellBits open, int first, int last, int y) {
        int column = first;
        if (first < 0 || last >= open.width || y < 0 || y >= open.height) {
            while (column <= last && grid.isSet(open, column, y)) {
                column++;
            }
            return column;
        }
        for (; column <= last; column = (column | 63) + 1) {
            long walls = ~open.words[y * open.wordsPerRow + (column >>> 6)] >>> column;
            if (walls != 0) {
                return column + Long.numberOfTrailingZeros(walls);
            }
        }
        return column;
    }

    /** Whether the wall at an offset from the line's first cell is in the way. */
    private static boolean obstructs(
            CellGrid grid,
            CellBits open,
            Corners corners,
            double radius,
            int x,
            int y,
            int dx,
            int dy,
            int wallX,
            int wallY) {
        long side = (long) dx * wallY - (long) dy * wallX;
        long gap = 2 * Math.abs(side) - Math.abs(dx) - dy;
        boolean alongside = wallX >= Math.min(0, dx) && wallX <= Math.max(0, dx) && wallY >= 0 && wallY <= dy;
        if (alongside && (gap < 0 || (gap == 0 && (radius > 0 || dx == 0 || dy == 0)))) {
            return true;
        }
        if (radius > 0) {
            double nearest = Math.max(0, radius - SLACK);
            return squaredDistance(dx, dy, wallX, wallY) < nearest * nearest;
        }
        if (!alongside || gap > 0) {
            return false;
        }
        // The line passes through one corner of the wall; the cell diagonally across that corner is its other side.
        int acrossX = wallX + Long.signum(side);
        int acrossY = wallY - Long.signum(side) * Integer.signum(dx);
        return !Steps.passes(corners, false, grid.isSet(open, x + acrossX, y + acrossY));
    }

    /** From the line to a wall that it does not meet, which is nearest at an end of the line or a corner of the wall. */
    private static double squaredDistance(int dx, int dy, int wallX, int wallY) {
        double least = Math.min(squaredGap(wallX, wallY), squaredGap(wallX - dx, wallY - dy));
        double squaredLength = (double) dx * dx + (double) dy * dy;
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = wallX + (corner & 1) - 0.5;
            double cornerY = wallY + (corner >> 1) - 0.5;
            double along = cornerX * dx + cornerY * dy;
            if (along > 0 && along < squaredLength) {
                double cross = cornerX * dy - cornerY * dx;
                least = Math.min(least, cross * cross / squaredLength);
            }
        }
        return least;
    }

    private static double squaredGap(int columns, int rows) {
        double gapX = Math.max(0, Math.abs(columns) - 0.5);
        double gapY = Math.max(0, Math.abs(rows) - 0.5);
        return gapX * gapX + gapY * gapY;
    }

    private static double costAt(CellGrid grid, int x, int y) {
        return grid.costAt(grid.wrapY(y) * grid.width() + grid.wrapX(x));
    }
}
