package dev.wits.nav;

import dev.wits.nav.internal.space.WholeSearch;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an agent can go: the map as trips, steering and collisions see it. Grids, hexagons, meshes and graphs each have one, and a
 * game can write its own. Agents are discs. Positions, radii and distances are finite numbers in world units, and a
 * radius is 0 or more.
 *
 * <p>A space needs six methods: {@link #scale}, {@link #version}, {@link #router}, {@link #isClear}, {@link #nearestPlace} and
 * {@link #visitWalls}. The others have defaults, which suit a flat map with nothing but walls.
 *
 * <ul>
 *   <li>For a space with doors or links: {@link #doors}, {@link #links}, {@link #shutDoorOn}.
 *   <li>For a space whose edges wrap: {@link #offsetX}, {@link #offsetY}, {@link #wrapPlace}.
 *   <li>For a space with floors above floors: {@link #atHeight}, {@link #groundAt}, {@link #floorAbove}, {@link #placeHeight}, {@link #groundAhead}, {@link #sharesFloor}.
 *   <li>For a space that names its own places, as a grid does its cells: {@link #placeAt}, {@link #placeX}, {@link #placeY}, {@link #legLength}.
 *   <li>For a route service that spreads searches over frames: {@link #search}.
 *   <li>For a space that has quicker or closer answers than the defaults: {@link #fits}, {@link #canSweep}, {@link #canTouch}, {@link #standoff}, {@link #hugsCorners}, {@link #costUnit}.
 * </ul>
 *
 * <p>A <em>place</em> is a point that the space has named with one {@code long}. A trip keeps its route as places, in
 * its mind and so in saves. A place must therefore mean the same after an edit, and in the next run of the game.
 *
 * <p>A {@link Door} that is locked is a wall. One that is only shut is a wall to {@link #visitWalls}, {@link #canSweep}
 * and {@link #canTouch}, which serve bodies, but not to {@link #isClear} and {@link #fits}, which serve routes.
 *
 * <p>A space may have floors above floors. Each question is then put to the space {@linkplain #atHeight at the height} of
 * its first point. A height of NaN is one that is not known, and stands for the lowest floor. A flat space ignores heights.
 *
 * <p>Any number of threads may ask at once, while none edits the map. No answer may depend on an earlier question, or a
 * game would go on differently after a load. All methods but {@link #router} and {@link #search} may be called in every tick, and should
 * not allocate.
 */
public interface Space {
    /** What {@link #nearestPlace} returns when it finds none. No place has this value. */
    long NOWHERE = Long.MIN_VALUE;

    // Required.

    /**
     * Returns the size of the map's finest detail, such as a cell or a narrow door: above 0, and always the same. A
     * trip's tolerances are shares of it; for one, a trip arrives within a quarter of it.
     */
    double scale();

    /**
     * Returns a number that changes with every edit to walls, doors or links, so that routes are checked only then. This object must
     * never give one number for two sets of walls, so count a rollback as one more edit. It need not be saved.
     */
    long version();

    /** Returns a new router, for one agent. */
    Router router();

    /**
     * Returns whether a disc can go straight from one point to another. It must be true of each leg of a route that has
     * just been found for that radius. Either point may lie beyond an edge that wraps.
     */
    boolean isClear(double fromX, double fromY, double toX, double toY, double radius);

    /**
     * Returns where a route can start for a disc at a point: the nearest place that it fits, with no wall between. A
     * body that has been pushed against a wall needs this, so look about twice the {@linkplain #scale scale} away.
     *
     * @return a place, or {@link #NOWHERE}
     */
    long nearestPlace(double x, double y, double radius);

    /**
     * Tells a probe of each wall that is nearer to its centre than a range, always in the same order. The probe may move
     * when it is told, so read its centre again for each wall.
     *
     * @return whether there was such a wall, or the centre is inside one
     */
    boolean visitWalls(WallProbe probe, double range);

    // For a space with doors or links.

    /** Returns the doors, each at the index of its id, as a list that cannot be changed. By default there are none. */
    default List<Door> doors() {
        return Collections.emptyList();
    }

    /** Returns the links, each at the index of its id, as a list that cannot be changed. By default there are none. */
    default List<NavLink> links() {
        return Collections.emptyList();
    }

    /**
     * Returns the first door that a disc meets on a straight leg and that is {@linkplain Door.State#SHUT shut}, of any
     * kind, or null. Walls and locked doors are not looked for. By default there is none.
     */
    default @Nullable Door shutDoorOn(double fromX, double fromY, double toX, double toY, double radius) {
        return null;
    }

    // For a space whose edges wrap.

    /** Returns the shortest way from one x to another, which may cross an edge that wraps. By default none does. */
    default double offsetX(double from, double to) {
        return to - from;
    }

    /** Returns the shortest way from one y to another, which may cross an edge that wraps. By default none does. */
    default double offsetY(double from, double to) {
        return to - from;
    }

    /**
     * Brings a place that lies beyond an edge that wraps back onto the map, and returns any other as it is. A point and
     * its image beyond the edge must come to the same place, which the default places' rounding does not ensure.
     */
    default long wrapPlace(long place) {
        return place;
    }

    // For a space with floors above floors.

    /**
     * Returns this space as it is at a height: where floors overlap, the one nearest that height counts. A line that starts
     * there follows the ground up and down. By default it is this space itself.
     */
    default Space atHeight(double height) {
        return this;
    }

    /** Returns the height of the ground that is at a point, or close by. It is NaN if that is not known, as by default. */
    default double groundAt(double x, double y) {
        return Double.NaN;
    }

    /**
     * Returns the height of the lowest floor at a point that is over half the {@linkplain #scale scale} above a height, be it open
     * or blocked. Start from negative infinity to list them all. It is NaN if there is none, as by default.
     */
    default double floorAbove(double x, double y, double height) {
        return Double.NaN;
    }

    /** Returns the height {@linkplain #atHeight at which} a place's point gives that place again. By default it is NaN. */
    default double placeHeight(long place) {
        return Double.NaN;
    }

    /**
     * Returns the height at which going straight from one point towards another ends, be that at a wall. Doors are not looked
     * for. It is NaN if there is no ground at the start, as by default.
     */
    default double groundAhead(double fromX, double fromY, double toX, double toY) {
        return Double.NaN;
    }

    /** Returns whether going straight to a point ends level with the floor that is at a height there. */
    default boolean sharesFloor(double fromX, double fromY, double toX, double toY, double toHeight) {
        double reached = groundAhead(fromX, fromY, toX, toY);
        return Double.isNaN(reached) || !(Math.abs(reached - atHeight(toHeight).groundAt(toX, toY)) > scale() / 2);
    }

    // For a space that names its own places, as a grid does its cells.

    /**
     * Returns the place that stands for a point, even one in a wall or off the map. Many points may share a place, and a
     * goal that moves among them needs no new route.
     *
     * <p>By default a place is the point rounded to two {@code float}s, so routes should leave that much room to spare.
     * Override this together with {@link #placeX} and {@link #placeY}.
     */
    default long placeAt(double x, double y) {
        return (long) floatBits(x) << 32 | Integer.toUnsignedLong(floatBits(y));
    }

    /** Returns the x of a place's own point, for which {@link #placeAt} gives that place again. */
    default double placeX(long place) {
        return Float.intBitsToFloat((int) (place >> 32));
    }

    /** Returns the y of a place's own point, for which {@link #placeAt} gives that place again. */
    default double placeY(long place) {
        return Float.intBitsToFloat((int) place);
    }

    /** Returns the length of a route's leg from one place to the next, as a multiple of the {@linkplain #scale scale}. */
    default double legLength(long from, long to) {
        double x = placeX(to) - placeX(from);
        double y = placeY(to) - placeY(from);
        return Math.sqrt(x * x + y * y) / scale();
    }

    // For a route service that spreads searches over frames.

    /**
     * Returns a new search that can be spread over frames, for a route service. By default it asks a {@link #router} for
     * each route at once, and counts that as 50,000 units of work.
     */
    default RouteSearch search() {
        return new WholeSearch();
    }

    // For a space that has quicker or closer answers than the defaults.

    /** Returns whether a disc can stand at a point. By default, that is whether a leg of no length is clear. */
    default boolean fits(double x, double y, double radius) {
        return isClear(x, y, x, y, radius);
    }

    /**
     * Returns whether a disc can move straight from one point to another and overlap nothing solid, shut doors included.
     * It judges from the points themselves, not from their places. By default it is whether the leg {@linkplain #isClear
     * is clear} and has no shut door on it.
     */
    default boolean canSweep(double fromX, double fromY, double toX, double toY, double radius) {
        return isClear(fromX, fromY, toX, toY, radius) && shutDoorOn(fromX, fromY, toX, toY, radius) == null;
    }

    /**
     * Returns whether a goal is within an agent's reach, were it near enough: no wall lies between them. A goal inside a
     * wall, such as a tree to chop, always is.
     */
    default boolean canTouch(double x, double y, double goalX, double goalY) {
        return !fits(goalX, goalY, 0) || canSweep(x, y, goalX, goalY, 0);
    }

    /**
     * Returns how far from walls steering holds the centre of a disc. By default it is the radius and a fiftieth of the
     * scale, so that rounding never makes the disc touch. It must let the disc through every gap that its routes use.
     */
    default double standoff(double radius) {
        return radius + 0.02 * scale();
    }

    /**
     * Returns whether routes pass so close to corners that a body must check for each before it steers round. By default they
     * leave room, as routes through the centres of cells do.
     */
    default boolean hugsCorners() {
        return false;
    }

    /** Returns how many world units one unit of a route's cost is. By default it is the {@linkplain #scale scale}. */
    default double costUnit() {
        return scale();
    }

    /** Turns -0 into 0, so that a point has one place and none is {@link #NOWHERE}. */
    private static int floatBits(double coordinate) {
        int bits = Float.floatToIntBits((float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, coordinate)));
        return bits == Integer.MIN_VALUE ? 0 : bits;
    }
}
