package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import dev.wits.formats.map.TextMaze.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A maze with separators between its cells, as a spreadsheet saves it or as an array stands in source code. */
final class CellTable {
    private static final Pattern BRACKETS = Pattern.compile("[\\[\\]{}]++[,;]?\\s*+$|[\\[\\]{}]");
    private static final Pattern SPACES = Pattern.compile("\\s++");

    private final List<String> rows = new ArrayList<>();
    private final List<Integer> lineNumbers = new ArrayList<>();
    private int linesWithSeparator;
    private long shortCells;
    private long longCells;
    private boolean allNumbers = true;
    private String firstLongCell = "";
    private int lineOfLongCell;

    private CellTable(List<Line> lines, char separator) {
        for (Line line : lines) {
            String text = line.text();
            if (separator == ' ') {
                text = SPACES.matcher(text.strip()).replaceAll(" ");
            } else if (separator == ',') {
                text = BRACKETS.matcher(text).replaceAll("");
            }
            if (!text.isBlank()) {
                add(line.number(), text, separator);
            }
        }
    }

    /** Returns a character for each cell, or no rows if the lines are not a table. A character with a cost separates nothing. */
    static List<String> rows(Source source, List<Line> lines, Set<Character> costed) {
        for (char separator : new char[] {',', ';', '\t', ' '}) {
            if (costed.contains(separator)
                    || lines.stream().noneMatch(line -> line.text().indexOf(separator) >= 0)) {
                continue;
            }
            CellTable table = new CellTable(lines, separator);
            if (table.linesWithSeparator * 2 <= table.rows.size()) {
                continue;
            }
            if (table.longCells == 0 && (separator != ' ' || table.isNumbersOnly() || table.isSpacedOut(lines))) {
                table.refuseShortRows(source);
                return table.withoutRules();
            }
            // Such a table would otherwise be read with a cell for each digit and comma.
            boolean everyLine = table.linesWithSeparator == table.rows.size();
            if (table.longCells > 0
                    && everyLine
                    && (table.allNumbers || (separator != ' ' && table.shortCells > 2 * table.longCells))) {
                throw source.problem(
                        table.lineOfLongCell,
                        0,
                        "the cell " + Wording.quote(table.firstLongCell) + " is more than one character",
                        "write 1 for a wall and 0 for floor, or give the Tiled map that this came from");
            }
        }
        return List.of();
    }

    private void add(int lineNumber, String text, char separator) {
        StringBuilder row = new StringBuilder();
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf(separator, start);
            end = end < 0 ? text.length() : end;
            String cell = text.substring(start, end).strip();
            if (cell.length() >= 2 && (isBetween(cell, "\"") || isBetween(cell, "'"))) {
                cell = cell.substring(1, cell.length() - 1);
            }
            allNumbers = allNumbers && isNumber(cell);
            shortCells += cell.length() == 1 ? 1 : 0;
            if (cell.length() > 1 && longCells++ == 0) {
                firstLongCell = cell;
                lineOfLongCell = lineNumber;
            }
            row.append(cell.isEmpty() ? ' ' : cell.charAt(0));
            start = end + 1;
        }
        linesWithSeparator += text.indexOf(separator) >= 0 ? 1 : 0;
        rows.add(row.toString());
        lineNumbers.add(lineNumber);
    }

    private static boolean isBetween(String cell, String quote) {
        return cell.startsWith(quote) && cell.endsWith(quote);
    }

    /** Uneven rows of digits with no 0 among them have spaces for floor. */
    private boolean isNumbersOnly() {
        return allNumbers
                && (writesFloor()
                        || rows.stream().mapToInt(String::length).distinct().count() == 1);
    }

    private boolean writesFloor() {
        return allNumbers && rows.stream().anyMatch(row -> row.contains("0"));
    }

    /** Where floor is written as 0, a missing cell is a slip or a cut, and not more floor. */
    private void refuseShortRows(Source source) {
        if (!writesFloor()) {
            return;
        }
        int width = rows.get(0).length();
        for (int y = 1; y < rows.size(); y++) {
            if (rows.get(y).length() != width) {
                throw source.problem(
                        lineNumbers.get(y),
                        0,
                        "this row has " + rows.get(y).length() + " cells, but the first has " + width,
                        "make all rows the same length, and check that the file is not cut short");
            }
        }
    }

    private static boolean isNumber(String cell) {
        return !cell.isEmpty()
                && Character.isDigit(cell.charAt(cell.length() - 1))
                && cell.chars().allMatch(c -> Character.isDigit(c) || c == '-' || c == '.');
    }

    /** Spaces separate cells, and are not cells themselves, between the columns of a full table that has a floor. */
    private boolean isSpacedOut(List<Line> lines) {
        int width = rows.get(0).length();
        return rows.size() > 1
                && rows.stream().allMatch(row -> row.length() == width)
                && lines.stream().allMatch(line -> line.text().length() == 2 * width - 1)
                && rows.stream().anyMatch(row -> row.contains(".") || row.contains("0"));
    }

    /** A row of nothing but separators is a spreadsheet's blank line, unless empty cells are this table's floor. */
    private List<String> withoutRules() {
        List<String> filled = rows.stream().filter(row -> !row.isBlank()).toList();
        return filled.stream().anyMatch(row -> row.contains(" ")) ? rows : filled;
    }
}
