package dev.wits.core;

import org.jspecify.annotations.Nullable;

/**
 * A custom node's place for one immutable value in each mind.
 *
 * @param <T> the value's type
 */
public final class ValueSlot<T> {
    private final SlotAddress address;
    private final ValueType<T> type;

    ValueSlot(SlotAddress address, ValueType<T> type) {
        this.address = address;
        this.type = type;
    }

    /** Returns the value, or null if there is none. */
    public @Nullable T get(Context context) {
        return address.isReadable(context) ? type.type().cast(context.objects()[address.offset()]) : null;
    }

    /** Stores a value, or null for none. */
    public void set(Context context, @Nullable T value) {
        address.requireWritable(context);
        context.objects()[address.offset()] = value;
    }
}
