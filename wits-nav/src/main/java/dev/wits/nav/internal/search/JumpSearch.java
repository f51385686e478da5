package dev.wits.nav.internal.search;

import static dev.wits.nav.internal.terrain.JumpPlanes.bit;

import dev.wits.nav.Corners;
import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.terrain.JumpPlanes;
import dev.wits.nav.internal.terrain.Terrain;
import java.util.Arrays;

/**
 * Jump point search, for 8-way moves that avoid corners on a grid of equal costs with no wrap-around.
 *
 * <p>Of all equally short routes it follows only those that go diagonally first, and these turn only just past the end
 * of a wall. Such cells are the only nodes, and each is reached from its parent by one diagonal run and one straight
 * run. An item packs a node's cell, the heading on which it was reached, and its parent's place in the trail.
 */
final class JumpSearch extends Search {
    private static final int HEADING_SHIFT = 30;
    private static final int PARENT_SHIFT = 32;
    private static final long BUCKET_WIDTH = Steps.STRAIGHT / 16;

    @SuppressWarnings("NullAway.Init") // Set by prepare.
    private JumpPlanes planes;

    /** Every node that has been expanded, the start first and the goal last. */
    private long[] trail = new long[64];

    private int trailSize;

    JumpSearch(CellGrid grid, CellTable table, OpenList open) {
        super(grid, table, open);
    }

    static boolean suits(CellGrid grid, Movement movement) {
        return movement.allowsDiagonals()
                && movement.corners() == Corners.AVOID
                && grid.minCost() == grid.maxCost()
                && !grid.wrapsX()
                && !grid.wrapsY();
    }

    @Override
    void prepare(Terrain terrain, Movement movement) {
        planes = terrain.planes();
        trailSize = 0;
        table.clear();
        table.set(startY * grid.width() + startX, 0);
        open.clear(estimate(startX, startY), BUCKET_WIDTH);
        open.push(open.key, Steps.pack(startX, startY));
    }

    @Override
    State run(int budget) {
        planes.setGoal(goalX, goalY, true);
        State state = State.RUNNING;
        int left = budget;
        for (; left > 0; left--) {
            long item = open.pop();
            if (item == OpenList.NOTHING) {
                state = State.EXHAUSTED;
                break;
            }
            int x = Steps.x((int) item);
            int y = Steps.y((int) item);
            long cost = table.get(y * grid.width() + x);
            if (cost + estimate(x, y) != open.key) {
                continue;
            }
            if (trailSize == trail.length) {
                trail = Arrays.copyOf(trail, trailSize + trailSize / 2);
            }
            trail[trailSize++] = item;
            if (x == goalX && y == goalY) {
                state = State.ARRIVED;
                break;
            }
            if (trailSize == 1) {
                expandStart();
            } else {
                expand(x, y, cost, (int) item >>> HEADING_SHIFT);
            }
        }
        expanded += budget - left;
        table.cover(open.key + CellGrid.MAX_SIDE * Steps.DIAGONAL);
        planes.setGoal(goalX, goalY, false);
        return state;
    }

    private void expandStart() {
        int clear = 0;
        for (int heading = 0; heading < 4; heading++) {
            clear |= straight(heading, planes.position(heading, startX, startY), startX, startY, 0) ? 1 << heading : 0;
        }
        for (int heading = 0; heading < 4; heading++) {
            int side = heading + 1 & 3;
            if ((clear >>> heading & clear >>> side & 1) != 0) {
                diagonal(heading, side, startX, startY, 0);
            }
        }
    }

    /** Goes on ahead, and round the end of the wall on whichever sides one has just ended. */
    private void expand(int x, int y, long cost, int heading) {
        boolean clearAhead = straight(heading, planes.position(heading, x, y), x, y, cost);
        int behindX = x - Steps.dx(heading);
        int behindY = y - Steps.dy(heading);
        for (int turn = 1; turn < 4; turn += 2) {
            int side = heading + turn & 3;
            int position = planes.position(side, x, y);
            int behind = planes.position(side, behindX, behindY);
            if (bit(planes.usable, position + 1) > bit(planes.usable, behind + 1)) {
                straight(side, position, x, y, cost);
                if (clearAhead) {
                    diagonal(heading, side, x, y, cost);
                }
            }
        }
    }

    /** Runs straight to the next node, if there is one. Returns whether even one step could be taken. */
    private boolean straight(int heading, int position, int x, int y, long cost) {
        int cells = JumpPlanes.run(planes.stops, position);
        int isNode = bit(planes.usable, position + cells);
        if (isNode != 0) {
            reach(x + cells * Steps.dx(heading), y + cells * Steps.dy(heading), cost + cells * Steps.STRAIGHT, heading);
        }
        return cells + isNode > 1;
    }

    /** Runs diagonally between two headings, and along both of them from every cell. */
    private void diagonal(int one, int other, int fromX, int fromY, long fromCost) {
        int dx = Steps.dx(one) + Steps.dx(other);
        int dy = Steps.dy(one) + Steps.dy(other);
        int onePosition = planes.position(one, fromX, fromY);
        int otherPosition = planes.position(other, fromX, fromY);
        int oneStride = dx * planes.perColumn[one] + dy * planes.perRow[one];
        int otherStride = dx * planes.perColumn[other] + dy * planes.perRow[other];
        int x = fromX;
        int y = fromY;
        long cost = fromCost;
        while (bit(planes.usable, onePosition + oneStride) != 0) {
            onePosition += oneStride;
            otherPosition += otherStride;
            x += dx;
            y += dy;
            cost += Steps.DIAGONAL;
            if (x == goalX && y == goalY) {
                reach(x, y, cost, one);
                return;
            }
            boolean oneClear = straight(one, onePosition, x, y, cost);
            boolean otherClear = straight(other, otherPosition, x, y, cost);
            if (!oneClear || !otherClear) {
                return;
            }
        }
    }

    private void reach(int x, int y, long cost, int heading) {
        int cell = y * grid.width() + x;
        if (cost < table.get(cell)) {
            table.entries[cell] = table.base + cost;
            open.push(
                    cost + estimate(x, y),
                    (long) (trailSize - 1) << PARENT_SHIFT | (long) heading << HEADING_SHIFT | Steps.pack(x, y));
        }
    }

    private long estimate(int x, int y) {
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        return Math.max(dx, dy) * Steps.STRAIGHT + Math.min(dx, dy) * (Steps.DIAGONAL - Steps.STRAIGHT);
    }

    @Override
    void trace(CellRoute route) {
        int steps = 0;
        int diagonals = 0;
        for (int node = trailSize - 1; node != 0; node = parent(node)) {
            int dx = Math.abs(x(node) - x(parent(node)));
            int dy = Math.abs(y(node) - y(parent(node)));
            steps += Math.max(dx, dy);
            diagonals += Math.min(dx, dy);
        }
        route.resize(steps + 1);
        route.cost = (steps - diagonals + diagonals * Steps.ROOT_TWO) * grid.minCost();
        int[] xs = route.xs;
        int[] ys = route.ys;
        xs[0] = startX;
        ys[0] = startY;
        int end = steps;
        for (int node = trailSize - 1; node != 0; node = parent(node)) {
            int x = x(parent(node));
            int y = y(parent(node));
            int dx = Math.abs(x(node) - x);
            int dy = Math.abs(y(node) - y);
            int signX = Integer.signum(x(node) - x);
            int signY = Integer.signum(y(node) - y);
            int count = Math.max(dx, dy);
            end -= count;
            for (int step = 1; step <= count; step++) {
                xs[end + step] = x + signX * Math.min(step, dx);
                ys[end + step] = y + signY * Math.min(step, dy);
            }
        }
    }

    private int parent(int node) {
        return (int) (trail[node] >>> PARENT_SHIFT);
    }

    private int x(int node) {
        return Steps.x((int) trail[node]);
    }

    private int y(int node) {
        return Steps.y((int) trail[node]);
    }
}
