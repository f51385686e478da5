package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;

/** The sizes past which a map is refused, before memory is spent on it. */
final class Limits {
    static final int FILE_BYTES = 256 << 20;
    static final String COST_CURE = "use a number from 0.001 to 1000000";

    private Limits() {}

    static boolean isCost(double cost) {
        return cost >= 0.001 && cost <= 1_000_000;
    }

    /** Tells whether a text is a plain number, 0 or more. */
    static boolean isDecimal(String text) {
        return text.matches("\\d*\\.?\\d+([eE][-+]?\\d+)?");
    }

    static void checkSize(Source source, int line, long width, long height) {
        if (width < 1
                || height < 1
                || width > Grid.MAX_SIDE
                || height > Grid.MAX_SIDE
                || width * height > Grid.MAX_CELLS) {
            throw source.problem(
                    line,
                    0,
                    "a map cannot be " + width + " by " + height + " cells",
                    "keep each side from 1 to " + Grid.MAX_SIDE + ", and the whole within " + Grid.MAX_CELLS
                            + " cells");
        }
    }
}
