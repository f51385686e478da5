package dev.wits.core.plan;

import dev.wits.core.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares the goals of a {@linkplain Plans#timetable timetable}. Unless told otherwise it goes through them once, in
 * order, and then offers none.
 *
 * @param <A> the agent class
 * @param <T> the type of the goal's values
 */
public final class TimetableBuilder<A, T> extends PlanBuilder {
    enum Order {
        ONCE,
        LOOP,
        RANDOM
    }

    static final class Item extends GoalBuilder<Item> {
        Item(
                String name,
                @Nullable Object fixed,
                @Nullable BiFunction<?, Context, ? extends @Nullable Object> function) {
            super(name, fixed, function);
        }

        @Override
        Item self() {
            return this;
        }
    }

    final List<Item> items = new ArrayList<>();
    Order order = Order.ONCE;
    boolean keepsTime;
    boolean remembers;

    TimetableBuilder() {}

    /** Adds a fixed goal, which is named after its value. */
    public GoalBuilder<?> goal(T value) {
        return add(new Item(Phrases.nameOf(value), value, null));
    }

    /** Adds a goal that is worked out when its turn comes. */
    public GoalBuilder<?> goal(String name, Function<A, @Nullable T> function) {
        return goal(name, (agent, context) -> function.apply(agent));
    }

    /** Adds a goal that is worked out, with the context, when its turn comes. */
    public GoalBuilder<?> goal(String name, BiFunction<A, Context, @Nullable T> function) {
        return add(new Item(name, null, function));
    }

    /** Starts again at the first goal after the last, for ever. */
    public void loop() {
        order = Order.LOOP;
    }

    /** Draws each goal at random, for ever, and not the same one twice running while another is to be had. */
    public void atRandom() {
        order = Order.RANDOM;
    }

    /**
     * Keeps to the clock: a goal that is reached or fails early leaves the body without one until it would have expired.
     * Every goal then needs an {@linkplain GoalBuilder#expiresAfter(double) expiry}.
     */
    public void keepTime() {
        keepsTime = true;
    }

    /** Goes on with the same goal after an interruption, and not with the first. */
    public void remember() {
        remembers = true;
    }

    private Item add(Item item) {
        items.add(item);
        return item;
    }
}
