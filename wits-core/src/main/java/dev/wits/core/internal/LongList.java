package dev.wits.core.internal;

import java.util.Arrays;

/** The contents of a {@link ListSlot}. */
public final class LongList {
    public long[] items = new long[8];
    public int size;

    public void add(long item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public void copyFrom(LongList source) {
        if (items.length < source.size) {
            items = new long[source.items.length];
        }
        System.arraycopy(source.items, 0, items, 0, source.size);
        size = source.size;
    }
}
