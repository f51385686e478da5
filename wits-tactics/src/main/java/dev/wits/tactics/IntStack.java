package dev.wits.tactics;

import java.util.Arrays;

/** A growing list of numbers, which is emptied and used again. */
final class IntStack {
    int[] items = new int[8];
    int size;

    void push(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }
}
