package dev.wits.nav.internal.finish;

import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.query.Work;
import java.util.Arrays;

/**
 * Turns a route of steps into straight legs. Merely pulling the route taut would keep it on the side of every obstacle
 * that the grid happened to choose, so this searches a band of cells round it afresh, in the manner of Theta*: each
 * cell tries a straight leg from wherever its neighbours' legs began. Among scattered walls, that misses
 * lines that pass between them, so a cell off a wall's corner also tries a leg from every cell settled lately.
 */
final class Smoother {
    private static final int BAND = 2;
    private static final int RECENT = 64;
    private static final double KEYS_PER_ROUTE = 0x1p50;

    /** A turn must save more than rounding error. */
    private static final double TIE = 1e-12;

    private final CellGrid grid;
    private final Legs legs;
    private final CellTable table;
    private final OpenList open;
    private final Work work;

    private CellRoute route = new CellRoute();
    private boolean done;

    /** How many of the route's points have their band. */
    private int marked;

    private boolean wide;
    private int nodes;
    private int start;
    private int goal;

    /** The node that tracing has come back to, or -1 before it begins. */
    private int traced;

    // A node for each cell of the band. Its coordinates run on past an edge that wraps, as a route's do.
    private int[] xs = {};
    private int[] ys = {};
    private int[] parents = {};
    private double[] costs = {};
    private boolean[] settled = {};
    private final int[] tried = new int[16];
    private final int[] recent = new int[RECENT];
    private int settledCount;
    private double keysPerCost;

    Smoother(CellGrid grid, Legs legs, CellTable table, OpenList open, Work work) {
        this.work = work;
        this.grid = grid;
        this.legs = legs;
        this.table = table;
        this.open = open;
    }

    /** Sets out to rewrite a route. The result costs no more, and has the same ends. */
    void begin(CellRoute steps) {
        route = steps;
        int last = route.size - 1;
        done = last < 2;
        if (!done
                && grid.minCost() == grid.maxCost()
                && legs.isClear(route.xs[0], route.ys[0], route.xs[last], route.ys[last])) {
            route.size = 1;
            route.add(route.xs[last], route.ys[last]);
            done = true;
        }
        table.clear();
        marked = 0;
        wide = false;
        nodes = 0;
        traced = -1;
        work.spent += Work.SETUP;
    }

    /** Goes on while work is left, and returns whether it is done. */
    boolean run() {
        while (!done && work.isLeft()) {
            if (traced >= 0) {
                traceOne();
            } else if (marked < route.size) {
                markBand();
            } else {
                search();
            }
        }
        return done;
    }

    /** Out in the open, where no route turns, the band narrows to the route itself. */
    private void markBand() {
        for (; marked < route.size && work.isLeft(); marked++) {
            boolean wasWide = wide;
            wide = legs.mayTurnNear(route.xs[marked], route.ys[marked], BAND);
            int band = wide ? BAND : 0;
            for (int dy = -band; dy <= band; dy++) {
                int y = grid.wrapY(route.ys[marked] + dy);
                // The square round the point before has already covered all but the rim of this one.
                int stride = !wasWide || Math.abs(dy) == band ? 1 : 2 * band;
                for (int dx = -band; dx <= band; dx += stride) {
                    int x = grid.wrapX(route.xs[marked] + dx);
                    if (legs.isUsable(x, y) && nodeAt(x, y) < 0) {
                        addNode(x, y);
                    }
                }
            }
            work.spent += wide ? Work.BAND_POINT : Work.BAND_POINT / 4;
        }
        if (marked == route.size) {
            beginSearch();
        }
    }

    private void addNode(int x, int y) {
        if (nodes == xs.length) {
            int capacity = nodes + nodes / 2 + 64;
            xs = new int[capacity];
            ys = new int[capacity];
            parents = new int[capacity];
            costs = Arrays.copyOf(costs, capacity);
            settled = new boolean[capacity];
        }
        costs[nodes] = Double.POSITIVE_INFINITY;
        settled[nodes] = false;
        table.set(y * grid.width() + x, nodes++);
    }

    private void beginSearch() {
        start = nodeAt(route.xs[0], route.ys[0]);
        goal = nodeAt(route.xs[route.size - 1], route.ys[route.size - 1]);
        xs[start] = route.xs[0];
        ys[start] = route.ys[0];
        parents[start] = start;
        costs[start] = 0;
        keysPerCost = KEYS_PER_ROUTE / route.cost;
        open.clear(0, (long) (KEYS_PER_ROUTE / route.size / 64));
        open.push(0, start);
        settledCount = 0;
    }

    private void search() {
        while (!settled[goal] && work.isLeft()) {
            int node = (int) open.pop();
            if (!settled[node]) {
                settle(node, node == goal);
                work.spent += Work.BAND_NODE;
            }
        }
        if (settled[goal]) {
            route.size = 0;
            traced = goal;
        }
    }

    private void traceOne() {
        route.add(xs[traced], ys[traced]);
        work.spent += Work.TRACED_POINT;
        if (traced == start) {
            route.reverseToStartAt(xs[start], ys[start]);
            done = true;
        }
        traced = parents[traced];
    }

    private void settle(int node, boolean isGoal) {
        int x = xs[node];
        int y = ys[node];
        int allowed = legs.stepsFrom(x, y);
        int triedCount = 0;
        for (int steps = allowed; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int neighbor = nodeAt(x + Steps.dx(step), y + Steps.dy(step));
            if (neighbor >= 0 && settled[neighbor]) {
                triedCount = tryLeg(parents[neighbor], node, triedCount);
                triedCount = tryLeg(parents[parents[neighbor]], node, triedCount);
            }
        }
        if (isGoal || legs.isOffCorner(x, y)) {
            tryRecent(node);
        }
        settled[node] = true;
        recent[settledCount++ % RECENT] = node;
        for (int steps = allowed; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int nextX = x + Steps.dx(step);
            int nextY = y + Steps.dy(step);
            int next = nodeAt(nextX, nextY);
            if (next >= 0 && !settled[next]) {
                double cost = costs[node] + Steps.length(step) * grid.costAt(cell(nextX, nextY));
                if (cost < costs[next]) {
                    xs[next] = nextX;
                    ys[next] = nextY;
                    parents[next] = node;
                    costs[next] = cost;
                    open.push((long) (cost * keysPerCost), next);
                }
            }
        }
    }

    private int tryLeg(int from, int node, int triedCount) {
        for (int i = 0; i < triedCount; i++) {
            if (tried[i] == from) {
                return triedCount;
            }
        }
        tried[triedCount] = from;
        takeLegIfWithin(from, node, costs[node] * (1 + TIE) - costs[from]);
        return triedCount + 1;
    }

    private void tryRecent(int node) {
        for (int i = Math.max(0, settledCount - RECENT); i < settledCount; i++) {
            int from = recent[i % RECENT];
            takeLegIfWithin(from, node, costs[node] * (1 - TIE) - costs[from]);
        }
    }

    private void takeLegIfWithin(int from, int node, double toBeat) {
        if (legs.leastCost(xs[from], ys[from], xs[node], ys[node]) <= toBeat
                && legs.isClear(xs[from], ys[from], xs[node], ys[node])) {
            double cost = legs.cost(xs[from], ys[from], xs[node], ys[node]);
            if (cost <= toBeat) {
                costs[node] = costs[from] + cost;
                parents[node] = from;
            }
        }
    }

    /** The node at a cell of the grid, or -1 outside the band. */
    private int nodeAt(int x, int y) {
        long node = table.get(cell(x, y));
        return node < CellTable.EMPTY ? (int) node : -1;
    }

    private int cell(int x, int y) {
        return grid.wrapY(y) * grid.width() + grid.wrapX(x);
    }
}
