package dev.wits.nav.internal.cells;

/** What grids of squares and of hexagons accept alike: their sizes, their costs and their rows as text. */
public final class GridRules {
    public static final int MAX_CELLS = 1 << 26;

    private static final double MIN_COST = 0.001;
    private static final double MAX_COST = 1_000_000;

    private GridRules() {}

    public static CellGrid newCells(int width, int height) {
        int most = CellGrid.MAX_SIDE;
        if (width < 1 || height < 1 || width > most || height > most || (long) width * height > MAX_CELLS) {
            throw new IllegalArgumentException("A grid cannot be " + width + " by " + height
                    + " cells. Each side must be from 1 to " + most + ", with at most " + MAX_CELLS
                    + " cells in all.");
        }
        return new CellGrid(width, height);
    }

    public static void setCost(CellGrid cells, int x, int y, double cost) {
        cells.requireCell("Cell", x, y);
        if (!(cost >= MIN_COST && cost <= MAX_COST)) {
            throw new IllegalArgumentException("Cell " + x + "," + y + " cannot cost " + cost
                    + ". Use a cost from 0.001 to 1000000, or block the cell.");
        }
        cells.setCost(x, y, cost);
    }

    /** Splits rows, or one text block, into lines with no space round them. */
    public static String[] lines(String... rows) {
        return String.join("\n", rows).trim().split("\\s*\\R\\s*", -1);
    }

    /** Fills a new grid that has as many rows as there are lines. */
    public static void read(String[] lines, CellGrid cells) {
        for (int y = 0; y < lines.length; y++) {
            if (lines[y].length() != cells.width()) {
                throw new IllegalArgumentException("Row " + y + " has " + lines[y].length() + " cells but row 0 has "
                        + cells.width() + ". Make all rows the same length.");
            }
            for (int x = 0; x < cells.width(); x++) {
                char symbol = lines[y].charAt(x);
                if (symbol == '#') {
                    cells.setBlocked(x, y, true);
                } else if (symbol >= '1' && symbol <= '9') {
                    cells.setCost(x, y, symbol - '0');
                } else if (symbol != '.') {
                    throw new IllegalArgumentException("Cell " + x + "," + y + " is '" + symbol
                            + "'. Use # for a wall, . for an open cell, or a digit from 1 to 9 for a cost.");
                }
            }
        }
    }

    /** A cell as {@link #read} takes it, or {@code ~} for a cost that is not a single digit. */
    public static char symbol(CellGrid cells, int x, int y) {
        double cost = cells.groundCost(x, y);
        if (cells.isWall(x, y)) {
            return '#';
        } else if (cost == 1) {
            return '.';
        }
        return cost <= 9 && cost == (int) cost ? (char) ('0' + (int) cost) : '~';
    }
}
