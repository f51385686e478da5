package dev.wits.nav.internal.mesh;

import java.util.Arrays;

/**
 * A packed R-tree: boxes sorted along a Hilbert curve, with a box round each few. Immutable. Callers walk it themselves,
 * from {@link #root}, so that a query needs no callback and no memory.
 */
public final class BoxTree {
    private static final int FAN_OUT = 4;
    private static final int CURVE_SIDE = 1 << 15;

    /** For each node: least x, least y, greatest x, greatest y. */
    private final double[] boxes;

    /** For a leaf its item, and for any other node its first child. */
    private final int[] firsts;

    private final int[] ends;
    private final int leaves;
    public final int root;

    /** Takes four numbers for each item, as a node has. It leaves out an item whose box is inside out. */
    BoxTree(double[] itemBoxes) {
        long[] order = alongCurve(itemBoxes);
        leaves = order.length;
        int capacity = leaves + leaves / (FAN_OUT - 1) + 32;
        boxes = new double[4 * capacity];
        firsts = new int[capacity];
        ends = new int[capacity];
        for (int leaf = 0; leaf < leaves; leaf++) {
            firsts[leaf] = (int) order[leaf];
            System.arraycopy(itemBoxes, 4 * firsts[leaf], boxes, 4 * leaf, 4);
        }
        int count = leaves;
        int from = 0;
        do {
            int to = count;
            do {
                enclose(count++, from, Math.min(to, from + FAN_OUT));
                from += FAN_OUT;
            } while (from < to);
            from = to;
        } while (count - from > 1);
        root = count - 1;
    }

    /** Returns boxes that hold nothing yet. */
    static double[] emptyBoxes(int count) {
        double[] boxes = new double[4 * count];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = i % 4 < 2 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return boxes;
    }

    static void include(double[] boxes, int box, double x, double y) {
        int at = 4 * box;
        boxes[at] = Math.min(boxes[at], x);
        boxes[at + 1] = Math.min(boxes[at + 1], y);
        boxes[at + 2] = Math.max(boxes[at + 2], x);
        boxes[at + 3] = Math.max(boxes[at + 3], y);
    }

    public boolean isLeaf(int node) {
        return node < leaves;
    }

    public int item(int leaf) {
        return firsts[leaf];
    }

    public int firstChild(int node) {
        return firsts[node];
    }

    public int endOfChildren(int node) {
        return ends[node];
    }

    @SuppressWarnings("ShortCircuitBoolean") // One branch is quicker than four that cannot be guessed.
    public boolean overlaps(int node, double minX, double minY, double maxX, double maxY) {
        int at = 4 * node;
        return boxes[at] <= maxX & boxes[at + 1] <= maxY & boxes[at + 2] >= minX & boxes[at + 3] >= minY;
    }

    public boolean isNear(int node, double x, double y, double reach) {
        return overlaps(node, x - reach, y - reach, x + reach, y + reach);
    }

    public double squaredDistance(int node, double x, double y) {
        int at = 4 * node;
        double dx = x < boxes[at] ? boxes[at] - x : x > boxes[at + 2] ? x - boxes[at + 2] : 0;
        double dy = y < boxes[at + 1] ? boxes[at + 1] - y : y > boxes[at + 3] ? y - boxes[at + 3] : 0;
        return dx * dx + dy * dy;
    }

    /** Adds every item whose box overlaps one, in a fixed order. */
    void collect(int node, double minX, double minY, double maxX, double maxY, IntList items) {
        for (int child = firsts[node]; child < ends[node]; child++) {
            if (!overlaps(child, minX, minY, maxX, maxY)) {
                continue;
            }
            if (isLeaf(child)) {
                items.add(firsts[child]);
            } else {
                collect(child, minX, minY, maxX, maxY, items);
            }
        }
    }

    private void enclose(int node, int from, int to) {
        firsts[node] = from;
        ends[node] = to;
        System.arraycopy(boxes, 4 * from, boxes, 4 * node, 4);
        for (int child = from + 1; child < to; child++) {
            include(boxes, node, boxes[4 * child], boxes[4 * child + 1]);
            include(boxes, node, boxes[4 * child + 2], boxes[4 * child + 3]);
        }
    }

    private static long[] alongCurve(double[] boxes) {
        double[] all = emptyBoxes(1);
        for (int at = 0; at < boxes.length; at += 4) {
            if (boxes[at] <= boxes[at + 2]) {
                include(all, 0, boxes[at] + boxes[at + 2], boxes[at + 1] + boxes[at + 3]);
            }
        }
        double perUnit = (CURVE_SIDE - 1) / Math.max(1e-300, Math.max(all[2] - all[0], all[3] - all[1]));
        long[] order = new long[boxes.length / 4];
        int count = 0;
        for (int at = 0; at < boxes.length; at += 4) {
            if (boxes[at] <= boxes[at + 2]) {
                int x = (int) ((boxes[at] + boxes[at + 2] - all[0]) * perUnit);
                int y = (int) ((boxes[at + 1] + boxes[at + 3] - all[1]) * perUnit);
                order[count++] = (long) hilbertIndex(x, y) << 32 | at / 4;
            }
        }
        Arrays.sort(order, 0, count);
        return Arrays.copyOf(order, count);
    }

    private static int hilbertIndex(int column, int row) {
        int x = column;
        int y = row;
        int index = 0;
        for (int half = CURVE_SIDE / 2; half > 0; half /= 2) {
            boolean east = (x & half) != 0;
            boolean north = (y & half) != 0;
            index = 4 * index + (north ? (east ? 2 : 1) : (east ? 3 : 0));
            if (!north) {
                int turned = east ? ~x : x;
                x = east ? ~y : y;
                y = turned;
            }
        }
        return index;
    }
}
