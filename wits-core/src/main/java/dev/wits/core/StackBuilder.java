package dev.wits.core;

import java.util.ArrayList;
import java.util.List;

/**
 * Declares the tasks of a {@linkplain Behaviors#stack stack machine}. A task is named by an enum constant or a string.
 *
 * @param <A> the agent class
 */
public final class StackBuilder<A> {
    final List<TaskBuilder<A>> bottoms = new ArrayList<>();
    final List<TaskBuilder<A>> tasks = new ArrayList<>();

    StackBuilder() {}

    /** Sets the task that is always on the stack. When its body finishes, it starts again in the next tick. */
    public void bottom(Object name, Behavior<? super A> body) {
        bottoms.add(new TaskBuilder<>(name, body));
    }

    /**
     * Adds a task that a rule pushes, and that drops when its body finishes. Rules are asked in the order of
     * declaration, so of two tasks pushed in one tick the later ends up on top.
     */
    public TaskBuilder<A> task(Object name, Behavior<? super A> body) {
        TaskBuilder<A> task = new TaskBuilder<>(name, body);
        tasks.add(task);
        return task;
    }
}
