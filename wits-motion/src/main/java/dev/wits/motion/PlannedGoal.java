package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Readings;
import dev.wits.core.Slot;
import dev.wits.nav.Space;

/** The place that a trip last asked a route to, kept in a mind's slots as two halves. */
final class PlannedGoal {
    /**
     * Added to the high half of a place that is not a column and a row, since only those mean anything to a person. A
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
        long beside = space.placeAt(space.placeX(place) + space.scale(), space.placeY(place));
        high.set(context, (place >> 32) + (beside - place == 1L << 32 ? 0 : OPAQUE));
        low.set(context, place << 32 >> 32);
    }

    long place(Context context) {
        return TripMemory.join(high.get(context), low.get(context));
    }

    void report(Context context, Readings readings) {
        if (high.get(context) < OPAQUE / 2) {
            readings.text("goal cell", high.get(context) + "," + low.get(context));
        }
    }
}
