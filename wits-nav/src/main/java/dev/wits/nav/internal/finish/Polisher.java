package dev.wits.nav.internal.finish;

import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Work;

/** Improves a smooth route by dropping turns and nudging them to nearby cells, for as long as that helps. */
final class Polisher {
    /** What is to be made small. */
    interface Objective {
        /** The part of a route's score that changing the points between {@code first} and {@code last} can affect. */
        double score(CellRoute route, int first, int last);

        /** How many cells along the route the effect of such a change carries. */
        double reach();
    }

    private static final int MOST_PASSES = 16;
    private static final int NUDGE = 1;
    private static final double TIE = 1e-12;

    private final Legs legs;
    private final Work work;
    private CellRoute polished = new CellRoute();

    @SuppressWarnings("NullAway.Init") // Set by begin.
    private Objective aim;

    private int pass;
    private int next;
    private boolean improved;

    Polisher(Legs legs, Work work) {
        this.legs = legs;
        this.work = work;
    }

    void begin(CellRoute route, Objective objective) {
        polished = route;
        aim = objective;
        pass = 1;
        next = 1;
        improved = false;
    }

    /** Goes on, a point at a time, while work is left. Returns whether it is done. */
    boolean run() {
        while (work.isLeft()) {
            if (next < polished.size - 1) {
                improveNext(polished, aim);
            } else if (improved && pass < MOST_PASSES) {
                pass++;
                next = 1;
                improved = false;
            } else {
                return true;
            }
        }
        return false;
    }

    private void improveNext(CellRoute route, Objective objective) {
        int first = windowEnd(route, next - 1, -1, objective.reach());
        int last = windowEnd(route, next + 1, 1, objective.reach());
        double score = objective.score(route, first, last);
        if (drop(route, next, objective, first, last, score)) {
            improved = true;
        } else {
            improved |= nudge(route, next++, objective, first, last, score);
        }
    }

    private boolean drop(CellRoute route, int point, Objective objective, int first, int last, double score) {
        int[] xs = route.xs;
        int[] ys = route.ys;
        if (!legs.isClear(xs[point - 1], ys[point - 1], xs[point + 1], ys[point + 1])) {
            return false;
        }
        int x = xs[point];
        int y = ys[point];
        route.remove(point);
        if (objective.score(route, first, last - 1) <= score * (1 + TIE)) {
            return true;
        }
        route.insert(point, x, y);
        return false;
    }

    private boolean nudge(CellRoute route, int point, Objective objective, int first, int last, double score) {
        int[] xs = route.xs;
        int[] ys = route.ys;
        int fromX = xs[point];
        int fromY = ys[point];
        int bestX = fromX;
        int bestY = fromY;
        double best = score * (1 - 1000 * TIE);
        for (int y = fromY - NUDGE; y <= fromY + NUDGE; y++) {
            for (int x = fromX - NUDGE; x <= fromX + NUDGE; x++) {
                if (!legs.isUsable(x, y)
                        || (x == fromX && y == fromY)
                        || !legs.isClear(xs[point - 1], ys[point - 1], x, y)
                        || !legs.isClear(x, y, xs[point + 1], ys[point + 1])) {
                    continue;
                }
                xs[point] = x;
                ys[point] = y;
                double moved = objective.score(route, first, last);
                if (moved < best) {
                    best = moved;
                    bestX = x;
                    bestY = y;
                }
            }
        }
        xs[point] = bestX;
        ys[point] = bestY;
        return bestX != fromX || bestY != fromY;
    }

    private int windowEnd(CellRoute route, int from, int direction, double reach) {
        int end = from;
        double covered = 0;
        while (covered < reach && end + direction >= 0 && end + direction < route.size) {
            int next = end + direction;
            covered += legs.leastCost(route.xs[end], route.ys[end], route.xs[next], route.ys[next]);
            end = next;
        }
        return end;
    }
}
