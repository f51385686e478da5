package dev.wits.core.plan;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Role;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.core.Stopwatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One goal that a plan may offer. It does nothing but run for as long as its turn lasts. Being a node puts it in
 * diagrams, explanations and listeners, and lets what is known about it follow it through an edit of the brain.
 */
final class GoalNode<A> implements Node<A> {
    final String name;
    final @Nullable Object fixed;
    final @Nullable Amount lifetime;
    final boolean fresh;

    /** The latest score of an option. */
    final Slot score;

    private final @Nullable BiFunction<A, Context, ? extends @Nullable Object> function;
    private final Function<Context, Status> status;
    private final Stopwatch sinceFailure;
    private final Slot rest;

    @SuppressWarnings("unchecked") // The builder that took the function has the same agent class.
    GoalNode(Layout<A> layout, GoalBuilder<?> builder, String detail, Function<Context, Status> status) {
        this.name = builder.name;
        this.fixed = builder.fixed;
        this.lifetime = builder.lifetime;
        this.fresh = builder.fresh;
        this.function = (BiFunction<A, Context, ? extends @Nullable Object>) builder.function;
        this.status = status;
        this.score = layout.slot(Lifetime.MIND);
        this.sinceFailure = layout.stopwatch(Lifetime.MIND);
        this.rest = layout.slot(Lifetime.MIND);
        if (fixed == null && function == null) {
            throw layout.mistake(
                    "this goal is null", "If it is a static field, declare it above the field that uses it.");
        }
        layout.role(Role.GOAL);
        layout.setting("keepFresh", fresh);
        List<String> parts = new ArrayList<>(detail.isEmpty() ? List.of() : List.of(detail));
        if (lifetime != null) {
            parts.add("expires after " + layout.duration(lifetime));
            layout.setting("expiresAfter", lifetime);
        }
        if (fresh) {
            parts.add("kept fresh");
        }
        layout.detail(String.join("; ", parts));
    }

    @Nullable
    Object workOut(A agent, Context context) {
        return function == null ? fixed : function.apply(agent, context);
    }

    /** As a cooldown does, the rest goes on during a pause and outlasts an interruption. */
    void rest(Context context, Amount seconds) {
        rest.setDouble(context, Countdown.read(seconds, context));
        sinceFailure.restart(context);
    }

    boolean isResting(Context context) {
        return !sinceFailure.hasElapsed(context, rest.getDouble(context));
    }

    double restLeft(Context context) {
        return rest.getDouble(context) - sinceFailure.elapsed(context);
    }

    @Override
    public Status update(A agent, Context context) {
        return status.apply(context);
    }
}
