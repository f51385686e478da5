package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.wording.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Notices a header row or an index column, whose labels would otherwise become cells and shift the real ones. */
final class TableLabels {
    private static final Pattern NUMBERED = Pattern.compile("([\\p{L}_ ]*+)(\\d{1,6})(\\.0++|[:.)|])?");

    /** Fewer cells than this count up by chance. */
    private static final int FEWEST_LABELS = 3;

    /** So many cells that count up are hardly a part of a maze. */
    private static final int SURELY_LABELS = 5;

    private final TableSurvey table;
    private final List<String> top;
    private final List<String> left;

    TableLabels(TableSurvey table) {
        this.table = table;
        top = table.firstRow.subList(0, Cells.filled(table.firstRow));
        left = table.firstColumn;
    }

    /** Tells whether both edges count up from a corner that holds no cell, as a data frame is saved. */
    boolean areAFrame() {
        boolean cornered =
                !top.isEmpty() && (Cells.isBlank(top.get(0)) || top.get(0).length() > 1 || isLetter(top.get(0)));
        List<String> header = top.size() == table.filledColumns - 1 ? top : cornered ? rest(top) : List.of();
        return counts(header) && counts(rest(left)) && Math.max(header.size(), left.size() - 1) >= FEWEST_LABELS;
    }

    /**
     * Asks about labels along one edge, which could be cells.
     *
     * @param told whether the reader was told what characters mean, which is taken to vouch for single ones
     */
    void question(Warnings warnings, boolean told) {
        if (areLabels(top) || areLabels(rest(top)) || areNames(top)) {
            question(warnings, told, top, "this line", "a header of column labels", "remove the line");
        }
        if (areLabels(left) || areLabels(rest(left))) {
            question(warnings, told, left, "the first column", "an index of row labels", "remove the column");
        }
    }

    private void question(
            Warnings warnings, boolean told, List<String> labels, String place, String kind, String cure) {
        boolean couldBeCells = labels.stream().allMatch(label -> label.length() == 1 || Cells.isBlank(label));
        warnings.addOrRefuse(
                !couldBeCells || (!told && labels.size() >= SURELY_LABELS),
                table.firstLine,
                place + ", " + Wording.quote(strip(String.join(" ", labels))) + ", looks like " + kind
                        + ", so it is unclear whether it is part of the map",
                cure
                        + (couldBeCells && !told
                                ? ", or if it holds cells, name the walls with --walls"
                                : " if it is not"));
    }

    private static boolean areLabels(List<String> cells) {
        return cells.size() >= FEWEST_LABELS && counts(cells);
    }

    /** Words or letters, each different, over a table of digits. */
    private boolean areNames(List<String> cells) {
        return cells.size() >= FEWEST_LABELS
                && table.digitRows > 0
                && table.digitRows == left.size() - 1
                && new HashSet<>(cells).size() == cells.size()
                && cells.stream().allMatch(cell -> cell.isEmpty() || isLetter(cell));
    }

    private static boolean isLetter(String cell) {
        return Character.isLetter(cell.charAt(0));
    }

    /** Tells whether labels run 0 1 2, or 1 2 3, or c1 c2 c3, or A B C, or any of those backwards. */
    private static boolean counts(List<String> labels) {
        if (labels.size() < 2) {
            return false;
        }
        int first = rank(labels.get(0));
        int step = rank(labels.get(1)) - first;
        int least = Math.min(first, first + step * (labels.size() - 1));
        if (Math.abs(step) != 1 || least < 0 || least > 1) {
            return false;
        }
        for (int i = 1; i < labels.size(); i++) {
            if (rank(labels.get(i)) != first + step * i || !stem(labels.get(i)).equals(stem(labels.get(0)))) {
                return false;
            }
        }
        return true;
    }

    /** Returns a label's number, with letters counted as a spreadsheet's columns are; or -1. */
    private static int rank(String label) {
        Matcher numbered = NUMBERED.matcher(label);
        if (numbered.matches()) {
            return Integer.parseInt(numbered.group(2));
        }
        return label.matches("[A-Za-z]{1,3}")
                ? label.toUpperCase(Locale.ROOT).chars().reduce(0, (rank, letter) -> 26 * rank + letter - 'A' + 1)
                : -1;
    }

    private static String stem(String label) {
        Matcher numbered = NUMBERED.matcher(label);
        return numbered.matches() ? numbered.group(1) + "0" : "";
    }

    private static List<String> rest(List<String> cells) {
        return cells.subList(Math.min(1, cells.size()), cells.size());
    }
}
