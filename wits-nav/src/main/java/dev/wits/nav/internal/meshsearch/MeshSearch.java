package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import dev.wits.nav.internal.mesh.Chart;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.IntList;
import dev.wits.nav.internal.mesh.Locator;
import dev.wits.nav.internal.query.Work;

/** What the two searches share: best first from a start, through links, until nothing left could beat the best arrival. */
abstract class MeshSearch {
    private static final int MOST_NODES = 100_000_000;

    final Access access;
    final Target target;
    final Work work;
    final Trail trail = new Trail();
    final Heap open = new Heap();

    /** The polygons round the start, or round the far end of a link. */
    final IntList around = new IntList();

    Chart chart;
    Geometry mesh;
    long expanded;

    /** The cost of the best arrival so far, and its point on the trail. */
    double best;

    int arrival;

    /** The keys from this on are mouths. */
    private int mouthKeys;

    MeshSearch(Access access, Target target, Work work) {
        this.access = access;
        this.target = target;
        this.work = work;
        chart = access.chart;
        mesh = chart.mesh;
    }

    /** Returns whether it has finished. If it found a way, {@link #arrival} is not {@code NONE}. */
    abstract boolean run();

    /** Returns the start's point on the trail. */
    final int reset(int keyCount, double x, double y, int polygon) {
        chart = access.chart;
        mesh = chart.mesh;
        mouthKeys = keyCount;
        trail.clear(keyCount + chart.mouthPolygons.length);
        open.clear();
        expanded = 0;
        best = Double.POSITIVE_INFINITY;
        arrival = NONE;
        return trail.add(NONE, x, y, 0, polygon, NONE);
    }

    /** The heap's item for a point of the trail. Even items are left for a search's own use. */
    static int item(int point) {
        return 2 * point + 1;
    }

    final void findAround(int point) {
        Locator.touching(mesh, access, trail.polygons[point], trail.xs[point], trail.ys[point], around);
    }

    final void arrive(int from, int polygon, double cost) {
        if (cost < best) {
            best = cost;
            arrival = trail.add(from, target.x, target.y, cost, polygon, NONE);
        }
    }

    /** Goes through a link, having reached its mouth at a cost. */
    final void cross(int from, int mouth, double cost) {
        double after = cost + access.fares[mouth];
        if (after >= best || trail.least(mouthKeys + mouth) <= after) {
            return;
        }
        double[] points = chart.mouthPoints;
        int far = mouth ^ 1;
        int near = trail.add(from, points[3 * mouth], points[3 * mouth + 1], cost, chart.mouthPolygons[mouth], NONE);
        int exit = trail.add(
                near, points[3 * far], points[3 * far + 1], after, chart.mouthPolygons[far], Trail.afterLink(mouth));
        open.push(
                after + target.estimate(chart, points[3 * far], points[3 * far + 1]),
                item(trail.claim(mouthKeys + mouth, after, exit)));
    }

    /** What it costs to step through an edge: infinity if that is barred or of no use. */
    final double toll(int slot) {
        int twin = mesh.twins[slot];
        if (twin == NONE) {
            return Double.POSITIVE_INFINITY;
        }
        int neck = mesh.pockets.necks[slot];
        return neck != 0 && !target.liesBeyond(chart, neck)
                ? Double.POSITIVE_INFINITY
                : access.toll(mesh.owners[slot], mesh.owners[twin]);
    }

    /** Whether the search has met its limits, which only a vast or a broken mesh can make it do. */
    final boolean isFull() {
        return trail.size > Heap.MAX_ITEM / 4 || expanded > MOST_NODES;
    }

    /** Lists the points from the arrival back to the start. */
    final void trace(IntList points) {
        points.size = 0;
        for (int point = arrival; point != NONE; point = trail.parents[point]) {
            points.add(point);
        }
        work.spent += (long) Work.TRACED_POINT * points.size;
    }
}
