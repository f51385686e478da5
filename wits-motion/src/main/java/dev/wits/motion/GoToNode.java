package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Readings;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.core.Stopwatch;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** The leaf behind {@link Navigator#goTo}. */
final class GoToNode<A> implements Node<A> {
    // In multiples of the space's scale.
    private static final double ARRIVAL = 0.25;
    private static final double OFF_COURSE = 2;

    /** A moving goal or a shove causes a new plan no more often than this, in seconds. */
    private static final double PLAN_INTERVAL = 0.25;

    private final Function<A, Navigator> navigatorOf;
    private final ToDoubleBiFunction<A, Context> goalXOf;
    private final ToDoubleBiFunction<A, Context> goalYOf;
    private final double within;
    private final boolean nearest;

    private final Itinerary itinerary;
    private final Headway headway;
    private final Stopwatch sincePlan;
    private final PlannedGoal planned;
    private final Slot plans;

    GoToNode(
            Layout<A> layout,
            Trip trip,
            Function<A, Navigator> navigatorOf,
            ToDoubleBiFunction<A, Context> goalXOf,
            ToDoubleBiFunction<A, Context> goalYOf) {
        this.navigatorOf = navigatorOf;
        this.goalXOf = goalXOf;
        this.goalYOf = goalYOf;
        within = trip.within;
        nearest = trip.nearest;
        itinerary = new Itinerary(layout);
        headway = new Headway(layout, trip.patience);
        sincePlan = layout.stopwatch(Lifetime.RUN);
        planned = new PlannedGoal(layout);
        plans = layout.slot(Lifetime.RUN);
        layout.declare(Navigator.OUTCOME);
        if (within > 0) {
            layout.setting("within", within);
        }
        layout.setting("orNearest", nearest);
        layout.setting("stuckAfter", trip.patience);
        layout.detail(((within > 0 ? "within " + within : "") + (nearest ? " or nearest" : "")).trim());
    }

    @Override
    public void enter(A agent, Context context) {
        context.set(Navigator.OUTCOME, null);
    }

    @Override
    public Status update(A agent, Context context) {
        Outcome outcome = travel(
                context,
                navigatorOf.apply(agent),
                Checks.finite("The goal's x", goalXOf.applyAsDouble(agent, context)),
                Checks.finite("The goal's y", goalYOf.applyAsDouble(agent, context)));
        if (outcome == null) {
            return Status.RUNNING;
        }
        context.set(Navigator.OUTCOME, outcome);
        return outcome == Outcome.ARRIVED || outcome == Outcome.NEAREST ? Status.SUCCESS : Status.FAILURE;
    }

    @Override
    public void exit(A agent, Context context, Exit exit) {
        navigatorOf.apply(agent).clearShown();
    }

    /** The task on top may take the body anywhere, so the route is planned afresh on resuming. */
    @Override
    public void pause(A agent, Context context) {
        itinerary.clear(context);
        navigatorOf.apply(agent).clearShown();
    }

    @Override
    public void report(Context context, Readings readings) {
        if (!itinerary.isEmpty(context)) {
            planned.report(context, readings);
            readings.number("distance left", headway.left(context));
            readings.number("plans", plans.getInt(context));
        }
    }

    /** Returns null while the trip goes on. */
    private @Nullable Outcome travel(Context context, Navigator navigator, double goalX, double goalY) {
        Space space = navigator.space;
        Body body = navigator.steering.body();
        if (within > 0
                && length(space.offsetX(body.x(), goalX), space.offsetY(body.y(), goalY)) <= within
                && canTouch(navigator, goalX, goalY)) {
            return Outcome.ARRIVED;
        }
        boolean plan = itinerary.isEmpty(context) || !itinerary.isClear(context, space, body.radius());
        if (!plan) {
            Leg leg = currentLeg(context, navigator, goalX, goalY);
            headway.measure(context, navigator, distanceLeft(context, space, leg));
            boolean moved = placeOnMap(space, goalX, goalY) != planned.place(context);
            boolean astray = leg.distanceFromLeg() > OFF_COURSE * space.scale();
            boolean stalled = headway.isStalled(context);
            if (stalled && headway.givesUp(context, navigator)) {
                return Outcome.STUCK;
            }
            // At the end of a route that stops short, a way may have opened since it was planned.
            plan = stalled
                    || ((moved || astray) && sincePlan.hasElapsed(context, PLAN_INTERVAL))
                    || (isAtEnd(context, space, leg) && !endsAtGoal(context, space, goalX, goalY));
        }
        Outcome failure = plan ? plan(context, navigator, goalX, goalY) : null;
        return failure != null ? failure : follow(context, navigator, goalX, goalY);
    }

    private @Nullable Outcome plan(Context context, Navigator navigator, double goalX, double goalY) {
        Space space = navigator.space;
        TripPlanner planner = navigator.planner;
        long goal = placeOnMap(space, goalX, goalY);
        if (!planner.plan(navigator.steering.body(), goal, nearest || within > 0)) {
            return Outcome.START_BLOCKED;
        }
        if (planner.size() > 0) {
            itinerary.set(context, planner);
        }
        if (planner.size() == 0 || !(nearest || endsNearEnough(context, space, goalX, goalY))) {
            return whyNot(navigator, goalX, goalY);
        }
        planned.set(context, space, goal);
        plans.set(context, plans.get(context) + 1);
        sincePlan.restart(context);
        headway.replanned(context, distanceLeft(context, space, currentLeg(context, navigator, goalX, goalY)));
        return null;
    }

    private @Nullable Outcome follow(Context context, Navigator navigator, double goalX, double goalY) {
        Space space = navigator.space;
        Leg leg = currentLeg(context, navigator, goalX, goalY);
        if (isAtEnd(context, space, leg)) {
            if (endsNearEnough(context, space, goalX, goalY) && canTouch(navigator, goalX, goalY)) {
                return Outcome.ARRIVED;
            }
            return nearest ? Outcome.NEAREST : whyNot(navigator, goalX, goalY);
        }
        leg.steer(navigator.steering, itinerary.next(context) == itinerary.last(context), context.degree());
        navigator.clearShown();
        navigator.show(navigator.steering.body().x(), navigator.steering.body().y());
        for (int point = itinerary.next(context), last = itinerary.last(context); point <= last; point++) {
            long place = itinerary.place(context, point);
            navigator.show(space.placeX(place), space.placeY(place));
        }
        return null;
    }

    /** At the goal's own place, the route ends on the goal itself, or as near to it as the walls let the body stand. */
    private Leg currentLeg(Context context, Navigator navigator, double goalX, double goalY) {
        Space space = navigator.space;
        long goal = space.placeAt(goalX, goalY);
        if (!endsAt(context, space, goal)) {
            return itinerary.advance(context, navigator, 0, 0);
        }
        double x = space.placeX(goal);
        double y = space.placeY(goal);
        double share =
                navigator.restingSpot.share(space, navigator.steering.body().radius(), x, y, goalX - x, goalY - y);
        return itinerary.advance(context, navigator, (goalX - x) * share, (goalY - y) * share);
    }

    private boolean isAtEnd(Context context, Space space, Leg leg) {
        // With an arrival distance, the body presses on, since a little nearer may bring the goal within it.
        double tolerance = ARRIVAL * space.scale();
        return itinerary.next(context) == itinerary.last(context)
                && leg.distanceToEnd() <= (within > 0 ? Math.min(within, tolerance / 8) : tolerance);
    }

    private boolean endsAtGoal(Context context, Space space, double goalX, double goalY) {
        return endsAt(context, space, space.placeAt(goalX, goalY));
    }

    private boolean endsAt(Context context, Space space, long place) {
        return space.wrapPlace(itinerary.end(context)) == space.wrapPlace(place);
    }

    private boolean endsNearEnough(Context context, Space space, double goalX, double goalY) {
        long end = itinerary.end(context);
        double shortX = space.offsetX(space.placeX(end), goalX);
        double shortY = space.offsetY(space.placeY(end), goalY);
        return endsAtGoal(context, space, goalX, goalY) || length(shortX, shortY) <= within;
    }

    private double distanceLeft(Context context, Space space, Leg leg) {
        return leg.distanceToEnd() + itinerary.lengthAfterLeg(context, space);
    }

    /** Looks the short way round, on a map that wraps. */
    private static boolean canTouch(Navigator navigator, double goalX, double goalY) {
        Space space = navigator.space;
        double x = navigator.steering.body().x();
        double y = navigator.steering.body().y();
        return space.canTouch(x, y, x + space.offsetX(x, goalX), y + space.offsetY(y, goalY));
    }

    private static Outcome whyNot(Navigator navigator, double goalX, double goalY) {
        boolean fits =
                navigator.space.fits(goalX, goalY, navigator.steering.body().radius());
        return fits ? Outcome.UNREACHABLE : Outcome.GOAL_BLOCKED;
    }

    private static long placeOnMap(Space space, double x, double y) {
        return space.wrapPlace(space.placeAt(x, y));
    }
}
