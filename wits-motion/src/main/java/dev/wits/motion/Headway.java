package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.core.Stopwatch;
import dev.wits.motion.internal.Checks;

/** Notices when the distance left on a trip stops falling. Its state is in a mind's slots. */
final class Headway {
    /** In multiples of the space's scale: two stalls this near each other have the same cause. */
    private static final double SAME_PLACE = 2;

    /** The share of top speed below which a body counts as held up. */
    private static final double CRAWL = 0.05;

    private final double stallSeconds;
    private final Stopwatch sinceGain;
    private final Slot left;
    private final Slot gained;
    private final Slot stalls;
    private final Slot stallX;
    private final Slot stallY;

    Headway(Layout<?> layout, double patience) {
        stallSeconds = patience / 2;
        sinceGain = layout.stopwatch(Lifetime.RUN);
        left = layout.slot(Lifetime.RUN);
        gained = layout.slot(Lifetime.RUN);
        stalls = layout.slot(Lifetime.RUN);
        stallX = layout.slot(Lifetime.RUN);
        stallY = layout.slot(Lifetime.RUN);
    }

    double left(Context context) {
        return left.getDouble(context);
    }

    /** A new route's length is neither a gain nor a loss, so chasing a moving goal cannot hide being stuck. */
    void replanned(Context context, double distance) {
        left.setDouble(context, distance);
        gained.setDouble(context, Math.max(0, gained.getDouble(context)));
    }

    void measure(Context context, Navigator navigator, double distance) {
        double gain = gained.getDouble(context) + left(context) - distance;
        double expected = CRAWL * navigator.steering.body().topSpeed() * stallSeconds * context.degree();
        if (gain > Math.min(expected, navigator.space.scale())) {
            gain = 0;
            sinceGain.restart(context);
        }
        gained.setDouble(context, gain);
        left.setDouble(context, distance);
    }

    boolean isStalled(Context context) {
        return sinceGain.hasElapsed(context, stallSeconds);
    }

    /** Records a stall, and returns whether it is the second in one place. */
    boolean givesUp(Context context, Navigator navigator) {
        Body body = navigator.steering.body();
        double moved = Checks.length(body.x() - stallX.getDouble(context), body.y() - stallY.getDouble(context));
        boolean again = stalls.get(context) > 0 && moved < SAME_PLACE * navigator.space.scale();
        stalls.set(context, stalls.get(context) + 1);
        stallX.setDouble(context, body.x());
        stallY.setDouble(context, body.y());
        sinceGain.restart(context);
        return again;
    }
}
