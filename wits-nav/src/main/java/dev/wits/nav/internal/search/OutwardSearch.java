package dev.wits.nav.internal.search;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.query.Work;
import dev.wits.nav.internal.search.Search.State;
import dev.wits.nav.internal.terrain.SearchMap;

/**
 * Dijkstra's algorithm backwards from some goals, which serves any number of starts. It goes only as far as the start in
 * hand needs, and on from there for the next.
 *
 * <p>A cell's table entry is its cost to the nearest goal, a multiple of 16, plus the step to take or {@link #BY_LINK}.
 */
final class OutwardSearch {
    private static final long WAY_BITS = 15;
    private static final int BY_LINK = 8;
    private static final long STRAIGHT = 16 * Steps.STRAIGHT;

    private final SearchMap map;
    private final CellGrid grid;
    private final Arcs arcs;
    private final Work work;
    private final CellTable table;
    private final OpenList open = new OpenList();
    private CellBits usable;
    private byte[] allowed = {};
    private double unitsPerCost;

    /** The nodes expanded since {@link #begin}. */
    long expanded;

    OutwardSearch(SearchMap map, Work work) {
        this.map = map;
        this.work = work;
        grid = map.grid;
        arcs = map.arcs;
        usable = grid.open();
        table = new CellTable(grid.width() * grid.height());
    }

    /** Whether costs are near enough to each other that no sum can overflow. */
    static boolean suits(SearchMap map) {
        CellGrid grid = map.grid;
        double dearestRoute = 2 * grid.maxCost() * grid.width() * grid.height() + map.arcs.totalCost();
        return dearestRoute / grid.minCost() * STRAIGHT < CellTable.EMPTY;
    }

    /** The goals are packed cells, and usable. */
    void begin(Movement movement, CellList goals) {
        usable = map.terrain().usable;
        allowed = Steps.allowedBy(movement);
        unitsPerCost = STRAIGHT / grid.minCost();
        expanded = 0;
        table.clear();
        long dearestStep = price(grid.maxCost() * Steps.ROOT_TWO);
        open.clear(0, Math.min(STRAIGHT, dearestStep / (OpenList.BUCKETS / 4)));
        for (int i = 0; i < goals.size; i++) {
            offer(Steps.x(goals.items[i]), Steps.y(goals.items[i]), 0, 0);
        }
        work.spent += Work.SETUP;
    }

    /** Whether the way from a packed cell is known. */
    boolean hasSettled(int cell) {
        return costFrom(cell) <= open.key;
    }

    /** Goes on until a packed cell is settled, {@link #expanded} reaches a limit, or the work runs out. */
    State runUntil(int start, long limit) {
        while (!hasSettled(start)) {
            if (expanded >= limit || !work.isLeft()) {
                return State.RUNNING;
            }
            long item = open.pop();
            if (item == OpenList.NOTHING) {
                return State.EXHAUSTED;
            }
            expanded++;
            work.spent += Work.OUTWARD_NODE;
            if (costFrom((int) item) == open.key) {
                expand(Steps.x((int) item), Steps.y((int) item), open.key);
            }
        }
        return State.ARRIVED;
    }

    /** Goes on with a route whose last point is settled, while work is left. Returns whether it has reached a goal. */
    boolean trace(CellRoute route) {
        for (; work.isLeft(); work.spent += Work.TRACED_POINT) {
            int x = grid.wrapX(route.xs[route.size - 1]);
            int y = grid.wrapY(route.ys[route.size - 1]);
            long entry = table.get(y * grid.width() + x);
            int way = (int) (entry & WAY_BITS);
            if (entry == 0) {
                return true;
            }
            if (way == BY_LINK) {
                int arc = linkFrom(x, y, entry - way);
                route.addStep(Steps.x(arcs.to(arc)) - x, Steps.y(arcs.to(arc)) - y);
                route.markCrossing(route.size - 1, arc);
                route.cost += arcs.cost(arc);
            } else {
                route.addStep(Steps.dx(way), Steps.dy(way));
                int next = grid.wrapY(y + Steps.dy(way)) * grid.width() + grid.wrapX(x + Steps.dx(way));
                route.cost += Steps.length(way) * grid.costAt(next);
            }
        }
        return false;
    }

    /** A step is allowed one way if it is allowed the other, and pays for the cell that it enters, which is this one. */
    private void expand(int x, int y, long cost) {
        double here = grid.costAt(y * grid.width() + x);
        long straight = cost + price(here);
        long diagonal = cost + price(here * Steps.ROOT_TWO);
        for (int steps = allowed[Steps.surroundings(grid, usable, x, y)] & 0xFF; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int back = step ^ 2;
            offer(grid.wrapX(x + Steps.dx(step)), grid.wrapY(y + Steps.dy(step)), step < 4 ? straight : diagonal, back);
        }
        for (int arc = arcs.first(x, y, true); arc != Arcs.NONE; arc = arcs.next(arc, true)) {
            offer(Steps.x(arcs.from(arc)), Steps.y(arcs.from(arc)), cost + price(arcs.cost(arc)), BY_LINK);
            work.spent += Work.ARC;
        }
    }

    private void offer(int x, int y, long total, int way) {
        int cell = y * grid.width() + x;
        if ((total | WAY_BITS) < table.get(cell)) {
            table.set(cell, total + way);
            open.push(total, Steps.pack(x, y));
        }
    }

    private int linkFrom(int x, int y, long cost) {
        int arc = arcs.first(x, y, false);
        while (costFrom(arcs.to(arc)) + price(arcs.cost(arc)) != cost) {
            arc = arcs.next(arc, false);
        }
        return arc;
    }

    /** Never 0, so that only a goal's entry is. */
    private long price(double cost) {
        return Math.max(16, (long) (cost * unitsPerCost + 8) & ~WAY_BITS);
    }

    private long costFrom(int cell) {
        return table.get(Steps.y(cell) * grid.width() + Steps.x(cell)) & ~WAY_BITS;
    }
}
