package dev.wits.nav;

import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.fields.Field;
import org.jspecify.annotations.Nullable;

/**
 * The cost of the cheapest route from every cell to the nearest goal. Fill it once, and any number of agents walk down
 * it by asking for the {@link #direction} at their cell. It uses the grid's doors and links as its movement {@linkplain
 * Movement#withKinds permits}.
 *
 * <p>Distances run <em>to</em> the goals. With costs or one-way links they differ from distances <em>from</em> the goals,
 * so a field whose goal is a unit does not give that unit's range of movement. A {@link ReachField} does.
 *
 * <p>After the grid is edited, the next read mends the field, and the result equals a fresh fill. A field reuses its
 * memory, about 7 bytes a cell or 11 with costs or links, so filling it again allocates nothing. Many threads may read a field at once, provided
 * that none is filling it or editing the grid.
 */
public final class DistanceField {
    private final Grid grid;
    private final Field field;

    /** Makes a field for 8-way movement, with no goals yet. */
    public DistanceField(Grid grid) {
        this(grid, Movement.EIGHT_WAY);
    }

    /** Makes a field with no goals yet. */
    public DistanceField(Grid grid, Movement movement) {
        this.grid = grid;
        field = new Field(grid.cells(), movement);
    }

    /** Returns the grid that this field covers. */
    public Grid grid() {
        return grid;
    }

    /** Returns the movement that this field measures. */
    public Movement movement() {
        return field.movement();
    }

    /**
     * Makes a cell the only goal of the next fill.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public DistanceField setGoal(int x, int y) {
        grid.cells().requireCell("The goal", x, y);
        return clearGoals().addGoal(x, y);
    }

    /**
     * Adds a goal for the next fill. A goal in a wall, or where the agent does not fit, counts only once it is usable.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public DistanceField addGoal(int x, int y) {
        grid.cells().requireCell("The goal", x, y);
        field.addGoal(x, y);
        return this;
    }

    /** Removes every goal from the next fill. */
    public DistanceField clearGoals() {
        field.clearGoals();
        return this;
    }

    /**
     * Makes later fills go round other agents, as they stand at the time of each fill. An agent standing on a goal is
     * not in the way, so it can be chased.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link Occupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public DistanceField avoid(@Nullable Occupancy others, int asker) {
        field.avoid(Occupancy.on(grid, others, "field"), asker);
        return this;
    }

    /** Fills the whole field, outward from the goals. */
    public DistanceField fill() {
        field.fill();
        return this;
    }

    /**
     * Fills outward from the goals and stops on reaching an agent's cell. Cells further from the goals than that one
     * read as unreachable.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public DistanceField fillUntil(int x, int y) {
        grid.cells().requireCell("The agent's cell", x, y);
        field.fillUntil(x, y);
        return this;
    }

    /**
     * Treats the goals as threats, and fills the field so that {@link #direction} leads away from them. It leads to far,
     * open ground rather than into a corner or a blind corridor, and never through a threat's cell. In such a field,
     * {@link #distance} is only a score: lower is safer.
     */
    public DistanceField fillFleeing() {
        field.fillFleeing();
        return this;
    }

    /**
     * Returns the cost of the cheapest route from a cell to a goal. It is infinite if there is none, or the cell is not
     * usable or is off the grid. Coordinates wrap where the grid does.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public double distance(int x, int y) {
        return field.distance(x, y);
    }

    /**
     * Returns whether a route leads from a cell to a goal.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public boolean isReachable(int x, int y) {
        return field.isReachable(x, y);
    }

    /**
     * Returns the first step of a cheapest route from a cell, or {@link Direction#NONE} at a goal, where there is no
     * route, or where the route starts with a {@link #link}. Of equal steps it takes the first in {@link Direction}'s order. From a cell that is not usable, such as one
     * that an agent has been pushed into, it steps to the best usable neighbour.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public Direction direction(int x, int y) {
        return Direction.of(field.step(x, y));
    }

    /**
     * Returns the link to cross from a cell, if that is cheaper than any step, and otherwise null. Where there is one,
     * {@link #direction} is {@link Direction#NONE}. Go on from the link's {@linkplain NavLink#exitX exit}.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public @Nullable NavLink link(int x, int y) {
        int arc = field.arc(x, y);
        return arc == CellLinks.NONE ? null : grid.passages().links().get(CellLinks.link(arc));
    }
}
