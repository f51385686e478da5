package dev.wits.nav.internal.finish;

import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.Kinematics;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.query.Query;

/** What follows the search: smoothing a route, and timing it. */
public final class RouteFinisher implements Polisher.Objective {
    private final Query query;
    private final Legs legs;
    private final Smoother smoother;
    private final Polisher polisher;
    private final RouteTimer timer;
    private final CellRoute cheapest = new CellRoute();
    private final CellRoute rival = new CellRoute();

    public RouteFinisher(CellGrid grid, Query query, CellTable table, OpenList open) {
        this.query = query;
        legs = new Legs(grid, query);
        smoother = new Smoother(grid, legs, table, open);
        polisher = new Polisher(legs);
        timer = new RouteTimer(legs);
    }

    /** Keeps the cheapest route, which may be the faster once smoothed, and returns its time as it stands. */
    public double rememberCheapest(CellRoute route, Kinematics momentum) {
        cheapest.copyPoints(route);
        timer.use(momentum, query.movement);
        return timer.seconds(cheapest);
    }

    /** {@code usable} holds the cells that the agent fits, and {@code open} those free of walls and of others. */
    public void finish(CellRoute route, CellBits usable, CellBits open) {
        legs.use(usable, open);
        if (query.smooth) {
            if (query.momentum == null) {
                smooth(route);
            } else {
                smoothForTime(route);
            }
            route.cost = legs.cost(route);
        }
        if (query.momentum != null) {
            route.seconds = timer.seconds(route);
        }
    }

    @Override
    public double score(CellRoute route, int first, int last) {
        double cost = 0;
        for (int point = first; point < last; point++) {
            cost += legs.cost(route.xs[point], route.ys[point], route.xs[point + 1], route.ys[point + 1]);
        }
        return cost;
    }

    @Override
    public double reach() {
        return 0;
    }

    private void smooth(CellRoute route) {
        smoother.smooth(route);
        polisher.polish(route, this);
    }

    /** Takes the best of three: the fastest steps as they are, those steps smoothed, and the cheapest smoothed. */
    private void smoothForTime(CellRoute route) {
        rival.copyPoints(route);
        joinStraightRuns(route);
        polisher.polish(route, timer);
        keepFaster(route);
        rival.copyPoints(cheapest);
        keepFaster(route);
    }

    private void keepFaster(CellRoute route) {
        smooth(rival);
        if (timer.seconds(rival) < Double.POSITIVE_INFINITY) {
            polisher.polish(rival, timer);
            if (timer.seconds(rival) < timer.seconds(route)) {
                route.copyPoints(rival);
            }
        }
    }

    private void joinStraightRuns(CellRoute route) {
        int[] xs = route.xs;
        int[] ys = route.ys;
        int kept = 0;
        for (int point = 1; point < route.size; point++) {
            boolean straightOn = point < route.size - 1
                    && Integer.signum(xs[point] - xs[kept]) == xs[point + 1] - xs[point]
                    && Integer.signum(ys[point] - ys[kept]) == ys[point + 1] - ys[point];
            if (!straightOn || !legs.isClear(xs[kept], ys[kept], xs[point + 1], ys[point + 1])) {
                kept++;
                xs[kept] = xs[point];
                ys[kept] = ys[point];
            }
        }
        route.size = kept + 1;
    }
}
