package dev.wits.nav;

import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.space.RouteFacade;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query: a list of cells from the start to the goal, both included, or the reason why there is none.
 *
 * <p>A route is a snapshot, which later edits to the grid leave alone. Pass the same one to query after query, and it
 * reuses its memory. Many threads may read a route while no finder is filling it.
 */
public final class Route {
    /** How far a route goes. */
    public enum Status {
        /** It ends at the goal. */
        FOUND,
        /** It ends at the reachable cell that is nearest to the goal. */
        PARTIAL,
        /** It has no points. */
        NONE
    }

    /** Why a search ended as it did. */
    public enum Reason {
        /** The goal was reached. */
        REACHED,
        /** The start is a wall, or too near one for the agent's radius. */
        START_BLOCKED,
        /** The goal is a wall, or too near a wall or another agent for the agent's radius. */
        GOAL_BLOCKED,
        /** Walls or other agents cut the goal off from the start. */
        UNREACHABLE,
        /** The agent starts too fast to brake or turn before it hits a wall. */
        TOO_FAST,
        /** The search met its stated size limit. If there is a route, it may not be the best. */
        SEARCH_LIMIT,
        /** No search has finished yet. */
        UNFINISHED
    }

    private final CellRoute data = new CellRoute();
    private List<NavLink> links = List.of();

    /** Makes an empty route, for a finder or a field to fill. */
    public Route() {}

    /** Returns how far the route goes. */
    public Status status() {
        return data.status;
    }

    /** Returns why the search ended as it did. */
    public Reason reason() {
        return data.reason;
    }

    /** Returns whether the route ends at the goal. */
    public boolean isFound() {
        return data.status == Status.FOUND;
    }

    /** Returns the number of points: every cell on the way or, for a smooth route, the ends, the turns and the ends of links. */
    public int size() {
        return data.size;
    }

    /** Returns the column of a point, counted from 0 at the start. */
    public int x(int point) {
        return data.x(require(point));
    }

    /** Returns the row of a point, counted from 0 at the start. */
    public int y(int point) {
        return data.y(require(point));
    }

    /** Returns how many columns the route moves to reach a point, even across an edge that wraps; 0 for the start. */
    public int dx(int point) {
        return data.dx(require(point));
    }

    /** Returns how many rows the route moves to reach a point, even across an edge that wraps; 0 for the start. */
    public int dy(int point) {
        return data.dy(require(point));
    }

    /** Returns the link that leads to a point from the one before, or null if the point is walked to or is the start. */
    public @Nullable NavLink link(int point) {
        return RouteFacade.link(data, links, require(point));
    }

    /** Returns the cost, which is the length if every cell costs 1 and no link is crossed. It is infinite if there is no route. */
    public double cost() {
        return data.cost;
    }

    /** Returns the length in cells, whatever they cost, leaving out links. It is infinite if there is no route. */
    public double length() {
        double length = data.size == 0 ? Double.POSITIVE_INFINITY : 0;
        for (int point = 1; point < data.size; point++) {
            length += link(point) != null ? 0 : Segments.length(dx(point), dy(point));
        }
        return length;
    }

    /** Returns the time that the route takes, or NaN if there is no route or it was found without momentum. */
    public double seconds() {
        return data.seconds;
    }

    /** Returns the speed at which to pass a point, or NaN if the route was found without momentum. */
    public double speed(int point) {
        require(point);
        return Double.isNaN(data.seconds) ? Double.NaN : data.speeds[point];
    }

    /** Returns how much work the search has done, in the units of {@link PathFinder#resume}'s budget. */
    public long expanded() {
        return data.expanded;
    }

    /** Returns a line such as {@code found, cost 2.41: 0,0 1,1 2,1} or {@code none (goal blocked)}. */
    @Override
    public String toString() {
        return RouteFacade.describe(data, links);
    }

    CellRoute data() {
        return data;
    }

    void setLinks(List<NavLink> ofGrid) {
        links = ofGrid;
    }

    private int require(int point) {
        return RouteFacade.require(data, links, point);
    }
}
