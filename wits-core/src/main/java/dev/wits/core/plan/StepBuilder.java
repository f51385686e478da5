package dev.wits.core.plan;

import dev.wits.core.Context;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Declares one step's preconditions, effects and cost. Effects are what the search expects; only the body changes the
 * world. Every method returns this builder.
 *
 * @param <A> the agent class
 */
public final class StepBuilder<A> extends GoalBuilder<StepBuilder<A>> {
    final Terms preconditions = new Terms();
    final Terms effects = new Terms();
    double fixedCost = 1;

    @Nullable
    ToDoubleBiFunction<A, Context> cost;

    StepBuilder(
            String name,
            @Nullable Object fixed,
            @Nullable BiFunction<?, Context, ? extends @Nullable Object> function) {
        super(name, fixed, function);
    }

    /** Allows the step only while these facts are true. */
    public StepBuilder<A> needs(Object... facts) {
        preconditions.add(true, facts);
        return this;
    }

    /** Allows the step only while these facts are false. */
    public StepBuilder<A> needsNot(Object... facts) {
        preconditions.add(false, facts);
        return this;
    }

    /** Expects the step to make these facts true. */
    public StepBuilder<A> gives(Object... facts) {
        effects.add(true, facts);
        return this;
    }

    /** Expects the step to make these facts false. */
    public StepBuilder<A> takes(Object... facts) {
        effects.add(false, facts);
        return this;
    }

    /** Sets the cost, 0 or more, in any unit that the steps share. The default is 1. */
    public StepBuilder<A> cost(double cost) {
        this.fixedCost = cost;
        this.cost = null;
        return this;
    }

    /** Sets a cost that is read once at the start of each search. Infinity rules the step out. */
    public StepBuilder<A> cost(ToDoubleFunction<A> cost) {
        return cost((agent, context) -> cost.applyAsDouble(agent));
    }

    /** Sets a cost that sees the context. */
    public StepBuilder<A> cost(ToDoubleBiFunction<A, Context> cost) {
        this.cost = cost;
        return this;
    }

    @Override
    StepBuilder<A> self() {
        return this;
    }
}
