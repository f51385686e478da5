package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a maze as people type it, or as a spreadsheet saves it. */
final class TextMaze {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final Pattern SIZE = Pattern.compile("\\s*([1-9]\\d{0,8})(?:\\s*[,x]\\s*|\\s+)([1-9]\\d{0,8})");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}{2,}+");
    private static final Pattern CELL_BREAK = Pattern.compile("[,;\\s]++");

    /** A line without its trailing blanks, and how many blank lines stood before it. */
    private record Line(int number, String text, int blanksBefore) {}

    private final Source source;
    private final List<Line> lines = new ArrayList<>();

    private TextMaze(Source source, String text) {
        this.source = source;
        int number = 0;
        int blanks = 0;
        for (Iterator<String> all = text.replace(NO_BREAK_SPACE, ' ').lines().iterator(); all.hasNext(); ) {
            String line = all.next().stripTrailing();
            number++;
            if (line.isEmpty()) {
                blanks++;
                continue;
            }
            lines.add(new Line(number, line, lines.isEmpty() ? 0 : blanks));
            blanks = 0;
            if (lines.size() > Grid.MAX_SIDE + 1) {
                Limits.checkSize(source, number, line.length(), lines.size());
            }
        }
    }

    static GameMap read(Source source, String text, Choices choices) {
        TextMaze maze = new TextMaze(source, text);
        if (maze.lines.isEmpty()) {
            throw source.problem(0, 0, "the file is empty", "give a file that holds a map");
        }
        String walls = choices.walls();
        if (walls == null) {
            maze.refuseWords(maze.lines.get(0));
            maze.refuseWords(maze.lines.get(maze.lines.size() - 1));
        }
        CharacterRows rows = new CharacterRows(source, maze.rows());
        if (walls == null) {
            walls = WallGuess.of(source, rows, choices.costs().keySet());
        }
        return rows.toMap(source, walls, choices.costs(), true);
    }

    /** A title or a comment would otherwise become a row of open cells. */
    private void refuseWords(Line line) {
        Matcher word = WORD.matcher(line.text());
        while (word.find()) {
            if (word.group().chars().distinct().count() >= 3) {
                throw source.problem(
                        line.number(),
                        word.start() + 1,
                        Text.quote(line.text()) + " looks like words, not a row of a maze",
                        "remove the line, or if it is a row, name the walls with --walls");
            }
        }
    }

    private List<String> rows() {
        Line first = lines.get(0);
        Matcher size = SIZE.matcher(first.text());
        if (lines.size() == 1 || !size.matches() || first.text().matches("\\s*1[,\\s]+1")) {
            return cells();
        }
        lines.remove(0);
        List<String> rows = cells();
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        int a = Integer.parseInt(size.group(1));
        int b = Integer.parseInt(size.group(2));
        if ((a == width && b == rows.size()) || (b == width && a == rows.size())) {
            return rows;
        }
        throw source.problem(
                first.number(),
                0,
                "this line gives the size as " + a + " by " + b + ", but the rows are " + width + " by " + rows.size(),
                "correct the line or remove it");
    }

    private List<String> cells() {
        for (char separator : new char[] {',', ';', '\t', ' '}) {
            List<String> rows = separated(separator);
            if (!rows.isEmpty()) {
                return rows;
            }
        }
        refuseLongNumbers();
        return typed();
    }

    /** Reads cells of one character with a separator between them. Gives no rows if any line is not like that. */
    private List<String> separated(char separator) {
        List<String> rows = new ArrayList<>();
        int linesWithSeparator = 0;
        for (Line line : lines) {
            String text = line.text();
            if (separator == ' ') {
                text = text.strip().replaceAll("\\s++", " ");
            }
            StringBuilder row = new StringBuilder();
            for (int start = 0; start < text.length(); ) {
                int end = text.indexOf(separator, start);
                end = end < 0 ? text.length() : end;
                String cell = text.substring(start, end).strip();
                if (cell.length() >= 2 && cell.startsWith("\"") && cell.endsWith("\"")) {
                    cell = cell.substring(1, cell.length() - 1);
                }
                if (cell.length() > 1) {
                    return List.of();
                }
                row.append(cell.isEmpty() ? " " : cell);
                start = end + 1;
            }
            linesWithSeparator += text.indexOf(separator) >= 0 ? 1 : 0;
            rows.add(row.toString());
        }
        boolean plausible = separator != ' ' || isSpacedOut(rows);
        return plausible && linesWithSeparator * 2 > lines.size() ? rows : List.of();
    }

    /** Spaces separate cells, and are not cells themselves, between digits or between the columns of a full table. */
    private boolean isSpacedOut(List<String> rows) {
        int width = rows.get(0).length();
        boolean table = rows.size() > 1
                && rows.stream().allMatch(row -> row.length() == width)
                && lines.stream().allMatch(line -> line.text().length() == 2 * width - 1)
                && rows.stream().anyMatch(row -> row.contains(".") || row.contains("0"));
        return table || rows.stream().allMatch(row -> row.chars().allMatch(Character::isDigit));
    }

    /** A table of tile numbers would otherwise be read with a cell for each digit and comma. */
    private void refuseLongNumbers() {
        for (Line line : lines) {
            String text = line.text().strip();
            boolean numbers = text.chars().allMatch(c -> Character.isDigit(c) || ",;-.\t ".indexOf(c) >= 0);
            if (!numbers || !CELL_BREAK.matcher(text).find()) {
                return;
            }
        }
        for (Line line : lines) {
            for (String cell : CELL_BREAK.split(line.text().strip(), -1)) {
                if (cell.length() > 1) {
                    throw source.problem(
                            line.number(),
                            0,
                            "the cell " + Text.quote(cell) + " is more than one character",
                            "write 1 for a wall and 0 for floor, or give the Tiled map that this came from");
                }
            }
        }
    }

    private List<String> typed() {
        boolean keepBlanks = blankLinesAreRows();
        List<String> rows = new ArrayList<>();
        for (Line line : lines) {
            String text = line.text();
            for (int x = 0; x < text.length(); x++) {
                if (text.charAt(x) == '\t') {
                    throw source.problem(line.number(), x + 1, "a tab could be any number of cells", "use spaces");
                }
                if (Character.isSurrogate(text.charAt(x))) {
                    throw source.problem(line.number(), x + 1, "an emoji cannot be a cell", "use a plain character");
                }
            }
            if (keepBlanks && !rows.isEmpty()) {
                Limits.checkSize(source, line.number(), 1, (long) rows.size() + line.blanksBefore());
                for (int i = 0; i < line.blanksBefore(); i++) {
                    rows.add("");
                }
            }
            rows.add(text);
        }
        return rows;
    }

    /** A blank line is a row of open cells only where spaces are floor and no wall runs round the maze. */
    private boolean blankLinesAreRows() {
        String top = lines.get(0).text().strip();
        boolean walled = top.length() > 2 && top.chars().distinct().count() == 1;
        boolean doubleSpaced = lines.size() > 2 && lines.stream().skip(1).allMatch(line -> line.blanksBefore() > 0);
        return !walled
                && !doubleSpaced
                && lines.stream().anyMatch(line -> line.text().contains(" "));
    }
}
