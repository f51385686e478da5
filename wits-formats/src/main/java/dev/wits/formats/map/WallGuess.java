package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out which character of a text maze is the wall, and asks when a person could not be sure either. */
final class WallGuess {
    private static final String USUAL_WALLS = "#Xx%1█▓■⬛";
    private static final String FLOORS = " .0_·⬜";
    private static final String MARKERS = "PGEOSABpgeos";

    /** A character that stands in so few cells marks a place, as an X marks a goal. */
    private static final int MOST_MARKS = 2;

    private static final int WALLS_FOR_EACH_MARK = 8;
    private static final int SYMBOLS_LISTED = 8;

    private final CharacterRows rows;

    /** The characters that could be walls, the commonest first. */
    private final List<Character> unexplained;

    private WallGuess(CharacterRows rows, Set<Character> costed) {
        this.rows = rows;
        unexplained = rows.symbols().stream()
                .filter(symbol -> FLOORS.indexOf(symbol) < 0 && !costed.contains(symbol))
                .toList();
    }

    static String of(Source source, CharacterRows rows, Set<Character> costed) {
        WallGuess guess = new WallGuess(rows, costed);
        for (char symbol : guess.unexplained) {
            if (USUAL_WALLS.indexOf(symbol) >= 0) {
                if (guess.isClearlyTheWall(symbol)) {
                    return String.valueOf(symbol);
                }
                throw guess.unclear(source);
            }
        }
        if (guess.isOpenGround()) {
            return "";
        }
        throw guess.unclear(source);
    }

    private boolean isClearlyTheWall(char wall) {
        if (wall == '1' && FLOORS.chars().allMatch(floor -> rows.count(floor) == 0)) {
            return false; // Digits with no 0 among them are more likely costs or heights.
        }
        boolean outlined = rows.outlines(wall);
        boolean numbered = "23456789".chars().anyMatch(digit -> rows.count(digit) > 0);
        for (char other : unexplained) {
            int count = rows.count(other);
            boolean rival;
            if (other == wall || (other == '1' && numbered)) {
                rival = false;
            } else if (USUAL_WALLS.indexOf(other) >= 0) {
                rival = count > MOST_MARKS || count * WALLS_FOR_EACH_MARK > rows.count(wall);
            } else if (wall == '1' && Character.isDigit(other)) {
                rival = !outlined && count > MOST_MARKS;
            } else {
                boolean terrain = wall == '#' && Character.isDigit(other);
                rival = !outlined && !terrain && count > MOST_MARKS && count > rows.count(wall);
            }
            if (rival) {
                return false;
            }
        }
        return true;
    }

    private boolean isOpenGround() {
        int marks = unexplained.stream().mapToInt(rows::count).sum();
        return unexplained.stream().allMatch(symbol -> MARKERS.indexOf(symbol) >= 0 && !rows.outlines(symbol))
                && (marks <= MOST_MARKS || marks * 4 <= rows.cells());
    }

    private FormatException unclear(Source source) {
        String seen = unexplained.stream()
                .limit(SYMBOLS_LISTED)
                .map(symbol -> "'" + symbol + "' (" + rows.count(symbol) + ")")
                .collect(Collectors.joining(", "));
        String likely = unexplained.stream()
                .filter(symbol -> symbol != '\'' && (MARKERS.indexOf(symbol) < 0 || rows.outlines(symbol)))
                .limit(SYMBOLS_LISTED)
                .map(String::valueOf)
                .collect(Collectors.joining());
        return source.problem(
                0,
                0,
                "it is unclear which characters are walls among " + seen
                        + (unexplained.size() > SYMBOLS_LISTED ? " and others" : ""),
                "name them with --walls, as in --walls '" + (likely.isEmpty() ? "#" : likely)
                        + "' (in Java, withWalls)");
    }
}
