package dev.wits.nav.internal.fields;

import java.util.Arrays;

/**
 * A field's number for each cell, held in the least memory that keeps it exact, since memory is what limits a fill.
 *
 * <p>Without costs, a distance is so many straight steps and so many diagonal ones. Giving the diagonal a length that is
 * a close fraction makes every sum exact, so the order in which a fill or a repair adds up the steps cannot matter, and
 * the two counts can be recovered from the sum.
 */
final class FieldValues {
    static final double UNREACHED = Double.POSITIVE_INFINITY;

    // No fraction with smaller terms lies between 47321 / 33461 and √2, so routes shorter than 47321 compare rightly.
    static final int COMPACT_STRAIGHT = 33_461;
    static final int COMPACT_DIAGONAL = 47_321;
    static final int COMPACT_UNREACHED = Integer.MAX_VALUE;

    /** The distance, in cells, below which the compact form is used. */
    static final int COMPACT_LIMIT = 47_000;

    /** A sum's remainder times this, modulo the straight step, is its number of diagonal steps. */
    private static final int COMPACT_INVERSE = 19_601;

    private static final long LONG_STRAIGHT = 1 << 29;
    private static final long LONG_DIAGONAL = 759_250_125;
    private static final long LONG_INVERSE = 27_332_613;

    private static final double ROOT_TWO = Math.sqrt(2);

    enum Form {
        /** Steps counted in an int. */
        COMPACT(COMPACT_STRAIGHT, COMPACT_DIAGONAL),
        /** Steps counted in a double, for the rare map with very long routes. */
        LONG(LONG_STRAIGHT, LONG_DIAGONAL),
        /** Plain distances, for costs, for fleeing, and for diagonal steps with a cost of their own. */
        REAL(1, ROOT_TWO);

        final double straight;
        final double diagonal;

        Form(double straight, double diagonal) {
            this.straight = straight;
            this.diagonal = diagonal;
        }
    }

    Form form = Form.COMPACT;
    int[] compact = {};
    double[] wide = {};

    private final int size;
    private final double diagonalCost;

    // Every cell outside this range is unreached, which spares a short fill from clearing the whole map.
    private int touchedFrom;
    private int touchedTo;

    FieldValues(int size, double diagonalCost) {
        this.diagonalCost = diagonalCost;
        this.size = size;
        touchedTo = size;
    }

    /** Makes every cell unreached. */
    void clear(Form next) {
        int from = next == form ? touchedFrom : 0;
        int to = next == form ? touchedTo : size;
        form = next;
        if (form == Form.COMPACT) {
            compact = compact.length == 0 ? new int[size] : compact;
            Arrays.fill(compact, from, to, COMPACT_UNREACHED);
        } else {
            wide = wide.length == 0 ? new double[size] : wide;
            Arrays.fill(wide, from, to, UNREACHED);
        }
        touchedFrom = 0;
        touchedTo = size;
    }

    /** Promises that no cell outside a range has been set since the last clear, or will be before the next. */
    void touchedOnly(double from, double to) {
        touchedFrom = (int) Math.max(0, from);
        touchedTo = (int) Math.min(size, to);
    }

    double get(int cell) {
        if (form != Form.COMPACT) {
            return wide[cell];
        }
        return compact[cell] == COMPACT_UNREACHED ? UNREACHED : compact[cell];
    }

    void set(int cell, double value) {
        if (form == Form.COMPACT) {
            compact[cell] = value == UNREACHED ? COMPACT_UNREACHED : (int) value;
        } else {
            wide[cell] = value;
        }
    }

    boolean canHold(double value) {
        return form != Form.COMPACT || value < (double) COMPACT_LIMIT * COMPACT_STRAIGHT;
    }

    double length(int step) {
        return step < 4 ? form.straight : form == Form.REAL ? diagonalCost : form.diagonal;
    }

    /** Converts a value to a distance in cells. */
    double toDistance(double value) {
        if (form == Form.REAL || value >= 0x1p53) {
            return value / form.straight;
        }
        long sum = (long) value;
        if (form == Form.COMPACT) {
            long diagonals = sum * COMPACT_INVERSE % COMPACT_STRAIGHT;
            long straights = (sum - diagonals * COMPACT_DIAGONAL) / COMPACT_STRAIGHT;
            return straights + diagonals * ROOT_TWO;
        }
        long diagonals = (sum * LONG_INVERSE) & (LONG_STRAIGHT - 1);
        long straights = (sum - diagonals * LONG_DIAGONAL) / LONG_STRAIGHT;
        return straights + diagonals * ROOT_TWO;
    }
}
