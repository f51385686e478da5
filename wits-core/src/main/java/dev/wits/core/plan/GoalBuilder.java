package dev.wits.core.plan;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Declares one goal that a plan may offer: a fixed value, or one that is worked out when its turn comes. If that gives
 * null, the goal has failed. Every method returns this builder.
 *
 * @param <B> the type of this builder
 */
public abstract class GoalBuilder<B extends GoalBuilder<B>> {
    final String name;
    final @Nullable Object fixed;
    final @Nullable BiFunction<?, Context, ? extends @Nullable Object> function;
    boolean fresh;

    @Nullable
    Amount lifetime;

    GoalBuilder(
            String name,
            @Nullable Object fixed,
            @Nullable BiFunction<?, Context, ? extends @Nullable Object> function) {
        this.name = name;
        this.fixed = fixed;
        this.function = function;
    }

    abstract B self();

    /**
     * Ends the goal's turn after this many seconds, pauses left out. A timetable moves on; the other plans count it as
     * a failure.
     */
    public final B expiresAfter(double seconds) {
        return expiresAfter(Amount.of(seconds));
    }

    /** Expires after a time that is read when the turn starts. {@link Amount#between} gives random times. */
    public final B expiresAfter(Amount seconds) {
        lifetime = seconds;
        return self();
    }

    /**
     * Works the goal out again {@linkplain PlanBuilder#every(double) each time the plan thinks}, as a prediction needs.
     * The turn goes on, and so does the work on it.
     */
    public final B keepFresh() {
        fresh = true;
        return self();
    }
}
