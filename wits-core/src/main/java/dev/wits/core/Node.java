package dev.wits.core;

import org.jspecify.annotations.Nullable;

/**
 * The code of a leaf, decorator or composite of your own: see {@link Behaviors#custom}. One node serves every mind and
 * thread, so keep nothing about an agent in its fields; keep it in slots from the {@link Layout}, which save, load and
 * copy with the mind. Wits exits a node's running children before the node, and pauses and resumes them with it.
 *
 * @param <A> the agent class
 */
@FunctionalInterface
public interface Node<A> {
    /** Does one tick's work. Returning SUCCESS or FAILURE exits the node. */
    Status update(A agent, Context context);

    /** Called when a run starts. Slots that last for a run are empty. */
    default void enter(A agent, Context context) {}

    /** Called exactly once for each {@link #enter}, after the children have exited. */
    default void exit(A agent, Context context, Exit exit) {}

    /** Called when a stack pushes another task over this node. */
    default void pause(A agent, Context context) {}

    /** Called when the node is on top of its stack again. */
    default void resume(A agent, Context context) {}

    /** Called for each event while the node is entered, even paused, if it asked with {@link Layout#hearEvents()}. */
    default void hear(A agent, Context context, Event<?> event) {}

    /** Tells tools about the entered node. It must change nothing, and draw no random number. */
    default void report(Context context, Readings readings) {}

    /** Says why the child is running, as a clause that follows "because", or returns null. It must change nothing. */
    default @Nullable String reason(Context context, Child child) {
        return null;
    }
}
