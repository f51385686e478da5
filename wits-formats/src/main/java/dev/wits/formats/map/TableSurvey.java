package dev.wits.formats.map;

import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What some lines hold if they are cut at a separator. It keeps counts and two edges, and never the cells. */
final class TableSurvey {
    private static final int LONGEST_LABEL = 64;

    /** The first row that is not blank, and its line. */
    List<String> firstRow = List.of();

    int firstLine;

    /** The first cell of each row that is not blank. */
    final List<String> firstColumn = new ArrayList<>();

    int rows;
    int rowsWithSeparator;

    /** Rows of several cells that are all digits. */
    int digitRows;

    /** The most and the fewest cells in a row, blank ones too. */
    int widest;

    int narrowest = Integer.MAX_VALUE;

    /** The columns up to the last that holds anything. */
    int filledColumns;

    long shortCells;
    long longCells;
    String firstLongCell = "";
    int lineOfLongCell;
    int lineOfGap;
    boolean allNumbers = true;

    /** Whether each line has just one separator between cells, and none at its ends. */
    boolean singlySeparated = true;

    /** The characters that are cells. */
    final BitSet symbols = new BitSet();

    /** The leftmost column with a blank cell in a row that has others. A separator that ends a line makes none. */
    private int firstGap = Integer.MAX_VALUE;

    private int fewestFilled = Integer.MAX_VALUE;

    /** How the first blank cell that has others after it is written. */
    private @Nullable String gap;

    /** How the last cell of every row is written, if they are all alike. */
    private @Nullable String ending;

    void add(Line line, List<String> cells) {
        rows++;
        rowsWithSeparator += cells.size() > 1 ? 1 : 0;
        widest = Math.max(widest, cells.size());
        narrowest = Math.min(narrowest, cells.size());
        singlySeparated &= line.text().length() == 2 * cells.size() - 1;
        String last = cells.get(cells.size() - 1);
        ending = rows == 1 || last.equals(ending) ? last : null;
        int filled = Cells.filled(cells);
        if (filled == 0) {
            return;
        }
        filledColumns = Math.max(filledColumns, filled);
        fewestFilled = Math.min(fewestFilled, filled);
        if (firstColumn.isEmpty()) {
            firstRow = cells;
            firstLine = line.number();
        }
        firstColumn.add(
                cells.get(0).substring(0, Math.min(LONGEST_LABEL, cells.get(0).length())));
        int digits = 0;
        for (int x = 0; x < cells.size(); x++) {
            String cell = cells.get(x);
            if (!Cells.isBlank(cell)) {
                addCell(line, cell);
                digits += cell.length() == 1 && Character.isDigit(cell.charAt(0)) ? 1 : 0;
            } else if (x < cells.size() - 1) {
                addGap(line, x, cell);
            }
        }
        digitRows += digits == filled && filled > 1 ? 1 : 0;
    }

    private void addCell(Line line, String cell) {
        allNumbers = allNumbers && Cells.isNumber(cell);
        if (cell.length() == 1) {
            shortCells++;
            symbols.set(cell.charAt(0));
        } else if (longCells++ == 0) {
            firstLongCell = cell;
            lineOfLongCell = line.number();
        }
    }

    private void addGap(Line line, int column, String cell) {
        gap = gap == null ? cell : gap;
        if (column < firstGap) {
            firstGap = column;
            lineOfGap = line.number();
        }
    }

    /** Tells whether blank cells stand among the others, and not only to the right of them all. */
    boolean hasGaps() {
        return firstGap < filledColumns || (!writesFloor() && narrowest == widest && fewestFilled < filledColumns);
    }

    boolean anyBlank() {
        return gap != null;
    }

    /** Tells whether floor has a character of its own. */
    boolean writesFloor() {
        return symbols.get('0') || symbols.get('.') || symbols.get(' ');
    }

    /** Tells whether every row ends in a blank cell, which may be one or may only follow a last separator. */
    boolean hasBlankLastColumn() {
        return narrowest == widest && widest > filledColumns;
    }

    /** Tells whether that column is written as the blank cells among the others are. */
    boolean endsLikeItsGaps() {
        return gap == null || gap.isEmpty() || gap.equals(ending);
    }

    String describeLongCell() {
        return "the cell " + Wording.quote(firstLongCell) + " is more than one character";
    }
}
