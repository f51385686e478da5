package dev.wits.core;

/** Names a number in a mind's memory. Reading and writing it allocates nothing, and it needs no codec. */
public final class NumberKey extends Declaration implements Amount {
    final double initial;

    private NumberKey(String name, double initial) {
        super(name, "A key");
        this.initial = initial;
    }

    /** Returns a key that reads as 0 until it is set. */
    public static NumberKey of(String name) {
        return of(name, 0);
    }

    /** Returns a key that reads as {@code initial} until it is set. */
    public static NumberKey of(String name, double initial) {
        return new NumberKey(name, initial);
    }

    @Override
    public double get(Context context) {
        return context.get(this);
    }
}
