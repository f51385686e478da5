package dev.wits.nav;

/**
 * A* one step at a time, for any moves, costs and wrap-around.
 *
 * <p>Costs are whole numbers, so equal routes tie exactly. A cell's table entry is its cost so far, a multiple of 8,
 * plus the step that reached it.
 */
final class StepSearch extends Search {
    private static final long STEP_BITS = 7;
    private static final long KEY_LIMIT = CellTable.EMPTY / 2;
    private static final int COARSER = 8;

    private CellBits usable;
    private byte[] allowed = {};
    private boolean diagonals;
    private int aroundX;
    private int aroundY;

    // What a step into the cheapest cell costs, and by what to multiply any cell's cost.
    private long straight;
    private long diagonal;
    private final double[] scales = new double[2];
    private long dearestStep;

    StepSearch(Grid grid, CellTable table, OpenList open) {
        super(grid, table, open);
        usable = grid.open();
    }

    @Override
    void prepare(Terrain terrain, Movement movement) {
        usable = terrain.usable;
        allowed = Steps.allowedBy(movement);
        diagonals = movement.allowsDiagonals();
        aroundX = grid.wrapsX() ? grid.width() : Integer.MAX_VALUE;
        aroundY = grid.wrapsY() ? grid.height() : Integer.MAX_VALUE;
        restart(Steps.STRAIGHT);
    }

    /** The unit is made coarser only when costs differ so much that sums would overflow. */
    private void restart(long finestUnit) {
        double spread = grid.maxCost() / grid.minCost();
        long unit = finestUnit;
        while (8 * unit * spread > KEY_LIMIT / 16.0) {
            unit /= COARSER;
        }
        straight = 8 * unit;
        diagonal = 8 * Math.round(unit * Steps.ROOT_TWO);
        scales[0] = straight / grid.minCost();
        scales[1] = diagonal / grid.minCost();
        dearestStep = (long) (diagonal * spread) + 16;
        table.clear();
        table.set(startY * grid.width() + startX, 0);
        long estimate = estimate(startX, startY);
        open.clear(estimate, Math.min(straight, dearestStep / (OpenList.BUCKETS / 4)));
        open.push(estimate, Steps.pack(startX, startY));
    }

    @Override
    State run(int budget) {
        int goal = Steps.pack(goalX, goalY);
        int width = grid.width();
        State state = State.RUNNING;
        int left = budget;
        for (; left > 0 && open.key < KEY_LIMIT; left--) {
            long item = open.pop();
            if (item == OpenList.NOTHING || item == goal) {
                state = item == goal ? State.ARRIVED : State.EXHAUSTED;
                break;
            }
            int x = Steps.x((int) item);
            int y = Steps.y((int) item);
            long cost = table.get(y * width + x) & ~STEP_BITS;
            // Otherwise a cheaper way here was found after this entry was made.
            if (cost + estimate(x, y) == open.key) {
                expand(x, y, cost);
            }
        }
        expanded += budget - left;
        table.cover(open.key + dearestStep);
        if (state == State.RUNNING && open.key >= KEY_LIMIT) {
            restart(straight / 8 / COARSER);
        }
        return state;
    }

    private void expand(int x, int y, long cost) {
        long[] entries = table.entries;
        long base = table.base;
        int width = grid.width();
        for (int steps = allowed[Steps.surroundings(grid, usable, x, y)] & 0xFF; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int nextX = grid.wrapX(x + Steps.dx(step));
            int nextY = grid.wrapY(y + Steps.dy(step));
            int cell = nextY * width + nextX;
            long total = cost + ((long) (grid.costAt(cell) * scales[step >>> 2] + 4) & ~STEP_BITS);
            if ((total | STEP_BITS) < ((entries[cell] - base) & Long.MAX_VALUE)) {
                entries[cell] = base + total + step;
                open.push(total + estimate(nextX, nextY), Steps.pack(nextX, nextY));
            }
        }
    }

    private long estimate(int x, int y) {
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        dx = Math.min(dx, aroundX - dx);
        dy = Math.min(dy, aroundY - dy);
        return (dx + dy) * straight - (diagonals ? Math.min(dx, dy) * (2 * straight - diagonal) : 0);
    }

    @Override
    void trace(Route route) {
        beginTrace(route);
        int x = goalX;
        int y = goalY;
        while (x != startX || y != startY) {
            int step = (int) (table.get(y * grid.width() + x) & STEP_BITS);
            stepBack(route, step);
            x = grid.wrapX(x - Steps.dx(step));
            y = grid.wrapY(y - Steps.dy(step));
        }
        route.reverseToStartAt(startX, startY);
    }
}
