package dev.wits.motion.crowd;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Some units on their way to a point, from {@link Crowd#move}, and {@link #then} perhaps to others. One unit stops on the
 * last point. A group spreads out round it, or with a {@link #formation} marches there together. A unit leaves its order
 * when it gets another, is stopped or is removed. Use an order on its crowd's thread.
 */
public final class Order {
    /** The default spacing, in widths of the widest unit. */
    private static final double SPACING = 1.5;

    private enum Stage {
        /** Each unit finds its own way. */
        LOOSE,
        PLANNING,
        MARCHING,
        HALTED
    }

    final List<Unit> members = new ArrayList<>();

    /** Earlier orders have right of way. */
    long turn;

    /** The seconds without headway in its jam after which a unit gives up. */
    double patience = Pilot.PATIENCE;

    private final List<Unit> view = Collections.unmodifiableList(members);
    private final Crowd crowd;
    private final Space space;
    private final Muster muster;
    private final Legs legs = new Legs();
    private @Nullable March march;
    private Stage stage = Stage.LOOSE;
    private @Nullable Formation formation;
    private double spacing;
    private double facingX;
    private double facingY;

    /** Whether the places must be laid out again. */
    private boolean changed;

    // For a formation whose only way is blocked, on the crowd's clock.
    private double waitsUntil;
    private double retriesAt;

    Order(Crowd crowd, Point goal) {
        this.crowd = crowd;
        space = crowd.space();
        muster = new Muster(space, members);
        legs.add(checked(goal));
    }

    static Point goal(double x, double y, double height) {
        if (!(Math.abs(x) + Math.abs(y) < 1e15)) {
            throw new IllegalArgumentException(
                    "Units cannot be sent to " + x + "," + y + ". Use finite numbers below 1e15.");
        }
        return Point.of(x, y, Checks.height("A goal's height", height));
    }

    private static Point checked(Point goal) {
        return goal(goal.x(), goal.y(), goal.height());
    }

    /**
     * Returns a behaviour for a commander: it sends a group to a point and waits. It succeeds once all who still have the
     * order have arrived or are as near as they can get. It fails if any is stuck, if none is left, or if there is no point.
     * If it is interrupted, the units stop. Tick it on the crowd's thread, and save the crowd with the mind.
     *
     * @param group the units, of one crowd, in a list that may lose members meanwhile
     * @param goal asked once, as the behaviour starts
     * @param settings such as {@code order -> order.formation(Formation.WEDGE)}
     */
    public static <A> Behavior<A> give(
            String name,
            Function<A, List<Unit>> group,
            BiFunction<A, Context, @Nullable Point> goal,
            Consumer<Order> settings) {
        return Behaviors.custom("order", name, layout -> new OrderNode<>(layout, group, goal, settings));
    }

    /**
     * Adds a point to go on to. The units pass the one before it without halting, or as near to it as they can get, and wait
     * for none who are busy. Those who had arrived set off again.
     *
     * @throws IllegalArgumentException if the point is not finite
     */
    public Order then(double x, double y) {
        return then(x, y, Double.NaN);
    }

    /** Adds a point on the floor that is at a height. */
    public Order then(double x, double y, double height) {
        return then(goal(x, y, height));
    }

    /** Adds a point, on the floor that is at its height. */
    public Order then(Point next) {
        int end = legs.last();
        legs.add(checked(next));
        return goOnFrom(end);
    }

    /** Makes it a patrol: from its last point the units go on to its first, and so never arrive. It needs two points for that. */
    public Order loop() {
        legs.loops = true;
        return goOnFrom(legs.last());
    }

    /**
     * Sets how long a unit goes on trying while nobody in its jam makes headway, before it ends as {@code STUCK}. It is 8
     * unless set. Time for which the unit stands, or follows wishes of its own, does not count.
     *
     * @param seconds a finite number above 0
     */
    public Order stuckAfter(double seconds) {
        patience = Checks.positive("An order's time until stuck", seconds);
        return this;
    }

    /**
     * Has the units march and halt in a formation, at the pace of the slowest. They file through gaps and form up again. If
     * they are under way already, they form up from where they are.
     *
     * @param formation or null for none
     */
    public Order formation(@Nullable Formation formation) {
        this.formation = formation;
        return restart();
    }

    /**
     * Sets the distance between a formation's places, in world units. It is one and a half widths of the widest unit unless
     * set, and is never less than one.
     */
    public Order spacing(double distance) {
        spacing = Checks.positive("A formation's spacing", distance);
        return restart();
    }

    /**
     * Sets the way that a formation faces when it halts, as a vector of any length. Unless set, or with a vector of no length,
     * it faces the way that it came.
     */
    public Order facing(double x, double y) {
        double size = Math.max(
                Math.abs(Checks.finite("A formation's facing x", x)),
                Math.abs(Checks.finite("A formation's facing y", y)));
        facingX = size == 0 ? 0 : x / size;
        facingY = size == 0 ? 0 : y / size;
        return restart();
    }

    /** Returns the formation, or null if there is none. */
    public @Nullable Formation formation() {
        return formation;
    }

    /** Returns its points in order, as a live list that cannot be changed. */
    public List<Point> points() {
        return legs.view;
    }

    /** Returns whether it has been told to {@link #loop}. */
    public boolean isLoop() {
        return legs.loops;
    }

    /** Returns which of its {@link #points}, from 0, the formation or the foremost unit is making for. At the end it is the last. */
    public int leg() {
        return legs.current;
    }

    /** Returns the x of the present {@link #leg}'s goal, in world units. */
    public double x() {
        return goal().x();
    }

    /** Returns the y that goes with {@link #x}. */
    public double y() {
        return goal().y();
    }

    /** Returns the height that goes with {@link #x}, or NaN if it was given none. */
    public double height() {
        return goal().height();
    }

    /** Returns the units that have this order, as a live list that cannot be changed. */
    public List<Unit> units() {
        return view;
    }

    /** Returns the unit in a formation's first place, or else the first unit, or null if none is left. */
    public @Nullable Unit leader() {
        Unit leader = null;
        for (int i = 0; i < members.size(); i++) {
            Unit unit = members.get(i);
            if (leader == null || (formation != null && unit.station.place.number < leader.station.place.number)) {
                leader = unit;
            }
        }
        return leader;
    }

    /**
     * Returns how the order ended for a unit, or null while it is on its way or if it does not have this order. Every
     * outcome is final, whatever then happens to the unit or the map, unless the order itself is changed.
     *
     * @return {@code ARRIVED}; {@code NEAREST} if the goal is in a wall, off the map or cut off, and the unit has gone as
     *     near as it can; {@code START_BLOCKED} if the unit is in a wall; or {@code STUCK} if nobody in its jam made
     *     headway for {@link #stuckAfter}. A space that gives no partial routes also has {@code UNREACHABLE} and {@code
     *     GOAL_BLOCKED}.
     */
    public @Nullable Outcome outcome(Unit unit) {
        return unit.pilot.order == this ? unit.pilot.outcome : null;
    }

    /** Returns whether a unit has come to rest at the goal. It stays true while the unit makes way or follows its wishes. */
    public boolean hasArrived(Unit unit) {
        return outcome(unit) == Outcome.ARRIVED;
    }

    /** Returns whether every unit has an {@link #outcome}. */
    public boolean isDone() {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).pilot.outcome == null) {
                return false;
            }
        }
        return true;
    }

    /** Stops every unit where it is. */
    public void cancel() {
        while (!members.isEmpty()) {
            members.get(members.size() - 1).stop();
        }
    }

    @Override
    public String toString() {
        return members.size()
                + (members.size() == 1 ? " unit to " : " units to ")
                + goal()
                + (formation == null ? "" : " in a " + formation);
    }

    private Order restart() {
        stage = formation == null ? Stage.LOOSE : Stage.PLANNING;
        changed = true;
        crowd.ordersChanged = true;
        muster.gathering.clear();
        if (march != null) {
            march.restart();
        }
        for (Unit unit : members) {
            unit.pilot.leg = formation == null ? unit.pilot.leg : legs.current;
            unit.pilot.obey(this);
        }
        return this;
    }

    /** What was the last point may now lead on, so any who have come to rest there, or are about to, must not stay. */
    private Order goOnFrom(int end) {
        if (!legs.goOnFrom(end)) {
            return this;
        }
        muster.gathering.clear();
        if (stage == Stage.HALTED) {
            stage = Stage.MARCHING;
        }
        for (Unit unit : members) {
            if (unit.pilot.isPosted()) {
                unit.pilot.obey(this);
                unit.pilot.leg = formation == null ? legs.pass(end) : end;
            } else if (unit.pilot.phase == Pilot.Phase.SETTLING) {
                unit.pilot.redirect(this);
            }
        }
        return this;
    }

    private Point goal() {
        return legs.goal(legs.current);
    }

    Point goalOf(Unit unit) {
        return legs.goal(unit.pilot.leg);
    }

    boolean goesOnFrom(int leg) {
        return legs.goOnFrom(leg);
    }

    /** The radius of one disc with the area of all. */
    double bulk() {
        return muster.bulk();
    }

    /** Sends on a unit that has come to a waypoint by itself. A formation that had to break up for the leg forms again. */
    void pass(Unit unit) {
        if (formation == null) {
            unit.pilot.leg = legs.pass(unit.pilot.leg);
            unit.pilot.startCoasting();
            dispatch(unit);
        } else {
            turn();
        }
    }

    /** Starts the formation's next leg. */
    private void turn() {
        int next = legs.pass(legs.current);
        stage = Stage.PLANNING;
        waitsUntil = 0;
        march().turn();
        for (int i = 0; i < members.size(); i++) {
            Pilot pilot = members.get(i).pilot;
            pilot.leg = next;
            if (pilot.phase == Pilot.Phase.MARCHING || pilot.phase == Pilot.Phase.TRAVELLING) {
                pilot.startCoasting();
                pilot.redirect(this);
            }
        }
    }

    void leave(Unit unit) {
        members.remove(members.lastIndexOf(unit));
        changed = true;
        crowd.ordersChanged |= members.isEmpty();
    }

    int size() {
        return members.size();
    }

    /** Moves the formation on, before its units think. */
    void update(double seconds) {
        if (formation == null || (stage != Stage.PLANNING && stage != Stage.MARCHING)) {
            return;
        }
        March march = march();
        if (changed) {
            changed = false;
            double widest = 0.02 * space.scale();
            for (Unit unit : members) {
                widest = Math.max(widest, 2 * unit.disc.radius);
            }
            march.lay(formation, spacing == 0 ? SPACING * widest : Math.max(spacing, 1.02 * widest));
        }
        if (stage == Stage.MARCHING && march.isCut()) {
            stage = Stage.PLANNING;
            waitsUntil = march.prospect == Outcome.ARRIVED ? crowd.now() + Course.BRIEF_SECONDS : 0;
            dispatchAll();
        }
        if (stage == Stage.PLANNING) {
            if (crowd.now() < retriesAt || !isAnyMarching() || !march.plan(goal())) {
                return;
            }
            if (march.prospect != Outcome.ARRIVED && crowd.now() < waitsUntil) {
                retriesAt = crowd.now() + Course.RETRY_SECONDS;
                return;
            }
            stage = march.route.size() == 0 || march.strandsSome(goal()) ? Stage.LOOSE : Stage.MARCHING;
            dispatchAll();
        }
        if (stage == Stage.MARCHING) {
            // A link is crossed one at a time, so the units go by themselves and form up at the end.
            boolean linked = march.route.stretchEnd(0) < march.route.size() - 1;
            if (!linked && !march.hasEnded()) {
                march.advance(seconds, crowd.now());
            } else if (!legs.goOnFrom(legs.current)) {
                halt(march);
            } else if (linked) {
                stage = Stage.LOOSE;
                dispatchAll();
            } else {
                turn();
            }
        }
    }

    private boolean isAnyMarching() {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).pilot.isInStep()) {
                return true;
            }
        }
        return false;
    }

    private void dispatchAll() {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).pilot.phase == Pilot.Phase.MARCHING) {
                members.get(i).pilot.redirect(this);
            }
        }
    }

    /** Sets a unit off, at the start or after its own wishes have taken it elsewhere. */
    void dispatch(Unit unit) {
        if (stage == Stage.PLANNING || stage == Stage.MARCHING) {
            unit.pilot.fallIn();
            unit.station.lookSoon();
        } else if (stage == Stage.HALTED) {
            Place place = unit.station.place;
            unit.pilot.settleAt(place.x, place.y, place.height, march().prospect, march().hasEnded());
        } else {
            unit.pilot.setOff(goalOf(unit));
        }
    }

    /** A place that walls cut off from the middle is given up for the nearest free spot. */
    private void halt(March march) {
        stage = Stage.HALTED;
        march.halt(facingX, facingY, crowd.now());
        List<Unit> placeless = new ArrayList<>();
        for (Unit unit : members) {
            if (!unit.station.place.roomy) {
                placeless.add(unit);
            }
        }
        if (!placeless.isEmpty()) {
            Place any = members.get(0).station.place;
            muster.lay(any.baseX, any.baseY, march.route.height(march.route.size() - 1), true);
            for (Unit unit : members) {
                if (!placeless.contains(unit)) {
                    muster.gathering.take(unit.station.place.x, unit.station.place.y, unit.disc.radius);
                }
            }
            for (Unit unit : placeless) {
                boolean found = muster.gathering.claim(space, unit.disc, -any.headingX, -any.headingY);
                unit.station.place.x = found ? muster.gathering.x : unit.disc.x;
                unit.station.place.y = found ? muster.gathering.y : unit.disc.y;
                unit.station.place.height = found ? muster.gathering.height : unit.disc.height;
            }
        }
        dispatchAll();
    }

    void march(Unit unit, double seconds) {
        if (stage == Stage.MARCHING) {
            unit.station.keep(march(), this, crowd.now(), seconds);
        } else {
            unit.pilot.await();
        }
    }

    boolean gathers(Unit unit) {
        return (members.size() > 1 || !muster.gathering.isEmpty()) && muster.isDue(unit);
    }

    void settle(Unit unit) {
        muster.settle(unit, unit.pilot.course.planner.prospect, true);
    }

    boolean surrounds(Disc disc) {
        return stage == Stage.LOOSE && muster.surrounds(disc);
    }

    Outcome whyNot(Unit unit) {
        if (unit.pilot.course.planner.prospect == Outcome.START_BLOCKED) {
            return Outcome.START_BLOCKED;
        }
        Point goal = goalOf(unit);
        return space.atHeight(goal.height()).fits(goal.x(), goal.y(), unit.disc.radius)
                ? Outcome.UNREACHABLE
                : Outcome.GOAL_BLOCKED;
    }

    private March march() {
        if (march == null) {
            march = new March(space, members);
        }
        return march;
    }

    void sync(Archive archive, Function<String, Formation> formations) {
        legs.sync(archive);
        patience = archive.isAtLeast(3) ? archive.sync(patience) : Pilot.PATIENCE;
        turn = archive.sync(turn);
        stage = archive.sync(stage);
        spacing = archive.sync(spacing);
        facingX = archive.sync(facingX);
        facingY = archive.sync(facingY);
        changed = archive.sync(changed);
        waitsUntil = archive.sync(waitsUntil);
        retriesAt = archive.sync(retriesAt);
        muster.sync(archive);
        if (archive.sync(formation != null)) {
            String name = archive.sync(formation == null ? "" : formation.name());
            formation = formation == null ? formations.apply(name) : formation;
            march().sync(archive);
        }
    }
}
