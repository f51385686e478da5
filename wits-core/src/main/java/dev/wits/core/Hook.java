package dev.wits.core;

import dev.wits.core.internal.CallSites;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A user's callback, in one of its three shapes, for one moment of a node's lifecycle. */
record Hook(
        Moment moment,
        @Nullable Consumer<Object> plain,
        @Nullable BiConsumer<Object, Context> withContext,
        Hooks.@Nullable ExitHook<Object> withExit,
        int site) {
    enum Moment {
        ENTER,
        EXIT,
        INTERRUPT,
        PAUSE,
        RESUME
    }

    @SuppressWarnings("unchecked") // A brain only ever passes agents of its own class.
    static <A> Hook of(Moment moment, Consumer<A> callback) {
        return new Hook(moment, (Consumer<Object>) callback, null, null, 0);
    }

    @SuppressWarnings("unchecked")
    static <A> Hook of(Moment moment, BiConsumer<A, Context> callback) {
        return new Hook(moment, null, (BiConsumer<Object, Context>) callback, null, 0);
    }

    @SuppressWarnings("unchecked")
    static <A> Hook told(Moment moment, Hooks.ExitHook<A> callback) {
        return new Hook(moment, null, null, (Hooks.ExitHook<Object>) callback, 0);
    }

    /** Returns this hook, checked, with its call site in the brain that is being built. */
    Hook placed(Placement placement) {
        if (withExit != null) {
            return this;
        }
        Object function = placement.require(plain != null ? plain : withContext, "a hook");
        Class<?> shape = plain != null ? Consumer.class : BiConsumer.class;
        return new Hook(moment, plain, withContext, null, placement.assembly.callSite(shape, function));
    }

    /** The exit matters only to a hook that asked for it. */
    void call(Mind<?> mind, Exit exit) {
        if (plain != null) {
            CallSites.accept(site, plain, mind.agent);
        } else if (withContext != null) {
            CallSites.accept(site, withContext, mind.agent, mind);
        } else {
            Objects.requireNonNull(withExit).exited(mind.agent, mind, exit);
        }
    }
}
