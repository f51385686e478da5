package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Readings;
import dev.wits.core.Slot;
import dev.wits.core.Stopwatch;
import dev.wits.core.portable.SplitMix;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.TripMemory.Field;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a trip asks for a route, and whether it takes the answer. Trips that are upset by one event ask in
 * different frames, and a trip keeps to its way unless another is much shorter.
 */
final class Replanner {
    /** Why a route may be wanted. */
    enum Need {
        NONE,
        GOAL_MOVED,
        /** The route is blocked some way ahead. */
        CUT,
        /** The body has left the route, or has come to the end of one that stops short. */
        LOST,
        NOW
    }

    // In seconds: the least time between plans that can wait, and the time over which a cut's plans are spread.
    private static final double INTERVAL = 0.25;
    private static final double SPREAD = 2;

    /** In multiples of the space's scale: a route shorter than this is cheap enough to mend at once. */
    private static final double CHEAP = 40;

    /** A far goal needs planning for less often: this share of the time to reach it is added to the interval. */
    private static final double FAR = 0.1;

    /** A trip changes its way only for one that is shorter than this share of it. */
    private static final double WORTH_CHANGING = 0.7;

    /** In multiples of the space's scale: a body this near the end of its route is as good as there. */
    private static final double NEAR = 2;

    private final Terms terms;
    private final Goal goal;
    private final Itinerary itinerary;
    private final Course course;
    private final Crossings crossings;

    private final Stopwatch sincePlan;
    private final PlannedGoal planned;
    private final Slot plans;

    /** How long after the last plan the next may come, in seconds. */
    private final Field interval;

    // Whether a route has been asked for, and whether it must be taken even if it is no better.
    private final Field asked;
    private final Field required;

    // Moments on the trip's clock, or 0 for none.
    private final Field mendAt;
    private final Field giveUpAt;

    Replanner(
            Layout<?> layout,
            TripMemory memory,
            Terms terms,
            Goal goal,
            Itinerary itinerary,
            Course course,
            Crossings crossings) {
        this.terms = terms;
        this.goal = goal;
        this.itinerary = itinerary;
        this.course = course;
        this.crossings = crossings;
        sincePlan = layout.stopwatch(Lifetime.RUN);
        planned = new PlannedGoal(layout);
        plans = layout.slot(Lifetime.RUN);
        interval = memory.field();
        asked = memory.field();
        required = memory.field();
        mendAt = memory.field();
        giveUpAt = memory.field();
    }

    /** Whether the trip is waiting for a service's answer. */
    boolean isAsking(Context context) {
        return asked.isSet(context);
    }

    /** Whether the last answer was that the goal cannot be reached. */
    boolean isBlocked(Context context) {
        return giveUpAt.isSet(context);
    }

    /** Whether the goal has left the place that was last planned for. */
    boolean isOutdated(Context context, Space space) {
        return goal.place(context, space) != planned.place(context);
    }

    /** Whether the last plan was made in this tick. */
    boolean isFresh(Context context) {
        return !isAsking(context) && sincePlan.elapsed(context) == 0;
    }

    /** Whether the route was found a moment ago for the goal as it is, so that asking again would give the same. */
    boolean isLastWord(Context context, Space space) {
        return !isAsking(context) && !isOutdated(context, space) && !sincePlan.hasElapsed(context, INTERVAL);
    }

    void cancel(Context context, Navigator navigator) {
        if (isAsking(context)) {
            navigator.planner.source.cancel();
            asked.set(context, false);
        }
    }

    void report(Context context, Readings readings, double distanceLeft) {
        planned.report(context, readings);
        readings.number("distance left", distanceLeft);
        readings.number("plans", plans.getInt(context));
    }

    /**
     * Asks for a route if it is time, and deals with any answer.
     *
     * @param toCut how far the body can go before its route is blocked
     * @return why the trip fails, or null
     */
    @Nullable
    Outcome tend(Context context, Navigator navigator, Need need, double toCut) {
        boolean cut = toCut != Obstruction.NEVER;
        if (!cut) {
            mendAt.set(context, 0);
            if (isBlocked(context) && !itinerary.isEmpty(context) && endsNearGoal(context, navigator.space)) {
                giveUpAt.set(context, 0);
            }
        }
        RouteSource source = navigator.planner.source;
        boolean newGoal = isOutdated(context, navigator.space) && !goal.isMoving(context);
        if (isAsking(context) && (newGoal || !(source.isWaiting() || source.isReady()))) {
            // Another trip took the ticket, the service was not loaded with the mind, or the answer would be of no use.
            need = Need.NOW;
            asked.set(context, false);
        }
        if (!isAsking(context)) {
            if (!isDue(context, navigator, need, toCut)) {
                return null;
            }
            required.set(context, need != Need.GOAL_MOVED);
            if (!ask(context, navigator)) {
                return cut && !hasWaitedEnough(context) ? null : Outcome.START_BLOCKED;
            }
        }
        if (source.isQueued() && sincePlan.hasElapsed(context, INTERVAL)) {
            // The body has walked on meanwhile, and so may the goal have.
            ask(context, navigator);
        }
        Reason reason = navigator.planner.collect(planned.place(context));
        if (reason == Reason.UNFINISHED) {
            return null;
        }
        boolean optional = !required.isSet(context) && (need == Need.NONE || need == Need.GOAL_MOVED);
        asked.set(context, false);
        rest(context, navigator);
        return consider(context, navigator, reason, optional, cut);
    }

    /** Whether the route ends at the goal, or within the arrival distance. */
    boolean endsNearGoal(Context context, Space space) {
        return isNearGoal(context, space, itinerary.end(context));
    }

    Outcome whyNot(Context context, Navigator navigator) {
        boolean fits = goal.floor(context, navigator.space)
                .fits(goal.x(context), goal.y(context), navigator.body().radius());
        return fits ? Outcome.UNREACHABLE : Outcome.GOAL_BLOCKED;
    }

    private boolean isDue(Context context, Navigator navigator, Need need, double toCut) {
        return switch (need) {
            case NONE -> false;
            case NOW -> true;
            case LOST -> sincePlan.hasElapsed(context, INTERVAL);
            case GOAL_MOVED ->
                sincePlan.hasElapsed(context, goal.isMoving(context) ? interval.getDouble(context) : INTERVAL);
            case CUT -> isTimeToMend(context, navigator, toCut);
        };
    }

    /** A service spreads searches itself. Without one, each body picks a moment before it would reach the cut. */
    private boolean isTimeToMend(Context context, Navigator navigator, double toCut) {
        if (isBlocked(context)) {
            return hasWaitedEnough(context) || sincePlan.hasElapsed(context, interval.getDouble(context));
        }
        if (!mendAt.isSet(context)) {
            double spare = navigator.planner.source.isDeferred() ? 0 : secondsFor(navigator, toCut) - INTERVAL;
            double left = course.distanceLeft(context, course.leg(context, navigator)) / navigator.space.scale();
            double spread = SPREAD * Math.min(1, left / CHEAP - 1);
            double delay = Math.max(0, Math.min(spread, spare)) * scatter(navigator.body());
            mendAt.setDouble(context, context.elapsed() + delay);
        }
        return context.elapsed() >= mendAt.getDouble(context);
    }

    private boolean ask(Context context, Navigator navigator) {
        Space space = navigator.space;
        sincePlan.restart(context);
        long place = goal.place(context, space);
        boolean nearest = terms.nearest || terms.within(context) > 0 || goal.isMoving(context);
        if (!navigator.planner.ask(
                navigator.body(), place, nearest, terms.priority, crossings.permits(context, space))) {
            startWaiting(context);
            return false;
        }
        planned.set(context, space, place);
        asked.set(context, true);
        return true;
    }

    private @Nullable Outcome consider(
            Context context, Navigator navigator, Reason reason, boolean optional, boolean cut) {
        Space space = navigator.space;
        TripPlanner answer = navigator.planner;
        if (answer.size() > 0 && (reason == Reason.REACHED || isNearGoal(context, space, answer.end()))) {
            giveUpAt.set(context, 0);
            if (!optional || isWorthChanging(context, navigator)) {
                take(context, navigator);
            }
            return null;
        }
        if (!cut && !itinerary.isEmpty(context) && itinerary.endsAt(context, space, goal.place(context, space))) {
            // The route is still good, so the body is only in a nook from which no search can start.
            course.rejoin(context, navigator);
            return null;
        }
        startWaiting(context);
        if (cut && !hasWaitedEnough(context) && endsNearGoal(context, space)) {
            return null;
        }
        boolean mayComeOut =
                goal.isMoving(context) && !(hasWaitedEnough(context) && answer.lengthFrom(0) < NEAR * space.scale());
        if (answer.size() == 0 || !(terms.nearest || mayComeOut)) {
            return whyNot(context, navigator);
        }
        take(context, navigator);
        return null;
    }

    private boolean isWorthChanging(Context context, Navigator navigator) {
        Space space = navigator.space;
        double left = course.distanceLeft(context, course.leg(context, navigator));
        double gap = goal.distanceFrom(context, space, itinerary.end(context));
        boolean inTouch = endsNearGoal(context, space);
        if (!inTouch && (!goal.isMoving(context) || left < NEAR * space.scale() + gap)) {
            return true;
        }
        // A route that leaves the same way is no change of mind.
        boolean alike = startsAlike(context, navigator);
        double toBeat = (alike ? 1 : WORTH_CHANGING) * (left + gap) - (inTouch ? space.scale() : 0);
        return (alike && !inTouch) || navigator.planner.lengthFrom(0) < toBeat;
    }

    private boolean startsAlike(Context context, Navigator navigator) {
        TripPlanner answer = navigator.planner;
        if (answer.size() < 2) {
            return true;
        }
        Space space = navigator.space;
        Leg leg = course.leg(context, navigator);
        double x = space.placeX(answer.place(1)) - space.placeX(answer.place(0));
        double y = space.placeY(answer.place(1)) - space.placeY(answer.place(0));
        double all = Double.POSITIVE_INFINITY;
        return Pace.cosine(x, y, leg.aheadX(all), leg.aheadY(all)) > 0.7;
    }

    private void take(Context context, Navigator navigator) {
        itinerary.set(context, navigator.space, navigator.planner);
        course.headFor(context, itinerary.next(context));
        if (navigator.planner.source.isDeferred()) {
            course.rejoin(context, navigator);
        }
        plans.set(context, plans.get(context) + 1);
        mendAt.set(context, 0);
    }

    private void rest(Context context, Navigator navigator) {
        double seconds = Math.min(SPREAD, INTERVAL + FAR * secondsFor(navigator, navigator.planner.lengthFrom(0)));
        interval.setDouble(context, seconds * (1 + scatter(navigator.body())));
        sincePlan.restart(context);
    }

    private void startWaiting(Context context) {
        if (!isBlocked(context)) {
            giveUpAt.setDouble(context, context.elapsed() + terms.stuckAfter(context));
        }
    }

    private boolean hasWaitedEnough(Context context) {
        return context.elapsed() >= giveUpAt.getDouble(context);
    }

    private boolean isNearGoal(Context context, Space space, long place) {
        return space.wrapPlace(place) == goal.place(context, space)
                || goal.distanceFrom(context, space, place) <= terms.within(context);
    }

    private static double secondsFor(Navigator navigator, double distance) {
        double speed = navigator.body().topSpeed();
        return speed > 0 ? distance / speed : SPREAD;
    }

    /** From 0 to 1, and different for each body. It leaves the mind's random stream to the game. */
    private static double scatter(Body body) {
        long x = SplitMix.mix(Double.doubleToLongBits(body.x()));
        return SplitMix.fraction(SplitMix.mix(x + Double.doubleToLongBits(body.y())));
    }
}
