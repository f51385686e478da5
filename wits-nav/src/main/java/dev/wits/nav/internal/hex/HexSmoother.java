package dev.wits.nav.internal.hex;

import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Work;

/**
 * Replaces a route's steps by longer legs between cell centres. A leg stands for steps over ground of one cost, and crosses no dearer
 * ground, so it never costs more than they do. Links, and steps at shut doors, stay as they are.
 */
public final class HexSmoother {
    private final Strides strides;
    private final HexMap map;
    private final Work work;
    private final HexSweeps.Obstacles inTheWay = this::isInTheWay;
    private final HexSweeps.Obstacles dearer = this::isDearer;

    /** The point of the steps at which the smooth route ends so far. */
    private int anchor;

    /** The last point of the stretch of steps that the anchor is in. */
    private int stretchEnd;

    private double price;

    HexSmoother(Strides strides, Work work) {
        this.strides = strides;
        this.work = work;
        map = strides.map;
    }

    void begin(CellRoute steps, CellRoute route) {
        route.startAt(steps.xs[0], steps.ys[0]);
        anchor = 0;
        stretchEnd = 0;
    }

    /** Adds a leg, and returns whether the route is whole. */
    boolean run(CellRoute steps, CellRoute route) {
        if (anchor == steps.size - 1) {
            return true;
        }
        int arc = steps.arcTo(anchor + 1);
        int end = arc == Arcs.NONE ? furthest(steps) : anchor + 1;
        route.add(steps.xs[end], steps.ys[end]);
        if (arc != Arcs.NONE) {
            route.markCrossing(route.size - 1, arc);
            route.cost += map.grid.links().cost(arc);
        } else if (end == anchor + 1) {
            route.cost += strides.cost(cell(steps, anchor), cell(steps, end));
        } else {
            route.cost += price * length(map.layout, steps, anchor, end);
        }
        anchor = end;
        return false;
    }

    /** The straight length between two points of a route, where a step is 1. */
    public static double length(HexLayout layout, CellRoute route, int from, int to) {
        return HexLines.length(
                layout.q(route.xs[to], route.ys[to]) - layout.q(route.xs[from], route.ys[from]),
                layout.r(route.xs[to], route.ys[to]) - layout.r(route.xs[from], route.ys[from]));
    }

    /** Doubles the leg while it is clear, then halves the doubt. A leg that grazes a corner may be clear again a little further on. */
    private int furthest(CellRoute steps) {
        if (anchor >= stretchEnd) {
            findStretch(steps);
        }
        int clear = anchor + 1;
        int blocked = stretchEnd + 1;
        while (clear + 1 < blocked) {
            int trial = blocked > stretchEnd ? Math.min(stretchEnd, 2 * clear - anchor) : (clear + blocked) >>> 1;
            if (isClear(steps, trial)) {
                clear = trial;
            } else if (trial + 1 < blocked && isClear(steps, trial + 1)) {
                clear = trial + 1;
            } else {
                blocked = trial;
            }
        }
        return clear;
    }

    private void findStretch(CellRoute steps) {
        int last = steps.nextCrossing(anchor) - 1;
        stretchEnd = anchor + 1;
        price = strides.ground(cell(steps, stretchEnd));
        while (stretchEnd < last && strides.ground(cell(steps, stretchEnd + 1)) == price) {
            stretchEnd++;
        }
        work.spent += (long) Work.CELL * (stretchEnd - anchor);
    }

    private boolean isClear(CellRoute steps, int end) {
        Hexagons shape = strides.shape;
        int fromX = steps.xs[anchor];
        int fromY = steps.ys[anchor];
        work.spent += Work.LEG + (long) (end - anchor) * (Work.SQUARE + strides.workOfSize() / 12);
        return HexSweeps.isClearBetween(
                        shape, inTheWay, fromX, fromY, steps.xs[end], steps.ys[end], shape.room(strides.radius))
                && ((!map.grid.hasCosts() && strides.overlay == null)
                        || HexSweeps.isClearBetween(shape, dearer, fromX, fromY, steps.xs[end], steps.ys[end], 0));
    }

    private boolean isInTheWay(int x, int y) {
        return map.grid.isSolid(x, y) || strides.isBarred(x, y);
    }

    private boolean isDearer(int x, int y) {
        return isInTheWay(x, y) || strides.ground(map.cell(x, y)) > price;
    }

    private int cell(CellRoute steps, int point) {
        return map.cell(steps.xs[point], steps.ys[point]);
    }
}
