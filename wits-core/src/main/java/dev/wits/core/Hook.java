package dev.wits.core;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A user's callback for one moment of a node's lifecycle. The exit is meaningful only for the two exit moments. */
record Hook(Moment moment, Hooks.ExitHook<Object> callback) {
    enum Moment {
        ENTER,
        EXIT,
        INTERRUPT,
        PAUSE,
        RESUME
    }

    static <A> Hook of(Moment moment, Consumer<A> callback) {
        return Hook.<A>told(moment, (agent, context, exit) -> callback.accept(agent));
    }

    static <A> Hook of(Moment moment, BiConsumer<A, Context> callback) {
        return Hook.<A>told(moment, (agent, context, exit) -> callback.accept(agent, context));
    }

    @SuppressWarnings("unchecked") // A brain only ever passes agents of its own class.
    static <A> Hook told(Moment moment, Hooks.ExitHook<A> callback) {
        return new Hook(moment, (Hooks.ExitHook<Object>) callback);
    }
}
