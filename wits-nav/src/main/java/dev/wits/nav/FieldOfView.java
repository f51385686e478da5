package dev.wits.nav;

import dev.wits.nav.internal.sight.Sight;
import dev.wits.nav.internal.sight.View;

/**
 * The cells that can be seen from one cell of a grid, or from any of several. Walls hide what lies behind them, and so do doors that are not open.
 *
 * <p>An open cell is seen if the line between the two centres enters no wall. The line may graze a corner, but not pass
 * between two walls that meet at one. So sight is symmetric: whoever you see can see you. A wall is seen if any line from the
 * viewer's centre falls on it, or if it lies just beyond a seen open cell, as the corner of a room does. The viewer's own cell
 * is always seen, and hides nothing. On a grid that wraps, sight reaches less than half way round.
 *
 * <p>A view stays as it was taken, whatever becomes of the grid. Its work and memory follow the radius and not the map, and
 * looking again allocates nothing. One that is cleared or added to also holds a bit for each cell of the map.
 * One thread uses it at a time.
 */
public final class FieldOfView {
    private final Sight sight;

    /** Makes a view that sees nothing yet. */
    public FieldOfView(Grid grid) {
        sight = new Sight(grid.cells(), new View(grid.cells()));
    }

    /**
     * Looks all round, in place of what was seen before.
     *
     * @param radius in cells, 0 or more, and may be infinite; it reaches the cells where dx² + dy² ≤ radius²
     * @throws IllegalArgumentException if the cell is off the grid, or the radius is negative or NaN
     */
    public FieldOfView from(int x, int y, double radius) {
        sight.look(x, y, radius, 0, Sight.ALL_ROUND, false);
        return this;
    }

    /**
     * Looks within a cone, which holds a cell if its centre is inside or on the edge.
     *
     * @param facing in degrees from the grid's x towards its y: 0 looks right, and 90 down
     * @param angle the cone's whole width in degrees, from 0 to 360
     * @throws IllegalArgumentException also if the facing is not finite, or the angle is out of range
     */
    public FieldOfView from(int x, int y, double radius, double facing, double angle) {
        sight.look(x, y, radius, facing, angle, false);
        return this;
    }

    /** Looks as {@link #from(int, int, double)} does, but keeps what is seen already, so that a view can hold all that a side sees. */
    public FieldOfView add(int x, int y, double radius) {
        return add(x, y, radius, 0, Sight.ALL_ROUND);
    }

    /** Looks as {@link #from(int, int, double, double, double)} does, but keeps what is seen already. */
    public FieldOfView add(int x, int y, double radius, double facing, double angle) {
        sight.look(x, y, radius, facing, angle, true);
        return this;
    }

    /** Forgets all that is seen, before viewers are {@linkplain #add(int, int, double) added} afresh. */
    public FieldOfView clear() {
        sight.clear();
        return this;
    }

    /** Returns whether a cell is seen. Coordinates wrap where the grid does, and nothing is seen past another edge. */
    public boolean sees(int x, int y) {
        return sight.sees(x, y);
    }

    /** Returns how many cells are seen, walls included. */
    public int size() {
        return sight.count();
    }

    /** Visits each seen cell once, row by row. */
    public void forEach(GridSpace.CellVisitor visitor) {
        sight.forEach(visitor);
    }
}
