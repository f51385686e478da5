package dev.wits.nav.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.hex.HexView;
import dev.wits.nav.internal.sight.Sight;

/**
 * The hexagons that can be seen from one, or from any of several. Walls hide what lies behind them, and so do doors that are not open.
 *
 * <p>A cell is seen if it {@linkplain HexGrid#isClear is in sight}, so whoever you see can see you. A wall is also seen if it is
 * beside a seen open cell and no nearer than that cell, so all the walls of a room are. The viewer's own cell is always seen, and
 * hides nothing. On a grid that wraps, sight reaches less than half way round.
 *
 * <p>A view stays as it was taken, whatever becomes of the grid. Its work and memory follow what is seen and not the map, and looking
 * again allocates nothing. One that is cleared or added to also holds a bit for each cell of the map.
 * One thread uses it at a time.
 */
public final class HexFieldOfView {
    private final Sight sight;

    /** Makes a view that sees nothing yet. */
    public HexFieldOfView(HexGrid grid) {
        sight = new Sight(grid.map.grid, new HexView(grid.map));
    }

    /**
     * Looks all round, in place of what was seen before.
     *
     * @param radius in steps, 0 or more, and may be infinite
     * @throws IllegalArgumentException if the cell is off the grid, or the radius is negative or NaN
     */
    public HexFieldOfView from(int x, int y, double radius) {
        sight.look(x, y, radius, 0, Sight.ALL_ROUND, false);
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
        sight.look(x, y, radius, facing, angle, false);
        return this;
    }

    /** Looks as {@link #from(int, int, double)} does, but keeps what is seen already, so that a view can hold all that a side sees. */
    public HexFieldOfView add(int x, int y, double radius) {
        return add(x, y, radius, 0, Sight.ALL_ROUND);
    }

    /** Looks as {@link #from(int, int, double, double, double)} does, but keeps what is seen already. */
    public HexFieldOfView add(int x, int y, double radius, double facing, double angle) {
        sight.look(x, y, radius, facing, angle, true);
        return this;
    }

    /** Forgets all that is seen, before viewers are {@linkplain #add(int, int, double) added} afresh. */
    public HexFieldOfView clear() {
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

    /** Visits each seen cell once. */
    public void forEach(CellVisitor visitor) {
        sight.forEach(visitor);
    }
}
