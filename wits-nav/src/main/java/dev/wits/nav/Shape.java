package dev.wits.nav;

import dev.wits.nav.internal.portable.Doubles;
import java.util.Arrays;
import java.util.BitSet;

/**
 * An area in world units, for {@link GridSpace} to turn into cells. A shape covers every cell that it overlaps at all,
 * so a thin wall is never missed, but not a cell whose edge it only touches. Immutable.
 */
public final class Shape {
    /** Overlaps thinner than this share of a cell come from rounding, as when 0.3 is divided into cells of 0.1. */
    private static final double SLACK = 1e-9;

    private static final double MAX_COORDINATE = 1e12;

    /** A polygon's corners as x, y pairs, or a circle's centre. */
    private final double[] points;

    private final double radius;

    private Shape(double[] points, double radius) {
        for (double coordinate : points) {
            if (!(Math.abs(coordinate) <= MAX_COORDINATE)) {
                throw new IllegalArgumentException(
                        "A shape cannot have the coordinate " + coordinate + ". Use numbers from -1e12 to 1e12.");
            }
        }
        this.points = points;
        this.radius = radius;
    }

    /**
     * Makes a rectangle from its corner of least x and y. For a rotated one, use {@link #polygon}.
     *
     * @throws IllegalArgumentException if a side is negative or a number is not finite
     */
    public static Shape rectangle(double x, double y, double width, double height) {
        requireSize("A rectangle's width", width);
        requireSize("A rectangle's height", height);
        return polygon(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    /**
     * Makes a disc from its centre.
     *
     * @throws IllegalArgumentException if the radius is negative or a number is not finite
     */
    public static Shape circle(double x, double y, double radius) {
        requireSize("A circle's radius", radius);
        return new Shape(new double[] {x, y}, radius);
    }

    /**
     * Makes a polygon, which may be concave. Where its sides cross, the even-odd rule says what is inside. It also covers
     * every cell that a side passes through, so two corners make a line.
     *
     * @param corners x and y of each corner in turn, in either order round the shape
     * @throws IllegalArgumentException if there are not at least two whole corners, or a number is not finite
     */
    public static Shape polygon(double... corners) {
        if (corners.length < 4 || corners.length % 2 != 0) {
            throw new IllegalArgumentException("A polygon cannot be made from " + corners.length
                    + " numbers. Give x and y for each of two or more corners.");
        }
        return new Shape(corners.clone(), 0);
    }

    /** Returns x and y of each of a polygon's corners in turn, or of a circle's centre, in a new array. */
    public double[] corners() {
        return points.clone();
    }

    /** Returns a circle's radius, or 0 for a polygon. */
    public double radius() {
        return radius;
    }

    /** Returns whether a point of the world is inside this shape or on its edge. It is false for NaN. */
    public boolean contains(double x, double y) {
        if (points.length == 2) {
            return (x - points[0]) * (x - points[0]) + (y - points[1]) * (y - points[1]) <= radius * radius;
        }
        boolean inside = false;
        for (int from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
            double fromX = points[from] - x;
            double fromY = points[from + 1] - y;
            double toX = points[to] - x;
            double toY = points[to + 1] - y;
            double side = fromX * toY - fromY * toX;
            if (side == 0 && fromX * toX + fromY * toY <= 0) {
                return true;
            }
            if ((fromY > 0) != (toY > 0) && (toY > 0 ? side > 0 : side < 0)) {
                inside = !inside;
            }
        }
        return inside;
    }

    /**
     * Returns a line moved aside by a hair, and any other shape as it is. A line along the cells' edges would cover none,
     * and one through their corners would leave gaps that a diagonal step can take.
     */
    Shape offCellEdges(double cellSize) {
        boolean upright = true;
        boolean level = true;
        for (int i = 2; i < points.length; i += 2) {
            upright &= points[i] == points[0];
            level &= points[i + 1] == points[1];
        }
        if (points.length == 2 || !(upright || level || points.length == 4)) {
            return this;
        }
        double[] moved = points.clone();
        for (int i = level ? 1 : 0; i < moved.length; i += 2) {
            moved[i] += 1000 * SLACK * cellSize;
        }
        return new Shape(moved, 0);
    }

    /** Visits each covered cell of the grid once, row by row. */
    void rasterize(GridSpace space, GridSpace.CellVisitor visitor) {
        int count = points.length / 2;
        double[] xs = new double[count];
        double[] ys = new double[count];
        double reach = radius / space.cellSize();
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            xs[i] = space.toGridX(points[2 * i]);
            ys[i] = space.toGridY(points[2 * i + 1]);
            top = Math.min(top, ys[i] - reach);
            bottom = Math.max(bottom, ys[i] + reach);
        }
        Row row = new Row(space.grid().width());
        double[] crossings = new double[count];
        int last = Math.min(space.grid().height() - 1, lastCell(bottom));
        for (int y = Math.max(0, firstCell(top)); y <= last; y++) {
            if (count == 1) {
                double gap = Math.max(0, Math.abs(ys[0] - (y + 0.5)) - 0.5 + SLACK);
                double half = Math.sqrt(Math.max(0, reach * reach - gap * gap));
                row.cover(xs[0] - half, xs[0] + half);
            } else {
                coverPolygon(xs, ys, y, crossings, row);
            }
            row.flush(y, visitor);
        }
    }

    /** A cell that no side passes through is wholly in or out, so the line through the row's middle decides it. */
    private static void coverPolygon(double[] xs, double[] ys, int y, double[] crossings, Row row) {
        int crossed = 0;
        double middle = y + 0.5;
        for (int from = xs.length - 1, to = 0; to < xs.length; from = to++) {
            double top = Math.max(Math.min(ys[from], ys[to]), y + SLACK);
            double bottom = Math.min(Math.max(ys[from], ys[to]), y + 1 - SLACK);
            if (top > bottom) {
                continue;
            }
            if (ys[from] == ys[to]) {
                row.cover(xs[from], xs[to]);
                continue;
            }
            double slope = (xs[to] - xs[from]) / (ys[to] - ys[from]);
            row.cover(xs[from] + (top - ys[from]) * slope, xs[from] + (bottom - ys[from]) * slope);
            if ((ys[from] > middle) != (ys[to] > middle)) {
                crossings[crossed++] = xs[from] + (middle - ys[from]) * slope;
            }
        }
        Arrays.sort(crossings, 0, crossed);
        for (int i = 0; i + 1 < crossed; i += 2) {
            row.cover(crossings[i], crossings[i + 1]);
        }
    }

    private static int firstCell(double from) {
        return Doubles.toInt(Math.floor(from + SLACK));
    }

    private static int lastCell(double to) {
        return Doubles.toInt(Math.ceil(to - SLACK) - 1);
    }

    private static void requireSize(String what, double size) {
        if (!(size >= 0 && size <= MAX_COORDINATE)) {
            throw new IllegalArgumentException(what + " cannot be " + size + ". Use a number from 0 to 1e12.");
        }
    }

    /** The covered cells of one row. */
    private static final class Row {
        private final BitSet covered = new BitSet();
        private final int width;

        Row(int width) {
            this.width = width;
        }

        void cover(double oneEnd, double otherEnd) {
            int first = Math.max(0, firstCell(Math.min(oneEnd, otherEnd)));
            int last = Math.min(width - 1, lastCell(Math.max(oneEnd, otherEnd)));
            if (first <= last) {
                covered.set(first, last + 1);
            }
        }

        void flush(int y, GridSpace.CellVisitor visitor) {
            for (int x = covered.nextSetBit(0); x >= 0; x = covered.nextSetBit(x + 1)) {
                visitor.visit(x, y);
            }
            covered.clear();
        }
    }
}
