package dev.wits.core.plan;

import dev.wits.core.Amount;
import org.jspecify.annotations.Nullable;

/** The settings that all plans share. Durations are in seconds of the mind's clock. */
public abstract class PlanBuilder {
    Amount period = Amount.of(0.5);
    Amount retry = Amount.of(2);

    @Nullable
    Goal<?> served;

    PlanBuilder() {}

    /**
     * Sets how often the plan thinks: scores its options, checks its facts, or works out a {@linkplain
     * GoalBuilder#keepFresh() fresh} goal. The default is 0.5. A plan also thinks whenever a goal has ended.
     */
    public final void every(double seconds) {
        every(Amount.of(seconds));
    }

    /** Sets a period that is read at each thought. A random one spreads a crowd's thinking over the ticks. */
    public final void every(Amount seconds) {
        period = seconds;
    }

    /** Sets how long a goal that has failed is left out, and how long a failed search rests. The default is 2. */
    public final void retryAfter(double seconds) {
        retryAfter(Amount.of(seconds));
    }

    /** Sets a rest that is read at each failure. */
    public final void retryAfter(Amount seconds) {
        retry = seconds;
    }

    /**
     * Makes this plan answer to the plan around it. It starts afresh for each new outer goal. The outer goal is reached
     * when a list ends with a goal reached or a search has what it wants; it fails when a list ends otherwise, a search
     * finds no steps, or no option scores.
     */
    public final void serves(Goal<?> outerGoal) {
        served = outerGoal;
    }
}
