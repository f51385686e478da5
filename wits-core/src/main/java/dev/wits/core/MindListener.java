package dev.wits.core;

import org.jspecify.annotations.Nullable;

/**
 * Hears what a mind does, on the thread that ticks it. A listener only watches: it may read {@link Mind#view()} and
 * {@link Mind#explain()}, and must not draw from the mind's random stream or change it. One listener may serve many
 * minds.
 */
public interface MindListener {
    /** A node has been entered. Its parent was entered before it. */
    default void entered(Mind<?> mind, NodeInfo node) {}

    /** A node has exited. Its children exited before it. */
    default void exited(Mind<?> mind, NodeInfo node, Exit exit) {}

    /** A stack has paused a node. */
    default void paused(Mind<?> mind, NodeInfo node) {}

    /** A stack has resumed a node. */
    default void resumed(Mind<?> mind, NodeInfo node) {}

    /**
     * A machine is about to leave one state for another.
     *
     * @param link the transition, or null for a {@link Context#goTo} that no {@code leadsTo} declares
     */
    default void moved(Mind<?> mind, NodeInfo from, NodeInfo to, @Nullable Link link) {}

    /** An event is about to be offered to the running nodes. */
    default void delivered(Mind<?> mind, Event<?> event) {}

    /**
     * A trait has been read, or a callback has {@linkplain Context#note(String, double) noted} a value. Reading a trait
     * from here is heard again.
     *
     * @param node the node whose callback did so: for a transition its state, and between ticks the root
     * @param value a {@code Double}, a {@code Boolean}, or whatever else was noted
     */
    default void noted(Mind<?> mind, NodeInfo node, String name, @Nullable Object value) {}

    /** A tick has ended with this status of the root. */
    default void ticked(Mind<?> mind, Status status) {}

    /** A tick has thrown this, and everything has exited. No {@link #ticked} follows. */
    default void failed(Mind<?> mind, Throwable failure) {}

    /** The mind's state or brain was replaced by a load, restore, reset, reload or switch. Read both afresh. */
    default void replaced(Mind<?> mind) {}
}
