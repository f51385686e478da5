package dev.wits.nav.hex;

import dev.wits.nav.CellTest;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Reach;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.hex.HexFlood;
import dev.wits.nav.internal.hex.Strides;
import dev.wits.nav.internal.query.CellRoute;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What it costs to go <em>from</em> a hexagon to each of those around it, up to a limit: a unit's range of movement. A {@link
 * HexDistanceField} measures the other way, <em>to</em> its goals.
 *
 * <p>It holds about 12 bytes a cell. Its work follows the area reached and not the map, and filling again allocates nothing. The
 * costs stay as they were filled, whatever becomes of the grid. One thread uses a field at a time.
 */
public final class HexReachField {
    private final HexGrid grid;
    private final Strides strides;
    private final HexFlood flood;
    private final Reach reach;
    private @Nullable CellTest stops;

    /** Makes a field that reaches nothing yet. */
    public HexReachField(HexGrid grid) {
        this.grid = grid;
        reach = new Reach(grid.map.grid);
        strides = new Strides(grid.map);
        flood = new HexFlood(strides);
    }

    /**
     * Makes a cell the only source of later fills.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public HexReachField setSource(int x, int y) {
        reach.addSource(x, y, true);
        return this;
    }

    /**
     * Adds a source, so that each cost is that from the nearest. A source where the agent does not fit reaches nothing.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public HexReachField addSource(int x, int y) {
        reach.addSource(x, y, false);
        return this;
    }

    /** Sets whether later fills count every cell as costing 1, shut doors too. That suits sound, which mud does not slow. */
    public HexReachField setIgnoringCosts(boolean ignoring) {
        strides.ignoresCosts = ignoring;
        return this;
    }

    /**
     * Limits later fills to some kinds of shut door and of link. A shut door of any other kind is a wall.
     *
     * @param kinds the kinds, which are copied, or null for every kind, as at first
     */
    public HexReachField setKinds(@Nullable Set<String> kinds) {
        strides.access = strides.access.withKinds(kinds);
        return this;
    }

    /**
     * Makes the agent of later fills a disc. Up to 0.288 it goes wherever a point does. Up to 0.5 it fits any open cell, but cannot
     * step between two walls. A larger one needs room for all of it.
     *
     * @param radius where the distance between neighbouring centres is 1, from 0 to 16
     * @throws IllegalArgumentException if the radius is out of range
     */
    public HexReachField setRadius(double radius) {
        strides.radius = strides.shape.requireRadius(radius);
        return this;
    }

    /**
     * Keeps later fills out of the cells where other agents stand.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link HexOccupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public HexReachField avoid(@Nullable HexOccupancy others, int asker) {
        HexOccupancy.apply(others, asker, strides);
        return this;
    }

    /** Adds costs to later fills, or forbids cells to them, without editing the grid. Null stands for no overlay. */
    public HexReachField setOverlay(@Nullable CostOverlay overlay) {
        strides.overlay = overlay;
        return this;
    }

    /**
     * Names the cells that later fills may enter but not leave, such as those in an enemy's zone of control. A source can always be left.
     *
     * @param stops asked at most once about each cell that a fill reaches, or null for no such cells
     */
    public HexReachField setStops(@Nullable CellTest stops) {
        this.stops = stops;
        return this;
    }

    /**
     * Finds every cell that costs no more than a limit to reach.
     *
     * @param limit 0 or more, and may be infinite
     * @throws IllegalArgumentException if the limit is negative or NaN
     * @throws IllegalStateException if there is no source
     */
    public HexReachField fillWithin(double limit) {
        flood.clear(false, reach.begin(limit));
        strides.begin();
        CellList sources = reach.sources;
        for (int i = 0; i < sources.size; i++) {
            strides.startAt(sources.items[i]);
        }
        for (int i = 0; i < sources.size; i++) {
            if (strides.isUsable(sources.items[i])) {
                flood.addSource(sources.items[i], 0);
            }
        }
        for (int cell = flood.settle(); cell != HexFlood.NONE; cell = flood.settle()) {
            reach.reached.add(cell);
            if (stops == null || flood.cost(cell) == 0 || !stops.test(Steps.x(cell), Steps.y(cell))) {
                flood.expand(cell);
            }
        }
        return this;
    }

    /** Returns the cost of going to a cell, which is infinite if it was not reached. Coordinates wrap where the grid does. */
    public double distance(int x, int y) {
        return flood.cost(grid.map.cell(x, y));
    }

    /** Returns whether a cell was reached. */
    public boolean isReachable(int x, int y) {
        return distance(x, y) < Double.POSITIVE_INFINITY;
    }

    /** Returns a new route, as {@link #routeTo(int, int, HexRoute)} fills it. */
    public HexRoute routeTo(int x, int y) {
        return routeTo(x, y, new HexRoute());
    }

    /**
     * Overwrites a route with the cheapest way from a source to a cell, and returns it. This takes no search. A cell that was not
     * reached is {@code UNREACHABLE}.
     */
    public HexRoute routeTo(int x, int y, HexRoute route) {
        CellRoute data = route.on(grid.map);
        data.expanded = 0;
        if (isReachable(x, y)) {
            flood.trace(grid.map.cell(x, y), data);
            data.setOutcome(grid.map.grid, Status.FOUND, Reason.REACHED);
        } else {
            data.setNone(Reason.UNREACHABLE);
        }
        return route;
    }

    /** Returns how many cells were reached, the sources included. */
    public int size() {
        return reach.reached.size;
    }

    /** Returns the column of a reached cell. They are numbered from 0 to {@code size() - 1}, cheapest first. */
    public int x(int index) {
        return Steps.x(reach.cell(index));
    }

    /** Returns the row that goes with {@link #x}. */
    public int y(int index) {
        return Steps.y(reach.cell(index));
    }
}
