package dev.wits.motion;

import static dev.wits.motion.Checks.length;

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
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** The leaf behind {@link Navigator#goTo}. */
final class GoToNode<A> implements Node<A> {
    // In cells.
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
    private final Slot plannedColumn;
    private final Slot plannedRow;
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
        plannedColumn = layout.slot(Lifetime.RUN);
        plannedRow = layout.slot(Lifetime.RUN);
        plans = layout.slot(Lifetime.RUN);
        layout.declare(Navigator.OUTCOME);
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
            readings.text("goal cell", plannedColumn.get(context) + "," + plannedRow.get(context));
            readings.number("distance left", headway.left(context));
            readings.number("plans", plans.getInt(context));
        }
    }

    /** Returns null while the trip goes on. */
    private @Nullable Outcome travel(Context context, Navigator navigator, double goalX, double goalY) {
        GridSpace space = navigator.space;
        Body body = navigator.steering.body();
        double offsetX = Leg.offsetX(space, body.x(), goalX);
        double offsetY = Leg.offsetY(space, body.y(), goalY);
        if (within > 0 && length(offsetX, offsetY) <= within && navigator.planner.sees(offsetX, offsetY)) {
            return Outcome.ARRIVED;
        }
        boolean plan = itinerary.isEmpty(context) || !itinerary.isClear(context, navigator);
        if (!plan) {
            Leg leg = currentLeg(context, navigator, goalX, goalY);
            headway.measure(context, navigator, distanceLeft(context, space, leg));
            boolean moved =
                    column(space, goalX) != plannedColumn.get(context) || row(space, goalY) != plannedRow.get(context);
            boolean astray = leg.distanceFromLeg() > OFF_COURSE * space.cellSize();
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
        GridSpace space = navigator.space;
        int column = column(space, goalX);
        int row = row(space, goalY);
        Route route = navigator.planner.plan(column, row, nearest || within > 0);
        if (route == null || route.reason() == Route.Reason.START_BLOCKED) {
            return Outcome.START_BLOCKED;
        }
        if (route.size() > 0) {
            itinerary.set(context, route);
        }
        if (route.size() == 0 || !(nearest || endsNearEnough(context, space, goalX, goalY))) {
            return whyNot(navigator, goalX, goalY);
        }
        plannedColumn.set(context, column);
        plannedRow.set(context, row);
        plans.set(context, plans.get(context) + 1);
        sincePlan.restart(context);
        headway.replanned(context, distanceLeft(context, space, currentLeg(context, navigator, goalX, goalY)));
        return null;
    }

    private @Nullable Outcome follow(Context context, Navigator navigator, double goalX, double goalY) {
        GridSpace space = navigator.space;
        Leg leg = currentLeg(context, navigator, goalX, goalY);
        if (isAtEnd(context, space, leg)) {
            Body body = navigator.steering.body();
            if (endsNearEnough(context, space, goalX, goalY)
                    && navigator.planner.sees(
                            Leg.offsetX(space, body.x(), goalX), Leg.offsetY(space, body.y(), goalY))) {
                return Outcome.ARRIVED;
            }
            return nearest ? Outcome.NEAREST : whyNot(navigator, goalX, goalY);
        }
        leg.steer(navigator.steering, itinerary.next(context) == itinerary.last(context), context.degree());
        navigator.clearShown();
        navigator.show(navigator.steering.body().x(), navigator.steering.body().y());
        for (int point = itinerary.next(context); point <= itinerary.last(context); point++) {
            navigator.show(space.worldX(itinerary.column(context, point)), space.worldY(itinerary.row(context, point)));
        }
        return null;
    }

    /** In the goal's own cell, the route ends on the goal itself, or as near to it as the walls let the body stand. */
    private Leg currentLeg(Context context, Navigator navigator, double goalX, double goalY) {
        GridSpace space = navigator.space;
        if (!endsAtGoal(context, space, goalX, goalY)) {
            return itinerary.advance(context, navigator, 0, 0);
        }
        double centerX = space.worldX(space.cellX(goalX));
        double centerY = space.worldY(space.cellY(goalY));
        double share = navigator.planner.restingShare(centerX, centerY, goalX - centerX, goalY - centerY);
        return itinerary.advance(context, navigator, (goalX - centerX) * share, (goalY - centerY) * share);
    }

    private boolean isAtEnd(Context context, GridSpace space, Leg leg) {
        // With an arrival distance, the body presses on, since a little nearer may bring the goal within it.
        double tolerance = ARRIVAL * space.cellSize();
        return itinerary.next(context) == itinerary.last(context)
                && leg.distanceToEnd() <= (within > 0 ? Math.min(within, tolerance / 8) : tolerance);
    }

    private boolean endsAtGoal(Context context, GridSpace space, double goalX, double goalY) {
        int last = itinerary.last(context);
        return space.grid().wrapX(itinerary.column(context, last)) == column(space, goalX)
                && space.grid().wrapY(itinerary.row(context, last)) == row(space, goalY);
    }

    private boolean endsNearEnough(Context context, GridSpace space, double goalX, double goalY) {
        int last = itinerary.last(context);
        double shortX = Leg.offsetX(space, space.worldX(itinerary.column(context, last)), goalX);
        double shortY = Leg.offsetY(space, space.worldY(itinerary.row(context, last)), goalY);
        return endsAtGoal(context, space, goalX, goalY) || length(shortX, shortY) <= within;
    }

    private double distanceLeft(Context context, GridSpace space, Leg leg) {
        return leg.distanceToEnd() + itinerary.lengthAfterLeg(context) * space.cellSize();
    }

    private static Outcome whyNot(Navigator navigator, double goalX, double goalY) {
        GridSpace space = navigator.space;
        boolean fits = space.grid()
                .fits(
                        column(space, goalX),
                        row(space, goalY),
                        navigator.planner.movement().radius());
        return fits ? Outcome.UNREACHABLE : Outcome.GOAL_BLOCKED;
    }

    private static int column(GridSpace space, double x) {
        return space.grid().wrapX(space.cellX(x));
    }

    private static int row(GridSpace space, double y) {
        return space.grid().wrapY(space.cellY(y));
    }
}
