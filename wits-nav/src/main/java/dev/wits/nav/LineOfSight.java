package dev.wits.nav;

import dev.wits.nav.internal.cells.Segments;

/**
 * Whether a straight line is clear of walls, and of doors that are shut or locked. The answer is exact, and the same in
 * both directions. Any number of threads may ask at once.
 *
 * <p>The ends are taken as given: to look across an edge that wraps, name the far end by coordinates past that edge.
 * Past any other edge, everything is a wall.
 */
public final class LineOfSight {
    private LineOfSight() {}

    /** Returns whether the line between two cell centres touches no wall, not even at a corner. */
    public static boolean isClear(Grid grid, int fromX, int fromY, int toX, int toY) {
        return isClear(grid, Movement.EIGHT_WAY, fromX, fromY, toX, toY);
    }

    /**
     * Returns whether the line between two points of the world touches no wall, not even at a corner. Its ends may lie on
     * a wall's face. For a line with a width, use {@link GridSpace#canSweep}.
     */
    public static boolean isClear(GridSpace space, double fromX, double fromY, double toX, double toY) {
        return space.canSweep(fromX, fromY, toX, toY, 0);
    }

    /**
     * Returns whether an agent could move along the line between two cell centres. With a radius, the line must stay at least that far from
     * every wall. Without, it must enter no wall, and may touch a corner only where the corner rule would let a
     * diagonal step touch it.
     *
     * @throws IllegalArgumentException if the line spans more than {@link Grid#MAX_SIDE} cells on a grid that wraps
     */
    public static boolean isClear(Grid grid, Movement movement, int fromX, int fromY, int toX, int toY) {
        return Segments.isClearBetween(
                grid.cells(),
                grid.cells().clear(),
                Segments.corners(movement),
                movement.radius(),
                fromX,
                fromY,
                toX,
                toY);
    }
}
