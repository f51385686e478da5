package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.List;

/** A maze in which each character is a cell. It is measured first, and held only if it is within the limits. */
final class TypedRows {
    private int count;
    private int firstNumber;
    private int lastNumber;
    private int longest;

    /** Tabs that indent every row shift them all alike, however wide a tab is. */
    private int margin = Integer.MAX_VALUE;

    private boolean walled;
    private boolean doubleSpaced = true;
    private boolean anySpace;

    private TypedRows() {}

    /** Returns the rows. Where they were quoted, blank lines between them mean nothing. */
    static List<Line> of(Source source, Lines lines, boolean quoted) {
        TypedRows maze = new TypedRows();
        lines.forEach(maze::measure);
        boolean keepBlanks = !quoted && maze.blankLinesAreRows();
        Limits.checkSize(
                source,
                0,
                maze.longest - maze.margin,
                keepBlanks ? maze.lastNumber - maze.firstNumber + 1 : maze.count);
        List<Line> rows = new ArrayList<>();
        lines.forEach(line -> {
            refuseNonCells(source, line, maze.margin);
            while (keepBlanks && maze.firstNumber + rows.size() < line.number()) {
                rows.add(new Line(maze.firstNumber + rows.size(), ""));
            }
            rows.add(new Line(line.number(), line.text().substring(maze.margin)));
        });
        return rows;
    }

    private void measure(Line line) {
        if (count++ == 0) {
            firstNumber = line.number();
            String top = strip(line.text());
            walled = top.length() > 2 && top.chars().distinct().count() == 1;
        } else {
            doubleSpaced &= line.number() > lastNumber + 1;
        }
        lastNumber = line.number();
        longest = Math.max(longest, line.text().length());
        int tabs = 0;
        while (tabs < line.text().length() && line.text().charAt(tabs) == '\t') {
            tabs++;
        }
        margin = Math.min(margin, tabs);
        anySpace |= line.has(' ');
    }

    /** A blank line is a row of open cells only where spaces are floor and no wall runs round the maze. */
    private boolean blankLinesAreRows() {
        return anySpace && !walled && !(doubleSpaced && count > 2);
    }

    private static void refuseNonCells(Source source, Line line, int margin) {
        String text = line.text();
        for (int x = margin; x < text.length(); x++) {
            if (text.charAt(x) == '\t') {
                throw source.problem(line.number(), x + 1, "a tab could be any number of cells", "use spaces");
            }
            if (Character.isSurrogate(text.charAt(x))) {
                throw source.problem(line.number(), x + 1, "an emoji cannot be a cell", "use a plain character");
            }
        }
    }
}
