package dev.wits.core;

import java.util.Arrays;

/** The contents of a {@link ListSlot}. */
final class LongList {
    long[] items = new long[8];
    int size;

    void add(long item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    void copyFrom(LongList source) {
        if (items.length < source.size) {
            items = new long[source.items.length];
        }
        System.arraycopy(source.items, 0, items, 0, source.size);
        size = source.size;
    }
}
