package dev.wits.motion;

import dev.wits.core.Amount;
import dev.wits.core.Context;
import dev.wits.motion.TripMemory.Field;
import dev.wits.motion.internal.Checks;
import org.jspecify.annotations.Nullable;

/** A trip's settings as they stand for one run. Amounts are read once, since one may be drawn at random. */
final class Terms {
    private static final double LEAST_SECONDS = 0.25;

    final boolean nearest;
    final int priority;

    private final @Nullable Amount withinAmount;
    private final Amount stuckAfterAmount;
    private final Amount queueForAmount;
    private final Field within;
    private final Field stuckAfter;
    private final Field queueFor;

    Terms(TripMemory memory, Trip trip) {
        nearest = trip.nearest;
        priority = trip.priority;
        withinAmount = trip.within;
        stuckAfterAmount = trip.stuckAfter;
        queueForAmount = trip.queueFor;
        within = memory.field();
        stuckAfter = memory.field();
        queueFor = memory.field();
    }

    boolean areRead(Context context) {
        return stuckAfter.isSet(context);
    }

    void read(Context context) {
        if (withinAmount != null) {
            within.setDouble(context, read(context, withinAmount, "A trip's arrival distance", 0));
        }
        stuckAfter.setDouble(context, read(context, stuckAfterAmount, "A trip's time until stuck", LEAST_SECONDS));
        queueFor.setDouble(context, read(context, queueForAmount, "A trip's time in a queue", LEAST_SECONDS));
    }

    /** A trait that is turned down to 0 must not stop the game. */
    private static double read(Context context, Amount amount, String what, double instead) {
        double value = Checks.finite(what, amount.get(context));
        return value > 0 ? value : instead;
    }

    /** In world units, or 0 if none was given. */
    double within(Context context) {
        return within.getDouble(context);
    }

    double stuckAfter(Context context) {
        return stuckAfter.getDouble(context);
    }

    double queueFor(Context context) {
        return Math.max(queueFor.getDouble(context), stuckAfter(context));
    }
}
