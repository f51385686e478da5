package dev.wits.core.plan;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;

/** A timer that outlasts a run, and still counts only the ticks in which its plan runs. It starts out over. */
final class Countdown {
    /** A millionth early, as for every wait, to absorb the rounding of a time step. */
    private static final double SHORTENED = 1 - 1e-6;

    private final Slot left;

    Countdown(Layout<?> layout) {
        left = layout.slot(Lifetime.MIND);
    }

    static double read(Amount seconds, Context context) {
        double value = seconds.get(context);
        if (!(value >= 0)) {
            throw new IllegalArgumentException("A duration is " + value + ". It must be 0 or more seconds.");
        }
        return value;
    }

    void start(Context context, Amount seconds) {
        set(context, read(seconds, context) * SHORTENED);
    }

    void set(Context context, double seconds) {
        left.setDouble(context, seconds);
    }

    void pass(Context context, double seconds) {
        set(context, left(context) - seconds);
    }

    /** Negative once it is overdue. */
    double left(Context context) {
        return left.getDouble(context);
    }

    boolean isOver(Context context) {
        return left(context) <= 0;
    }
}
