package dev.wits.nav;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds routes through a {@link Space} for one agent, and may keep that agent's settings and working memory. One thread
 * uses a router at a time, but the routers of one space may be on different threads. No route may depend on an earlier
 * one.
 */
@FunctionalInterface
public interface Router {
    /** Receives the points of a route. */
    @FunctionalInterface
    interface Waypoints {
        /** Takes the next point, in world units. */
        void add(double x, double y);

        /** Takes the next point from a space that has heights. By default it drops the height. */
        default void add(double x, double y, double height) {
            add(x, y);
        }

        /**
         * Hears that the route goes by a link from the last point to the next, which are the places of the link's ends.
         * By default it does nothing.
         */
        default void cross(NavLink link) {}
    }

    /**
     * Finds a route for a disc, as straight legs, and gives its points in order with both ends included. They run on past
     * an edge that wraps, so each leg is the plain difference of two points. With no route, it gives no points.
     *
     * @param fromX with {@code fromY}, the start in world units; the route begins at its {@linkplain Space#placeAt place}
     * @param toX with {@code toY}, the goal, which may be in a wall or off the map
     * @param radius in world units, 0 or more
     * @param nearest whether a goal that cannot be reached gets a route to the nearest place that can be
     * @return {@code REACHED} if the route ends at the goal's place, and otherwise why not: usually {@code
     *     START_BLOCKED}, {@code GOAL_BLOCKED} or {@code UNREACHABLE}, and never {@code UNFINISHED}. A trip throws if a
     *     route that is called {@code REACHED} ends elsewhere.
     */
    Route.Reason find(
            double fromX, double fromY, double toX, double toY, double radius, boolean nearest, Waypoints route);

    /** Finds a route between two points with {@linkplain Space#atHeight heights}. By default it ignores them. */
    default Route.Reason find(
            double fromX,
            double fromY,
            double fromHeight,
            double toX,
            double toY,
            double toHeight,
            double radius,
            boolean nearest,
            Waypoints route) {
        return find(fromX, fromY, toX, toY, radius, nearest, route);
    }

    /**
     * Limits later routes to some kinds of shut {@link Door} and of {@link NavLink}. A shut door of any other kind is a wall.
     * By default it does nothing, which suits a space that has neither.
     *
     * @param kinds the kinds that this agent can use, or null for every kind, as at first
     */
    default void setKinds(@Nullable Set<String> kinds) {}

    /**
     * Keeps later routes from certain doors, while they are shut, and from certain links, whatever their kinds. Each call
     * takes the place of the last, and the lists are not kept. By default it does nothing.
     */
    default void exclude(List<Door> doors, List<NavLink> links) {}

    /**
     * Makes later routes go round other agents where they can. By default a router has no grid, and accepts only null.
     *
     * @param others the overlay, or null for none
     * @param asker this agent's number in it
     * @throws IllegalArgumentException if the space is not on the overlay's grid
     */
    default void avoid(@Nullable Occupancy others, int asker) {
        if (others != null) {
            throw new IllegalArgumentException("An occupancy belongs to a grid, and this space is not on one."
                    + " Use a GridSpace, or have the space's own router go round other agents.");
        }
    }

    /**
     * Adds costs to later routes. By default a router has no grid, and accepts only null.
     *
     * @param overlay the costs, or null for none
     * @throws IllegalArgumentException if the space is not on a grid
     */
    default void setOverlay(@Nullable CostOverlay overlay) {
        if (overlay != null) {
            throw new IllegalArgumentException("A cost overlay gives costs to cells, and this space has none."
                    + " Use a GridSpace or a HexSpace, or have the space's own router add the costs.");
        }
    }
}
