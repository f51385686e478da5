package dev.wits.core.plan;

import java.util.Arrays;

/** A binary heap of states by estimated total cost. Of equals, the one that has come furthest is first. */
final class Frontier {
    private double[] totals = new double[16];
    private double[] costs = new double[16];
    private int[] indexes = new int[16];
    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int firstIndex() {
        return indexes[0];
    }

    double firstCost() {
        return costs[0];
    }

    void add(double total, double cost, int index) {
        if (size == totals.length) {
            totals = Arrays.copyOf(totals, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
            indexes = Arrays.copyOf(indexes, 2 * size);
        }
        int hole = size++;
        while (hole > 0 && precedes(total, cost, (hole - 1) / 2)) {
            move((hole - 1) / 2, hole);
            hole = (hole - 1) / 2;
        }
        totals[hole] = total;
        costs[hole] = cost;
        indexes[hole] = index;
    }

    void removeFirst() {
        int last = --size;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && precedes(totals[child + 1], costs[child + 1], child)) {
                child++;
            }
            if (!precedes(totals[child], costs[child], last)) {
                break;
            }
            move(child, hole);
            hole = child;
        }
        move(last, hole);
    }

    private boolean precedes(double total, double cost, int place) {
        return total < totals[place] || (total == totals[place] && cost > costs[place]);
    }

    private void move(int from, int to) {
        totals[to] = totals[from];
        costs[to] = costs[from];
        indexes[to] = indexes[from];
    }
}
