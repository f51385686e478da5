package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import dev.wits.motion.Steering;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/** Decides, in each tick, what one unit wishes to do and how strong a claim it has on the way. */
final class Pilot {
    /** Unless the order says otherwise, a unit gives it up when nobody in its jam has made headway for this many seconds. */
    static final double PATIENCE = 8;

    /** Near its spot, a unit that gets no nearer for this many seconds makes do. */
    private static final double SETTLING_PATIENCE = 1;

    /** A unit that made way goes back once it has been left alone for this many seconds. */
    private static final double CALM = 0.5;

    /** How often a unit that holds an order's spot pushes its way home. One that merely idles does so half as often. */
    private static final int MOST_INSISTING = 4;

    /** At a waypoint, a unit keeps its velocity for up to this many seconds while its next route is found. */
    private static final double COAST = 0.25;

    /** A way back of up to this many spans is taken straight, whatever the ground costs. */
    private static final double SHORT_WAY = 4;

    // What a push can move: anyone who is going somewhere, those who merely idle, and those who hold an order's spot.
    private static final int MOVING = -1;
    private static final int IDLE = 0;
    private static final int POSTED = 1;

    enum Phase {
        RESTING,
        RETURNING,
        STEERED,
        TRAVELLING,
        MARCHING,
        SETTLING
    }

    final Course course;
    final Progress progress;
    Phase phase = Phase.RESTING;

    @Nullable
    Order order;

    /** Null until the unit has done with its order. */
    @Nullable
    Outcome outcome;

    /** The number of the order's point that it is making for. */
    int leg;

    /** Whether it wishes to stay put in this tick. Its phase and its route are kept for afterwards. */
    boolean standing;

    private final Crowd crowd;
    private final Space space;
    private final Unit unit;
    private final Disc disc;
    private double homeX;
    private double homeY;
    private double homeHeight;
    private boolean displaced;
    private double calm;

    /** How often it has pushed its way home, and whether it is doing so. */
    private int insisted;

    private boolean insisting;
    private boolean stalledOnWayHome;
    private double escapesUntil;
    private double coastsUntil;

    /** Whether its wishes have taken it from where its order had brought it, and it has yet to get back. */
    private boolean drawnAway;

    /** Whether the order's goal can be reached, which the short way to a spot no longer shows. */
    private Outcome prospect = Outcome.ARRIVED;

    Pilot(Crowd crowd, Unit unit, Planner planner) {
        this.crowd = crowd;
        this.unit = unit;
        space = crowd.space();
        disc = unit.disc;
        course = new Course(space, disc, planner);
        progress = new Progress(disc);
    }

    /** Takes up an order, or with null stops where it is. The route is asked for in the next tick. */
    void obey(@Nullable Order next) {
        order = next;
        outcome = null;
        coastsUntil = 0;
        unit.passage.abandon();
        rest();
    }

    /** Reads whether it is to stand, before the formations move on. Nobody stops half way along a link. */
    void heed() {
        boolean stands = unit.steering().isStanding() && !unit.passage.isCrossing();
        if (stands) {
            disc.speed = 0;
        } else if (standing) {
            unit.station.lookSoon();
        }
        standing = stands;
    }

    /** Whether it is with its formation, and not off on business of its own. */
    boolean isInStep() {
        return phase == Phase.MARCHING && !standing && !unit.passage.isCrossing();
    }

    /** Whether it is on its way back to where its order had brought it. */
    boolean isRecalled() {
        return drawnAway && phase == Phase.SETTLING;
    }

    /** Has its order set it off afresh: at once, or once it is across the link that it is on. */
    void redirect(Order order) {
        if (unit.passage.isCrossing()) {
            phase = Phase.RETURNING;
        } else {
            order.dispatch(unit);
        }
    }

    /** Lets it pass a waypoint without braking. */
    void startCoasting() {
        coastsUntil = crowd.now() + COAST;
    }

    boolean isCoasting() {
        return crowd.now() < coastsUntil;
    }

    /** Waits for a route. */
    void await() {
        progress.excuse(crowd.now());
        if (isCoasting()) {
            disc.wishX = disc.velocityX;
            disc.wishY = disc.velocityY;
            disc.secondsToGo = COAST;
        }
    }

    void think(double seconds) {
        disc.wishX = 0;
        disc.wishY = 0;
        disc.force = POSTED + 1;
        disc.firmness = MOVING;
        Steering steering = unit.steering();
        double now = crowd.now();
        if (unit.passage.isCrossing()) {
            disc.wishX = steering.x() * disc.speed;
            disc.wishY = steering.y() * disc.speed;
        } else if (standing) {
            progress.excuse(now);
        } else if (steering.x() != 0 || steering.y() != 0) {
            steer(steering, seconds);
        } else if (order != null && (outcome == null || drawnAway)) {
            carryOut(order, seconds);
        } else if (phase == Phase.RETURNING) {
            goHome(seconds);
        } else {
            idle(seconds);
        }
        if (phase == Phase.RESTING || standing) {
            disc.standing = Disc.Standing.RESTING;
            disc.corneredAt = 0;
            disc.wishX = 0;
            disc.wishY = 0;
        } else if (phase != Phase.RETURNING) {
            progress.claim(now, seconds);
            if (phase == Phase.TRAVELLING && !unit.isSkirting()) {
                progress.wriggle(now);
            }
        }
    }

    /** Whether others hold it up, in a jam that is still moving. */
    boolean isWaiting() {
        return phase != Phase.RESTING
                && !standing
                && (disc.heldUp || disc.yielding)
                && progress.sinceFlow(crowd.now()) < PATIENCE / 2;
    }

    private void steer(Steering steering, double seconds) {
        if (phase != Phase.STEERED) {
            enter(Phase.STEERED);
            drawnAway = isPosted();
            course.clear();
            disc.turn = crowd.nextTurn();
            disc.remaining = 0;
        }
        disc.wishX = steering.x() * disc.speed;
        disc.wishY = steering.y() * disc.speed;
        disc.secondsToGo = Double.POSITIVE_INFINITY;
        double along = disc.velocityX * steering.x() + disc.velocityY * steering.y();
        disc.remaining -= along * seconds / length(steering.x(), steering.y());
        progress.measure(disc.remaining, disc.span(space), crowd.now());
    }

    private void carryOut(Order order, double seconds) {
        if (phase == Phase.RESTING || phase == Phase.STEERED || phase == Phase.RETURNING) {
            disc.turn = order.turn;
            insisted = 0;
            if (drawnAway) {
                settleAt(
                        homeX,
                        homeY,
                        homeHeight,
                        prospect,
                        disc.distanceTo(homeX, homeY) < SHORT_WAY * disc.span(space));
            } else {
                order.dispatch(unit);
            }
        }
        double now = crowd.now();
        if (disc.speed == 0) {
            progress.excuse(now);
            return;
        }
        if (phase == Phase.MARCHING) {
            order.march(unit, seconds);
        } else {
            travel(disc.speed, seconds);
        }
        if (phase == Phase.MARCHING && course.isEmpty()) {
            return;
        }
        if (course.awaitsClearing()) {
            progress.excuse(now);
        } else if (course.isEmpty()) {
            if (course.isLost() && progress.sinceGain(now) > SETTLING_PATIENCE) {
                finish(phase == Phase.SETTLING ? prospect : order.whyNot(unit));
            }
        } else if (phase == Phase.TRAVELLING && order.goesOnFrom(leg)) {
            if (isPassing(order, seconds)) {
                order.pass(unit);
                await();
            } else if (progress.isHopeless(now, order.patience)) {
                finish(Outcome.STUCK);
            }
        } else if (phase == Phase.TRAVELLING && order.gathers(unit)) {
            order.settle(unit);
        } else if (phase != Phase.MARCHING && (course.isAtEnd(tolerance()) || makesDo(order, now))) {
            finish(phase == Phase.SETTLING ? prospect : course.planner.prospect);
        } else if (progress.isHopeless(now, order.patience)) {
            finish(Outcome.STUCK);
        }
    }

    /** Whether it is near enough to a waypoint to turn: before it would brake, or further out if others stand in the way. */
    private boolean isPassing(Order order, double seconds) {
        double span = disc.span(space);
        double near =
                Math.max(order.bulk(), Math.max(span / 2, disc.speed * (Disc.stoppingSeconds(seconds) + seconds)));
        return course.isAtEnd(progress.sinceGain(crowd.now()) > SETTLING_PATIENCE ? 2 * (near + span) : near);
    }

    private boolean makesDo(Order order, double now) {
        return progress.sinceGain(now) > SETTLING_PATIENCE
                && !disc.yielding
                && (course.isAtEnd(0.25 * space.scale()) || (phase == Phase.SETTLING && order.surrounds(disc)));
    }

    /** Follows the course at a speed. */
    void travel(double speed, double seconds) {
        boolean fresh = course.follow(speed, seconds);
        if (course.isEmpty()) {
            if (course.isLost()) {
                course.planner.ask();
            } else {
                await();
            }
            return;
        }
        disc.remaining = course.remaining();
        if (fresh) {
            progress.rebase(disc.remaining);
        }
        progress.measure(disc.remaining, disc.span(space), crowd.now());
    }

    void setOff(Point goal) {
        enter(Phase.TRAVELLING);
        course.headFor(goal.x(), goal.y(), goal.height(), false);
    }

    void fallIn() {
        enter(Phase.MARCHING);
        course.clear();
    }

    /** Makes for its own spot, at the end of an order that turned out so. */
    void settleAt(double x, double y, double height, Outcome how, boolean shortWay) {
        prospect = how;
        enter(Phase.SETTLING);
        course.headFor(x, y, height, shortWay);
    }

    private void finish(Outcome how) {
        outcome = drawnAway ? outcome : how;
        rest();
    }

    private void idle(double seconds) {
        if (phase != Phase.RESTING) {
            insisted = 0;
            rest();
        }
        disc.force = IDLE;
        disc.firmness = isPosted() ? POSTED : IDLE;
        calm = disc.yielding ? 0 : calm + seconds;
        displaced |= disc.yielding;
        if (!displaced) {
            // Wherever the game puts a unit is where it belongs.
            homeX = disc.x;
            homeY = disc.y;
            homeHeight = disc.height;
            insisted = calm > PATIENCE ? 0 : insisted;
        } else if (calm > CALM || isTrapped()) {
            boolean trapped = calm <= CALM;
            enter(Phase.RETURNING);
            insisting = trapped;
            insisted += trapped ? 1 : 0;
            escapesUntil = trapped ? crowd.now() + SETTLING_PATIENCE : 0;
            course.headFor(homeX, homeY, homeHeight, true);
            goHome(seconds);
        }
    }

    /** Whether it has been driven from home into a corner, where it is still in the way. */
    private boolean isTrapped() {
        return disc.yielding
                && insisted < MOST_INSISTING
                && progress.sinceFlow(crowd.now()) > SETTLING_PATIENCE
                && disc.distanceTo(homeX, homeY) > disc.radius;
    }

    /** It goes round those who rest. Only if that fails, and its home is free, does it push, and only so often. */
    private void goHome(double seconds) {
        boolean escaping = crowd.now() < escapesUntil;
        disc.standing = escaping ? Disc.Standing.CORNERED : Disc.Standing.RETURNING;
        disc.corneredAt = escaping ? escapesUntil : 0;
        disc.force = !insisting ? IDLE : isPosted() ? POSTED + 1 : IDLE + 1;
        if (disc.speed == 0) {
            return;
        }
        travel(disc.speed, seconds);
        // Among its own group, one spot is as good as another.
        boolean blocked = disc.heldUp && !disc.yielding && progress.sinceGain(crowd.now()) > SETTLING_PATIENCE / 4;
        if ((!course.isEmpty() && course.isAtEnd(tolerance())) || ((blocked || insisting) && isWithGroup())) {
            rest();
        } else if (disc.yielding && progress.sinceFlow(crowd.now()) < SETTLING_PATIENCE) {
            progress.excuseAlone(crowd.now());
        } else if (progress.sinceGain(crowd.now()) > SETTLING_PATIENCE
                || progress.sinceFlow(crowd.now()) > 3 * SETTLING_PATIENCE) {
            stalledOnWayHome = true;
        }
    }

    /** Decides what to do about a stall on the way home. It comes after the survey, since it asks who stands where. */
    void reconsider(Surroundings near) {
        if (disc.yielding && !isPosted() && disc.pushedBy.standing == Disc.Standing.RETURNING) {
            // If idlers shoved back in their turn, a packed room would never come to rest.
            insisted = MOST_INSISTING;
        }
        if (!stalledOnWayHome) {
            return;
        }
        stalledOnWayHome = false;
        boolean worthIt = hasGroup() ? !isWithGroup() : !near.isTaken(disc, homeX, homeY, homeHeight);
        insisting = worthIt && insisted < (isPosted() ? MOST_INSISTING : MOST_INSISTING / 2);
        if (insisting) {
            insisted++;
            progress.restart(crowd.now());
        } else if (isPosted() && !hasGroup() && insisted < MOST_INSISTING) {
            // Whoever stands on its goal may only be making way too, so it waits and tries again.
            insisted++;
            phase = Phase.RESTING;
            course.clear();
            calm = -SETTLING_PATIENCE;
        } else {
            rest();
        }
    }

    private boolean hasGroup() {
        return isPosted() && order != null && order.size() > 1;
    }

    private boolean isWithGroup() {
        return hasGroup() && order != null && order.surrounds(disc);
    }

    boolean isPosted() {
        return outcome == Outcome.ARRIVED || outcome == Outcome.NEAREST;
    }

    private void rest() {
        phase = Phase.RESTING;
        course.clear();
        drawnAway = false;
        displaced = false;
        calm = 0;
        homeX = disc.x;
        homeY = disc.y;
        homeHeight = disc.height;
    }

    private void enter(Phase next) {
        phase = next;
        progress.restart(crowd.now());
    }

    private double tolerance() {
        return 0.03 * disc.span(space);
    }

    void sync(Archive archive) {
        phase = archive.sync(phase);
        outcome = archive.sync(outcome != null) ? archive.sync(outcome == null ? Outcome.STUCK : outcome) : null;
        prospect = archive.sync(prospect);
        homeX = archive.sync(homeX);
        homeY = archive.sync(homeY);
        homeHeight = archive.syncHeight(homeHeight);
        displaced = archive.sync(displaced);
        calm = archive.sync(calm);
        insisted = archive.sync(insisted);
        insisting = archive.sync(insisting);
        escapesUntil = archive.sync(escapesUntil);
        course.sync(archive);
        progress.sync(archive);
        boolean recent = archive.isAtLeast(3);
        leg = recent ? archive.sync(leg) : 0;
        coastsUntil = recent ? archive.sync(coastsUntil) : 0;
        standing = recent && archive.sync(standing);
        drawnAway = recent && archive.sync(drawnAway);
    }
}
