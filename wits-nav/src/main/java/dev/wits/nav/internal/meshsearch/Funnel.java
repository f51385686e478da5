package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.cross;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.IntList;
import dev.wits.nav.internal.query.Work;

/**
 * Pulls a corridor's route taut. It is pinned wherever the cost changes, so pulling can only make it cheaper. Then the pins
 * slide along their edges, as light bends at a surface, and it is pulled again.
 */
final class Funnel {
    private static final int ROUNDS = 12;
    private static final int HALVINGS = 24;

    private final CorridorSearch search;
    private final Trail trail;
    private final Work work;

    /** The trail's points, from the goal back to the start. */
    private final IntList points = new IntList();

    /** The route in the making, and for each of its bends the point of the trail if it is a pin that can slide. */
    private final MeshPath bends = new MeshPath();

    private final IntList pins = new IntList();

    Funnel(CorridorSearch search) {
        this.search = search;
        trail = search.trail;
        work = search.work;
    }

    /** Replaces a route with the search's, if that is cheaper. */
    void improve(MeshPath route) {
        search.trace(points);
        double extras = search.best;
        for (int i = points.size - 1; i > 0; i--) {
            extras -= trail.mouth(points.get(i - 1)) != NONE ? 0 : rate(i) * distance(points.get(i), points.get(i - 1));
        }
        double before = Double.POSITIVE_INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            double cost = (pull() + extras) * search.chart.leastCost;
            if (cost < (1 - 1e-12) * route.cost) {
                route.copy(bends, search.mesh);
                route.cost = cost;
            }
            if (cost > (1 - 1e-6) * before) {
                return;
            }
            before = cost;
            slidePins();
        }
    }

    /** Returns what the walking costs. */
    private double pull() {
        bends.size = 0;
        pins.size = 0;
        work.spent += (long) Work.LEG * points.size;
        int from = points.size - 1;
        addPoint(points.get(from));
        double cost = 0;
        for (int to = from - 1; to >= 0; to--) {
            int point = points.get(to);
            if (trail.slots[point] >= 0 && rate(to) == rate(from)) {
                continue;
            }
            int first = bends.size;
            pullBetween(from, to);
            addPoint(point);
            cost += trail.mouth(point) != NONE ? 0 : rate(from) * bends.lengthFrom(first - 1);
            from = to;
        }
        return cost;
    }

    /** The funnel algorithm, through the edges between two pins. */
    private void pullBetween(int from, int to) {
        Geometry mesh = search.mesh;
        for (int at = from - 1; at > to; at--) {
            double x = bends.xs[bends.size - 1];
            double y = bends.ys[bends.size - 1];
            if (mesh.distanceToEdge(trail.slots[points.get(at)], x, y) <= mesh.grain) {
                continue;
            }
            int left = at;
            int right = at;
            int bend = NONE;
            for (int i = at - 1; i >= to && bend == NONE; i--) {
                if (side(x, y, right, false, i, false, to) >= 0) {
                    if (side(x, y, left, true, i, false, to) > 0) {
                        bend = corner(left, true);
                        at = left;
                        break;
                    }
                    right = i;
                }
                if (side(x, y, left, true, i, true, to) <= 0) {
                    if (side(x, y, right, false, i, true, to) < 0) {
                        bend = corner(right, false);
                        at = right;
                    }
                    left = i;
                }
            }
            if (bend == NONE) {
                return;
            }
            bends.append(mesh.x(bend), mesh.y(bend), mesh.owners[bend], NONE);
            pins.add(NONE);
        }
    }

    /** Above 0 if the end of one edge is left of the end of another, seen from a point. The last edge is only a point. */
    private double side(double x, double y, int one, boolean oneLeft, int other, boolean otherLeft, int last) {
        Geometry mesh = search.mesh;
        return cross(
                (one == last ? trail.xs[points.get(last)] : mesh.x(corner(one, oneLeft))) - x,
                (one == last ? trail.ys[points.get(last)] : mesh.y(corner(one, oneLeft))) - y,
                (other == last ? trail.xs[points.get(last)] : mesh.x(corner(other, otherLeft))) - x,
                (other == last ? trail.ys[points.get(last)] : mesh.y(corner(other, otherLeft))) - y);
    }

    private int corner(int index, boolean left) {
        int slot = trail.slots[points.get(index)];
        return left ? slot : search.mesh.nexts[slot];
    }

    private void addPoint(int point) {
        bends.append(trail.xs[point], trail.ys[point], trail.polygons[point], trail.mouth(point));
        pins.add(trail.slots[point] >= 0 ? point : NONE);
    }

    private void slidePins() {
        Geometry mesh = search.mesh;
        for (int bend = 1; bend < bends.size - 1; bend++) {
            int point = pins.get(bend);
            if (point == NONE) {
                continue;
            }
            int slot = trail.slots[point];
            double before = search.chart.costs[mesh.across(slot)];
            double after = search.chart.costs[mesh.owners[slot]];
            double low = 0;
            double high = 1;
            for (int i = 0; i < HALVINGS; i++) {
                double middle = (low + high) / 2;
                if (before * slope(slot, middle, bend - 1) + after * slope(slot, middle, bend + 1) > 0) {
                    high = middle;
                } else {
                    low = middle;
                }
            }
            work.spent += HALVINGS * Work.TRIAL;
            double share = low == 0 ? 0 : high;
            trail.xs[point] = mesh.xAlong(slot, share);
            trail.ys[point] = mesh.yAlong(slot, share);
            bends.xs[bend] = trail.xs[point];
            bends.ys[bend] = trail.ys[point];
        }
    }

    /** How fast the leg to a bend grows as a pin slides on along its edge. */
    private double slope(int slot, double share, int bend) {
        Geometry mesh = search.mesh;
        int next = mesh.nexts[slot];
        double x = mesh.xAlong(slot, share) - bends.xs[bend];
        double y = mesh.yAlong(slot, share) - bends.ys[bend];
        double leg = length(x, y);
        return leg == 0 ? 0 : (x * (mesh.x(next) - mesh.x(slot)) + y * (mesh.y(next) - mesh.y(slot))) / leg;
    }

    /** What a unit of length costs from a point of the corridor on. */
    private double rate(int index) {
        return search.chart.costs[trail.polygons[points.get(index)]] / search.chart.leastCost;
    }

    private double distance(int point, int other) {
        return length(trail.xs[point] - trail.xs[other], trail.ys[point] - trail.ys[other]);
    }
}
