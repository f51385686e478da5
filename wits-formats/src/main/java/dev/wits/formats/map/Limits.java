package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.nav.Grid;

/** The sizes past which a map is refused, before memory is spent on it. */
final class Limits {
    static final int FILE_BYTES = 256 << 20;

    /** Room for the widest map, with 64 characters for each cell. */
    static final int LINE_CHARACTERS = 64 * Grid.MAX_SIDE;

    static final String COST_CURE = "use a number from 0.001 to 1000000";

    private Limits() {}

    static boolean isCost(double cost) {
        return cost >= 0.001 && cost <= 1_000_000;
    }

    /** Tells whether a text is a plain number, 0 or more. */
    static boolean isDecimal(String text) {
        return text.matches("\\d*\\.?\\d+([eE][-+]?\\d+)?");
    }

    /** Parses a whole number, which a spreadsheet or a script may have written as 7.0. */
    static long parseWhole(CharSequence text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '0') {
            end--;
        }
        int digits = end > 0 && text.charAt(end - 1) == '.' ? end - 1 : text.length();
        return Long.parseLong(text.toString().substring(0, digits));
    }

    static void checkSize(Source source, int line, long width, long height) {
        if (width < 1
                || height < 1
                || width > Grid.MAX_SIDE
                || height > Grid.MAX_SIDE
                || width * height > Grid.MAX_CELLS) {
            throw tooLarge(source, line, "a map cannot be " + width + " by " + height + " cells");
        }
    }

    static void checkLine(Source source, int line, int length) {
        if (length > LINE_CHARACTERS) {
            throw tooLarge(source, line, "this line is over the limit of " + LINE_CHARACTERS + " characters");
        }
    }

    static FormatException tooLarge(Source source, int line, String cause) {
        return source.problem(
                line,
                0,
                cause,
                "keep each side from 1 to " + Grid.MAX_SIDE + ", and the whole within " + Grid.MAX_CELLS + " cells");
    }
}
