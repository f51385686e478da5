package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Grid;
import dev.wits.nav.hex.HexLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** Rows of characters, one for each cell, where a short row goes on in spaces. */
final class CharacterRows {
    private static final int MOST_POINTS_OF_ONE_LETTER = 256;

    private final List<String> rows;
    private final int width;
    private final int[] counts = new int[Character.MAX_VALUE + 1];

    CharacterRows(Source source, List<String> rows) {
        this.rows = List.copyOf(rows);
        width = rows.stream().mapToInt(String::length).max().orElse(0);
        Limits.checkSize(source, 0, width, rows.size());
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++) {
                counts[row.charAt(x)]++;
            }
            counts[' '] += width - row.length();
        }
    }

    int cells() {
        return width * rows.size();
    }

    int count(int symbol) {
        return counts[symbol];
    }

    /** The characters that occur, the commonest first. */
    List<Character> symbols() {
        List<Character> symbols = new ArrayList<>();
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                symbols.add((char) symbol);
            }
        }
        symbols.sort((a, b) -> Integer.compare(counts[b], counts[a]));
        return symbols;
    }

    /** Tells whether a character makes up most of the outline. */
    boolean outlines(char symbol) {
        return shareOfOutline(other -> other == symbol) > 0.5;
    }

    /** Returns the part that some characters have of the outline, which is each row's ends and the first and last rows. */
    double shareOfOutline(IntPredicate symbols) {
        int all = 0;
        int theirs = 0;
        for (int y = 0; y < rows.size(); y++) {
            String row = strip(rows.get(y));
            int step = y == 0 || y == rows.size() - 1 ? 1 : Math.max(1, row.length() - 1);
            for (int x = 0; x < row.length(); x += step, all++) {
                theirs += symbols.test(row.charAt(x)) ? 1 : 0;
            }
        }
        return theirs / Math.max(1.0, all);
    }

    /** Counts the sides that a cell of one kind shares with a cell of another. What a short row lacks has none. */
    long borders(IntPredicate one, IntPredicate other) {
        int[] kind = new int[counts.length];
        symbols().forEach(symbol -> kind[symbol] = one.test(symbol) ? 1 : other.test(symbol) ? -1 : 0);
        long sides = 0;
        String above = "";
        for (String row : rows) {
            for (int x = 0; x < row.length(); x++) {
                int here = kind[row.charAt(x)];
                sides += x > 0 && here * kind[row.charAt(x - 1)] < 0 ? 1 : 0;
                sides += x < above.length() && here * kind[above.charAt(x)] < 0 ? 1 : 0;
            }
            above = row;
        }
        return sides;
    }

    GameMap toMap(Source source, String walls, Choices choices, boolean lettersArePoints, Warnings warnings) {
        double[] costOf = new double[counts.length];
        boolean[] isWall = new boolean[counts.length];
        StringJoiner rule = new StringJoiner(" ").setEmptyValue("none");
        walls.chars().distinct().forEach(wall -> {
            isWall[wall] = true;
            if (counts[wall] > 0) {
                rule.add(Wording.quote(String.valueOf((char) wall)));
            }
        });
        choices.costs().forEach((symbol, cost) -> {
            if (isWall[symbol]) {
                throw source.problem(0, 0, "'" + symbol + "' is given both as a wall and with a cost", "choose one");
            }
            costOf[symbol] = cost;
        });
        Grid grid = new Grid(width, rows.size());
        List<GameMap.Point> points = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < width; x++) {
                char symbol = x < row.length() ? row.charAt(x) : ' ';
                if (isWall[symbol]) {
                    grid.setBlocked(x, y, true);
                    continue;
                }
                if (costOf[symbol] != 0) {
                    grid.setCost(x, y, costOf[symbol]);
                }
                if (lettersArePoints && counts[symbol] <= MOST_POINTS_OF_ONE_LETTER && Character.isLetter(symbol)) {
                    points.add(new GameMap.Point(String.valueOf(symbol), "", x, y, Map.of()));
                }
            }
        }
        HexLayout layout = choices.hexLayout();
        Frame frame = layout == null ? Frame.of(grid, 1) : Frame.ofHexagons(grid, layout);
        return new GameMap(source, frame, rule.toString(), rows, points, warnings);
    }
}
