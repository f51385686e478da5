package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.core.Stopwatch;
import dev.wits.motion.TripMemory.Field;

/**
 * Notices when the distance left on a trip stops falling, and tells waiting from being stuck. A <em>stall</em> is half
 * the trip's patience with no gain. Apart from those it watches the least distance so far, which a body that is jostled
 * to and fro does not improve.
 */
final class Headway {
    enum Verdict {
        FINE,
        PLAN_AGAIN,
        STUCK
    }

    /** In multiples of the space's scale: two stalls this near each other have the same cause. */
    private static final double SAME_PLACE = 2;

    /** The share of top speed below which a body counts as held up. */
    private static final double CRAWL = 0.05;

    /** A body that moves but never gets nearer has this many times as long as one that queues. */
    private static final double JOSTLED = 3;

    private final Terms terms;

    private final Stopwatch sinceGain;
    private final Slot left;
    private final Slot gained;
    private final Slot stalls;
    private final Slot stallX;
    private final Slot stallY;

    /** Whether others held the body up, or it was turning, at any time since its last gain or stall. */
    private final Field waited;

    private final Field gainedOnBest;
    private final Field bestAt;

    Headway(Layout<?> layout, TripMemory memory, Terms terms) {
        this.terms = terms;
        sinceGain = layout.stopwatch(Lifetime.RUN);
        left = layout.slot(Lifetime.RUN);
        gained = layout.slot(Lifetime.RUN);
        stalls = layout.slot(Lifetime.RUN);
        stallX = layout.slot(Lifetime.RUN);
        stallY = layout.slot(Lifetime.RUN);
        waited = memory.field();
        gainedOnBest = memory.field();
        bestAt = memory.field();
    }

    double left(Context context) {
        return left.getDouble(context);
    }

    /** A trip from an old save has been under way for some time already. */
    void start(Context context) {
        bestAt.setDouble(context, context.elapsed());
    }

    boolean isWaiting(Context context) {
        return waited.isSet(context);
    }

    /** A change of route or goal is neither a gain nor a loss, so chasing a moving goal cannot hide being stuck. */
    void rebase(Context context, double distance) {
        left.setDouble(context, distance);
    }

    /** For a body that is not meant to be moving: its time starts again. */
    void excuse(Context context) {
        sinceGain.restart(context);
        gained.setDouble(context, 0);
        gainedOnBest.setDouble(context, 0);
        bestAt.setDouble(context, context.elapsed());
    }

    /** Takes the distance left along the route of the last tick. */
    Verdict judge(Context context, Navigator navigator, double distance) {
        double speed = navigator.steering.isStanding() ? 0 : navigator.body().topSpeed() * context.degree();
        double stallSeconds = terms.stuckAfter(context) / 2;
        double enough = Math.min(CRAWL * speed * stallSeconds, navigator.space.scale());
        double step = left(context) - distance;
        boolean heldUp = navigator.steering.takeHeldUp();
        if (speed == 0) {
            excuse(context);
            return Verdict.FINE;
        }
        double onBest = gainedOnBest.getDouble(context) + step;
        if (onBest > enough) {
            bestAt.setDouble(context, context.elapsed());
        }
        gainedOnBest.setDouble(context, onBest > enough ? 0 : onBest);
        // Ground that is lost counts only against the best, or a body that had been pushed back would stall on its way.
        double gain = Math.max(-enough, gained.getDouble(context) + step);
        gained.setDouble(context, gain > enough ? 0 : gain);
        if (gain > enough) {
            sinceGain.restart(context);
            waited.set(context, false);
        } else if (heldUp) {
            waited.set(context, true);
        }
        double longest = terms.queueFor(context);
        double sinceBest = context.elapsed() - bestAt.getDouble(context);
        if (sinceBest > JOSTLED * longest) {
            return Verdict.STUCK;
        }
        if (!sinceGain.hasElapsed(context, stallSeconds)) {
            return Verdict.FINE;
        }
        sinceGain.restart(context);
        if (!isWaiting(context)) {
            return isSecondStallHere(context, navigator) ? Verdict.STUCK : Verdict.PLAN_AGAIN;
        }
        waited.set(context, false);
        if (sinceBest >= longest) {
            return Verdict.STUCK;
        }
        // A route that knows nothing of the queue would mostly come out the same.
        return navigator.planner.source.avoidsOthers() || sinceBest > longest / 2 ? Verdict.PLAN_AGAIN : Verdict.FINE;
    }

    private boolean isSecondStallHere(Context context, Navigator navigator) {
        Body body = navigator.body();
        double moved = body.distanceTo(stallX.getDouble(context), stallY.getDouble(context));
        boolean again = stalls.get(context) > 0 && moved < SAME_PLACE * navigator.space.scale();
        stalls.set(context, stalls.get(context) + 1);
        stallX.setDouble(context, body.x());
        stallY.setDouble(context, body.y());
        return again;
    }
}
