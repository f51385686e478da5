package dev.wits.nav;

import dev.wits.nav.internal.cells.Landmarks;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Kinematics;
import dev.wits.nav.internal.query.Query;
import dev.wits.nav.internal.query.Work;
import dev.wits.nav.internal.search.OverlaidPlanner;
import dev.wits.nav.internal.search.RoutePlanner;
import dev.wits.nav.internal.terrain.SearchMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest route between two cells of a grid, by the fastest exact method that the grid allows.
 *
 * <pre>{@code
 * PathFinder finder = new PathFinder(grid);
 * Route route = finder.find(0, 0, 40, 25);
 * }</pre>
 *
 * <p>Routes cross the grid's {@linkplain NavLink links} where that is cheaper, if the movement permits them. Where
 * costs differ from cell to cell, {@link Grid#prepareLandmarks()} makes searches several times faster.
 *
 * <p>Keep a finder and use it for all your agents: it holds about 10 bytes a cell, and follows edits to the grid by
 * itself. It answers one query at a time, so give each thread its own. Settings stay until they are changed. An answer
 * depends only on the grid, the settings and the two cells, never on earlier queries.
 */
public final class PathFinder {
    private static final long NOT_STARTED = -1;
    private static final long NO_BUDGET = Long.MAX_VALUE / 2;

    private final Grid grid;
    final Query query = new Query();
    private final RoutePlanner plain;
    private @Nullable CostOverlay overlay;

    /** Works on a copy of the grid, to which an overlay can be added. It is made for the first query that has one. */
    private @Nullable OverlaidPlanner overlaid;

    private boolean asked;

    /** Catches most sharing between threads, which would otherwise show as wrong routes. It is no lock. */
    private boolean searching;

    /** The version of the grid on which the search under way began. */
    private long version = NOT_STARTED;

    /** The landmarks that the grid had then. */
    private @Nullable Landmarks landmarks;

    /** Makes a finder for 8-way movement. */
    public PathFinder(Grid grid) {
        this(grid, Movement.EIGHT_WAY);
    }

    /** Makes a finder. */
    public PathFinder(Grid grid, Movement movement) {
        this.grid = grid;
        query.movement = Objects.requireNonNull(movement, "movement");
        plain = new RoutePlanner(SearchMap.of(grid.cells()), query, new Work());
    }

    /** Returns the grid that this finder searches. */
    public Grid grid() {
        return grid;
    }

    /** Returns the movement that routes obey. */
    public Movement movement() {
        return query.movement;
    }

    /** Sets the movement that routes obey. Switching among up to eight radii costs nothing after the first time. */
    public PathFinder setMovement(Movement movement) {
        restartIf(!movement.equals(query.movement));
        query.movement = movement;
        return this;
    }

    /**
     * Sets whether a goal that cannot be reached gets a partial route rather than none. That route ends at the
     * reachable cell nearest to the goal in a straight line and, of equally near cells, at the cheapest to reach.
     */
    public PathFinder setNearest(boolean nearest) {
        restartIf(nearest != query.nearest);
        query.nearest = nearest;
        return this;
    }

    /**
     * Sets whether routes are straight lines at any angle between cell centres, rather than single steps. The lines
     * obey the radius and corner rule as {@link LineOfSight} does. A smooth route never costs more than the steps it
     * replaces or, with momentum, never takes longer.
     */
    public PathFinder setSmooth(boolean smooth) {
        restartIf(smooth != query.smooth);
        query.smooth = smooth;
        return this;
    }

    /**
     * Asks for the route of least time rather than least cost. It is the fastest of all sequences of steps that the
     * movement allows, each driven at its best speeds. The agent need not stop at the goal. Such a route
     * uses no {@link NavLink}, since a link has a cost but no time or speed.
     *
     * @param momentum how the agent gains and loses speed, or null for the cheapest route
     */
    public PathFinder setMomentum(@Nullable Momentum momentum) {
        Kinematics kinematics = momentum == null ? null : momentum.kinematics();
        restartIf(kinematics != query.momentum);
        query.momentum = kinematics;
        return this;
    }

    /**
     * Makes routes go round other agents, as they stand when each search begins. An agent standing on the goal is not
     * in the way, so it can be chased.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link Occupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public PathFinder avoid(@Nullable Occupancy others, int asker) {
        Occupants occupants = Occupancy.on(grid, others, "finder");
        restartIf(occupants != query.others || asker != query.asker);
        query.others = occupants;
        query.asker = asker;
        return this;
    }

    /**
     * Adds costs to later routes, or forbids cells to them, without editing the grid. A route's {@linkplain Route#cost cost} then
     * includes them. The first such query doubles the finder's memory.
     *
     * @param overlay the costs, or null for none
     */
    public PathFinder setOverlay(@Nullable CostOverlay overlay) {
        restartIf(!Objects.equals(overlay, this.overlay));
        this.overlay = overlay;
        return this;
    }

    /**
     * Returns a new route from one cell to another.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public Route find(int startX, int startY, int goalX, int goalY) {
        return find(startX, startY, goalX, goalY, new Route());
    }

    /**
     * Overwrites a route and returns it. Once the finder and the route have grown to fit, this allocates nothing.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public Route find(int startX, int startY, int goalX, int goalY, Route route) {
        begin(startX, startY, goalX, goalY);
        boolean finished = false;
        while (!finished) {
            finished = advance(NO_BUDGET, route);
        }
        return route;
    }

    /**
     * Sets up a search for {@link #resume} to spread over several frames, dropping any that is under way.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public void begin(int startX, int startY, int goalX, int goalY) {
        requireIdle();
        grid.cells().requireCell("The start", startX, startY);
        grid.cells().requireCell("The goal", goalX, goalY);
        query.start = Steps.pack(startX, startY);
        query.goal = Steps.pack(goalX, goalY);
        asked = true;
        version = NOT_STARTED;
    }

    /**
     * Goes on with the search that {@link #begin} set up. If the grid or a setting has changed since the last call, the
     * search starts again, so its answer is always right for the grid as it is.
     *
     * @param budget the most nodes to expand in this call, from 1; a node usually takes well under a microsecond
     * @param route receives the answer or, until there is one, {@link Route.Reason#UNFINISHED}
     * @return whether the search has finished
     * @throws IllegalStateException if no search has been set up
     */
    public boolean resume(int budget, Route route) {
        if (!asked) {
            throw new IllegalStateException("There is no search to resume. Call begin() first.");
        }
        if (budget < 1) {
            throw new IllegalArgumentException("A budget cannot be " + budget + ". Allow at least 1 node.");
        }
        return advance(budget, route);
    }

    private boolean advance(long budget, Route route) {
        requireIdle();
        searching = true;
        try {
            if (version != grid.version() || landmarks != grid.cells().landmarks()) {
                start();
            }
            route.setLinks(grid.passages().links());
            return overlay == null
                    ? plain.run(budget, route.data())
                    : overlaid().run(budget, route.data());
        } catch (RuntimeException | Error fromOverlay) {
            // A search that is cut off half way leaves its tables unfit for the next.
            overlaid = null;
            version = NOT_STARTED;
            throw fromOverlay;
        } finally {
            searching = false;
        }
    }

    private void start() {
        if (overlay == null) {
            query.forbidden.size = 0;
            plain.map.update(query);
            plain.begin();
        } else {
            overlaid().begin(overlay);
        }
        version = grid.version();
        landmarks = grid.cells().landmarks();
    }

    private OverlaidPlanner overlaid() {
        if (overlaid == null) {
            overlaid = new OverlaidPlanner(grid.cells(), query);
        }
        return overlaid;
    }

    private void requireIdle() {
        if (searching) {
            throw new IllegalStateException(
                    "This finder is in the middle of another query. Give each thread a finder of its own.");
        }
    }

    private void restartIf(boolean changed) {
        if (changed) {
            version = NOT_STARTED;
        }
    }
}
