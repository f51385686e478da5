package dev.wits.nav.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.hex.HexLines;
import dev.wits.nav.internal.space.GridPlaces;

/**
 * How hexagons are numbered in columns and rows, with the arithmetic that needs no map. Cell 0,0 is at the top left, and every
 * other row or column is shifted by half a cell. Cells may be anywhere within 100,000,000 of it, on either side.
 *
 * <p><em>Axial</em> coordinates q and r run along two straight lines of cells, so the same move always adds the same numbers.
 * Cell 0,0 is 0,0 in them too.
 *
 * <p>A <em>direction</em> is a number from 0 to 5, clockwise on a map whose row 0 is at the top. Any other number is taken modulo
 * 6, so {@code direction + 3} is the opposite one. With points at the top, 0 is east, then come south-east, south-west, west,
 * north-west and north-east. With flat tops, 0 is south-east, then come south, south-west, north-west, north and north-east.
 */
public enum HexLayout {
    /** Points at the top, and odd rows shifted right. In Tiled: stagger axis Y, index odd. */
    ODD_ROWS(true, 0),
    /** Points at the top, and even rows shifted right. In Tiled: stagger axis Y, index even. */
    EVEN_ROWS(true, 1),
    /** Flat tops, and odd columns shifted down. In Tiled: stagger axis X, index odd. */
    ODD_COLUMNS(false, 0),
    /** Flat tops, and even columns shifted down. In Tiled: stagger axis X, index even. */
    EVEN_COLUMNS(false, 1);

    /** The direction that stands for none. */
    public static final int NO_DIRECTION = -1;

    private final boolean pointy;
    private final int even;

    HexLayout(boolean pointy, int even) {
        this.pointy = pointy;
        this.even = even;
    }

    /** Returns true if hexagons have a point at the top, so that rows are shifted, and false if columns are. */
    public boolean isPointyTop() {
        return pointy;
    }

    /** Returns whether a row, or with flat tops a column, is one of those that are shifted. */
    public boolean isShifted(int rowOrColumn) {
        return (rowOrColumn & 1) != even;
    }

    /** Returns a cell's axial q, which grows in direction 0. */
    public int q(int x, int y) {
        return pointy ? x - ((y + even) >> 1) : x;
    }

    /** Returns a cell's axial r, which grows in direction 1. */
    public int r(int x, int y) {
        return pointy ? y : y - ((x + even) >> 1);
    }

    /** Returns the column of the cell at axial coordinates. */
    public int x(int q, int r) {
        return pointy ? q + ((r + even) >> 1) : q;
    }

    /** Returns the row of the cell at axial coordinates. */
    public int y(int q, int r) {
        return pointy ? r : r + ((q + even) >> 1);
    }

    /** Returns the column of a cell's neighbour. */
    public int neighborX(int x, int y, int direction) {
        return x(q(x, y) + HexLines.dq(direction), r(x, y) + HexLines.dr(direction));
    }

    /** Returns the row of a cell's neighbour. */
    public int neighborY(int x, int y, int direction) {
        return y(q(x, y) + HexLines.dq(direction), r(x, y) + HexLines.dr(direction));
    }

    /** Returns the direction that points most nearly from one cell to another, the lower of two, or {@link #NO_DIRECTION} if they are one. */
    public int direction(int fromX, int fromY, int toX, int toY) {
        return HexLines.direction(q(toX, toY) - q(fromX, fromY), r(toX, toY) - r(fromX, fromY));
    }

    /** Returns the number of steps from one cell to another, were nothing in the way. */
    public int distance(int fromX, int fromY, int toX, int toY) {
        return HexLines.steps(q(toX, toY) - q(fromX, fromY), r(toX, toY) - r(fromX, fromY));
    }

    /**
     * Visits the cells that are just so many steps from one, clockwise from direction 0. A ring of radius 0 is the cell itself.
     *
     * @throws IllegalArgumentException if the radius is negative
     */
    public void forEachInRing(int x, int y, int radius, CellVisitor visitor) {
        requireRadius(radius);
        for (int index = 0; index < HexLines.ringSize(radius); index++) {
            int q = q(x, y) + HexLines.ringQ(radius, index);
            int r = r(x, y) + HexLines.ringR(radius, index);
            visitor.visit(x(q, r), y(q, r));
        }
    }

    /**
     * Visits a cell and all that are up to so many steps from it, ring by ring.
     *
     * @throws IllegalArgumentException if the radius is negative
     */
    public void forEachWithin(int x, int y, int radius, CellVisitor visitor) {
        requireRadius(radius);
        for (int ring = 0; ring <= radius; ring++) {
            forEachInRing(x, y, ring, visitor);
        }
    }

    /**
     * Visits a shortest chain of neighbours that keeps to the straight line between two cells, with both ends. The chain from the
     * other end is the same one, backwards.
     */
    public void forEachOnLine(int fromX, int fromY, int toX, int toY, CellVisitor visitor) {
        int dq = q(toX, toY) - q(fromX, fromY);
        int dr = r(toX, toY) - r(fromX, fromY);
        int steps = HexLines.steps(dq, dr);
        for (int step = 0; step <= steps; step++) {
            long offset = HexLines.along(dq, dr, step);
            int q = q(fromX, fromY) + GridPlaces.column(offset);
            int r = r(fromX, fromY) + GridPlaces.row(offset);
            visitor.visit(x(q, r), y(q, r));
        }
    }

    static void requireRadius(int radius) {
        if (radius < 0) {
            throw new IllegalArgumentException("A ring's radius cannot be " + radius + ". Use 0 or more steps.");
        }
    }
}
