package dev.wits.motion;

import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Node;
import dev.wits.core.Readings;
import dev.wits.core.Scratch;
import dev.wits.core.Status;
import dev.wits.motion.Headway.Verdict;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Replanner.Need;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Door;
import dev.wits.nav.Space;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The node behind {@link Navigator#goTo}. It puts a trip's parts to work in order, once a tick. */
final class GoToNode<A> implements Node<A> {
    /** Where the goal comes from. It is asked once in each tick. */
    @FunctionalInterface
    interface Target<A> {
        /** Tells the navigator's {@link Navigator#aimAt aimAt} where the goal is, and returns whether there is one. */
        boolean locate(A agent, Context context, Navigator navigator);

        static <A> Target<A> of(BiFunction<A, Context, @Nullable Point> goal) {
            return (agent, context, navigator) -> {
                Point point = goal.apply(agent, context);
                return point != null && navigator.aimAt(point.x(), point.y(), point.height());
            };
        }
    }

    // In multiples of the space's scale.
    private static final double ARRIVAL = 0.25;
    private static final double OFF_COURSE = 2;
    private static final double OFF_LINE = 0.5;
    private static final double STOP_SHORT = 0.2;

    private final Function<A, Navigator> navigatorOf;
    private final Target<A> target;

    private final TripMemory memory;
    private final Terms terms;
    private final Itinerary itinerary;
    private final Scratch<WayAhead> wayAhead;
    private final Headway headway;
    private final Course course;
    private final Goal goal;
    private final Approach approach;
    private final Crossings crossings;
    private final Replanner replanner;

    /** Saves depend on the order in which the parts ask for slots and fields. */
    GoToNode(Layout<A> layout, Trip trip, Function<A, Navigator> navigatorOf, Target<A> target) {
        this.navigatorOf = navigatorOf;
        this.target = target;
        memory = new TripMemory(layout);
        terms = new Terms(memory, trip);
        itinerary = new Itinerary(layout, memory);
        wayAhead = layout.scratch(WayAhead::new);
        headway = new Headway(layout, memory, terms);
        course = new Course(memory, itinerary);
        goal = new Goal(layout, memory);
        approach = new Approach(itinerary, course, goal);
        crossings = new Crossings(layout, memory, trip, terms, itinerary, course);
        replanner = new Replanner(layout, memory, terms, goal, itinerary, course, crossings);
        layout.declare(Navigator.OUTCOME);
        trip.describe();
    }

    @Override
    public void enter(A agent, Context context) {
        context.set(Navigator.OUTCOME, null);
    }

    @Override
    public Status update(A agent, Context context) {
        Outcome outcome = travel(agent, context, navigatorOf.apply(agent));
        if (outcome == null) {
            return Status.RUNNING;
        }
        context.set(Navigator.OUTCOME, outcome);
        return outcome == Outcome.ARRIVED || outcome == Outcome.NEAREST ? Status.SUCCESS : Status.FAILURE;
    }

    @Override
    public void exit(A agent, Context context, Exit exit) {
        pause(agent, context);
    }

    /** The task on top may take the body anywhere, so the route is planned afresh on resuming. */
    @Override
    public void pause(A agent, Context context) {
        Navigator navigator = navigatorOf.apply(agent);
        open(context, navigator);
        itinerary.clear(context);
        replanner.cancel(context, navigator);
        navigator.clearShown();
    }

    @Override
    public void report(Context context, Readings readings) {
        boolean open = memory.isOpen(context);
        if (open ? !itinerary.isEmpty(context) : memory.holdsOldRoute(context)) {
            replanner.report(context, readings, headway.left(context));
        }
        String awaited = open ? awaited(context) : null;
        if (awaited != null) {
            readings.text("waiting for", awaited);
        }
    }

    @Override
    public @Nullable String reason(Context context, Child child) {
        return crossings.reason(context);
    }

    private @Nullable String awaited(Context context) {
        if (crossings.current(context) != Passage.NONE) {
            return Passage.inWords(crossings.current(context));
        }
        if (replanner.isAsking(context)) {
            return "a route";
        }
        if (replanner.isBlocked(context) && !terms.nearest) {
            return "the way to clear";
        }
        return headway.isWaiting(context) ? "room to move" : null;
    }

    private void open(Context context, Navigator navigator) {
        if (!memory.isOpen(context)) {
            itinerary.restore(context, navigator.space, memory.open(context));
        }
    }

    /** Returns null while the trip goes on. */
    private @Nullable Outcome travel(A agent, Context context, Navigator navigator) {
        open(context, navigator);
        boolean goalChanged = false;
        boolean exists = target.locate(agent, context, navigator);
        if (exists) {
            double x = navigator.goalX;
            double y = navigator.goalY;
            goal.setHeight(context, navigator.goalHeight);
            if (terms.areRead(context)) {
                goalChanged = goal.track(context, navigator, x, y);
            } else {
                terms.read(context);
                goal.reset(context, x, y);
                headway.start(context);
                goalChanged = true;
            }
        }
        // A body is not left half way up a ladder, whatever has become of the goal.
        if (crossings.current(context) != Passage.NONE) {
            return cross(context, navigator);
        }
        if (!exists) {
            return Outcome.GOAL_BLOCKED;
        }
        double within = terms.within(context);
        if (goal.isWithin(context, navigator, within > 0 ? within : ARRIVAL * navigator.space.scale())
                && (within > 0 || goal.isMoving(context))) {
            return Outcome.ARRIVED;
        }
        return walk(context, navigator, goalChanged);
    }

    private @Nullable Outcome walk(Context context, Navigator navigator, boolean goalChanged) {
        WayAhead ahead = wayAhead.get(context);
        long stamp = itinerary.stamp(context);
        Need need = Need.NOW;
        double toCut = Obstruction.NEVER;
        if (!itinerary.isEmpty(context)) {
            Verdict verdict = headway.judge(context, navigator, distanceLeft(context, navigator));
            if (verdict == Verdict.STUCK) {
                return Outcome.STUCK;
            }
            course.advance(context, navigator);
            if (goal.isMoving(context)) {
                approach.extend(context, navigator);
            }
            ahead.look(context, navigator, itinerary, course, crossings);
            toCut = ahead.toCut;
            need = verdict == Verdict.PLAN_AGAIN ? Need.NOW : need(context, navigator, ahead);
        }
        Outcome failure = replanner.tend(context, navigator, need, toCut);
        if (failure != null || itinerary.isEmpty(context)) {
            headway.excuse(context);
            return failure;
        }
        if (replanner.isFresh(context)) {
            course.advance(context, navigator);
        }
        return follow(context, navigator, ahead, goalChanged || stamp != itinerary.stamp(context));
    }

    private Need need(Context context, Navigator navigator, WayAhead ahead) {
        if (ahead.isCut()) {
            return Need.CUT;
        }
        Space space = navigator.space;
        Leg leg = course.leg(context, navigator);
        if (isAtEnd(context, space, leg.distanceToEnd())
                && !itinerary.endsAt(context, space, goal.place(context, space))) {
            // A way may have opened since the route was planned.
            return goal.isMoving(context) ? Need.LOST : replanner.isLastWord(context, space) ? Need.NONE : Need.NOW;
        }
        // A body that has fallen off its route may still be on it in plan view.
        if (leg.distanceToEnd() < space.scale()
                && !navigator.isLevelWith(itinerary.place(context, itinerary.next(context)))) {
            return Need.LOST;
        }
        double aside = leg.distanceFromLeg();
        if (aside > OFF_COURSE * space.scale()
                || (aside > OFF_LINE * space.scale()
                        && !Course.canGo(navigator, leg.aheadX(0), leg.aheadY(0), Course.slim(navigator)))) {
            return Need.LOST;
        }
        return replanner.isOutdated(context, space) ? Need.GOAL_MOVED : Need.NONE;
    }

    private @Nullable Outcome follow(Context context, Navigator navigator, WayAhead ahead, boolean afresh) {
        Space space = navigator.space;
        int next = itinerary.next(context);
        boolean last = next == itinerary.last(context);
        double toEnd = last
                ? approach.aim(context, navigator, afresh)
                : course.leg(context, navigator).distanceToEnd();
        ahead.look(context, navigator, itinerary, course, crossings);
        if (isAtEnd(context, space, toEnd)) {
            if (replanner.endsNearGoal(context, space) && goal.isWithin(context, navigator, Double.POSITIVE_INFINITY)) {
                return Outcome.ARRIVED;
            }
            if (replanner.isLastWord(context, space) && (terms.nearest || !goal.isMoving(context))) {
                return terms.nearest ? Outcome.NEAREST : replanner.whyNot(context, navigator);
            }
        }
        double shortBy = STOP_SHORT * space.scale();
        double reach = shortBy + ARRIVAL * space.scale();
        Door door = ahead.door;
        if (door != null && ahead.toDoor <= Math.min(reach, ahead.toCut)) {
            crossings.begin(context, Passage.of(door));
            return cross(context, navigator);
        }
        if (!last && itinerary.isStop(context, next) && toEnd <= ARRIVAL * space.scale()) {
            long link = itinerary.link(context, next + 1);
            if (crossings.canCross(space, link)) {
                replanner.cancel(context, navigator);
                crossings.begin(context, link);
                return cross(context, navigator);
            }
        }
        boolean halted = ahead.toCut <= reach || isAtEnd(context, space, toEnd);
        if (halted && (replanner.isAsking(context) || replanner.isBlocked(context))) {
            headway.excuse(context);
        }
        steer(context, navigator, last && goal.isMoving(context), toEnd, Math.min(ahead.toCut, ahead.toDoor) - shortBy);
        headway.rebase(context, distanceLeft(context, navigator));
        navigator.show(context, itinerary);
        return null;
    }

    private void steer(Context context, Navigator navigator, boolean closing, double toEnd, double room) {
        Body body = navigator.body();
        if (body.topSpeed() == 0) {
            return;
        }
        Leg leg = course.leg(context, navigator);
        double speed = closing && replanner.endsNearGoal(context, navigator.space)
                ? Pace.toCatch(context, toEnd, Checks.length(goal.velocityX(context), goal.velocityY(context)))
                : Pace.alongRoute(context, navigator, itinerary, leg);
        speed = Math.min(Math.min(speed, body.topSpeed()), Pace.toStop(context, room));
        double ahead = Course.inSight(navigator, leg, leg.lookAhead(speed));
        double x = leg.aheadX(ahead);
        double y = leg.aheadY(ahead);
        double share = Pace.whileTurning(body, speed, x, y) / body.topSpeed();
        navigator.steering.addScaled(x, y, 0, context.degree() * share);
    }

    private @Nullable Outcome cross(Context context, Navigator navigator) {
        if (!crossings.proceed(context, navigator) && !itinerary.isEmpty(context)) {
            headway.rebase(context, distanceLeft(context, navigator));
        }
        headway.excuse(context);
        return null;
    }

    private boolean isAtEnd(Context context, Space space, double toEnd) {
        // With an arrival distance, the body presses on, since a little nearer may bring the goal within it.
        double tolerance = ARRIVAL * space.scale();
        double within = terms.within(context);
        return itinerary.next(context) == itinerary.last(context)
                && toEnd <= (within > 0 ? Math.min(within, tolerance / 8) : tolerance);
    }

    private double distanceLeft(Context context, Navigator navigator) {
        return course.distanceLeft(context, course.leg(context, navigator));
    }
}
