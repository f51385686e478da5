package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which character of a text maze is the wall, and asks when a person could not be sure either. */
final class WallGuess {
    private static final String USUAL_WALLS = "#Xx%1█▓■⬛";
    private static final String FLOORS = " .0_·⬜";
    private static final String MARKERS = "PGEOSABpgeos";

    /** A character that stands in so few cells marks a place, as an X marks a goal. */
    private static final int MOST_MARKS = 2;

    /** One in so many is the exception: a mark among walls, or a gap in them. */
    private static final int RARE = 8;

    private static final double LEAST_OF_A_FRAME = 0.2;
    private static final int SYMBOLS_LISTED = 8;
    private static final int SYMBOLS_ADVISED = 40;

    /** Sets of characters from which some mazes build their walls, with one for each corner and junction. */
    private enum Pieces implements IntPredicate {
        DIGITS,
        LINES;

        @Override
        public boolean test(int symbol) {
            return this == DIGITS
                    ? symbol >= '1' && symbol <= '9'
                    : "+-|".indexOf(symbol) >= 0 || (symbol >= '─' && symbol <= '╿');
        }
    }

    private final Source source;
    private final CharacterRows rows;
    private final Set<Character> costed;

    /** The characters that could be walls, the commonest first. */
    private final List<Character> unexplained;

    private WallGuess(Source source, CharacterRows rows, Set<Character> costed) {
        this.source = source;
        this.rows = rows;
        this.costed = costed;
        unexplained = rows.symbols().stream()
                .filter(symbol -> FLOORS.indexOf(symbol) < 0 && !costed.contains(symbol))
                .collect(toList());
    }

    static String of(Source source, CharacterRows rows, Set<Character> costed, Warnings warnings) {
        WallGuess guess = new WallGuess(source, rows, costed);
        for (char symbol : guess.unexplained) {
            if (USUAL_WALLS.indexOf(symbol) >= 0) {
                if (!guess.isClearlyTheWall(symbol)) {
                    throw guess.unclear(guess.likelyWalls());
                }
                for (Pieces pieces : Pieces.values()) {
                    guess.questionPieces(symbol, pieces, warnings);
                }
                return String.valueOf(symbol);
            }
        }
        if (guess.isOpenGround()) {
            return "";
        }
        throw guess.unclear(guess.likelyWalls());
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
                rival = count > MOST_MARKS || count * RARE > rows.count(wall);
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

    /** Digits and lines beside a usual wall may be ground, items or more walls, and the file does not say which. */
    private void questionPieces(char wall, Pieces pieces, Warnings warnings) {
        List<Character> found = unexplained.stream()
                .filter(symbol -> symbol != wall && pieces.test(symbol))
                .collect(toList());
        int cells = found.stream().mapToInt(rows::count).sum();
        // Digits that each occur once number some places, unless the wall is a digit too. Hyphens alone are often
        // floor.
        boolean innocent = pieces == Pieces.DIGITS
                ? wall != '1' && cells == found.size()
                : found.stream().allMatch(symbol -> symbol == '-' || symbol == '+');
        if (cells <= MOST_MARKS || innocent) {
            return;
        }
        if (!pieces.test(wall)
                && shutsOutWall(wall, symbol -> pieces.test(symbol) && !costed.contains((char) symbol))) {
            boolean zeroToo = pieces == Pieces.DIGITS && rows.count('0') > 0 && rows.count('.') > 0;
            throw unclear(wall + join(found.stream()) + (zeroToo ? "0" : ""));
        }
        warnings.add(
                0,
                "only '" + wall + "' is read as a wall, and it is unclear whether these are walls too: "
                        + counted(found),
                "name all the walls with --walls, as in --walls '" + wall + join(found.stream()) + "' or --walls '"
                        + wall + "' (in Java, withWalls)");
    }

    /** Pieces that stand between the floor and the usual wall are the real walls, and that one is the void outside. */
    private boolean shutsOutWall(char wall, IntPredicate piece) {
        // Among digits, 0 may be one more piece, or one more height.
        boolean zeroIsFloor = wall != '#' && rows.count('.') == 0 && rows.count(' ') == 0;
        IntPredicate floor =
                symbol -> symbol == '0' ? zeroIsFloor : FLOORS.indexOf(symbol) >= 0 || costed.contains((char) symbol);
        long wallByFloor = rows.borders(symbol -> symbol == wall, floor);
        return rows.borders(piece, floor) > MOST_MARKS
                && wallByFloor * RARE < rows.borders(symbol -> symbol == wall, piece)
                && (wall != '#' || wallByFloor == 0);
    }

    private boolean isOpenGround() {
        int marks = unexplained.stream().mapToInt(rows::count).sum();
        return unexplained.stream().allMatch(symbol -> MARKERS.indexOf(symbol) >= 0 && !rows.outlines(symbol))
                && (marks <= MOST_MARKS || marks * 4 <= rows.cells());
    }

    /** Advises what frames the maze or looks like a wall. What only lies about inside it, as coins do, is left out. */
    private String likelyWalls() {
        List<Character> candidates = unexplained.stream()
                .filter(symbol -> symbol != '\'' && (MARKERS.indexOf(symbol) < 0 || rows.outlines(symbol)))
                .limit(SYMBOLS_ADVISED)
                .collect(toList());
        String walls = join(candidates.stream().filter(this::looksLikeWall));
        return walls.isEmpty() ? join(candidates.stream().limit(1)) : walls;
    }

    private boolean looksLikeWall(char symbol) {
        for (Pieces pieces : Pieces.values()) {
            if (pieces.test(symbol)) {
                return frames(pieces)
                        || (pieces == Pieces.LINES && unexplained.stream().noneMatch(rows::outlines));
            }
        }
        if (USUAL_WALLS.indexOf(symbol) >= 0 && rows.count(symbol) > MOST_MARKS) {
            return true;
        }
        // Coins reach the edge through a gap in the frame, but are far commoner inside it.
        IntPredicate same = other -> other == symbol;
        return rows.outlines(symbol) || (frames(same) && rows.shareOfOutline(same) * rows.cells() > rows.count(symbol));
    }

    private boolean frames(IntPredicate symbols) {
        return rows.shareOfOutline(symbols) > LEAST_OF_A_FRAME;
    }

    private FormatException unclear(String likely) {
        return source.problem(
                0,
                0,
                "it is unclear which characters are walls among " + counted(unexplained),
                "name them with --walls, as in --walls '" + (likely.isEmpty() ? "#" : likely)
                        + "' (in Java, withWalls)");
    }

    private String counted(List<Character> symbols) {
        return symbols.stream()
                        .limit(SYMBOLS_LISTED)
                        .map(symbol -> "'" + symbol + "' (" + rows.count(symbol) + ")")
                        .collect(Collectors.joining(", "))
                + (symbols.size() > SYMBOLS_LISTED ? " and others" : "");
    }

    private static String join(Stream<Character> symbols) {
        return symbols.map(String::valueOf).collect(Collectors.joining());
    }
}
