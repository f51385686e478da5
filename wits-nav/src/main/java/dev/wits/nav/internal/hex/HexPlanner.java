package dev.wits.nav.internal.hex;

import dev.wits.nav.Movement;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Work;

/**
 * Finds one route on hexagons, a little at a time.
 *
 * <p>A* looks for a <em>ring</em> round the goal: the goal itself, or else the nearest ring that has a cell not known to be cut off.
 * Meanwhile a slower flood spreads from the goal, so that a goal in a small enclosure is found out early. The route always comes
 * from a search for the nearest ring that can be reached, so it is the same whatever was known beforehand.
 */
public final class HexPlanner {
    private enum Stage {
        CHOOSE_RING,
        SEARCH,
        SMOOTH,
        DONE
    }

    /** How many nodes the search takes for each of the flood's. */
    private static final int FLOOD_PACE = 4;

    private static final int NODE = 2 * Work.STEP_NODE;

    public final Strides strides;
    public final Work work = new Work();
    public boolean nearest;
    public boolean smooth;

    private final HexMap map;
    private final HexFlood flood;
    private final HexEstimate estimate;
    private final HexRegions regions;
    private final HexSmoother smoother;
    private final boolean remembers;
    private final CellRoute steps = new CellRoute();
    private Stage stage = Stage.DONE;
    private int start;
    private int goal;
    private int ring;
    private int nearestRing;
    private long expanded;

    // What the regions' labels hold for. The version is -1 if they hold for nothing.
    private long version = -1;
    private Movement access = Movement.EIGHT_WAY;
    private double radius;

    /** @param remembers whether what one search learns may save the next its work */
    public HexPlanner(Strides strides, boolean remembers) {
        this.strides = strides;
        this.remembers = remembers;
        map = strides.map;
        flood = new HexFlood(strides);
        estimate = new HexEstimate(map);
        regions = new HexRegions(strides);
        smoother = new HexSmoother(strides, work);
    }

    /** Sets out between two packed cells, to answer in a route that {@link #run} is given too. */
    public void begin(int from, int to, CellRoute route) {
        start = from;
        goal = to;
        ring = 0;
        expanded = 0;
        if (strides.hasMetForbidden()) {
            // The last query labelled regions between walls that only it had.
            version = -1;
        }
        strides.begin();
        strides.startAt(start);
        strides.vacate(goal);
        if (!remembers
                || strides.avoidsOthers()
                || version != map.grid.version()
                || radius != strides.radius
                || !access.equals(strides.access)) {
            regions.forget();
        }
        version = strides.avoidsOthers() ? -1 : map.grid.version();
        radius = strides.radius;
        access = strides.access;
        work.spent += Work.SETUP;
        route.expanded = 0;
        route.setNone(Reason.UNFINISHED);
        stage = Stage.CHOOSE_RING;
        if (!strides.isUsable(start)) {
            fail(Reason.START_BLOCKED, route);
        }
    }

    /** Goes on while work is left, and returns whether the route is done. */
    public boolean run(CellRoute route) {
        while (stage != Stage.DONE && work.isLeft()) {
            switch (stage) {
                case CHOOSE_RING -> chooseRing(route);
                case SEARCH -> search(route);
                default -> stage = smoother.run(steps, route) ? succeed(route) : stage;
            }
        }
        route.expanded = expanded;
        return stage == Stage.DONE;
    }

    private void chooseRing(CellRoute route) {
        if (ring > 0 && !nearest) {
            fail(shortfall(), route);
            return;
        }
        work.spent += (long) HexLines.ringSize(ring) * (Work.CELL + strides.workOfSize() / 12);
        for (int index = 0; index < HexLines.ringSize(ring); index++) {
            int cell = map.moved(goal, HexLines.ringQ(ring, index), HexLines.ringR(ring, index));
            if (strides.isUsable(cell) && !regions.separates(start, cell)) {
                beginSearch();
                if (ring == 0 && !regions.isLabelled(goal)) {
                    regions.begin(goal);
                }
                return;
            }
        }
        ring++;
    }

    private void beginSearch() {
        work.spent += (long) Work.ARC * map.grid.links().arcCount();
        regions.abandon();
        estimate.aim(strides, start, goal, ring);
        flood.clear(false, Strides.NEVER);
        flood.guideBy(estimate);
        flood.addSource(start, 0);
        nearestRing = Integer.MAX_VALUE;
        stage = Stage.SEARCH;
    }

    private void search(CellRoute route) {
        int cell = flood.settle();
        if (cell == HexFlood.NONE) {
            runOut(route);
            return;
        }
        expanded++;
        work.spent += NODE + strides.workOfSize();
        nearestRing = Math.min(nearestRing, nearest ? map.distance(cell, goal) : cell == goal ? 0 : nearestRing);
        if (nearestRing <= ring) {
            arrive(cell, route);
            return;
        }
        flood.expand(cell);
        if (expanded % FLOOD_PACE == 0 && regions.isFlooding()) {
            work.spent += Work.OUTWARD_NODE + strides.workOfSize();
            regions.spread();
            stage = regions.separates(start, goal) ? Stage.CHOOSE_RING : stage;
        }
    }

    /** The search has seen every cell that can be reached. */
    private void runOut(CellRoute route) {
        if (remembers && !strides.avoidsOthers() && !strides.hasMetForbidden() && !regions.isLabelled(start)) {
            regions.begin(start);
            while (regions.isFlooding()) {
                regions.spread();
            }
        }
        if (nearest) {
            ring = nearestRing;
            beginSearch();
        } else {
            fail(Reason.UNREACHABLE, route);
        }
    }

    private void arrive(int cell, CellRoute route) {
        flood.trace(cell, smooth ? steps : route);
        work.spent += (long) Work.TRACED_POINT * (smooth ? steps : route).size;
        if (smooth) {
            smoother.begin(steps, route);
        }
        stage = smooth ? Stage.SMOOTH : succeed(route);
    }

    private Stage succeed(CellRoute route) {
        route.setOutcome(map.grid, ring == 0 ? Status.FOUND : Status.PARTIAL, ring == 0 ? Reason.REACHED : shortfall());
        return Stage.DONE;
    }

    private Reason shortfall() {
        return strides.isUsable(goal) ? Reason.UNREACHABLE : Reason.GOAL_BLOCKED;
    }

    private void fail(Reason reason, CellRoute route) {
        route.setNone(reason);
        stage = Stage.DONE;
    }
}
