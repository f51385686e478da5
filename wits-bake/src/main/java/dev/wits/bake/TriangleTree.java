package dev.wits.bake;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A bounding-volume tree over a level's triangles, in the level's own axes. Each node is followed by its descendants and knows
 * where they end, so a walk needs no stack. Immutable.
 */
final class TriangleTree {
    private static final int LEAF_SIZE = 4;

    /** Triangles are this share larger than they are drawn, so that no ray slips between two; rays are that much shorter. */
    private static final double SLACK = 1e-9;

    /** For each triangle, in the order of the leaves: a corner, and the two edges from it. */
    private final double[] triangles;

    /** For each node: its least x, y and z, and its greatest. */
    private final double[] boxes;

    /** For each node: the next that is not its descendant. A leaf's is the very next. */
    private final int[] skips;

    /** For each node: its first triangle; and then the number of triangles. */
    private final int[] firsts;

    private int nodeCount;

    TriangleTree(Level level) {
        int count = level.size();
        // A leaf has two triangles or more, unless it is the root.
        boxes = new double[6 * count];
        skips = new int[count];
        firsts = new int[count + 1];
        int[] order = IntStream.range(0, count).toArray();
        build(level, order, 0, count, new long[count]);
        firsts[nodeCount] = count;
        triangles = new double[9 * count];
        for (int at = 0; at < triangles.length; at++) {
            int corner = at % 9 / 3;
            double base = corner == 0 ? 0 : level.at(order[at / 9], 0, at % 3);
            triangles[at] = level.at(order[at / 9], corner, at % 3) - base;
        }
    }

    private void build(Level level, int[] order, int from, int to, long[] keys) {
        int node = nodeCount++;
        firsts[node] = from;
        for (int axis = 0; axis < 3; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int corner = 3 * from; corner < 3 * to; corner++) {
                double value = level.at(order[corner / 3], corner % 3, axis);
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
            double margin = 4 * SLACK * (most - least) + 16 * Math.ulp(Math.abs(least) + Math.abs(most) + 1);
            boxes[6 * node + axis] = least - margin;
            boxes[6 * node + 3 + axis] = most + margin;
        }
        if (to - from > LEAF_SIZE) {
            sortAlongWidestSpread(level, order, from, to, keys);
            build(level, order, from, (from + to) >>> 1, keys);
            build(level, order, (from + to) >>> 1, to, keys);
        }
        skips[node] = nodeCount;
    }

    /** It goes by the triangles' middles, so that one vast floor does not choose the axis for all the small things on it. */
    private static void sortAlongWidestSpread(Level level, int[] order, int from, int to, long[] keys) {
        int widest = 0;
        double start = 0;
        double spread = -1;
        for (int axis = 0; axis < 3; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                double middle = middle(level, order[i], axis);
                least = Math.min(least, middle);
                most = Math.max(most, middle);
            }
            if (most - least > spread) {
                widest = axis;
                start = least;
                spread = most - least;
            }
        }
        for (int i = from; i < to; i++) {
            keys[i] = (long) ((middle(level, order[i], widest) - start) / spread * 0x1p30) << 32 | order[i];
        }
        Arrays.sort(keys, from, to);
        for (int i = from; i < to; i++) {
            order[i] = (int) keys[i];
        }
    }

    private static double middle(Level level, int triangle, int axis) {
        return (level.at(triangle, 0, axis) + level.at(triangle, 1, axis) + level.at(triangle, 2, axis)) / 3;
    }

    /** Whether a triangle lies across the line from a point to that point plus an offset. Its two ends do not count. */
    boolean isHit(double x, double y, double z, double dx, double dy, double dz) {
        double perX = 1 / dx;
        double perY = 1 / dy;
        double perZ = 1 / dz;
        int node = 0;
        while (node < nodeCount) {
            if (!entersBox(6 * node, x, y, z, perX, perY, perZ)) {
                node = skips[node];
                continue;
            }
            // Only a leaf has triangles before the next node's first.
            for (int triangle = firsts[node]; triangle < firsts[node + 1]; triangle++) {
                double share = crossing(9 * triangle, x, y, z, dx, dy, dz);
                if (share > SLACK && share < 1 - SLACK) {
                    return true;
                }
            }
            node++;
        }
        return false;
    }

    /** The y of the lowest triangle that faces up at a point in plan view, or infinity. */
    double lowestFloor(double x, double z) {
        double lowest = Double.POSITIVE_INFINITY;
        int node = 0;
        while (node < nodeCount) {
            int box = 6 * node;
            if (x < boxes[box] || x > boxes[box + 3] || z < boxes[box + 2] || z > boxes[box + 5]) {
                node = skips[node];
                continue;
            }
            for (int at = 9 * firsts[node]; at < 9 * firsts[node + 1]; at += 9) {
                if (triangles[at + 5] * triangles[at + 6] > triangles[at + 3] * triangles[at + 8]) {
                    double y = triangles[at + 1] + crossing(at, x, triangles[at + 1], z, 0, 1, 0);
                    lowest = y < lowest ? y : lowest;
                }
            }
            node++;
        }
        return lowest;
    }

    /** A line along a side of the box gives NaN, which rules nothing out. */
    private boolean entersBox(int box, double x, double y, double z, double perX, double perY, double perZ) {
        double inX = (boxes[perX < 0 ? box + 3 : box] - x) * perX;
        double outX = (boxes[perX < 0 ? box : box + 3] - x) * perX;
        double inZ = (boxes[perZ < 0 ? box + 5 : box + 2] - z) * perZ;
        double outZ = (boxes[perZ < 0 ? box + 2 : box + 5] - z) * perZ;
        if (inX > outZ || inZ > outX || inX > 1 || inZ > 1 || outX < 0 || outZ < 0) {
            return false;
        }
        double inY = (boxes[perY < 0 ? box + 4 : box + 1] - y) * perY;
        double outY = (boxes[perY < 0 ? box + 1 : box + 4] - y) * perY;
        return !(inY > outX || inY > outZ || inX > outY || inZ > outY || inY > 1 || outY < 0);
    }

    /** How many offsets along a line it meets a triangle, by Möller and Trumbore's method, or NaN if it does not. */
    private double crossing(int at, double x, double y, double z, double dx, double dy, double dz) {
        double[] t = triangles;
        double px = dy * t[at + 8] - dz * t[at + 7];
        double py = dz * t[at + 6] - dx * t[at + 8];
        double pz = dx * t[at + 7] - dy * t[at + 6];
        double inverse = 1 / (t[at + 3] * px + t[at + 4] * py + t[at + 5] * pz);
        double sx = x - t[at];
        double sy = y - t[at + 1];
        double sz = z - t[at + 2];
        double u = (sx * px + sy * py + sz * pz) * inverse;
        if (!(u >= -SLACK && u <= 1 + SLACK)) {
            return Double.NaN;
        }
        double qx = sy * t[at + 5] - sz * t[at + 4];
        double qy = sz * t[at + 3] - sx * t[at + 5];
        double qz = sx * t[at + 4] - sy * t[at + 3];
        double v = (dx * qx + dy * qy + dz * qz) * inverse;
        return v >= -SLACK && u + v <= 1 + SLACK
                ? (t[at + 6] * qx + t[at + 7] * qy + t[at + 8] * qz) * inverse
                : Double.NaN;
    }
}
