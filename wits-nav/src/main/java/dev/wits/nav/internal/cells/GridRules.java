package dev.wits.nav.internal.cells;

import java.util.ArrayList;
import java.util.List;

/** What grids of squares and of hexagons accept alike: their sizes, their costs and their rows as text. */
public final class GridRules {
    public static final int MAX_CELLS = 1 << 26;

    private static final double MIN_COST = 0.001;
    private static final double MAX_COST = 1_000_000;

    private static final String LINE_BREAKS = "\n\r\f\u000B\u0085\u2028\u2029";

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

    /** Splits rows, or one text block, into lines with no space round them. A pattern would add much to a game's script. */
    public static String[] lines(String... rows) {
        String text = String.join("\n", rows) + "\n";
        List<String> lines = new ArrayList<>();
        for (int start = 0, at = 0; at < text.length(); at++) {
            if (LINE_BREAKS.indexOf(text.charAt(at)) >= 0) {
                lines.add(text.substring(start, at).trim());
                start = at + 1;
            }
        }
        lines.removeIf(String::isEmpty);
        return lines.isEmpty() ? new String[] {""} : lines.toArray(new String[0]);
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
