package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Readings;
import dev.wits.core.Slot;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;

/** The place that a trip's route was planned for, kept in a mind's slots as two halves. */
final class PlannedGoal {
    /**
     * Added to the high half of a place that is not a grid's, since only a grid's halves mean anything to a person. A
     * report sees the slots but not the space.
     */
    private static final long OPAQUE = 1L << 40;

    private final Slot high;
    private final Slot low;

    PlannedGoal(Layout<?> layout) {
        high = layout.slot(Lifetime.RUN);
        low = layout.slot(Lifetime.RUN);
    }

    void set(Context context, Space space, long place) {
        high.set(context, Itinerary.high(place) + (space instanceof GridSpace ? 0 : OPAQUE));
        low.set(context, Itinerary.low(place));
    }

    long place(Context context) {
        return Itinerary.join(high.get(context), low.get(context));
    }

    void report(Context context, Readings readings) {
        if (high.get(context) < OPAQUE / 2) {
            readings.text("goal cell", high.get(context) + "," + low.get(context));
        }
    }
}
