package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import dev.wits.nav.internal.mesh.IntList;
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
    private double[] claims = new double[32];

    /** For each key, the least cost at which it has been reached. */
    private double[] least = {};

    private final IntList noted = new IntList();

    void clear(int keyCount) {
        size = 0;
        while (noted.size > 0) {
            least[noted.pop()] = Double.POSITIVE_INFINITY;
        }
        if (least.length < keyCount) {
            least = new double[keyCount];
            Arrays.fill(least, Double.POSITIVE_INFINITY);
        }
    }

    /** The least cost at which a key has been reached, or infinity. */
    double least(int key) {
        return least[key];
    }

    /** Notes a cheaper arrival at a key, which needs no point if nothing goes on from it. */
    void note(int key, double cost) {
        least[key] = cost;
        noted.add(key);
    }

    /** Whether a point's key has since been reached more cheaply. */
    boolean isStale(int point) {
        return keys[point] != NONE && least[keys[point]] < claims[point];
    }

    int add(int parent, double x, double y, double cost, int polygon, int slot) {
        if (size == xs.length) {
            grow();
        }
        int point = size++;
        keys[point] = NONE;
        parents[point] = parent;
        xs[point] = x;
        ys[point] = y;
        costs[point] = cost;
        polygons[point] = polygon;
        slots[point] = slot;
        return point;
    }

    /** Notes that a point is the cheapest arrival at a key, and returns the point. */
    int claim(int key, double cost, int point) {
        note(key, cost);
        keys[point] = key;
        claims[point] = cost;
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
        claims = Arrays.copyOf(claims, capacity);
    }
}
