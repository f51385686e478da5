package dev.wits.core;

import dev.wits.core.internal.Amounts;
import dev.wits.core.internal.Boxes;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;

/**
 * A number that may differ between agents and moments: a duration in seconds, or a weight. A {@link Trait} and a {@link
 * NumberKey} are amounts. A node reads a duration once, when its timer starts.
 */
@FunctionalInterface
public interface Amount {
    /** Returns the number for this mind, now. */
    double get(Context context);

    /** Returns a fixed amount. */
    static Amount of(double value) {
        return new Amounts.Fixed(value);
    }

    /**
     * Returns an amount that is read from the agent, as in {@code waitFor(Amount.of(Archer.class, Archer::reloadTime))}.
     * In a mind whose agent is of another class, reading it throws a {@code ClassCastException}.
     */
    static <A> Amount of(Class<A> agentType, ToDoubleFunction<? super A> function) {
        Objects.requireNonNull(agentType, "The agent's class is null.");
        Objects.requireNonNull(function, "The function is null.");
        Class<A> boxed = Boxes.of(agentType);
        return context -> function.applyAsDouble(boxed.cast(((Mind<?>) context).agent()));
    }

    /** Returns an amount that is drawn evenly from {@code low} up to {@code high} by the mind's random stream. */
    static Amount between(double low, double high) {
        if (!(low <= high) || Double.isInfinite(high - low)) {
            throw new IllegalArgumentException(
                    "Cannot draw between " + low + " and " + high + ". Give two finite numbers, the lower first.");
        }
        return new Amounts.Drawn(low, high);
    }

    /** Returns an amount that gives what another does, and that diagrams and explanations call by the text. */
    static Amount described(String text, Amount amount) {
        return new Amounts.Described(text, amount);
    }

    /**
     * Returns an amount that gives what another does, and is shown as that one is. Each number goes to the check first,
     * which may throw a better message than the node that reads it could.
     */
    static Amount checked(Amount amount, DoubleConsumer check) {
        return new Amounts.Checked(amount, check);
    }
}
