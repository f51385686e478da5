package dev.wits.core.plan;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares the options of a {@linkplain Plans#scoring scoring plan}. The highest score wins, and the earlier option in
 * a tie. An option that scores 0 is never offered, and is dropped whatever the commitment.
 *
 * @param <A> the agent class
 * @param <T> the type of the goal's values
 */
public final class ScoringBuilder<A, T> extends PlanBuilder {
    final List<OptionBuilder<A>> options = new ArrayList<>();
    double margin = 0.25;
    Amount dwell = Amount.of(0);

    ScoringBuilder() {}

    /** Adds an option with a fixed goal, which is named after its value. */
    public OptionBuilder<A> option(T value) {
        return add(new OptionBuilder<>(Phrases.nameOf(value), value, null));
    }

    /** Adds an option whose goal is worked out when it is chosen. */
    public OptionBuilder<A> option(String name, Function<A, @Nullable T> function) {
        return option(name, (agent, context) -> function.apply(agent));
    }

    /** Adds an option whose goal is worked out, with the context, when it is chosen. */
    public OptionBuilder<A> option(String name, BiFunction<A, Context, @Nullable T> function) {
        return add(new OptionBuilder<>(name, null, function));
    }

    /** Sets the share, 0 or more, by which a rival must beat the chosen option. The default is 0.25: a quarter more. */
    public void margin(double share) {
        margin = share;
    }

    /** Keeps a chosen option for at least this many seconds, pauses left out. The default is 0. */
    public void dwell(double seconds) {
        dwell(Amount.of(seconds));
    }

    /** Keeps a chosen option for at least a time that is read when it is chosen. */
    public void dwell(Amount seconds) {
        dwell = seconds;
    }

    private OptionBuilder<A> add(OptionBuilder<A> option) {
        options.add(option);
        return option;
    }
}
