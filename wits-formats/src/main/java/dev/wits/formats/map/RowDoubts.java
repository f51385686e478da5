package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.stripLeading;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Looks in a text maze's rows for signs that a character is not the one cell that it was read as. */
final class RowDoubts {
    /** What word processors, phones and chat programs put in the place of typed characters. */
    private static final Map<Character, String> AUTOCORRECTED = new TreeMap<>(Map.of(
            '…', "an ellipsis, which may stand for three dots",
            '—', "a long dash, which may stand for two or three hyphens",
            '–', "a dash, which may stand for one or two hyphens"));

    private static final Pattern ROW_BREAK = Pattern.compile("\\\\n|<br|[\\[\\](){};/|\"']");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u\\p{XDigit}{4}|&(nbsp|amp|lt|gt|#\\d++);");
    private static final Pattern PIPED = Pattern.compile("[ |]*+\\d(?: *+([|:]) *+\\d){2,}+[ |]*+");
    private static final Pattern RULER = Pattern.compile(" *+0?1234[ 0-9]*+");
    private static final int FEWEST_NUMBERED_ROWS = 4;

    private final List<Line> rows;
    private final Choices choices;
    private final Warnings warnings;

    RowDoubts(List<Line> rows, Choices choices, Warnings warnings) {
        this.rows = rows;
        this.choices = choices;
        this.warnings = warnings;
    }

    /** Checks rows of any kind. */
    void check() {
        AUTOCORRECTED.forEach(this::checkAutocorrected);
        Line first = rows.get(0);
        Matcher rowBreak = ROW_BREAK.matcher(first.text());
        if (rows.size() == 1
                && rowBreak.find()
                && !choices.names(rowBreak.group().charAt(0))) {
            warnings.add(
                    first.number(),
                    "the map is read as one row, with " + Wording.quote(rowBreak.group()) + " among its cells",
                    "if it has several rows, put each on a line of its own");
        }
    }

    /** Checks rows that were read with no separators. */
    void checkTyped() {
        rows.stream().filter(row -> row.has('\\') || row.has('&')).forEach(this::refuseEscape);
        checkSeparators();
        checkLabels();
    }

    private void refuseEscape(Line row) {
        Matcher escape = ESCAPE.matcher(row.text());
        if (escape.find()) {
            throw warnings.refusal(
                    row.number(),
                    Wording.quote(escape.group()) + " is an escape, not a run of cells",
                    "write the character itself");
        }
    }

    private void checkSeparators() {
        Line last = rows.get(rows.size() - 1);
        Matcher piped = PIPED.matcher(last.text());
        if (piped.matches() && !choices.names(piped.group(1).charAt(0))) {
            warnings.addOrRefuse(
                    PIPED.matcher(rows.get(0).text()).matches(),
                    last.number(),
                    "it is unclear whether '" + piped.group(1) + "' is a cell or a separator",
                    "put the line sep=" + piped.group(1) + " first, or name it with --walls or --cost");
        }
        for (char separator : new char[] {',', ';'}) {
            long count = last.count(separator);
            if (count > 0
                    && !choices.names(separator)
                    && rows.stream().allMatch(row -> row.count(separator) == count)) {
                warnings.add(
                        last.number(),
                        "'" + separator + "' is read as a cell, though every row has as many as if it were a separator",
                        "give each cell of a table one character, or name it with --walls or --cost");
            }
        }
    }

    private void checkLabels() {
        String cure = "remove it if it is one";
        for (Line edge : List.of(rows.get(0), rows.get(rows.size() - 1))) {
            if (RULER.matcher(edge.text()).matches()) {
                warnings.add(edge.number(), "this row counts up, as a header of column labels does", cure);
            }
        }
        if (rows.size() >= FEWEST_NUMBERED_ROWS && (isNumberedFrom(0) || isNumberedFrom(1))) {
            warnings.add(rows.get(0).number(), "the first column counts up, as an index of row labels does", cure);
        }
    }

    private boolean isNumberedFrom(int first) {
        return IntStream.range(0, Math.min(rows.size(), 10 - first))
                .allMatch(y -> stripLeading(rows.get(y).text()).startsWith(String.valueOf(first + y)));
    }

    /** A row that has shrunk shows that the character stands for several. Otherwise it may well be a cell. */
    private void checkAutocorrected(char symbol, String meaning) {
        List<Line> touched = rows.stream().filter(row -> row.has(symbol)).collect(toList());
        if (touched.isEmpty() || choices.names(symbol)) {
            return;
        }
        int width = rows.stream().mapToInt(row -> row.text().length()).max().getAsInt();
        Line shrunk = touched.stream()
                .filter(row -> row.text().length() < width)
                .findFirst()
                .orElse(null);
        warnings.addOrRefuse(
                shrunk != null,
                (shrunk != null ? shrunk : touched.get(0)).number(),
                "'" + symbol + "' is " + meaning + ", so it is unclear how many cells it is",
                "type it again with autocorrect off, or if it is one cell, name it with --walls or --cost");
    }
}
