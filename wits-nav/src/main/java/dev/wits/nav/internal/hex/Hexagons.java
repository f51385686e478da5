package dev.wits.nav.internal.hex;

import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.space.GridPlaces;

/**
 * The size and shape of a map's hexagons, and where they lie in a plane whose y points down and whose origin is the top left
 * of the box round them. A <em>line</em> is a row of hexagons with points at the top, or a column of those with flat tops.
 */
public final class Hexagons {
    /** The widest body, in cells. Each of its steps looks at every cell under it. */
    private static final int MOST_RADIUS = 16;

    /** The share of a cell that a body keeps from a wall, so that rounding never makes it touch. */
    private static final double SKIN = 0.02;

    public final HexLayout layout;

    /** From one centre to the next in a line. */
    final double spacing;

    /** From one line to the next. */
    final double pitch;

    /** From a centre to either corner that points out of the line. */
    final double tip;

    /** The least distance between two centres. */
    public final double scale;

    /** From a centre to the nearest edge. */
    final double inner;

    /** From a centre to the furthest corner. */
    final double outer;

    private final double halfSide;
    private final double halfLength;

    // Edge n faces direction n, and runs from corner n to the next.
    private final double[] cornersX = new double[7];
    private final double[] cornersY = new double[7];
    private final double[] normalsX = new double[6];
    private final double[] normalsY = new double[6];
    private final double[] halfEdges = new double[6];

    /** Regular hexagons, with so much between centres. */
    public static Hexagons regular(HexLayout layout, double spacing) {
        double side = spacing / Math.sqrt(3);
        return new Hexagons(layout, spacing, 2 * side, side);
    }

    /**
     * @param length from point to point
     * @param side the length of the edges between the cells of a line, from 0 to {@code length}
     */
    public Hexagons(HexLayout layout, double spacing, double length, double side) {
        this.layout = layout;
        this.spacing = spacing;
        pitch = (length + side) / 2;
        halfLength = length / 2;
        // An edge of no length would have no normal.
        halfSide = Math.max(side / 2, 1e-7 * pitch);
        tip = pitch - halfSide;
        double half = spacing / 2;
        double[] along = {half, half, 0, -half, -half, 0};
        double[] across = {-halfSide, halfSide, tip, halfSide, -halfSide, -tip};
        for (int corner = 0; corner <= 6; corner++) {
            int mirrored = Math.floorMod(2 - corner, 6);
            cornersX[corner] = layout.isPointyTop() ? along[corner % 6] : across[mirrored];
            cornersY[corner] = layout.isPointyTop() ? across[corner % 6] : along[mirrored];
        }
        double nearest = half;
        for (int edge = 0; edge < 6; edge++) {
            double runX = cornersX[edge + 1] - cornersX[edge];
            double runY = cornersY[edge + 1] - cornersY[edge];
            halfEdges[edge] = length(runX, runY) / 2;
            normalsX[edge] = runY / (2 * halfEdges[edge]);
            normalsY[edge] = -runX / (2 * halfEdges[edge]);
            nearest = Math.min(nearest, -beyond(edge, 0, 0));
        }
        inner = nearest;
        outer = Math.max(tip, length(half, halfSide));
        scale = Math.min(spacing, length(half, pitch));
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public double centerX(int x, int y) {
        return layout.isPointyTop() ? along(x, y) : across(x);
    }

    public double centerY(int x, int y) {
        return layout.isPointyTop() ? across(y) : along(y, x);
    }

    /** The width of the box round a map. */
    public double width(int columns, int rows) {
        return layout.isPointyTop() ? extentAlong(columns, rows) : across(columns - 1) + halfLength;
    }

    public double height(int columns, int rows) {
        return layout.isPointyTop() ? across(rows - 1) + halfLength : extentAlong(rows, columns);
    }

    private double extentAlong(int cells, int lines) {
        return (cells + (lines > 1 || layout.isShifted(0) ? 0.5 : 0)) * spacing;
    }

    double along(int cell, int line) {
        return (cell + (layout.isShifted(line) ? 1 : 0.5)) * spacing;
    }

    double across(int line) {
        return halfLength + line * pitch;
    }

    /** The last line whose centres are not past a position. */
    int lineAt(double across) {
        return floor((across - halfLength) / pitch);
    }

    /** The cell of a line that is level with a position. */
    int cellAt(double along, int line) {
        return floor(along / spacing - (layout.isShifted(line) ? 0.5 : 0));
    }

    /** The cell that holds a point, as a {@linkplain GridPlaces place}. It may be off the map. Refuses NaN. */
    public long placeAt(double x, double y) {
        double along = layout.isPointyTop() ? x : y;
        double across = layout.isPointyTop() ? y : x;
        int line = lineAt(across);
        double aside = Math.abs(along - along(cellAt(along, line), line));
        if (across - across(line) >= tip - (tip - halfSide) * aside / (spacing / 2)) {
            line++;
        }
        int cell = cellAt(along, line);
        return layout.isPointyTop() ? GridPlaces.of(cell, line) : GridPlaces.of(line, cell);
    }

    /** From the centre, for a corner from 0 to 6. */
    public double cornerX(int corner) {
        return cornersX[corner];
    }

    public double cornerY(int corner) {
        return cornersY[corner];
    }

    double normalX(int edge) {
        return normalsX[edge];
    }

    double normalY(int edge) {
        return normalsY[edge];
    }

    /** How far a point, from the centre, lies outside the line of an edge. */
    double beyond(int edge, double x, double y) {
        return (x - cornersX[edge]) * normalsX[edge] + (y - cornersY[edge]) * normalsY[edge];
    }

    /** Whether a disc can pass through an edge that has a wall at each end. */
    boolean admits(int edge, double radius) {
        return radius <= halfEdges[edge] * (1 + 1e-9);
    }

    /** Whether a disc is too large to stand in a cell that has walls all round. */
    boolean isLarge(double radius) {
        return radius > inner * (1 + 1e-9);
    }

    /** How far from walls to hold a disc: a little more than its radius, but not so far as to close a gap that it fits. */
    public double standoff(double radius) {
        double skin = SKIN * scale;
        double standoff = radius + skin;
        if (!isLarge(radius)) {
            standoff = Math.min(standoff, inner - skin / 2);
            for (int edge = 0; edge < 3; edge++) {
                standoff = admits(edge, radius) ? Math.min(standoff, halfEdges[edge] - skin / 2) : standoff;
            }
        }
        return Math.max(standoff, radius / 2);
    }

    /** The room that routes leave for a disc. The gaps that large ones meet are of all widths, so they get their standoff. */
    double room(double radius) {
        return isLarge(radius) ? radius + 1.5 * SKIN * scale : radius;
    }

    /** Returns a radius in the plane's units, or refuses it. */
    public double requireRadius(double radius) {
        if (!(radius >= 0 && radius <= MOST_RADIUS * scale)) {
            throw new IllegalArgumentException("A radius cannot be " + radius / scale + " hexagons. Keep it from 0 to "
                    + MOST_RADIUS + "; for larger agents, use larger hexagons.");
        }
        return radius;
    }

    /** Far enough from the ends of int's range for axial sums. */
    private static int floor(double cells) {
        if (Double.isNaN(cells)) {
            throw new IllegalArgumentException("A position is NaN, so it lies in no cell. Check the game's physics.");
        }
        return Doubles.floorWithin(cells, 1 << 27);
    }
}
