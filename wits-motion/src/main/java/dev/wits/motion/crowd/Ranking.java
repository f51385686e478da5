package dev.wits.motion.crowd;

import java.util.List;

/** Sorts discs by their claim to right of way. It starts from the last tick's order, and so seldom has much to do. */
final class Ranking {
    private int[] order = {};
    private int[] spare = {};
    private int size;

    /** Returns the discs' indexes, strongest claim first. The array may be longer than the list. */
    int[] sort(List<Disc> discs) {
        if (discs.size() != size) {
            size = discs.size();
            if (order.length < size) {
                order = new int[2 * size];
                spare = new int[2 * size];
            }
            for (int i = 0; i < size; i++) {
                order[i] = i;
            }
        }
        // A merge sort of our own, as the JDK's allocates.
        for (int run = 1; run < size; run *= 2) {
            for (int middle = run; middle < size; middle += 2 * run) {
                if (discs.get(order[middle]).outranks(discs.get(order[middle - 1]))) {
                    merge(discs, middle - run, middle, Math.min(size, middle + run));
                }
            }
        }
        return order;
    }

    private void merge(List<Disc> discs, int from, int middle, int to) {
        System.arraycopy(order, from, spare, from, middle - from);
        for (int left = from, right = middle, out = from; left < middle; out++) {
            boolean takeRight = right < to && discs.get(order[right]).outranks(discs.get(spare[left]));
            order[out] = takeRight ? order[right++] : spare[left++];
        }
    }
}
