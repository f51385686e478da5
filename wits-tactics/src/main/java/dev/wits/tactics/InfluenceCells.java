package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshSpace;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The cells that an influence map gives values to, and how influence goes between them. They lie in columns and rows, and are
 * numbered row by row. A grid has one at each column and row, and a mesh has one for each floor there.
 */
abstract class InfluenceCells {
    interface Visitor {
        void visit(int cell, int column, int row);
    }

    static final int NONE = -1;

    final Space space;
    final int columns;
    final int rows;

    /** The length of a straight step, in world units. */
    final double spacing;

    /** Where the latest source starts. */
    final IntStack sources = new IntStack();

    private final BitSet seen = new BitSet();

    InfluenceCells(Space space, int columns, int rows, double spacing) {
        this.space = space;
        this.columns = columns;
        this.rows = rows;
        this.spacing = spacing;
    }

    static InfluenceCells of(Space space) {
        if (space instanceof GridSpace squares) {
            return new SquareInfluence(squares);
        }
        if (space instanceof HexSpace hexagons) {
            return new HexInfluence(hexagons);
        }
        if (space instanceof MeshSpace mesh) {
            return new MeshInfluence(new MeshSamples(mesh.mesh()));
        }
        throw new IllegalArgumentException("An influence map cannot be laid on a "
                + space.getClass().getName() + ". Use a GridSpace, a HexSpace or a MeshSpace.");
    }

    /** The first cell that is at a column and row, or after them. The column may be one past the last. */
    int first(int column, int row) {
        return row * columns + column;
    }

    final int size() {
        return first(columns, rows - 1);
    }

    int column(int cell) {
        return cell % columns;
    }

    int row(int cell) {
        return cell / columns;
    }

    final boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** The cell of a grid at a column and row, which wrap, or {@link #NONE}. */
    final int inGrid(int column, int row) {
        int x = wrapX(column);
        int y = wrapY(row);
        return contains(x, y) ? y * columns + x : NONE;
    }

    abstract int wrapX(int column);

    abstract int wrapY(int row);

    abstract double x(int cell);

    abstract double y(int cell);

    double height(int cell) {
        return Double.NaN;
    }

    /** The cell that stands for a point, or {@link #NONE}. Many threads may ask at once. */
    abstract int at(double x, double y, double height);

    abstract boolean isOpen(int cell);

    /** Whether another's cells are these, under the same numbers. */
    abstract boolean matches(InfluenceCells other);

    /** Adds a strength that falls evenly to 0 over a walk of the radius from the {@link #sources}. */
    abstract void addByWalk(InfluenceValues values, double strength, double radius);

    /** Visits each open cell that is in view of one, once. */
    abstract void look(int from, double radius, Visitor visitor);

    /** Gives each cell of a box the strongest of its earlier value and a share of its neighbours' in the box. */
    abstract void spread(InfluenceValues values, float[] before, CellBox box, double share);

    /** Its size, which a save must agree with. */
    abstract String describe();

    static double falloff(double way, double radius) {
        return way == 0 ? 1 : Math.max(0, 1 - way / radius);
    }

    /** A sight line takes the place of the cells' own view. */
    final void addInSight(InfluenceValues values, double strength, double radius, Tactics.@Nullable SightLine sight) {
        boolean overlapping = sources.size > 1;
        Visitor adder = (cell, column, row) -> {
            if (!overlapping || !seen.get(cell)) {
                values.add(cell, column, row, strength);
            }
            if (overlapping) {
                seen.set(cell);
            }
        };
        for (int i = 0; i < sources.size; i++) {
            if (sight == null) {
                look(sources.items[i], radius, adder);
            } else {
                lookAlong(sight, sources.items[i], radius, adder);
            }
        }
        seen.clear();
    }

    /** Does what {@link #look} does, but by a sight line. */
    void lookAlong(Tactics.SightLine sight, int from, double radius, Visitor visitor) {
        int reach = (int) Math.min(radius / spacing + 1, columns + rows);
        // A box that is wider than a map that wraps would hold its cells twice.
        boolean allColumns = 2 * reach >= columns;
        boolean allRows = 2 * reach >= rows;
        for (int down = 0; down < (allRows ? rows : 2 * reach + 1); down++) {
            for (int across = 0; across < (allColumns ? columns : 2 * reach + 1); across++) {
                int cell = inGrid(
                        allColumns ? across : column(from) - reach + across, allRows ? down : row(from) - reach + down);
                if (cell != NONE
                        && isOpen(cell)
                        && Tactics.isWithin(range(from, cell), radius)
                        && (cell == from
                                || sight.isClear(x(from), y(from), Double.NaN, x(cell), y(cell), Double.NaN))) {
                    visitor.visit(cell, column(cell), row(cell));
                }
            }
        }
    }

    /** How far one cell is from another to an eye, in world units. */
    double range(int from, int cell) {
        return distance(cell, x(from), y(from), Double.NaN);
    }

    /** Lists the {@link #sources} of a point: its own cell, or from inside a wall the nearest open ones. */
    void findSources(double x, double y, double height) {
        sources.size = 0;
        int cell = at(x, y, height);
        if (cell != NONE && isOpen(cell)) {
            sources.push(cell);
        } else if (cell != NONE) {
            findNearestOpen(column(cell), row(cell), x, y, Double.NaN, 1e-6 * spacing);
        }
    }

    /**
     * Looks in ever wider rings round the column and row of a point.
     *
     * @param tie how much further than the nearest a cell may be
     */
    final void findNearestOpen(int column, int row, double x, double y, double height, double tie) {
        double least = Double.POSITIVE_INFINITY;
        // Rows of hexagons are nearer together than their centres, and squashed ones more so.
        for (int ring = 0; ring <= Math.max(columns, rows) && (ring - 2) * spacing / 2 <= least + tie; ring++) {
            for (int down = -ring; down <= ring; down++) {
                int stride = Math.abs(down) == ring ? 1 : 2 * ring;
                for (int across = -ring; across <= ring; across += stride) {
                    least = Math.min(least, listOpen(wrapX(column + across), wrapY(row + down), x, y, height));
                }
            }
        }
        int kept = 0;
        for (int i = 0; i < sources.size; i++) {
            if (distance(sources.items[i], x, y, height) <= least + tie) {
                sources.items[kept++] = sources.items[i];
            }
        }
        sources.size = kept;
    }

    /** Returns the distance to the nearest that it listed. */
    private double listOpen(int column, int row, double x, double y, double height) {
        double least = Double.POSITIVE_INFINITY;
        if (contains(column, row)) {
            for (int cell = first(column, row); cell < first(column + 1, row); cell++) {
                if (isOpen(cell)) {
                    sources.push(cell);
                    least = Math.min(least, distance(cell, x, y, height));
                }
            }
        }
        return least;
    }

    /** The rise counts if both heights are known. */
    final double distance(int cell, double x, double y, double height) {
        double inPlan = Checks.length(space.offsetX(x, x(cell)), space.offsetY(y, y(cell)));
        double rise = height(cell) - height;
        return Double.isNaN(rise) ? inPlan : Checks.length(inPlan, rise);
    }
}
