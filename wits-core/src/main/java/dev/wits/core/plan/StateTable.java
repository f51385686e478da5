package dev.wits.core.plan;

import dev.wits.core.portable.SplitMix;
import java.util.Arrays;

/** The states that a search has met, numbered as they came, each with the cheapest known way to it. */
final class StateTable {
    private static final int FIRST_CAPACITY = 16;

    /** Open addressing, at most half full: a state's number plus 1, or 0. */
    private int[] buckets = new int[2 * FIRST_CAPACITY];

    private long[] states = new long[FIRST_CAPACITY];
    private double[] costs = new double[FIRST_CAPACITY];
    private int[] parents = new int[FIRST_CAPACITY];
    private int[] steps = new int[FIRST_CAPACITY];
    private int size;

    int size() {
        return size;
    }

    void clear() {
        Arrays.fill(buckets, 0);
        size = 0;
    }

    /** Returns the state's number. A new state has an infinite cost. */
    int indexOf(long state) {
        if (size == states.length) {
            grow();
        }
        int bucket = bucketOf(state);
        if (buckets[bucket] == 0) {
            states[size] = state;
            costs[size] = Double.POSITIVE_INFINITY;
            buckets[bucket] = ++size;
        }
        return buckets[bucket] - 1;
    }

    private int bucketOf(long state) {
        int mask = buckets.length - 1;
        int bucket = (int) ((state * SplitMix.GAMMA) >>> Long.numberOfLeadingZeros(mask));
        while (buckets[bucket] != 0 && states[buckets[bucket] - 1] != state) {
            bucket = (bucket + 1) & mask;
        }
        return bucket;
    }

    private void grow() {
        int capacity = 2 * size;
        states = Arrays.copyOf(states, capacity);
        costs = Arrays.copyOf(costs, capacity);
        parents = Arrays.copyOf(parents, capacity);
        steps = Arrays.copyOf(steps, capacity);
        buckets = new int[2 * capacity];
        for (int i = 0; i < size; i++) {
            buckets[bucketOf(states[i])] = i + 1;
        }
    }

    void reach(int index, double cost, int parent, int step) {
        costs[index] = cost;
        parents[index] = parent;
        steps[index] = step;
    }

    long state(int index) {
        return states[index];
    }

    double cost(int index) {
        return costs[index];
    }

    /** The state that this one is reached from, or -1 for the start. */
    int parent(int index) {
        return parents[index];
    }

    int step(int index) {
        return steps[index];
    }
}
