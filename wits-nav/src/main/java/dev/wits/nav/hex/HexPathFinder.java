package dev.wits.nav.hex;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.internal.hex.HexPlanner;
import dev.wits.nav.internal.hex.Strides;
import dev.wits.nav.internal.query.CellRoute;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest route between two hexagons. A step costs what the cell that it enters does, and routes use the grid's doors
 * and links. Across open ground a route keeps close to the straight line.
 *
 * <p>Keep a finder and use it for all your agents: it holds about 16 bytes a cell, and follows edits to the grid by itself. It answers
 * one query at a time, so give each thread its own. Settings stay until they are changed. A route never depends on earlier queries.
 *
 * <p>A goal that is cut off costs one search of the smaller side. Until the grid or the agent changes, later queries between
 * those sides are answered with no search.
 */
public final class HexPathFinder {
    private final HexGrid grid;
    private final Strides strides;
    private final HexPlanner planner;

    /** Makes a finder. */
    public HexPathFinder(HexGrid grid) {
        this.grid = grid;
        strides = new Strides(grid.map);
        planner = new HexPlanner(strides, true);
    }

    /** Returns the grid that this finder searches. */
    public HexGrid grid() {
        return grid;
    }

    /**
     * Sets whether a goal that cannot be reached gets a partial route rather than none. That route ends at the reachable cell with
     * the least {@linkplain HexGrid#distance distance} to the goal and, of equally near cells, at the cheapest to reach.
     */
    public HexPathFinder setNearest(boolean nearest) {
        planner.nearest = nearest;
        return this;
    }

    /**
     * Sets whether routes are straight lines at any angle between cell centres, rather than single steps. A line costs its length
     * times the cost of the steps' ground, and crosses none that is dearer, so a smooth route never costs more.
     */
    public HexPathFinder setSmooth(boolean smooth) {
        planner.smooth = smooth;
        return this;
    }

    /**
     * Limits later routes to some kinds of shut door and of link. A shut door of any other kind is a wall.
     *
     * @param kinds the kinds, which are copied, or null for every kind, as at first
     */
    public HexPathFinder setKinds(@Nullable Set<String> kinds) {
        strides.access = strides.access.withKinds(kinds);
        return this;
    }

    /**
     * Makes the agent of later routes a disc. Up to 0.288 it goes wherever a point does. Up to 0.5 it fits any open cell, but cannot
     * step between two walls. A larger one needs room for all of it.
     *
     * @param radius where the distance between neighbouring centres is 1, from 0 to 16
     * @throws IllegalArgumentException if the radius is out of range
     */
    public HexPathFinder setRadius(double radius) {
        strides.radius = strides.shape.requireRadius(radius);
        return this;
    }

    /**
     * Keeps later routes out of the cells where other agents stand. One that stands on a goal is not in the way, so it can be chased.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link HexOccupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public HexPathFinder avoid(@Nullable HexOccupancy others, int asker) {
        HexOccupancy.apply(others, asker, strides);
        return this;
    }

    /** Adds costs to later routes, or forbids cells to them, without editing the grid. Null stands for no overlay. */
    public HexPathFinder setOverlay(@Nullable CostOverlay overlay) {
        strides.overlay = overlay;
        return this;
    }

    /**
     * Returns a new route from one cell to another.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public HexRoute find(int startX, int startY, int goalX, int goalY) {
        return find(startX, startY, goalX, goalY, new HexRoute());
    }

    /**
     * Overwrites a route and returns it. Once the finder and the route have grown to fit, this allocates nothing.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public HexRoute find(int startX, int startY, int goalX, int goalY, HexRoute route) {
        CellRoute data = route.on(grid.map);
        planner.work.spent = 0;
        planner.begin(grid.require("The start", startX, startY), grid.require("The goal", goalX, goalY), data);
        planner.run(data);
        return route;
    }
}
