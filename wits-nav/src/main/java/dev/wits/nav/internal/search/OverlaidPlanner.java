package dev.wits.nav.internal.search;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.ExtraCosts;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Query;
import dev.wits.nav.internal.query.Work;
import dev.wits.nav.internal.terrain.SearchMap;

/**
 * Answers a query that has an overlay, on a copy of the grid.
 *
 * <p>Searches read walls as bits, but to ask the overlay about every cell would make a short route as slow as the map is large. So
 * cells count as allowed until the overlay is found to forbid them. An answer that turns up no more such cells is right, since the
 * best route on a map with fewer walls is the best of all if it is allowed. After any other, the overlay is asked about a wider area
 * and the search is run again.
 */
public final class OverlaidPlanner {
    private static final int FIRST_MARGIN = 16;
    private static final int WIDENING = 4;

    private final CellGrid grid;
    private final Query query;
    private final ExtraCosts answers;
    private final RoutePlanner planner;

    /** How many forbidden cells the search under way takes as walls. */
    private int walled;

    private int margin;
    private long expandedBefore;

    public OverlaidPlanner(CellGrid grid, Query query) {
        this.grid = grid;
        this.query = query;
        answers = new ExtraCosts(grid);
        planner = new RoutePlanner(SearchMap.frozenCopyOf(grid), query, new Work());
        planner.map.grid.overlay(answers);
    }

    public void begin(CostOverlay overlay) {
        answers.begin(overlay);
        answers.startAt(query.start);
        askRound(Steps.x(query.goal), Steps.y(query.goal));
        margin = FIRST_MARGIN;
        expandedBefore = 0;
        search();
    }

    /** As {@link RoutePlanner#run}. */
    public boolean run(long budget, CellRoute route) {
        boolean done = planner.run(budget, route);
        route.expanded += expandedBefore;
        if (done) {
            askAlong(route);
        }
        if (done && answers.forbidden.size > walled) {
            expandedBefore = route.expanded;
            askWidely();
            search();
            route.setNone(Reason.UNFINISHED);
            return false;
        }
        return done;
    }

    private void search() {
        walled = answers.forbidden.size;
        query.forbidden.copyFrom(answers.forbidden);
        planner.map.update(query);
        planner.begin();
    }

    /** Asks about every cell that could be in a route's way. */
    private void askAlong(CellRoute route) {
        for (int point = 1; point < route.size; point++) {
            int dx = route.dx(point);
            int dy = route.dy(point);
            int steps = route.arcTo(point) == Arcs.NONE ? Math.max(Math.abs(dx), Math.abs(dy)) : 1;
            for (int back = 0; back <= steps; back++) {
                askRound(route.xs[point] - share(dx, back, steps), route.ys[point] - share(dy, back, steps));
            }
        }
    }

    /** Rounded to the nearest. */
    private static int share(int whole, int part, int parts) {
        return part == 0 ? 0 : (int) Math.floorDiv(2L * whole * part + parts, 2L * parts);
    }

    private void askRound(int x, int y) {
        int reach = CellGrid.reach(query.movement.radius()) + 1;
        askWithin(x - reach, y - reach, x + reach, y + reach);
    }

    /** Asks about the box round the ends and the forbidden cells, with a margin that covers any map within a few tries. */
    private void askWidely() {
        int left = Math.min(Steps.x(query.start), Steps.x(query.goal));
        int right = Math.max(Steps.x(query.start), Steps.x(query.goal));
        int top = Math.min(Steps.y(query.start), Steps.y(query.goal));
        int bottom = Math.max(Steps.y(query.start), Steps.y(query.goal));
        CellList cells = answers.forbidden;
        for (int i = 0; i < cells.size; i++) {
            left = Math.min(left, Steps.x(cells.items[i]));
            right = Math.max(right, Steps.x(cells.items[i]));
            top = Math.min(top, Steps.y(cells.items[i]));
            bottom = Math.max(bottom, Steps.y(cells.items[i]));
        }
        askWithin(
                Math.max(0, left - margin),
                Math.max(0, top - margin),
                Math.min(grid.width() - 1, right + margin),
                Math.min(grid.height() - 1, bottom + margin));
        margin *= WIDENING;
    }

    private void askWithin(int left, int top, int right, int bottom) {
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                answers.forbids(x, y);
            }
        }
    }
}
