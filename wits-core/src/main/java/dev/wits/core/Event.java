package dev.wits.core;

import org.jspecify.annotations.Nullable;

/**
 * A kind of message to a mind. A sent event queues until the mind's next safe point: the start or the end of a tick.
 * Then every running machine, stack and waiting leaf hears it once, and {@link Context#received} is true for it during
 * the update that follows.
 *
 * @param <T> the payload's type, or {@code Void} for none
 */
public final class Event<T> extends Declaration {
    final ValueType<T> type;

    private Event(String name, Class<T> type, @Nullable Codec<T> codec) {
        super(name, "An event");
        this.type = new ValueType<>("event '" + name + "'", type, codec);
    }

    /** Returns an event without a payload. */
    public static Event<Void> of(String name) {
        return new Event<>(name, Void.class, null);
    }

    /** Returns an event with a payload. Payloads save as the values of {@link Key#of(String, Class)} do. */
    public static <T> Event<T> of(String name, Class<T> type) {
        return new Event<>(name, type, null);
    }

    /** Returns an event whose payload is saved by the codec. */
    public static <T> Event<T> of(String name, Class<T> type, Codec<T> codec) {
        return new Event<>(name, type, codec);
    }

    /** Returns whether the other event has this one's name, and so is the same event to a mind. */
    @SuppressWarnings("ReferenceEquality") // Names are interned.
    public boolean is(Event<?> other) {
        return name == other.name;
    }
}
