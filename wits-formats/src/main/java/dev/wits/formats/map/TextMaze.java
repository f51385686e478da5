package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.nav.Grid;
import dev.wits.nav.hex.HexLayout;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a maze as people type it, as a spreadsheet saves it or as a program prints it. */
final class TextMaze {
    private static final Pattern SIZE = Pattern.compile("\\s*([1-9]\\d{0,8})(?:\\s*[,x]\\s*|\\s+)([1-9]\\d{0,8})");

    /** The line by which a file tells Excel its separator. A tab there has gone with the trailing blanks. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\\s*+\"?sep=([^\"]?)\"?[,;]*+");

    private static final String USUAL_SEPARATORS = ",;\t ";

    /** Fences, brackets, a size and a header are lines that are not rows. */
    private static final int MOST_LINES = Grid.MAX_SIDE + 8;

    /** The first and last lines that are filled, how many there are, and the usual separators that occur. */
    private static final class Extent {
        Line first = new Line(0, "");
        Line last = first;
        int count;
        final boolean[] hasSeparator = new boolean[USUAL_SEPARATORS.length()];

        Extent(Source source, Lines lines) {
            lines.filled().forEach(line -> {
                first = count++ == 0 ? line : first;
                last = line;
                if (count > MOST_LINES) {
                    throw Limits.tooLarge(source, line.number(), "a map cannot have over " + Grid.MAX_SIDE + " rows");
                }
                for (int i = 0; i < hasSeparator.length; i++) {
                    hasSeparator[i] |= line.has(USUAL_SEPARATORS.charAt(i));
                }
            });
        }
    }

    private final Source source;
    private final Choices choices;
    private final Warnings warnings;
    private Lines lines;
    private Extent extent;
    private String namedSeparator = "";
    private final boolean listed;
    private boolean quoted;
    private boolean isTable;

    private TextMaze(Text text, Choices choices) {
        source = text.source();
        this.choices = choices;
        warnings = new Warnings(source);
        listed = NestedList.fills(text);
        lines = listed ? NestedList.rows(text) : Lines.of(text);
        extent = new Extent(source, lines);
    }

    static GameMap read(Text text, Choices choices) {
        return new TextMaze(text, choices).read();
    }

    private GameMap read() {
        unwrap();
        if (extent.count == 0) {
            throw source.problem(0, 0, "the file is empty", "give a file that holds a map");
        }
        String walls = choices.walls();
        Set<Character> costed = choices.costs().keySet();
        if (walls == null) {
            Margins.refuseWords(source, extent.first, extent.last, costed);
            Margins.refuseWords(source, extent.last, extent.first, costed);
        }
        List<Line> rows = rows();
        CharacterRows cells =
                new CharacterRows(source, rows.stream().map(Line::text).collect(toList()));
        questionRows(rows);
        if (walls == null) {
            walls = WallGuess.of(source, cells, costed, warnings);
            if (!walls.isEmpty() && !isTable) {
                Margins.refuseNotes(source, rows, walls.charAt(0), costed);
            }
        }
        return cells.toMap(source, walls, choices, true, warnings);
    }

    /** Takes the maze out of a Markdown code block, from under a line that names its separator, and out of quotes. */
    private void unwrap() {
        if (extent.count > 2 && Margins.isFence(extent.first) && Margins.isFence(extent.last)) {
            int end = extent.last.number();
            narrowTo(lines.rest().filter(line -> line.number() < end));
        }
        Matcher named = SEPARATOR_LINE.matcher(extent.first.text());
        if (named.matches()) {
            String blank = extent.first.endsInTabs() ? "\t" : " ";
            namedSeparator = named.group(1).isEmpty() ? blank : named.group(1);
            narrowTo(lines.rest());
        }
        quoted = Margins.areQuoted(lines);
        if (quoted) {
            narrowTo(Margins.unquote(lines));
        }
    }

    private void narrowTo(Lines inner) {
        lines = inner;
        extent = new Extent(source, inner);
    }

    private List<Line> rows() {
        Line first = extent.first;
        Matcher size = SIZE.matcher(first.text());
        if (extent.count == 1 || listed || !size.matches()) {
            return cells(lines);
        }
        List<Line> rows = cells(lines.rest());
        int width = rows.stream().mapToInt(row -> row.text().length()).max().orElse(0);
        int a = Integer.parseInt(size.group(1));
        int b = Integer.parseInt(size.group(2));
        if ((a == width && b == rows.size()) || (b == width && a == rows.size())) {
            return rows;
        }
        if (first.text().matches("[01,\\s]+") && lines.rest().first().has('1')) {
            warnings.clear();
            return cells(lines); // Such as 11 11, a wall with a door in it.
        }
        throw source.problem(
                first.number(),
                0,
                "this line gives the size as " + a + " by " + b + ", but the rows are " + width + " by " + rows.size(),
                "correct the line or remove it");
    }

    private List<Line> cells(Lines body) {
        boolean certain = !namedSeparator.isEmpty() || (listed && !quoted);
        HexLayout layout = choices.hexLayout();
        HexRows.questionIndents(body.filled(), layout, warnings);
        List<Line> table = CellTable.rows(source, body, separators(), certain, choices, warnings);
        isTable = !table.isEmpty();
        if (isTable) {
            return table;
        }
        return layout == null
                ? TypedRows.of(source, body.filled(), quoted || listed)
                : HexRows.of(source, body.filled());
    }

    /** Lists the characters that may stand between cells. One with a cost separates nothing. */
    private String separators() {
        StringBuilder separators = new StringBuilder(namedSeparator);
        for (int i = 0; i < USUAL_SEPARATORS.length(); i++) {
            char separator = USUAL_SEPARATORS.charAt(i);
            if (extent.hasSeparator[i] && !choices.costs().containsKey(separator)) {
                separators.append(separator);
            }
        }
        return separators.toString();
    }

    private void questionRows(List<Line> rows) {
        RowDoubts doubts = new RowDoubts(rows, choices, warnings);
        doubts.check();
        if (!isTable) {
            doubts.checkTyped();
            Margins.warnOfSideNotes(rows, choices.costs().keySet(), warnings);
        } else if (rows.size() == 1 && !listed && "[]{}".chars().anyMatch(c -> extent.first.has((char) c))) {
            warnings.add(
                    extent.first.number(),
                    "this flat list is read as one row",
                    "if it has several rows, put each on a line or in a list of its own");
        } else if (rows.size() > 1 && rows.stream().allMatch(row -> row.text().length() <= 1)) {
            warnings.add(
                    extent.first.number(),
                    "each line holds one cell, so the map is read as one column",
                    "if it has several columns, put each row on one line");
        }
    }
}
