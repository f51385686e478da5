package dev.wits.core.plan;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Declares how one option is scored: its weight times the response of each consideration. Every method returns this
 * builder.
 *
 * @param <A> the agent class
 */
public final class OptionBuilder<A> extends GoalBuilder<OptionBuilder<A>> {
    record Consideration<A>(String label, ToDoubleBiFunction<A, Context> measure, Curve curve) {}

    final List<Consideration<A>> considerations = new ArrayList<>();
    Amount weight = Amount.of(1);

    OptionBuilder(
            String name,
            @Nullable Object fixed,
            @Nullable BiFunction<?, Context, ? extends @Nullable Object> function) {
        super(name, fixed, function);
    }

    /** Multiplies the score by the curve's response to a measure. After a response of 0, later ones are not asked. */
    public OptionBuilder<A> consider(String label, ToDoubleFunction<A> measure, Curve curve) {
        return consider(label, (agent, context) -> measure.applyAsDouble(agent), curve);
    }

    /** Considers a measure that sees the context. */
    public OptionBuilder<A> consider(String label, ToDoubleBiFunction<A, Context> measure, Curve curve) {
        considerations.add(new Consideration<>(label, measure, curve));
        return this;
    }

    /** Sets the most that the option can score, 0 or more. The default is 1. */
    public OptionBuilder<A> weight(double weight) {
        return weight(Amount.of(weight));
    }

    /** Sets a weight that is read at each scoring. A trait here gives each agent tastes of its own. */
    public OptionBuilder<A> weight(Amount weight) {
        this.weight = weight;
        return this;
    }

    @Override
    OptionBuilder<A> self() {
        return this;
    }
}
