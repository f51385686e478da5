package dev.wits.nav;

import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.sight.View;

/**
 * The cells that can be seen from one cell of a grid. Walls hide what lies behind them, and so do doors that are not open.
 *
 * <p>An open cell is seen if the line between the two centres enters no wall. The line may graze a corner, but not pass
 * between two walls that meet at one. So sight is symmetric: whoever you see can see you. A wall is seen if any line from the
 * viewer's centre falls on it, or if it lies just beyond a seen open cell, as the corner of a room does. The viewer's own cell
 * is always seen, and hides nothing. On a grid that wraps, sight reaches less than half way round.
 *
 * <p>A view stays as it was taken, whatever becomes of the grid. Its work and memory follow the radius and not the map, and
 * looking again allocates nothing. One thread uses it at a time.
 */
public final class FieldOfView {
    private final Grid grid;
    private final View view;

    /** Makes a view that sees nothing yet. */
    public FieldOfView(Grid grid) {
        this.grid = grid;
        view = new View(grid.cells());
    }

    /**
     * Looks all round.
     *
     * @param radius in cells, 0 or more, and may be infinite; it reaches the cells where dx² + dy² ≤ radius²
     * @throws IllegalArgumentException if the cell is off the grid, or the radius is negative or NaN
     */
    public FieldOfView from(int x, int y, double radius) {
        grid.cells().requireCell("The viewer's cell", x, y);
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("A view's radius cannot be " + radius + ". Use 0 or more cells.");
        }
        view.look(x, y, radius);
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
        if (!Double.isFinite(facing) || !(angle >= 0 && angle <= 360)) {
            throw new IllegalArgumentException("A cone cannot face " + facing + " degrees and be " + angle
                    + " wide. Use a finite facing, and a width from 0 to 360.");
        }
        from(x, y, radius);
        if (angle < 360) {
            view.cutToCone(Doubles.toRadians(facing % 360), Doubles.toRadians(angle / 2));
        }
        return this;
    }

    /** Returns whether a cell is seen. Coordinates wrap where the grid does, and nothing is seen past another edge. */
    public boolean sees(int x, int y) {
        return view.sees(x, y);
    }

    /** Returns how many cells are seen, walls included. */
    public int size() {
        return view.count();
    }

    /** Visits each seen cell once, row by row. */
    public void forEach(GridSpace.CellVisitor visitor) {
        view.forEach(visitor);
    }
}
