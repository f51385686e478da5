package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.internal.query.Work;

/**
 * A* for a cheap corridor of polygons where costs differ. It crosses each edge at its ends, which is how a route hugs the
 * corner of a swamp, and at a point that lies on the way to the goal. Where the cost changes, it also tries the point that
 * is nearest to the goal, which is where to leave a road, and the middle.
 */
final class CorridorSearch extends MeshSearch {
    private static final int POINTS = 5;

    /** The one point of an edge that depends on where it is reached from. */
    private static final int ON_THE_WAY = 2;

    CorridorSearch(Access access, Target target, Work work) {
        super(access, target, work);
    }

    void start(double x, double y, int polygon) {
        open.push(0, item(reset(POINTS * access.chart.mesh.vertices.length, x, y, polygon)));
    }

    @Override
    boolean run() {
        while (open.hasBelow(best) && !isFull()) {
            if (!work.isLeft()) {
                return false;
            }
            int point = open.pop() / 2;
            if (trail.isStale(point)) {
                continue;
            }
            expanded++;
            if (trail.slots[point] >= 0) {
                leave(point, trail.polygons[point]);
                continue;
            }
            findAround(point);
            for (int i = 0; i < around.size; i++) {
                // A point of its own for each polygon tells the funnel which the corridor starts in.
                int polygon = around.get(i);
                leave(trail.add(point, trail.xs[point], trail.ys[point], trail.costs[point], polygon, NONE), polygon);
            }
        }
        return true;
    }

    private void leave(int point, int polygon) {
        double x = trail.xs[point];
        double y = trail.ys[point];
        double rate = chart.costs[polygon] / chart.leastCost;
        if (target.polygons.contains(polygon)) {
            arrive(point, polygon, trail.costs[point] + rate * length(target.x - x, target.y - y));
        }
        int rank = mesh.pockets.ranks[polygon];
        for (int i = chart.firstMouthFrom(rank), end = chart.firstMouthFrom(rank + 1); i < end; i++) {
            int at = 3 * chart.mouth(i);
            double walk = length(chart.mouthPoints[at] - x, chart.mouthPoints[at + 1] - y);
            cross(point, chart.mouth(i), trail.costs[point] + rate * walk);
        }
        for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
            double toll = toll(slot);
            // Going back pays only to run along the edge of dearer ground.
            if (toll == Double.POSITIVE_INFINITY
                    || (slot == trail.slots[point] && chart.costs[mesh.across(slot)] <= chart.costs[polygon])) {
                continue;
            }
            work.spent += Work.MESH_PORTAL;
            reach(point, slot, 0, 0, rate, toll);
            reach(point, slot, 1, 1, rate, toll);
            reach(point, slot, ON_THE_WAY, onTheWay(slot, x, y, rate), rate, toll);
            if (chart.costs[mesh.across(slot)] != chart.costs[polygon]) {
                reach(point, slot, 3, mesh.share(slot, target.x, target.y), rate, toll);
                reach(point, slot, 4, 0.5, rate, toll);
            }
        }
    }

    /** Where the line to the goal meets an edge; or on dear ground, somewhere nearer the quickest way off it. */
    private double onTheWay(int slot, double x, double y, double rate) {
        double before = Math.abs(mesh.side(slot, x, y));
        double whole = before + Math.abs(mesh.side(slot, target.x, target.y));
        double share = whole > 0 ? before / whole / rate : 0;
        return mesh.share(slot, x + (target.x - x) * share, y + (target.y - y) * share);
    }

    private void reach(int from, int slot, int which, double share, double rate, double toll) {
        if (which > 1 && (share == 0 || share == 1)) {
            return;
        }
        double x = mesh.xAlong(slot, share);
        double y = mesh.yAlong(slot, share);
        double cost = trail.costs[from] + toll + rate * length(x - trail.xs[from], y - trail.ys[from]);
        int entry = mesh.twins[slot];
        int key = POINTS * entry + which;
        double least = cost + target.estimate(chart, x, y);
        // The point on the way differs between arrivals, so they are compared by the whole route that each promises.
        if (least < best && least < (1 - (which == ON_THE_WAY ? 1e-4 : 1e-9)) * trail.least(key)) {
            open.push(least, item(trail.claim(key, least, trail.add(from, x, y, cost, mesh.owners[entry], entry))));
        }
    }
}
