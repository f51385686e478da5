package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import java.util.Arrays;

/**
 * The points that a search has reached, each with its cost and the point before it. Some stand for a <em>key</em>, such as
 * a vertex, for which only the cheapest arrival matters.
 */
final class Trail {
    double[] xs = new double[32];
    double[] ys = new double[32];
    double[] costs = new double[32];
    int[] parents = new int[32];
    int[] polygons = new int[32];

    /** The slot of the corner or the edge that the point is on; or {@code ~mouth - 1} after a link, or {@code NONE}. */
    int[] slots = new int[32];

    int size;

    private int[] keys = new int[32];

    /** For each key, its latest point. It is never cleared: an entry counts only if that point names the key too. */
    private int[] latest = {};

    void clear(int keyCount) {
        size = 0;
        if (latest.length < keyCount) {
            latest = new int[keyCount];
        }
    }

    /** The latest point for a key, or {@code NONE}. */
    int find(int key) {
        int point = latest[key];
        return point < size && keys[point] == key ? point : NONE;
    }

    /** Whether a later point has taken a point's key. */
    boolean isStale(int point) {
        return keys[point] != NONE && latest[keys[point]] != point;
    }

    int add(int key, int parent, double x, double y, double cost, int polygon, int slot) {
        if (size == xs.length) {
            grow();
        }
        int point = size++;
        keys[point] = key;
        parents[point] = parent;
        xs[point] = x;
        ys[point] = y;
        costs[point] = cost;
        polygons[point] = polygon;
        slots[point] = slot;
        if (key != NONE) {
            latest[key] = point;
        }
        return point;
    }

    static int afterLink(int mouth) {
        return ~mouth - 1;
    }

    /** The mouth by which a point was reached, or {@code NONE}. */
    int mouth(int point) {
        return slots[point] < NONE ? ~(slots[point] + 1) : NONE;
    }

    private void grow() {
        int capacity = 2 * size;
        xs = Arrays.copyOf(xs, capacity);
        ys = Arrays.copyOf(ys, capacity);
        costs = Arrays.copyOf(costs, capacity);
        parents = Arrays.copyOf(parents, capacity);
        polygons = Arrays.copyOf(polygons, capacity);
        slots = Arrays.copyOf(slots, capacity);
        keys = Arrays.copyOf(keys, capacity);
    }
}
