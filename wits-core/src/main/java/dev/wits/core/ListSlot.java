package dev.wits.core;

import dev.wits.core.internal.LongList;

/** A custom node's list of numbers in each mind. It allocates only when it grows past its longest so far. */
public final class ListSlot {
    private final SlotAddress address;

    ListSlot(SlotAddress address) {
        this.address = address;
    }

    /** Returns the number of items. */
    public int size(Context context) {
        return address.isReadable(context) && context.objects()[address.offset()] instanceof LongList list
                ? list.size
                : 0;
    }

    /** Returns the whole number at an index from 0. */
    public long get(Context context, int index) {
        return holding(context, index).items[index];
    }

    /** Replaces the item at an index with a whole number. */
    public void set(Context context, int index, long value) {
        holding(context, index).items[index] = value;
    }

    /** Appends a whole number. */
    public void add(Context context, long value) {
        address.requireWritable(context);
        context.extras().list(address.offset()).add(value);
    }

    /** Returns the double at an index from 0. */
    public double getDouble(Context context, int index) {
        return Double.longBitsToDouble(get(context, index));
    }

    /** Replaces the item at an index with a double. */
    public void setDouble(Context context, int index, double value) {
        set(context, index, Double.doubleToLongBits(value));
    }

    /** Appends a double. */
    public void addDouble(Context context, double value) {
        add(context, Double.doubleToLongBits(value));
    }

    /** Removes every item. */
    public void clear(Context context) {
        if (context.objects()[address.offset()] instanceof LongList list) {
            list.size = 0;
        }
    }

    private LongList holding(Context context, int index) {
        if (context.objects()[address.offset()] instanceof LongList list
                && index >= 0
                && index < list.size
                && address.isReadable(context)) {
            return list;
        }
        throw new IndexOutOfBoundsException("There is no item " + index + " in a list of " + size(context) + ".");
    }
}
