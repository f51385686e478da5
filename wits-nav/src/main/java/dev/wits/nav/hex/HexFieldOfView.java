package dev.wits.nav.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.hex.HexView;

/**
 * The hexagons that can be seen from one. Walls hide what lies behind them, and so do doors that are not open.
 *
 * <p>A cell is seen if it {@linkplain HexGrid#isClear is in sight}, so whoever you see can see you. A wall is also seen if it is
 * beside a seen open cell and no nearer than that cell, so all the walls of a room are. The viewer's own cell is always seen, and
 * hides nothing. On a grid that wraps, sight reaches less than half way round.
 *
 * <p>A view stays as it was taken, whatever becomes of the grid. Its work and memory follow what is seen and not the map, and looking
 * again allocates nothing. One thread uses it at a time.
 */
public final class HexFieldOfView {
    private final HexGrid grid;
    private final HexView view;

    /** Makes a view that sees nothing yet. */
    public HexFieldOfView(HexGrid grid) {
        this.grid = grid;
        view = new HexView(grid.map);
    }

    /**
     * Looks all round.
     *
     * @param radius in steps, 0 or more, and may be infinite
     * @throws IllegalArgumentException if the cell is off the grid, or the radius is negative or NaN
     */
    public HexFieldOfView from(int x, int y, double radius) {
        int cell = grid.require("The viewer's cell", x, y);
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("A view's radius cannot be " + radius + ". Use 0 or more steps.");
        }
        view.look(cell, radius);
        return this;
    }

    /**
     * Looks within a cone, which holds a cell if its centre is inside or on the edge.
     *
     * @param facing in degrees, where 0 looks right and 90 down. A {@linkplain HexLayout direction} is at 60 times its number, and
     *     30 more with flat tops.
     * @param angle the cone's whole width in degrees, from 0 to 360
     * @throws IllegalArgumentException also if the facing is not finite, or the angle is out of range
     */
    public HexFieldOfView from(int x, int y, double radius, double facing, double angle) {
        if (!Double.isFinite(facing) || !(angle >= 0 && angle <= 360)) {
            throw new IllegalArgumentException("A cone cannot face " + facing + " degrees and be " + angle
                    + " wide. Use a finite facing, and a width from 0 to 360.");
        }
        from(x, y, radius);
        if (angle < 360) {
            view.cutToCone(facing, angle / 2);
        }
        return this;
    }

    /** Returns whether a cell is seen. Coordinates wrap where the grid does, and nothing is seen past another edge. */
    public boolean sees(int x, int y) {
        return view.sees(grid.map.cell(x, y));
    }

    /** Returns how many cells are seen, walls included. */
    public int size() {
        return view.seen.size;
    }

    /** Visits each seen cell once, starting with the viewer's own. */
    public void forEach(CellVisitor visitor) {
        for (int i = 0; i < view.seen.size; i++) {
            visitor.visit(Steps.x(view.seen.items[i]), Steps.y(view.seen.items[i]));
        }
    }
}
