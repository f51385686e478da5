package dev.wits.core.plan;

import dev.wits.core.Layout;
import dev.wits.core.Slot;
import org.jspecify.annotations.Nullable;

/** What a plan tells the nodes below it: its goal, and a count of its turns by which they notice a new one. */
record Scope(String goal, String path, Slot turns, @Nullable Scope outer) {
    /** Returns the enclosing plan that sets the goal, or null. */
    static @Nullable Scope of(Layout<?> layout, Goal<?> goal) {
        Scope scope = layout.provided(Scope.class);
        while (scope != null && !scope.goal.equals(goal.key().name())) {
            scope = scope.outer;
        }
        return scope;
    }
}
