package dev.wits.nav.internal.fields;

import java.util.Arrays;

/** A binary heap of cells, least key first. A cell may be in it more than once. */
final class FieldQueue {
    private double[] keys = new double[64];
    private int[] cells = new int[64];
    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    double leastKey() {
        return keys[0];
    }

    void add(int cell, double key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            cells = Arrays.copyOf(cells, 2 * size);
        }
        siftUp(size++, cell, key);
    }

    int removeLeast() {
        int least = cells[0];
        size--;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += keys[child + 1] < keys[child] ? 1 : 0;
            keys[hole] = keys[child];
            cells[hole] = cells[child];
            hole = child;
        }
        if (hole != size) {
            siftUp(hole, cells[size], keys[size]);
        }
        return least;
    }

    private void siftUp(int start, int cell, double key) {
        int hole = start;
        while (hole > 0 && keys[(hole - 1) >> 1] > key) {
            int parent = (hole - 1) >> 1;
            keys[hole] = keys[parent];
            cells[hole] = cells[parent];
            hole = parent;
        }
        keys[hole] = key;
        cells[hole] = cell;
    }
}
