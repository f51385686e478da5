package dev.wits.tactics;

import dev.wits.motion.internal.Archive;
import java.util.function.DoubleBinaryOperator;

/** The numbers of an influence map, and the box round those that are not 0, to which all work keeps. */
final class InfluenceValues {
    /** Less than this is dropped, so that the box shrinks as influence fades. */
    private static final float FAINT = 1e-6f;

    private final InfluenceCells cells;
    private final float[] values;
    private final CellBox box = new CellBox();
    private final CellBox work = new CellBox();
    private float[] before = {};

    InfluenceValues(InfluenceCells cells) {
        this.cells = cells;
        values = new float[cells.size()];
    }

    /** It is 0 for {@link InfluenceCells#NONE}. */
    double of(int cell) {
        return cell == InfluenceCells.NONE ? 0 : values[cell];
    }

    void add(int cell, int column, int row, double change) {
        put(cell, column, row, values[cell] + change);
    }

    void put(int cell, int column, int row, double value) {
        values[cell] = stored(value);
        if (values[cell] != 0) {
            box.include(column, row);
        }
    }

    private static float stored(double value) {
        return Math.abs(value) >= FAINT ? (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value)) : 0;
    }

    /** The first cell with the greatest value, if that is above 0. */
    int peak() {
        int best = InfluenceCells.NONE;
        for (int row = box.top; row <= box.bottom; row++) {
            for (int cell = start(box, row), end = end(box, row); cell < end; cell++) {
                best = values[cell] > of(best) ? cell : best;
            }
        }
        return best;
    }

    void forEach(InfluenceMap.Visitor visitor) {
        for (int row = box.top; row <= box.bottom; row++) {
            for (int cell = start(box, row), end = end(box, row); cell < end; cell++) {
                if (values[cell] != 0) {
                    visitor.visit(cells.x(cell), cells.y(cell), cells.height(cell), values[cell]);
                }
            }
        }
    }

    void scale(double factor) {
        work.take(box);
        for (int row = work.top; row <= work.bottom; row++) {
            for (int cell = start(work, row), end = end(work, row); cell < end; cell++) {
                values[cell] = stored(values[cell] * factor);
            }
            enclose(row);
        }
    }

    void combine(InfluenceValues other, DoubleBinaryOperator rule) {
        boolean everywhere = rule.applyAsDouble(0, 0) != 0;
        work.take(box);
        work.include(other.box);
        if (everywhere) {
            work.include(0, 0);
            work.include(cells.columns - 1, cells.rows - 1);
        }
        for (int row = work.top; row <= work.bottom; row++) {
            for (int cell = start(work, row), end = end(work, row); cell < end; cell++) {
                values[cell] = stored(rule.applyAsDouble(values[cell], other.values[cell]));
            }
            enclose(row);
        }
    }

    void spread(double share) {
        before = before.length == 0 ? new float[values.length] : before;
        work.take(box);
        work.grow(cells);
        for (int row = work.top; row <= work.bottom; row++) {
            int start = start(work, row);
            System.arraycopy(values, start, before, start, end(work, row) - start);
        }
        cells.spread(this, before, work, share);
    }

    /** Makes the box hold what is left in a row that has been worked on. */
    private void enclose(int row) {
        int first = start(work, row);
        int last = end(work, row) - 1;
        while (first <= last && values[first] == 0) {
            first++;
        }
        while (first < last && values[last] == 0) {
            last--;
        }
        if (first <= last) {
            box.include(cells.column(first), row);
            box.include(cells.column(last), row);
        }
    }

    void sync(Archive archive) {
        if (archive.isReading()) {
            scale(0);
        }
        box.sync(archive);
        for (int row = box.top; row <= box.bottom; row++) {
            for (int cell = start(box, row), end = end(box, row); cell < end; cell++) {
                values[cell] = Float.intBitsToFloat(archive.sync(Float.floatToIntBits(values[cell])));
            }
        }
    }

    private int start(CellBox within, int row) {
        return cells.first(within.left, row);
    }

    private int end(CellBox within, int row) {
        return cells.first(within.right + 1, row);
    }
}
