package dev.wits.nav;

/**
 * Finds routes through a {@link Space} a little at a time, for a route service. Only a game that writes its own space, and
 * wants its searches spread over frames, needs this. One thread uses it, while none edits the map.
 *
 * <p>Work is counted, never timed. A unit should take about a nanosecond. The routes, and the work of each, may depend only
 * on the arguments and on the map as it was at {@link #begin}: not on later edits, on earlier searches, or on how the work
 * was divided. A search is never saved, since a save finishes it first.
 */
public interface RouteSearch {
    /**
     * Sets out to find routes to one goal, dropping any that is under way. The arguments are as for {@link Router#find}.
     *
     * @param agent a router of this space, which says what doors and links may be used; it stays unchanged until the
     *     first {@link #advance}
     * @param starts how many routes will be asked for: 1, unless the search {@linkplain #isShared is shared}
     */
    void begin(Router agent, double toX, double toY, double radius, boolean nearest, int starts);

    /** Does the same for a goal with a {@linkplain Space#atHeight height}. By default it ignores that. */
    default void begin(
            Router agent, double toX, double toY, double toHeight, double radius, boolean nearest, int starts) {
        begin(agent, toX, toY, radius, nearest, starts);
    }

    /** Sets out on the next route, once the last is done. */
    void startFrom(double x, double y);

    /** Does the same from a start with a height. By default it ignores that. */
    default void startFrom(double x, double y, double height) {
        startFrom(x, y);
    }

    /**
     * Goes on with the route until it is done, or has taken at least so much work.
     *
     * @param work from 1
     * @return the work done since this method last returned, which should pass {@code work} by little
     */
    long advance(long work);

    /**
     * Gives the route as {@link Router#find} does. It is called after each {@link #advance}.
     *
     * @return {@code UNFINISHED}, with no points, if the route is not done
     */
    Route.Reason collect(Router.Waypoints route);

    /** Returns whether it gains by being given many starts for one goal. By default it does not. */
    default boolean isShared() {
        return false;
    }
}
