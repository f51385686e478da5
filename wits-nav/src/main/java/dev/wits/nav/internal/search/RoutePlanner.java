package dev.wits.nav.internal.search;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.finish.RouteFinisher;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.Kinematics;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.query.Query;
import dev.wits.nav.internal.search.Search.State;
import dev.wits.nav.internal.terrain.NearestCells;
import dev.wits.nav.internal.terrain.Terrain;
import dev.wits.nav.internal.terrain.Terrains;
import org.jspecify.annotations.Nullable;

/** Takes one query through its stages: the goal, else the nearest cells; then momentum; then smoothing. */
public final class RoutePlanner {
    /** After so many near cells turn out to be sealed off, it is quicker to map what can be reached. */
    private static final int MISSES_BEFORE_FLOOD = 4;

    private enum Stage {
        GOAL,
        NEAREST,
        FASTEST,
        DONE
    }

    private final CellGrid grid;
    private final Query query;
    private final CellTable table;
    private final OpenList open = new OpenList();
    private final Terrains terrains;
    private final CheapestSearch cheapest;
    private final NearestCells nearest;
    private final CellRoute best = new CellRoute();
    private final CellRoute trial = new CellRoute();
    private @Nullable FastestSearch fastest;
    private @Nullable RouteFinisher finisher;

    @SuppressWarnings("NullAway.Init") // Set by begin.
    private Terrain terrain;

    private Stage stage = Stage.DONE;
    private Status status = Status.NONE;
    private Reason reason = Reason.UNFINISHED;
    private int candidate;
    private int misses;

    public RoutePlanner(CellGrid grid, Query query) {
        this.grid = grid;
        this.query = query;
        table = new CellTable(grid.width() * grid.height());
        terrains = new Terrains(grid);
        cheapest = new CheapestSearch(grid, table, open);
        nearest = new NearestCells(grid);
    }

    public void begin() {
        terrain = terrains.usableFor(query);
        cheapest.expanded = 0;
        misses = 0;
        if (!isUsable(query.start)) {
            fail(Reason.START_BLOCKED);
        } else if (!isUsable(query.goal)) {
            missGoal(Reason.GOAL_BLOCKED);
        } else {
            stage = Stage.GOAL;
            status = Status.FOUND;
            reason = Reason.REACHED;
            cheapest.begin(terrain, query.movement, query.start, query.goal);
        }
    }

    /** Works until the query is answered or the budget is spent, and returns whether it is answered. */
    public boolean run(long budget, CellRoute route) {
        long limit = cheapest.expanded + budget;
        boolean going = true;
        while (going && stage != Stage.DONE) {
            going = stage == Stage.FASTEST ? seekFastest(limit) : seekCheapest(limit);
        }
        route.expanded = cheapest.expanded;
        if (stage != Stage.DONE || status == Status.NONE) {
            route.setNone(stage == Stage.DONE ? reason : Reason.UNFINISHED);
            return stage == Stage.DONE;
        }
        route.copyPoints(best);
        route.seconds = Double.NaN;
        route.setOutcome(grid, status, reason);
        if (query.smooth || query.momentum != null) {
            finisher().finish(route, terrain.usable, terrains.openFor(query));
        }
        return true;
    }

    private boolean seekCheapest(long limit) {
        State state = cheapest.runUntil(terrain, limit);
        if (state == State.RUNNING) {
            return false;
        }
        if (stage == Stage.NEAREST) {
            tryNextCandidate(state == State.ARRIVED);
        } else if (state == State.ARRIVED) {
            cheapest.trace(best);
            haveCheapest();
        } else {
            missGoal(Reason.UNREACHABLE);
        }
        return true;
    }

    private void missGoal(Reason why) {
        fail(why);
        if (query.nearest) {
            stage = Stage.NEAREST;
            status = Status.PARTIAL;
            listCandidates();
        }
    }

    private void listCandidates() {
        nearest.find(terrain, query.start, query.goal);
        best.cost = Double.POSITIVE_INFINITY;
        candidate = 0;
        cheapest.begin(terrain, query.movement, query.start, nearest.cells.items[0]);
    }

    private void tryNextCandidate(boolean arrived) {
        if (arrived) {
            cheapest.trace(trial);
            if (trial.cost < best.cost) {
                best.copyPoints(trial);
            }
        }
        if (++candidate < nearest.cells.size) {
            cheapest.begin(terrain, query.movement, query.start, nearest.cells.items[candidate]);
        } else if (best.cost < Double.POSITIVE_INFINITY) {
            haveCheapest();
        } else {
            if (++misses >= MISSES_BEFORE_FLOOD) {
                cheapest.labelRegionOf(terrain, query.start);
            }
            listCandidates();
        }
    }

    private void haveCheapest() {
        Kinematics momentum = query.momentum;
        stage = Stage.DONE;
        if (momentum != null) {
            int end = Steps.pack(grid.wrapX(best.xs[best.size - 1]), grid.wrapY(best.ys[best.size - 1]));
            fastest().aim(momentum, best, finisher().rememberCheapest(best, momentum), query.mostLabels);
            fastest().begin(terrain, query.movement, query.start, end);
            stage = Stage.FASTEST;
        }
    }

    private boolean seekFastest(long limit) {
        FastestSearch search = fastest();
        long before = search.expanded;
        State state = search.run((int) Math.min(limit - cheapest.expanded, Integer.MAX_VALUE));
        cheapest.expanded += search.expanded - before;
        if (state == State.RUNNING) {
            return false;
        }
        stage = Stage.DONE;
        if (state == State.ARRIVED) {
            search.trace(best);
        } else if (!search.hasFallback()) {
            fail(search.isRough() ? Reason.SEARCH_LIMIT : Reason.TOO_FAST);
        }
        if (search.isRough() && status == Status.FOUND) {
            reason = Reason.SEARCH_LIMIT;
        }
        return true;
    }

    private void fail(Reason why) {
        stage = Stage.DONE;
        status = Status.NONE;
        reason = why;
    }

    private boolean isUsable(int cell) {
        return terrain.usable.get(Steps.x(cell), Steps.y(cell));
    }

    private FastestSearch fastest() {
        if (fastest == null) {
            fastest = new FastestSearch(grid, table, open);
        }
        return fastest;
    }

    private RouteFinisher finisher() {
        if (finisher == null) {
            finisher = new RouteFinisher(grid, query, table, open);
        }
        return finisher;
    }
}
