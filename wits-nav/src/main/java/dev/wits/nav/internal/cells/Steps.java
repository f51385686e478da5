package dev.wits.nav.internal.cells;

import dev.wits.nav.Corners;
import dev.wits.nav.Movement;

/**
 * The eight steps, and which of them a cell's surroundings allow. They are numbered as {@code Direction}'s constants:
 * steps 0 to 3 are straight, and step 4 + n is the diagonal between straight step n and the next one clockwise.
 */
public final class Steps {
    /** √2 as a fraction so close that sums of these compare as the true lengths do, on any grid that fits in memory. */
    public static final long STRAIGHT = 543_339_720;

    public static final long DIAGONAL = 768_398_401;
    public static final double ROOT_TWO = Math.sqrt(2);

    // Two bits a step, holding its offset plus one.
    private static final int DX = 0b00_00_10_10_00_01_10_01;
    private static final int DY = 0b00_10_10_00_01_10_01_00;

    private static final byte[] FOUR_WAY = table(false, Corners.AVOID);
    private static final byte[][] EIGHT_WAY = {
        table(true, Corners.AVOID), table(true, Corners.CUT), table(true, Corners.SQUEEZE)
    };

    private Steps() {}

    public static int dx(int step) {
        return (DX >>> (2 * step) & 3) - 1;
    }

    public static int dy(int step) {
        return (DY >>> (2 * step) & 3) - 1;
    }

    public static double length(int step) {
        return step < 4 ? 1 : ROOT_TWO;
    }

    /** Whether a diagonal step may pass between two side cells, given whether each is usable. */
    public static boolean passes(Corners corners, boolean oneSide, boolean otherSide) {
        return corners == Corners.AVOID ? oneSide && otherSide : corners == Corners.SQUEEZE || oneSide || otherSide;
    }

    /** Gives, for each value of {@link #surroundings}, a bit for each step that is allowed. For reading only. */
    @SuppressWarnings("EnumOrdinal") // The tables are in the enum's order, and stay inside this class.
    public static byte[] allowedBy(Movement movement) {
        return movement.allowsDiagonals() ? EIGHT_WAY[movement.corners().ordinal()] : FOUR_WAY;
    }

    /** The three by three cells round a cell as nine bits, row by row. */
    public static int surroundings(CellGrid grid, CellBits usable, int x, int y) {
        if ((x + 1 & 63) < 2 || x == usable.width - 1 || y == 0 || y == usable.height - 1) {
            return surroundingsAtEdge(grid, usable, x, y);
        }
        long[] words = usable.words;
        int row = usable.wordsPerRow;
        int word = y * row + (x >>> 6);
        int left = x - 1;
        return (int) ((words[word - row] >>> left & 7)
                | (words[word] >>> left & 7) << 3
                | (words[word + row] >>> left & 7) << 6);
    }

    /** A cell in one int. */
    public static int pack(int x, int y) {
        return y << 15 | x;
    }

    public static int x(int packed) {
        return packed & 0x7FFF;
    }

    public static int y(int packed) {
        return packed >>> 15 & 0x7FFF;
    }

    private static int surroundingsAtEdge(CellGrid grid, CellBits usable, int x, int y) {
        int bits = 0;
        for (int i = 0; i < 9; i++) {
            bits |= grid.isSet(usable, x + i % 3 - 1, y + i / 3 - 1) ? 1 << i : 0;
        }
        return bits;
    }

    private static byte[] table(boolean diagonals, Corners corners) {
        byte[] table = new byte[512];
        for (int around = 0; around < table.length; around++) {
            int allowed = 0;
            for (int step = 0; step < (diagonals ? 8 : 4); step++) {
                boolean free = step < 4 || passes(corners, has(around, dx(step), 0), has(around, 0, dy(step)));
                allowed |= free && has(around, dx(step), dy(step)) ? 1 << step : 0;
            }
            table[around] = (byte) allowed;
        }
        return table;
    }

    private static boolean has(int around, int dx, int dy) {
        return (around >>> (4 + dx + 3 * dy) & 1) != 0;
    }
}
