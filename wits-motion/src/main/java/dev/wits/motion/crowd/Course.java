package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Door;
import dev.wits.nav.Space;
import java.util.Arrays;

/**
 * Follows a route through a crowd, where a unit is seldom on its line. The unit aims at the furthest point of the route
 * that it can walk straight to. That point slides on as it goes, and back when it is pushed round a corner.
 */
final class Course {
    static final int NO_DOOR = -1;

    private static final double LOOK_SECONDS = 0.3;
    private static final double QUICK_LOOK_SECONDS = 0.06;

    /** A route that stops short is asked for again this often, in case a way has opened. */
    private static final double HOPE_SECONDS = 3;

    /** When its only way is blocked, a unit waits this long for it to clear, and asks again at these intervals. */
    static final double BRIEF_SECONDS = 3;

    static final double RETRY_SECONDS = 0.5;

    // In spans.
    private static final double LOOK_AHEAD = 10;
    private static final double NEAR_TURN = 2;
    private static final double STEP = 0.5;
    private static final double LONGEST_LANE = 100;

    final Polyline route = new Polyline();
    final Planner planner;

    /** The shut door at which the unit stands. */
    int door = NO_DOOR;

    private final Space space;
    private final Disc disc;

    // The stretch of the route between links that the unit is on.
    private int first;
    private int last;

    private double aim;
    private double aimX;
    private double aimY;
    private double sinceLook;
    private double sinceRoute;
    private double distance;

    /** The seconds for which it will yet wait for a blocked way to clear. */
    private double grace;

    Course(Space space, Disc disc, Planner planner) {
        this.space = space;
        this.disc = disc;
        this.planner = planner;
    }

    void clear() {
        route.clear();
        planner.cancel();
        door = NO_DOOR;
        grace = 0;
    }

    boolean awaitsClearing() {
        return grace > 0;
    }

    /** Sets off for a goal. A short way may be taken straight, with no regard to what the ground costs. */
    void headFor(double x, double y, double height, boolean shortWay) {
        clear();
        planner.setGoal(x, y, height);
        if (shortWay && planner.goStraight(route)) {
            start(0, 0);
        } else {
            planner.ask();
        }
    }

    /** Takes up another's route to a goal, from somewhere near a point of it. */
    void join(Polyline other, double along, double x, double y, double height) {
        clear();
        planner.setGoal(x, y, height);
        planner.prospect = Outcome.ARRIVED;
        route.copy(other);
        start(0, Math.max(0, Math.min(other.total(), along)));
    }

    boolean isEmpty() {
        return route.size() == 0;
    }

    /** Whether it has no route, and none is on its way. */
    boolean isLost() {
        return isEmpty() && !planner.isAsking();
    }

    /** The way left to go, as of the last {@link #follow}. */
    double remaining() {
        return distance + route.total() - aim;
    }

    boolean isAtEnd(double within) {
        return last == route.size() - 1 && remaining() <= within && !hasFallen();
    }

    /** The point that the link in front of the unit leads to, or -1 while it is not at one. */
    int linkExit() {
        return last + 1 < route.size() && aim >= route.along(last) && distance < STEP * span() ? last + 1 : -1;
    }

    void leaveLink() {
        start(last + 1, route.along(last + 1));
    }

    /** Returns x and y of a start, of the aim, and of each point after that. */
    double[] ahead(double x, double y) {
        int next = route.along(next()) > aim ? next() : next() + 1;
        double[] points = Arrays.copyOf(new double[] {x, y, aimX, aimY}, 4 + 2 * (route.size() - next));
        for (int point = next, at = 4; at < points.length; point++) {
            points[at++] = route.x(point);
            points[at++] = route.y(point);
        }
        return points;
    }

    /** The first point that is still ahead. */
    private int next() {
        return route.pointAfter(aim, first, last);
    }

    /**
     * For another that stands on the way ahead: leaves in the route's {@code x} and {@code y} the way from it to a point a
     * little further on, and returns whether it does stand there.
     */
    boolean leadOn(Disc other) {
        if (isEmpty()) {
            return false;
        }
        double span = span();
        double along = locateNearest(other.x, other.y);
        double aside = length(space.offsetX(other.x, route.x), space.offsetY(other.y, route.y));
        if (along > route.along(last) - STEP * span
                || along < aim - distance - STEP * span
                || aside > NEAR_TURN * span) {
            return false;
        }
        route.locate(along + Math.max(STEP * span, 2 * aside), first, last);
        route.x = space.offsetX(other.x, route.x);
        route.y = space.offsetY(other.y, route.y);
        return true;
    }

    /** How far a point is from the way ahead, which must not be empty. */
    double distanceFrom(double x, double y) {
        locateNearest(x, y);
        return length(space.offsetX(x, route.x), space.offsetY(y, route.y));
    }

    private double locateNearest(double x, double y) {
        double from = Math.max(route.along(first), aim - distance - span());
        double along = route.project(space, x, y, from, from + LONGEST_LANE * span(), first, last);
        route.locate(along, first, last);
        return along;
    }

    /** Sets the disc's wish to a speed along the route, and returns whether the route is new. */
    boolean follow(double speed, double seconds) {
        boolean hadWay = !isEmpty() && planner.prospect == Outcome.ARRIVED;
        boolean fresh = planner.collect(route);
        if (planner.prospect == Outcome.ARRIVED) {
            grace = 0;
        } else if (hadWay) {
            grace = BRIEF_SECONDS + RETRY_SECONDS;
        } else {
            grace = Math.max(0, grace - seconds);
        }
        if (fresh && (planner.prospect == Outcome.ARRIVED || !planner.goStraight(route)) && isEmpty()) {
            return true;
        }
        if (fresh) {
            start(0, 0);
        } else if (isEmpty()) {
            return false;
        }
        sinceLook += seconds;
        sinceRoute += seconds;
        boolean stopping = aim >= route.along(last);
        if (sinceLook >= (!stopping && distance < speed * LOOK_SECONDS ? QUICK_LOOK_SECONDS : LOOK_SECONDS)) {
            sinceLook = 0;
            look();
        }
        double toX = space.offsetX(disc.x, aimX);
        double toY = space.offsetY(disc.y, aimY);
        distance = length(toX, toY);
        boolean stops = aim >= route.along(last) || door != NO_DOOR;
        double pace = stops ? Math.min(speed, distance / Disc.stoppingSeconds(seconds)) : speed;
        disc.wishX = distance > 0 ? toX * pace / distance : 0;
        disc.wishY = distance > 0 ? toY * pace / distance : 0;
        disc.secondsToGo = remaining() / speed;
        return fresh;
    }

    private void start(int point, double along) {
        first = point;
        last = route.stretchEnd(point);
        sinceRoute = 0;
        aimAt(along);
        look();
        // Units that set off together should not all look round in one tick.
        sinceLook = LOOK_SECONDS * (disc.index % 16) / 16;
    }

    private void look() {
        double span = span();
        distance = length(space.offsetX(disc.x, aimX), space.offsetY(disc.y, aimY));
        double furthest = furthest(span);
        door = NO_DOOR;
        if (sees(furthest)) {
            aimAt(furthest);
        } else if (furthest > aim && sees(aim)) {
            advance(aim, furthest);
        } else if (distance > STEP * span || hasFallen() || (space.hugsCorners() && !sees(aim))) {
            retreat(span);
        }
        if (distance < STEP * span && aim < route.along(last)) {
            squeeze(span);
        }
        boolean hopes = planner.prospect != Outcome.ARRIVED && sinceRoute >= (grace > 0 ? RETRY_SECONDS : HOPE_SECONDS);
        if (hopes || !planner.isWhole(route, route.pointAfter(aim - distance, first, last))) {
            planner.ask();
        }
    }

    /** Whether the unit is at its aim only in plan view. */
    private boolean hasFallen() {
        route.locate(aim, first, last);
        return !disc.isLevelWith(space, route.x, route.y, route.ground(space));
    }

    /** A turn may be there to avoid costly ground, so only a unit that is near it, past it or hemmed in looks beyond. */
    private double furthest(double span) {
        double limit = Math.min(route.along(last), Math.max(aim, aim - distance + LOOK_AHEAD * span));
        for (int turn = Math.max(first + 1, next()); turn < last && route.along(turn) < limit && !disc.heldUp; turn++) {
            double toX = space.offsetX(disc.x, route.x(turn));
            double toY = space.offsetY(disc.y, route.y(turn));
            boolean ahead = toX * (route.x(turn) - route.x(turn - 1)) + toY * (route.y(turn) - route.y(turn - 1)) > 0;
            if (ahead && length(toX, toY) > NEAR_TURN * span) {
                return route.along(turn);
            }
        }
        return limit;
    }

    private void advance(double seen, double hidden) {
        double low = seen;
        double high = hidden;
        while (high - low > STEP * span()) {
            double middle = (low + high) / 2;
            if (sees(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        aimAt(low);
    }

    private void retreat(double span) {
        route.checked = false;
        double hidden = aim;
        for (double back = STEP * span; hidden > route.along(first) && back < 4 * LOOK_AHEAD * span; back *= 2) {
            double along = Math.max(route.along(first), aim - back);
            if (sees(along)) {
                if (back > LOOK_AHEAD * span) {
                    planner.ask();
                }
                advance(along, hidden);
                return;
            }
            hidden = along;
        }
        planner.ask();
    }

    /** The unit has reached its aim and sees no further: a door is shut, or the route brushes a corner. */
    private void squeeze(double span) {
        double along = Math.min(route.along(last), aim + STEP * span);
        route.locate(along, first, last);
        Door shut = disc.floor(space).shutDoorOn(aimX, aimY, route.x, route.y, disc.radius);
        if (shut != null) {
            door = shut.id();
        } else if (space.hugsCorners()) {
            creep(along - aim);
        } else if (!planner.isAsking()) {
            aimAt(along);
        }
    }

    /** Round a sharp corner, an aim that is out of sight would pin the unit behind it. */
    private void creep(double most) {
        for (double step = most; step > most / 32; step /= 2) {
            if (sees(aim + step)) {
                aimAt(aim + step);
                return;
            }
        }
    }

    private void aimAt(double along) {
        route.locate(along, first, last);
        aim = along;
        aimX = route.x;
        aimY = route.y;
        distance = length(space.offsetX(disc.x, aimX), space.offsetY(disc.y, aimY));
    }

    private boolean sees(double along) {
        route.locate(along, first, last);
        return disc.canSweepTo(space, route.x, route.y)
                && disc.isLevelWith(space, route.x, route.y, route.ground(space));
    }

    private double span() {
        return disc.span(space);
    }

    void sync(Archive archive) {
        route.sync(archive);
        planner.sync(archive);
        door = archive.sync(door);
        first = archive.sync(first);
        last = archive.sync(last);
        aim = archive.sync(aim);
        aimX = archive.sync(aimX);
        aimY = archive.sync(aimY);
        sinceLook = archive.sync(sinceLook);
        sinceRoute = archive.sync(sinceRoute);
        distance = archive.sync(distance);
        grace = archive.sync(grace);
    }
}
