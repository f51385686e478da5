package dev.wits.nav;

import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.fields.OutwardFill;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What it costs to go <em>from</em> a cell to each of those around it, up to a limit: a unit's range of movement, or how far
 * a sound carries. Each cost is that of the route which a {@link PathFinder} would give. A {@link DistanceField} measures the
 * other way, <em>to</em> its goals.
 *
 * <p>Work and memory follow the area reached and not the map, and filling again allocates nothing. The costs stay as they
 * were filled, whatever becomes of the grid. One thread uses a field at a time.
 */
public final class ReachField {
    private final Grid grid;
    private final OutwardFill fill;

    /** Makes a field for 8-way movement, which reaches nothing yet. */
    public ReachField(Grid grid) {
        this(grid, Movement.EIGHT_WAY);
    }

    /** Makes a field that reaches nothing yet. */
    public ReachField(Grid grid, Movement movement) {
        this.grid = grid;
        fill = new OutwardFill(grid.cells(), Objects.requireNonNull(movement, "movement"));
    }

    /** Sets the movement that later fills measure. */
    public ReachField setMovement(Movement movement) {
        fill.movement = Objects.requireNonNull(movement, "movement");
        return this;
    }

    /**
     * Makes a cell the only source of later fills.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public ReachField setSource(int x, int y) {
        fill.reach.addSource(x, y, true);
        return this;
    }

    /**
     * Adds a source, so that each cost is that from the nearest. A source where the agent does not fit reaches nothing.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public ReachField addSource(int x, int y) {
        fill.reach.addSource(x, y, false);
        return this;
    }

    /** Sets whether later fills count every cell as costing 1, shut doors too. That suits sound, which mud does not slow. */
    public ReachField setIgnoringCosts(boolean ignoring) {
        fill.ignoresCosts = ignoring;
        return this;
    }

    /** Adds costs to later fills, or forbids cells to them, without editing the grid. Null stands for no overlay. */
    public ReachField setOverlay(@Nullable CostOverlay overlay) {
        fill.overlay = overlay;
        return this;
    }

    /**
     * Keeps later fills out of the cells that other agents take.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link Occupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public ReachField avoid(@Nullable Occupancy others, int asker) {
        fill.others = Occupancy.on(grid, others, "field");
        fill.asker = asker;
        return this;
    }

    /**
     * Names the cells that later fills may enter but not leave, such as those in an enemy's zone of control. A source can always be left.
     *
     * @param stops asked at most once about each cell that a fill reaches, or null for no such cells
     */
    public ReachField setStops(@Nullable CellTest stops) {
        fill.stops = stops;
        return this;
    }

    /**
     * Finds every cell that costs no more than a limit to reach.
     *
     * @param limit 0 or more, and may be infinite
     * @throws IllegalArgumentException if the limit is negative or NaN
     * @throws IllegalStateException if there is no source
     */
    public ReachField fillWithin(double limit) {
        fill.fill(limit);
        return this;
    }

    /** Returns the cost of going to a cell, which is infinite if it was not reached. Coordinates wrap where the grid does. */
    public double distance(int x, int y) {
        return fill.cost(x, y);
    }

    /** Returns whether a cell was reached. */
    public boolean isReachable(int x, int y) {
        return distance(x, y) < Double.POSITIVE_INFINITY;
    }

    /** Returns a new route, as {@link #routeTo(int, int, Route)} fills it. */
    public Route routeTo(int x, int y) {
        return routeTo(x, y, new Route());
    }

    /**
     * Overwrites a route with the cheapest way from a source to a cell, and returns it. This takes no search. A cell that was not
     * reached is {@code UNREACHABLE}.
     */
    public Route routeTo(int x, int y, Route route) {
        route.setLinks(grid.passages().links());
        fill.trace(x, y, route.data());
        return route;
    }

    /** Returns how many cells were reached, the sources included. */
    public int size() {
        return fill.reach.reached.size;
    }

    /** Returns the column of a reached cell. They are numbered from 0 to {@code size() - 1}, cheapest first. */
    public int x(int index) {
        return Steps.x(fill.reach.cell(index));
    }

    /** Returns the row that goes with {@link #x}. */
    public int y(int index) {
        return Steps.y(fill.reach.cell(index));
    }
}
