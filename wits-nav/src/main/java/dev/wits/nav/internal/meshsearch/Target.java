package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.internal.mesh.Chart;
import dev.wits.nav.internal.mesh.IntList;
import dev.wits.nav.internal.mesh.Pockets;

/** The goal of a search, with what helps to get there: which pockets to pass by, and how much links could save. */
final class Target {
    /** With more shortcuts than this, an estimate no longer looks at each. */
    private static final int FEW = 12;

    double x;
    double y;

    /** The polygons that hold the goal: one, unless it is on an edge or a vertex. */
    final IntList polygons = new IntList();

    /** The mouths of the links that cost less than the straight line, if there are few. */
    final IntList shortcuts = new IntList();

    /** For each of those, the least that a route can cost from its mouth on. */
    final double[] onward = new double[FEW];

    boolean hasShortcuts;

    /** The least that a route can cost from its last shortcut on. */
    private double afterLast;

    /** The least that a shortcut costs for its length. */
    private double rate;

    private int leastRank;
    private int greatestRank;

    /** Call it once the goal and its polygons are set. */
    void prepare(Access access) {
        Chart chart = access.chart;
        leastRank = Integer.MAX_VALUE;
        greatestRank = 0;
        for (int i = 0; i < polygons.size; i++) {
            leastRank = Math.min(leastRank, chart.mesh.pockets.ranks[polygons.get(i)]);
            greatestRank = Math.max(greatestRank, chart.mesh.pockets.ranks[polygons.get(i)]);
        }
        shortcuts.size = 0;
        afterLast = Double.POSITIVE_INFINITY;
        rate = 1;
        double[] points = chart.mouthPoints;
        for (int mouth = 0; mouth < access.fares.length; mouth++) {
            int far = 3 * (mouth ^ 1);
            double span = length(points[far] - points[3 * mouth], points[far + 1] - points[3 * mouth + 1]);
            if (access.fares[mouth] < span) {
                shortcuts.add(mouth);
                rate = Math.min(rate, access.fares[mouth] / span);
                afterLast = Math.min(afterLast, access.fares[mouth] + length(points[far] - x, points[far + 1] - y));
            }
        }
        hasShortcuts = shortcuts.size > 0;
        shortcuts.size = shortcuts.size > FEW ? 0 : shortcuts.size;
        for (int i = 0; i < shortcuts.size; i++) {
            int far = 3 * (shortcuts.get(i) ^ 1);
            onward[i] = access.fares[shortcuts.get(i)] + roughly(length(points[far] - x, points[far + 1] - y));
        }
    }

    /** The least that a route can cost from a point on. */
    double estimate(Chart chart, double fromX, double fromY) {
        double least = length(x - fromX, y - fromY);
        if (!hasShortcuts) {
            return least;
        }
        for (int i = 0; i < shortcuts.size; i++) {
            int at = 3 * shortcuts.get(i);
            least = Math.min(
                    least, onward[i] + length(chart.mouthPoints[at] - fromX, chart.mouthPoints[at + 1] - fromY));
        }
        return shortcuts.size > 0 ? least : roughly(least);
    }

    /** The least that a route can cost that would be at least so long without shortcuts. */
    double roughly(double walk) {
        return Math.max(rate * walk, Math.min(walk, afterLast));
    }

    /** Whether the edge at the neck of a pocket leads towards the goal or a link. */
    boolean liesBeyond(Chart chart, int neck) {
        Pockets pockets = chart.mesh.pockets;
        int from = pockets.ranks[Math.abs(neck) - 1];
        int to = pockets.ends[Math.abs(neck) - 1];
        if (neck > 0 ? greatestRank >= from && leastRank < to : leastRank < from || greatestRank >= to) {
            return true;
        }
        int mouths = chart.mouthPolygons.length;
        if (mouths == 0) {
            return false;
        }
        int within = chart.firstMouthFrom(to) - chart.firstMouthFrom(from);
        return neck > 0 ? within > 0 : within < mouths;
    }
}
