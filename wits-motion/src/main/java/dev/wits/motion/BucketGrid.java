package dev.wits.motion;

import dev.wits.nav.internal.portable.Doubles;
import java.util.Arrays;

/**
 * An endless grid of square cells, folded onto a table of buckets for a counting sort. Cells side by side in a row have
 * buckets side by side, so a search reads each row as one run.
 */
final class BucketGrid {
    private static final int MAX_CELL = 1 << 29;

    /** The first slot of each bucket, once every counted body has taken a slot from the end of its own. */
    int[] starts = {};

    int mask;
    int size;
    double greatestRadius;

    private final double cellsPerUnit;
    private int stride;

    BucketGrid(double cellSize) {
        cellsPerUnit = 1 / cellSize;
    }

    /** The table's shape depends only on this number, so a search's order owes nothing to earlier use. */
    void clear(int expected) {
        mask = 4 * Integer.highestOneBit(Math.max(16, expected)) - 1;
        // Odd, so that a column of cells uses every bucket, and about as long as a square world is wide.
        stride = (int) (1.1 * Math.sqrt(mask)) | 1;
        if (starts.length < mask + 2) {
            starts = new int[mask + 2];
        }
        Arrays.fill(starts, 0, mask + 2, 0);
        size = 0;
        greatestRadius = 0;
    }

    /** Counts a body, and returns its bucket. */
    int count(double x, double y, double radius) {
        int bucket = bucket(cell(x), cell(y));
        starts[bucket]++;
        size++;
        if (radius > greatestRadius) {
            greatestRadius = radius;
        }
        return bucket;
    }

    /** Turns the counts into the slot after each bucket's last. */
    void allot(int firstSlot) {
        int end = firstSlot;
        for (int bucket = 0; bucket <= mask + 1; bucket++) {
            end += starts[bucket];
            starts[bucket] = end;
        }
    }

    int cell(double coordinate) {
        return Doubles.floorWithin(coordinate * cellsPerUnit, MAX_CELL);
    }

    int bucket(int column, int row) {
        return (row * stride + column) & mask;
    }
}
