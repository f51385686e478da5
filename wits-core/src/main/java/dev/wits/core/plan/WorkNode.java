package dev.wits.core.plan;

import dev.wits.core.Behavior;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import org.jspecify.annotations.Nullable;

/** Turns the result of some work into the answer to a goal. */
final class WorkNode<A> implements Node<A> {
    private final Goal<?> goal;
    private final @Nullable Scope plan;
    private final Slot turn;
    private final Child work;

    WorkNode(Layout<A> layout, Goal<?> goal, Behavior<? super A> work) {
        layout.declare(goal.key());
        layout.setting("goal", goal.key().name());
        layout.detail(goal.toString());
        this.goal = goal;
        this.plan = Scope.of(layout, goal);
        this.turn = layout.slot(Lifetime.RUN);
        this.work = layout.child(work);
    }

    @Override
    public Status update(A agent, Context context) {
        if (plan != null && turn.get(context) != plan.turns().get(context)) {
            turn.set(context, plan.turns().get(context));
            work.interrupt(context);
        }
        Status status = work.run(context);
        if (status == Status.SUCCESS) {
            goal.markReached(context);
        } else if (status == Status.FAILURE) {
            goal.markFailed(context);
        }
        return Status.RUNNING;
    }
}
