package dev.wits.nav;

/** One step on a grid. North is towards row 0. */
public enum Direction {
    /** One row up. */
    NORTH(0, -1),
    /** One column right. */
    EAST(1, 0),
    /** One row down. */
    SOUTH(0, 1),
    /** One column left. */
    WEST(-1, 0),
    /** Up and right. */
    NORTH_EAST(1, -1),
    /** Down and right. */
    SOUTH_EAST(1, 1),
    /** Down and left. */
    SOUTH_WEST(-1, 1),
    /** Up and left. */
    NORTH_WEST(-1, -1),
    /** No step. */
    NONE(0, 0);

    private static final Direction[] ALL = values();

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the change of column: -1, 0 or 1. */
    public int dx() {
        return dx;
    }

    /** Returns the change of row: -1, 0 or 1. */
    public int dy() {
        return dy;
    }

    /** The constants are in the order in which {@code Steps} numbers them. */
    static Direction of(int step) {
        return ALL[step];
    }
}
