package dev.wits.nav.hex;

import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.hex.HexMap;
import dev.wits.nav.internal.hex.HexSmoother;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.space.RouteFacade;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list of hexagons from a start to a goal, both included, or the reason why there is none.
 *
 * <p>A route is a snapshot, which later edits to the grid leave alone. Pass the same one to query after query, and it reuses its
 * memory. Many threads may read a route while nothing is filling it.
 */
public final class HexRoute {
    private final CellRoute data = new CellRoute();
    private List<NavLink> links = List.of();
    private HexLayout layout = HexLayout.ODD_ROWS;

    /** Makes an empty route, for a finder or a field to fill. */
    public HexRoute() {}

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

    /**
     * Returns the {@linkplain HexLayout direction} in which the route moves to reach a point, even across an edge that wraps. It is
     * {@link HexLayout#NO_DIRECTION} for the start.
     */
    public int direction(int point) {
        int from = Math.max(0, require(point) - 1);
        return layout.direction(data.xs[from], data.ys[from], data.xs[point], data.ys[point]);
    }

    /** Returns the link that leads to a point from the one before, or null if the point is walked to or is the start. */
    public @Nullable NavLink link(int point) {
        return RouteFacade.link(data, links, require(point));
    }

    /** Returns the cost: that of each cell entered, each shut door and each link. It is infinite if there is no route. */
    public double cost() {
        return data.cost;
    }

    /** Returns the length in steps, whatever they cost, leaving out links. It is infinite if there is no route. */
    public double length() {
        double length = data.size == 0 ? Double.POSITIVE_INFINITY : 0;
        for (int point = 1; point < data.size; point++) {
            length += link(point) != null ? 0 : HexSmoother.length(layout, data, point - 1, point);
        }
        return length;
    }

    /** Returns how many cells the search expanded. It is 0 for a goal that was known to be cut off. */
    public long expanded() {
        return data.expanded;
    }

    /** Returns a line such as {@code found, cost 2.00: 0,0 0,1 1,2} or {@code none (goal blocked)}. */
    @Override
    public String toString() {
        return RouteFacade.describe(data, links);
    }

    /** Returns its data, to be overwritten with a route on a map. */
    CellRoute on(HexMap map) {
        links = map.passages.links();
        layout = map.layout;
        return data;
    }

    private int require(int point) {
        return RouteFacade.require(data, links, point);
    }
}
