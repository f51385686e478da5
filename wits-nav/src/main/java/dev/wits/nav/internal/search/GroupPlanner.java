package dev.wits.nav.internal.search;

import dev.wits.nav.Movement;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.finish.RouteFinisher;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Query;
import dev.wits.nav.internal.query.Work;
import dev.wits.nav.internal.search.Search.State;
import dev.wits.nav.internal.terrain.SearchMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds smooth routes to one goal from one start after another, on a frozen copy of a grid, a little at a time.
 *
 * <p>The first start gets just the route that a finder would give it. Later ones have their own searches too, until those
 * still to come look dearer than one {@link OutwardSearch} for them all.
 */
public final class GroupPlanner {
    private enum Stage {
        OWN_SEARCH,
        OUTWARD_SEARCH,
        TRACE,
        SMOOTH,
        DONE
    }

    public final Work work = new Work();

    /** The answer, once {@link #run} has returned true. */
    public final CellRoute route = new CellRoute();

    private final Query query = new Query();
    private final SearchMap map;
    private final RoutePlanner planner;
    private final RouteFinisher finisher;
    private final CellRoute steps = new CellRoute();
    private Stage stage = Stage.DONE;
    private int startsLeft;

    private int ownSearches;
    private long ownWork;

    /** How far the latest route went, in steps into the cheapest cell. */
    private double reach;

    private @Nullable OutwardSearch outward;
    private boolean outwardBegun;
    private long outwardLimit;

    // Where the outward search's routes end, which is nowhere while that is unknown, and the reason that they give.
    private final CellList ends = new CellList();
    private Reason reasonAtEnds = Reason.REACHED;

    public GroupPlanner(CellGrid live) {
        map = SearchMap.frozenCopyOf(live);
        planner = new RoutePlanner(map, query, work);
        finisher = planner.finisher();
    }

    /** The copy, which has the wrap-around that routes obey. */
    public CellGrid grid() {
        return map.grid;
    }

    /** Freezes the grid as it is now, for so many routes to a cell of it. */
    public void begin(Movement movement, int goalX, int goalY, boolean nearest, int starts) {
        query.movement = movement;
        query.goal = Steps.pack(goalX, goalY);
        query.nearest = nearest;
        map.update(query);
        work.spent += Work.SETUP + (long) Work.ARC * map.arcs.usable.size;
        finisher.forgetRoutes();
        stage = Stage.DONE;
        startsLeft = starts;
        ownSearches = 0;
        ownWork = 0;
        outwardBegun = false;
        ends.size = 0;
    }

    /** Takes any coordinates. */
    public boolean fits(int x, int y) {
        return map.grid.isSet(map.terrain().usable, x, y);
    }

    /** Sets out from a cell of the grid that the agent {@linkplain #fits fits}. */
    public void startAt(int x, int y) {
        query.start = Steps.pack(x, y);
        if (isWorthSharing()) {
            stage = Stage.OUTWARD_SEARCH;
        } else {
            searchAlone();
        }
        startsLeft--;
    }

    /** Goes on while work is left, and returns whether the route is done. */
    public boolean run() {
        while (stage != Stage.DONE && work.isLeft()) {
            switch (stage) {
                case OWN_SEARCH -> runOwnSearch();
                case OUTWARD_SEARCH -> runOutwardSearch();
                case TRACE -> trace();
                default -> smooth();
            }
        }
        return stage == Stage.DONE;
    }

    /** If so, sets how far the outward search may go before it proves to have been a mistake. */
    private boolean isWorthSharing() {
        if (ends.size == 0 || !OutwardSearch.suits(map)) {
            return false;
        }
        long done = outwardBegun ? outward().expanded : 0;
        long affordable = ownWork / ownSearches * startsLeft / Work.OUTWARD_NODE;
        int end = ends.items[0];
        double radius = Math.max(
                reach, Segments.length(Steps.x(end) - Steps.x(query.start), Steps.y(end) - Steps.y(query.start)));
        double needed = Math.min(3 * radius * radius, (double) map.grid.width() * map.grid.height()) - done;
        if (needed >= affordable && !(outwardBegun && outward().hasSettled(query.start))) {
            return false;
        }
        if (!outwardBegun) {
            outward().begin(query.movement, ends);
            outwardBegun = true;
        }
        outwardLimit = done + 2 * affordable;
        return true;
    }

    private void searchAlone() {
        stage = Stage.OWN_SEARCH;
        ownSearches++;
        planner.begin();
    }

    private void runOwnSearch() {
        long before = work.spent;
        boolean done = planner.run(Long.MAX_VALUE / 2, steps);
        ownWork += work.spent - before;
        if (done) {
            if (!outwardBegun) {
                learnEnds();
            }
            haveSteps();
        }
    }

    /** All who can reach the cells nearest to a goal can come no nearer, unless links lead one way. */
    private void learnEnds() {
        ends.size = 0;
        reasonAtEnds = steps.status == Status.PARTIAL ? steps.reason : Reason.REACHED;
        if (steps.status == Status.PARTIAL && map.arcs.isEmpty()) {
            ends.copyFrom(planner.nearestCells());
        } else if (steps.status != Status.PARTIAL && steps.reason != Reason.GOAL_BLOCKED) {
            ends.add(query.goal);
        }
    }

    private void runOutwardSearch() {
        State state = outward().runUntil(query.start, outwardLimit);
        if (state == State.ARRIVED) {
            steps.startAt(Steps.x(query.start), Steps.y(query.start));
            steps.setOutcome(map.grid, reasonAtEnds == Reason.REACHED ? Status.FOUND : Status.PARTIAL, reasonAtEnds);
            stage = Stage.TRACE;
        } else if (state == State.EXHAUSTED && !query.nearest) {
            steps.setNone(Reason.UNREACHABLE);
            haveSteps();
        } else if (state == State.EXHAUSTED || outward().expanded >= outwardLimit) {
            searchAlone();
        }
    }

    private void trace() {
        if (outward().trace(steps)) {
            haveSteps();
        }
    }

    private void haveSteps() {
        reach = steps.cost / map.grid.minCost();
        route.setOutcome(map.grid, steps.status, steps.reason);
        if (steps.status == Status.NONE) {
            route.setNone(steps.reason);
            stage = Stage.DONE;
        } else {
            finisher.beginShared(steps, route, map.terrain().usable, map.open(query), startsLeft > 0);
            stage = Stage.SMOOTH;
        }
    }

    private void smooth() {
        if (finisher.run()) {
            stage = Stage.DONE;
        }
    }

    private OutwardSearch outward() {
        if (outward == null) {
            outward = new OutwardSearch(map, work);
        }
        return outward;
    }
}
