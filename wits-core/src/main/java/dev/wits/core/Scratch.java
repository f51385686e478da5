package dev.wits.core;

import java.util.function.Supplier;

/**
 * A custom node's working memory in each mind: see {@link Layout#scratch}.
 *
 * @param <T> its type
 */
public final class Scratch<T> {
    private final int index;
    private final Supplier<T> factory;

    Scratch(int index, Supplier<T> factory) {
        this.index = index;
        this.factory = factory;
    }

    /** Returns this mind's object, making it if need be. */
    @SuppressWarnings("unchecked") // Only the factory fills this cell.
    public T get(Context context) {
        Object object = context.objects()[index];
        if (object == null) {
            object = factory.get();
            context.objects()[index] = object;
        }
        return (T) object;
    }
}
