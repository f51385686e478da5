package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a maze as people type it, or as a spreadsheet saves it. */
final class TextMaze {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char WIDE_SPACE = 0x3000;
    private static final int WIDE_OFFSET = 0xFEE0;
    private static final Pattern SIZE = Pattern.compile("\\s*([1-9]\\d{0,8})(?:\\s*[,x]\\s*|\\s+)([1-9]\\d{0,8})");

    /** A line without its trailing blanks, and how many blank lines stood before it. */
    record Line(int number, String text, int blanksBefore) {}

    private final Source source;
    private final Set<Character> costed;
    private final List<Line> lines;
    private boolean isTable;

    private TextMaze(Source source, String text, Set<Character> costed) {
        this.source = source;
        this.costed = costed;
        lines = Margins.unwrap(lines(source, text));
    }

    private static List<Line> lines(Source source, String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        int blanks = 0;
        for (Iterator<String> all = text.lines().iterator(); all.hasNext(); ) {
            String line = narrowed(all.next()).stripTrailing();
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
        return lines;
    }

    static GameMap read(Source source, String text, Choices choices) {
        TextMaze maze = new TextMaze(source, text, choices.costs().keySet());
        if (maze.lines.isEmpty()) {
            throw source.problem(0, 0, "the file is empty", "give a file that holds a map");
        }
        String walls = choices.walls();
        if (walls == null) {
            Margins.refuseWords(source, maze.lines);
        }
        CharacterRows rows = new CharacterRows(source, maze.rows());
        if (walls == null) {
            walls = WallGuess.of(source, rows, maze.costed);
            if (!walls.isEmpty() && !maze.isTable) {
                Margins.refuseNotes(source, maze.lines, walls.charAt(0));
            }
        }
        return rows.toMap(source, walls, choices.costs(), true);
    }

    private List<String> rows() {
        Line first = lines.get(0);
        Matcher size = SIZE.matcher(first.text());
        if (lines.size() == 1 || !size.matches()) {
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
        if (first.text().matches("[01,\\s]+") && lines.get(0).text().contains("1")) {
            lines.add(0, first); // Such as 11 11, a wall with a door in it.
            return cells();
        }
        throw source.problem(
                first.number(),
                0,
                "this line gives the size as " + a + " by " + b + ", but the rows are " + width + " by " + rows.size(),
                "correct the line or remove it");
    }

    private List<String> cells() {
        List<String> table = CellTable.rows(source, lines, costed);
        isTable = !table.isEmpty();
        return isTable ? table : typed();
    }

    /** Input methods for Chinese and Japanese type wide twins of the ASCII characters. */
    private static String narrowed(String line) {
        char[] characters = line.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (characters[i] == NO_BREAK_SPACE || characters[i] == WIDE_SPACE) {
                characters[i] = ' ';
            } else if (characters[i] >= '!' + WIDE_OFFSET && characters[i] <= '~' + WIDE_OFFSET) {
                characters[i] = (char) (characters[i] - WIDE_OFFSET);
            }
        }
        return new String(characters);
    }

    private List<String> typed() {
        boolean keepBlanks = blankLinesAreRows();
        // Tabs that indent every row shift them all alike, however wide a tab is.
        int margin = lines.stream().mapToInt(TextMaze::leadingTabs).min().orElse(0);
        List<String> rows = new ArrayList<>();
        for (Line line : lines) {
            String text = line.text();
            for (int x = margin; x < text.length(); x++) {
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
            rows.add(text.substring(margin));
        }
        return rows;
    }

    private static int leadingTabs(Line line) {
        return (int) line.text().chars().takeWhile(symbol -> symbol == '\t').count();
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
