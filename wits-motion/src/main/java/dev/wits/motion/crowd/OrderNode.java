package dev.wits.motion.crowd;

import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Readings;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The leaf behind {@link Order#give}. It knows its order by its turn, which outlasts a save. */
final class OrderNode<A> implements Node<A> {
    private final Function<A, List<Unit>> groupOf;
    private final BiFunction<A, Context, @Nullable Point> goalOf;
    private final Consumer<Order> settings;

    /** The order's turn plus 1, or 0 before it is given. */
    private final Slot given;

    private final Slot underWay;
    private final Slot there;

    OrderNode(
            Layout<A> layout,
            Function<A, List<Unit>> groupOf,
            BiFunction<A, Context, @Nullable Point> goalOf,
            Consumer<Order> settings) {
        this.groupOf = groupOf;
        this.goalOf = goalOf;
        this.settings = settings;
        given = layout.slot(Lifetime.RUN);
        underWay = layout.slot(Lifetime.RUN);
        there = layout.slot(Lifetime.RUN);
    }

    @Override
    public Status update(A agent, Context context) {
        Order order = given.get(context) == 0 ? give(agent, context) : find(agent, context);
        if (order == null) {
            return Status.FAILURE;
        }
        int going = 0;
        int arrived = 0;
        for (int i = 0; i < order.size(); i++) {
            Outcome outcome = order.outcome(order.members.get(i));
            going += outcome == null ? 1 : 0;
            arrived += outcome == Outcome.ARRIVED || outcome == Outcome.NEAREST ? 1 : 0;
        }
        underWay.set(context, going);
        there.set(context, arrived);
        return going > 0 ? Status.RUNNING : arrived == order.size() ? Status.SUCCESS : Status.FAILURE;
    }

    @Override
    public void exit(A agent, Context context, Exit exit) {
        if (underWay.get(context) > 0) {
            pause(agent, context);
        }
    }

    /** The order is given afresh on resuming. */
    @Override
    public void pause(A agent, Context context) {
        Order order = find(agent, context);
        if (order != null) {
            order.cancel();
        }
        given.set(context, 0);
    }

    @Override
    public void report(Context context, Readings readings) {
        readings.number("under way", underWay.getInt(context));
        readings.number("arrived", there.getInt(context));
    }

    private @Nullable Order give(A agent, Context context) {
        List<Unit> group = groupOf.apply(agent);
        Point goal = goalOf.apply(agent, context);
        if (goal == null || group.isEmpty()) {
            return null;
        }
        Order order = group.get(0).crowd.move(group, goal);
        given.set(context, order.turn + 1);
        settings.accept(order);
        return order;
    }

    private @Nullable Order find(A agent, Context context) {
        List<Unit> group = groupOf.apply(agent);
        for (int i = 0; i < group.size(); i++) {
            Order order = group.get(i).order();
            if (order != null && order.turn + 1 == given.get(context)) {
                return order;
            }
        }
        return null;
    }
}
