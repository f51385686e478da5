package dev.wits.nav.hex;

import dev.wits.nav.NavLink;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.hex.HexField;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cost of the cheapest route from every hexagon to the nearest goal. Fill it once, and any number of agents walk down it. For the
 * cost of going <em>from</em> a cell, use a {@link HexReachField}.
 *
 * <p>The first read after an edit to the grid fills it afresh. It holds about 16 bytes a cell, and filling again allocates nothing.
 * Many threads may read a field at once, provided that none is filling it or editing the grid. Reading one that has never been filled
 * throws an {@code IllegalStateException}.
 */
public final class HexDistanceField {
    private final HexGrid grid;
    private final HexField field;

    /** Makes a field with no goals yet. */
    public HexDistanceField(HexGrid grid) {
        this.grid = grid;
        field = new HexField(grid.map);
    }

    /** Returns the grid that this field covers. */
    public HexGrid grid() {
        return grid;
    }

    /**
     * Makes a cell the only goal of the next fill.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public HexDistanceField setGoal(int x, int y) {
        grid.require("The goal", x, y);
        return clearGoals().addGoal(x, y);
    }

    /**
     * Adds a goal for the next fill. A goal in a wall, or where the agent does not fit, counts only once it is usable.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public HexDistanceField addGoal(int x, int y) {
        field.goals.add(grid.require("The goal", x, y));
        return this;
    }

    /** Removes every goal from the next fill. */
    public HexDistanceField clearGoals() {
        field.goals.size = 0;
        return this;
    }

    /**
     * Limits later fills to some kinds of shut door and of link. A shut door of any other kind is a wall.
     *
     * @param kinds the kinds, which are copied, or null for every kind, as at first
     */
    public HexDistanceField setKinds(@Nullable Set<String> kinds) {
        field.wanted.access = field.wanted.access.withKinds(kinds);
        return this;
    }

    /**
     * Makes the agent of later fills a disc. Up to 0.288 it goes wherever a point does. Up to 0.5 it fits any open cell, but cannot
     * step between two walls. A larger one needs room for all of it.
     *
     * @param radius where the distance between neighbouring centres is 1, from 0 to 16
     * @throws IllegalArgumentException if the radius is out of range
     */
    public HexDistanceField setRadius(double radius) {
        field.wanted.radius = field.wanted.shape.requireRadius(radius);
        return this;
    }

    /**
     * Keeps later fills out of the cells where other agents stand. One that stands on a goal is not in the way, so it can be chased.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link HexOccupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public HexDistanceField avoid(@Nullable HexOccupancy others, int asker) {
        HexOccupancy.apply(others, asker, field.wanted);
        return this;
    }

    /** Fills the whole field, outward from the goals. */
    public HexDistanceField fill() {
        field.fill(false);
        return this;
    }

    /**
     * Treats the goals as threats, and fills the field so that it leads away from them: to far ground rather than into the nearest
     * corner, and never through a threat's cell. In such a field, {@link #distance} is only a score: lower is safer.
     */
    public HexDistanceField fillFleeing() {
        field.fill(true);
        return this;
    }

    /**
     * Returns the cost of the cheapest route from a cell to a goal. It is infinite if there is none, or the cell is not usable or is
     * off the grid. Coordinates wrap where the grid does.
     */
    public double distance(int x, int y) {
        return field.read().cost(grid.map.cell(x, y));
    }

    /** Returns whether a route leads from a cell to a goal. */
    public boolean isReachable(int x, int y) {
        return distance(x, y) < Double.POSITIVE_INFINITY;
    }

    /**
     * Returns the {@linkplain HexLayout direction} of the first step of a cheapest route from a cell. It is {@link
     * HexLayout#NO_DIRECTION} at a goal, where there is no route, or where the route starts with a {@link #link}. From a cell that is
     * not usable, such as one that an agent stands on, it steps to the best usable neighbour.
     */
    public int direction(int x, int y) {
        return field.direction(grid.map.cell(x, y));
    }

    /** Returns the link to cross from a cell, if a cheapest route starts with one, and otherwise null. */
    public @Nullable NavLink link(int x, int y) {
        int arc = field.arc(grid.map.cell(x, y));
        return arc == CellLinks.NONE ? null : grid.map.passages.links().get(CellLinks.link(arc));
    }

    /**
     * Returns the column of the cell to go to next, by a step or a link. At a goal, or where there is no route, it is the cell's own.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public int nextX(int x, int y) {
        return Steps.x(field.next(grid.require("Cell", x, y)));
    }

    /** Returns the row that goes with {@link #nextX}. */
    public int nextY(int x, int y) {
        return Steps.y(field.next(grid.require("Cell", x, y)));
    }
}
