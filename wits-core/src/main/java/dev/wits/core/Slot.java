package dev.wits.core;

/** A custom node's place for one number in each mind: use it either for whole numbers or for a double. */
public final class Slot {
    private final SlotAddress address;

    Slot(SlotAddress address) {
        this.address = address;
    }

    /** Returns the whole number. */
    public long get(Context context) {
        return address.isReadable(context) ? context.getLong(address.slot()) : 0;
    }

    /** Returns the whole number, which must fit an int. */
    public int getInt(Context context) {
        return Math.toIntExact(get(context));
    }

    /** Stores a whole number. */
    public void set(Context context, long value) {
        address.requireWritable(context);
        context.setLong(address.slot(), value);
    }

    /** Returns what {@link #setDouble} stored. */
    public double getDouble(Context context) {
        return Double.longBitsToDouble(get(context));
    }

    /** Stores a double. */
    public void setDouble(Context context, double value) {
        set(context, Double.doubleToLongBits(value));
    }
}
