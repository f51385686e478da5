package dev.wits.core.plan;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.core.plan.TimetableBuilder.Order;

/** Offers goals from a list. */
final class TimetableNode<A, T> extends PlanNode<A, T> {
    private final Order order;
    private final boolean keepsTime;
    private final boolean remembers;
    private final Slot hasRunOut;

    TimetableNode(Layout<A> layout, Goal<T> goal, Behavior<? super A> body, TimetableBuilder<A, T> builder) {
        super(layout, goal, body, builder, builder.items, (item, index) -> "");
        order = builder.order;
        keepsTime = builder.keepsTime;
        remembers = builder.remembers;
        hasRunOut = layout.slot(Lifetime.MIND);
        for (GoalNode<A> each : goals) {
            if (keepsTime && each.lifetime == null) {
                throw layout.mistake(
                        "it keeps time, but " + each.name + " never expires", "Call expiresAfter() on it.");
            }
        }
        String words = switch (order) {
            case ONCE -> "in order";
            case LOOP -> "in a loop";
            case RANDOM -> "at random";
        };
        layout.setting("order", order);
        layout.setting("keepTime", keepsTime);
        layout.setting("remember", remembers);
        describe(layout, words + (keepsTime ? ", keeping time" : "") + (remembers ? ", remembering" : ""));
    }

    @Override
    void think(A agent, Context context) {
        if (isOpen(context)) {
            return;
        }
        double late = keepsTime && latest(context) >= 0 ? -untilExpiry.left(context) : 0;
        if (late < 0) {
            untilThought.set(context, -late);
            return;
        }
        int next = order == Order.RANDOM ? draw(context) : following(context);
        hasRunOut.set(context, next < 0 && order == Order.ONCE ? 1 : 0);
        if (next >= 0) {
            offer(agent, context, next);
            untilExpiry.pass(context, late);
        } else if (order == Order.ONCE) {
            conclude(context, turn(context) == Turn.REACHED);
        }
    }

    private int following(Context context) {
        int next = latest(context) + 1;
        if (order == Order.ONCE) {
            return next < goals.size() ? next : -1;
        }
        for (int i = 0; i < goals.size(); i++) {
            if (isReady(context, (next + i) % goals.size())) {
                return (next + i) % goals.size();
            }
        }
        return -1;
    }

    private int draw(Context context) {
        int latest = latest(context);
        int others = 0;
        for (int i = 0; i < goals.size(); i++) {
            others += i != latest && isReady(context, i) ? 1 : 0;
        }
        if (others == 0) {
            return latest >= 0 && isReady(context, latest) ? latest : -1;
        }
        int index = -1;
        for (int skips = context.random(others); skips >= 0; ) {
            index++;
            skips -= index != latest && isReady(context, index) ? 1 : 0;
        }
        return index;
    }

    private boolean isReady(Context context, int index) {
        return keepsTime || !goals.get(index).isResting(context);
    }

    @Override
    void forget(Context context) {
        super.forget(context);
        hasRunOut.set(context, 0);
    }

    @Override
    boolean remembers() {
        return remembers;
    }

    @Override
    boolean hasRunOut(Context context) {
        return hasRunOut.get(context) != 0;
    }

    @Override
    boolean leavesOutFailures() {
        return !keepsTime && order != Order.ONCE;
    }

    @Override
    boolean restsAfterExpiry() {
        return false;
    }

    @Override
    String whyOffered(Context context, int index) {
        return order == Order.RANDOM
                ? "it was drawn at random"
                : "it is goal " + (index + 1) + " of " + goals.size() + " in the list";
    }

    @Override
    String whyNone(Context context) {
        if (hasRunOut(context)) {
            return "the list has ended";
        }
        return keepsTime ? "the next goal is not due yet" : "every goal has failed lately";
    }
}
