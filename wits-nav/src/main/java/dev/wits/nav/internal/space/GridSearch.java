package dev.wits.nav.internal.space;

import dev.wits.nav.GridSpace;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Work;
import dev.wits.nav.internal.search.GroupPlanner;

/** Gives the answers of a {@link GridRouter} a little at a time, from a frozen copy of the grid. */
public final class GridSearch implements RouteSearch {
    private final GridSpace space;
    private final CellGrid live;
    private final GroupPlanner planner;
    private final Work meter;
    private boolean goalOnGrid;
    private boolean orNearest;

    // The start's cell, which may lie beyond an edge that wraps.
    private int startX;
    private int startY;

    /** Whether the planner has the route in hand. If not, {@link #reason} is the whole answer. */
    private boolean planned;

    private Reason reason = Reason.UNFINISHED;

    public GridSearch(GridSpace space, CellGrid live) {
        this.space = space;
        this.live = live;
        planner = new GroupPlanner(live);
        meter = planner.work;
    }

    @Override
    public void begin(Router agent, double toX, double toY, double radius, boolean nearest, int starts) {
        if (!(agent instanceof GridRouter router)) {
            throw new IllegalArgumentException("A grid's search was given a router of another space."
                    + " A space with its own router() needs its own search(), or the default one.");
        }
        int goalX = live.wrapX(space.cellX(toX));
        int goalY = live.wrapY(space.cellY(toY));
        goalOnGrid = live.contains(goalX, goalY);
        orNearest = nearest;
        meter.spent = 0;
        planner.begin(
                router.movementFor(radius),
                GridRouter.clamp(goalX, live.width()),
                GridRouter.clamp(goalY, live.height()),
                nearest,
                starts);
    }

    @Override
    public void startFrom(double x, double y) {
        startX = space.cellX(x);
        startY = space.cellY(y);
        meter.spent += Work.SETUP;
        boolean fits = planner.fits(startX, startY);
        planned = fits && (goalOnGrid || orNearest);
        if (planned) {
            reason = Reason.UNFINISHED;
            planner.startAt(planner.grid().wrapX(startX), planner.grid().wrapY(startY));
        } else {
            reason = fits ? Reason.GOAL_BLOCKED : Reason.START_BLOCKED;
        }
    }

    @Override
    public long advance(long work) {
        meter.limit = work;
        if (planned && planner.run()) {
            reason = goalOnGrid ? planner.route.reason : Reason.GOAL_BLOCKED;
        }
        long spent = meter.spent;
        meter.spent = 0;
        return spent;
    }

    @Override
    public Reason collect(Router.Waypoints points) {
        CellRoute route = planner.route;
        for (int point = 0; planned && reason != Reason.UNFINISHED && point < route.size; point++) {
            if (route.arcTo(point) != Arcs.NONE) {
                points.cross(space.links().get(CellLinks.link(route.arcTo(point))));
            }
            points.add(
                    space.worldX(startX + route.xs[point] - route.xs[0]),
                    space.worldY(startY + route.ys[point] - route.ys[0]));
        }
        return reason;
    }

    @Override
    public boolean isShared() {
        return true;
    }
}
