package dev.wits.nav.internal.cells;

/** The cells that a disc at a cell's centre overlaps. A disc's size is its {@linkplain Clearance#threshold threshold}. */
public final class Discs {
    /** No disc reaches so many cells, and a greater offset's square could overflow. */
    private static final int FAR = 1 << 10;

    private Discs() {}

    /** Whether a disc overlaps the cell at an offset from its own. */
    static boolean overlaps(int threshold, int dx, int dy) {
        return Clearance.squaredGap(Math.min(Math.abs(dx), FAR)) + Clearance.squaredGap(Math.min(Math.abs(dy), FAR))
                < threshold;
    }

    /** Clears every cell where a disc of a radius would overlap any of some packed cells. */
    public static void exclude(CellGrid grid, CellBits usable, CellList cells, double radius) {
        int point = Clearance.threshold(0);
        int mover = Clearance.threshold(radius);
        for (int i = 0; i < cells.size; i++) {
            exclude(grid, usable, Steps.x(cells.items[i]), Steps.y(cells.items[i]), point, mover);
        }
    }

    /** Clears every cell where a mover would overlap a cell that an obstacle at x, y overlaps. */
    static void exclude(CellGrid grid, CellBits usable, int x, int y, int obstacle, int mover) {
        int rows = halfSpan(obstacle, 0);
        int moverRows = halfSpan(mover, 0);
        for (int row = -rows; row <= rows; row++) {
            int columns = halfSpan(obstacle, row);
            for (int away = -moverRows; away <= moverRows; away++) {
                int span = columns + halfSpan(mover, away);
                int wrappedY = grid.wrapY(y + row + away);
                for (int column = x - span; column <= x + span; column++) {
                    int wrappedX = grid.wrapX(column);
                    if (grid.contains(wrappedX, wrappedY)) {
                        usable.set(wrappedX, wrappedY, false);
                    }
                }
            }
        }
    }

    /** How many columns to either side a disc overlaps, in a row that it does overlap. */
    private static int halfSpan(int threshold, int row) {
        int columns = 0;
        while (Clearance.squaredGap(columns + 1) + Clearance.squaredGap(row) < threshold) {
            columns++;
        }
        return columns;
    }
}
