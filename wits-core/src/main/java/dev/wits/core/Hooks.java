package dev.wits.core;

import dev.wits.core.Hook.Moment;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Adds lifecycle callbacks to any behaviour. A hook belongs to the behaviour's own node and adds none. Of several
 * hooks, the outermost enters first and exits last. Every enter gets exactly one exit, children before parents, whether
 * the run finishes, is interrupted or throws.
 */
public final class Hooks {
    private Hooks() {}

    /**
     * An exit callback that is told how the run ended.
     *
     * @param <A> the agent class
     */
    @FunctionalInterface
    public interface ExitHook<A> {
        /** Called once when the behaviour exits. */
        void exited(A agent, Context context, Exit exit);
    }

    /** Calls the hook each time the behaviour starts, before its first update. */
    public static <A> Behavior<A> onEnter(Consumer<A> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.ENTER, hook));
    }

    /** Calls the hook, with the context, each time the behaviour starts, before its first update. */
    public static <A> Behavior<A> onEnter(BiConsumer<A, Context> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.ENTER, hook));
    }

    /** Calls the hook each time the behaviour ends, for whatever reason. */
    public static <A> Behavior<A> onExit(Consumer<A> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.EXIT, hook));
    }

    /** Calls the hook, with the context, each time the behaviour ends, for whatever reason. */
    public static <A> Behavior<A> onExit(BiConsumer<A, Context> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.EXIT, hook));
    }

    /** Calls the hook each time the behaviour ends, and tells it how. */
    public static <A> Behavior<A> onExit(ExitHook<A> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.told(Moment.EXIT, hook));
    }

    /** Calls the hook when the behaviour is cut short, but not when it finishes. */
    public static <A> Behavior<A> onInterrupt(Consumer<A> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.INTERRUPT, hook));
    }

    /** Calls the hook, with the context, when the behaviour is cut short, but not when it finishes. */
    public static <A> Behavior<A> onInterrupt(BiConsumer<A, Context> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.INTERRUPT, hook));
    }

    /** Calls the hook when a stack pushes another task over the running behaviour. */
    public static <A> Behavior<A> onPause(Consumer<A> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.PAUSE, hook));
    }

    /** Calls the hook, with the context, when a stack pushes another task over the running behaviour. */
    public static <A> Behavior<A> onPause(BiConsumer<A, Context> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.PAUSE, hook));
    }

    /** Calls the hook when the paused behaviour is on top of its stack again. */
    public static <A> Behavior<A> onResume(Consumer<A> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.RESUME, hook));
    }

    /** Calls the hook, with the context, when the paused behaviour is on top of its stack again. */
    public static <A> Behavior<A> onResume(BiConsumer<A, Context> hook, Behavior<? super A> behavior) {
        return Behavior.orMistake(behavior).withHook(Hook.of(Moment.RESUME, hook));
    }
}
