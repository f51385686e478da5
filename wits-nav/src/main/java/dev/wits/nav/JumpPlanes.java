package dev.wits.nav;

/**
 * A grid's usable cells four times over, each copy turned so that going north, east, south or west is going up through
 * its bits. Beside each lies a second set of bits that marks where a straight run must stop: at a wall, or just past
 * the end of a wall to one side. One count of trailing zeros then crosses 64 cells.
 *
 * <p>A cell's position in the plane of a heading is {@code origin + x * perColumn + y * perRow}. A border of walls
 * surrounds each plane, so no run leaves it.
 */
final class JumpPlanes {
    final long[] usable;
    final long[] stops;
    final int[] origin = new int[4];
    final int[] perColumn;
    final int[] perRow;

    /** How far apart a plane's neighbouring lanes are. */
    private final int[] lane;

    private final int wordsPerPlane;
    private final int margin;

    JumpPlanes(CellBits cells) {
        int across = cells.width + 1;
        int down = cells.height + 1;
        lane = new int[] {down, across, down, across};
        perColumn = new int[] {down, 1, down, -1};
        perRow = new int[] {-1, across, 1, across};
        wordsPerPlane = (across + 2) * (down + 2) / 64 + 2;
        margin = Math.max(across, down) / 64 + 3;
        usable = new long[4 * wordsPerPlane + 2 * margin];
        stops = new long[usable.length];
        for (int heading = 0; heading < 4; heading++) {
            origin[heading] = 64 * (margin + heading * wordsPerPlane) + lane[heading] + 1;
        }
        origin[0] += cells.height - 1;
        origin[3] += cells.width - 1;
        for (int heading = 0; heading < 4; heading++) {
            copy(cells, heading);
            int first = margin + heading * wordsPerPlane;
            markStops(heading, first, first + wordsPerPlane - 1);
        }
    }

    int position(int heading, int x, int y) {
        return origin[heading] + x * perColumn[heading] + y * perRow[heading];
    }

    /** Makes a usable cell unusable, or the reverse. */
    void flip(int x, int y) {
        for (int heading = 0; heading < 4; heading++) {
            int position = position(heading, x, y);
            usable[position >>> 6] ^= 1L << position;
            for (int side = -1; side <= 1; side++) {
                int beside = position + side * lane[heading];
                markStops(heading, beside >>> 6, beside + 1 >>> 6);
            }
        }
    }

    /** Makes every run stop at a cell, or no longer. */
    void setGoal(int x, int y, boolean present) {
        for (int heading = 0; heading < 4; heading++) {
            int position = position(heading, x, y);
            if (present) {
                stops[position >>> 6] |= 1L << position;
            } else {
                markStops(heading, position >>> 6, position >>> 6);
            }
        }
    }

    /** The number of cells from a position to the next stop. */
    static int run(long[] stops, int position) {
        int from = position + 1;
        long bits = window(stops, from);
        while (bits == 0) {
            from += 64;
            bits = window(stops, from);
        }
        return from - position + Long.numberOfTrailingZeros(bits);
    }

    /** 1 or 0. */
    static int bit(long[] bits, int position) {
        return (int) (bits[position >>> 6] >>> position) & 1;
    }

    private static long window(long[] bits, int from) {
        int word = from >>> 6;
        return bits[word] >>> from | bits[word + 1] << 1 << ~from;
    }

    private void copy(CellBits cells, int heading) {
        int columnStep = perColumn[heading];
        for (int y = 0; y < cells.height; y++) {
            for (int word = 0; word < cells.wordsPerRow; word++) {
                int first = position(heading, 64 * word, y);
                for (long bits = cells.words[y * cells.wordsPerRow + word]; bits != 0; bits &= bits - 1) {
                    int position = first + Long.numberOfTrailingZeros(bits) * columnStep;
                    usable[position >>> 6] |= 1L << position;
                }
            }
        }
    }

    private void markStops(int heading, int firstWord, int lastWord) {
        for (int word = firstWord; word <= lastWord; word++) {
            int left = 64 * word - lane[heading];
            int right = 64 * word + lane[heading];
            stops[word] = ~usable[word]
                    | window(usable, left) & ~window(usable, left - 1)
                    | window(usable, right) & ~window(usable, right - 1);
        }
    }
}
