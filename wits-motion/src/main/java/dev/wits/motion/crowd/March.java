package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Moves a formation's middle along one route, and deals its places out. No unit carries the formation, so it goes on
 * whoever is removed. It slows for those who lag, but never stops.
 */
final class March {
    /** The share of the slowest unit's speed that it keeps, so that even that one can make up ground. */
    private static final double PACE = 0.92;

    private static final double CRAWL = 0.3;

    /** The most pairs of units that are compared in a tick, to see if they should change places. */
    private static final int PAIRS = 5000;

    /** A unit keeps a new place for this long, or two that jostle would trade places in every tick. */
    private static final double SWAP_SECONDS = 0.5;

    final Polyline route = new Polyline();

    /** How far along the route the middle is, and its speed in this tick. */
    double along;

    double speed;

    /** Its speed when nobody lags. */
    double pace;

    double spacing;
    double smoothing;

    /** How the route ends. */
    Outcome prospect = Outcome.ARRIVED;

    private final Space space;
    private final List<Unit> units;
    private int dealer;
    private boolean onward;

    /** The unit for which the route was last checked. It only spares a check, and is not saved. */
    private @Nullable Unit checkedFor;

    March(Space space, List<Unit> units) {
        this.space = space;
        this.units = units;
    }

    /** Gives each unit a place. Those that it had keep their order, so a loss moves few. */
    void lay(Formation formation, double between) {
        spacing = between;
        List<Place> places = units.stream()
                .map(unit -> unit.station.place)
                .sorted((one, other) -> Integer.compare(one.number, other.number))
                .collect(Collectors.toList());
        double meanX = 0;
        double meanY = 0;
        for (int i = 0; i < places.size(); i++) {
            Point point = Objects.requireNonNull(
                    formation.place(i, places.size()),
                    "The formation '" + formation + "' gave null for a place. Return a point.");
            Place place = places.get(i);
            place.number = i;
            place.ahead = point.x() * spacing;
            place.across = point.y() * spacing;
            meanX += place.ahead / places.size();
            meanY += place.across / places.size();
        }
        smoothing = spacing;
        for (Place place : places) {
            place.ahead -= meanX;
            place.across -= meanY;
            smoothing = Math.max(smoothing, Math.abs(place.across));
        }
    }

    /** Has the next route start where this one ends, and not where the units are, as some may be far behind. */
    void turn() {
        onward = route.size() > 0;
    }

    /** Has the next route start where the units are. */
    void restart() {
        onward = false;
    }

    /**
     * Asks for the route on behalf of all, and returns whether the answer has come. It may be empty. Some unit must be in
     * step.
     */
    boolean plan(Point goal) {
        int inStep = 0;
        for (int i = 0; i < units.size(); i++) {
            inStep += units.get(i).pilot.isInStep() ? 1 : 0;
        }
        double middleX = 0;
        double middleY = 0;
        Disc first = units.get(0).disc;
        for (int i = 0; i < units.size(); i++) {
            if (units.get(i).pilot.isInStep()) {
                middleX += space.offsetX(first.x, units.get(i).disc.x) / inStep;
                middleY += space.offsetY(first.y, units.get(i).disc.y) / inStep;
            }
        }
        middleX += first.x;
        middleY += first.y;
        Unit guide = guide(middleX, middleY);
        Planner planner = guide.pilot.course.planner;
        if (!planner.isAsking()) {
            guide.pilot.course.clear();
            planner.setGoal(goal.x(), goal.y(), goal.height());
            if (onward) {
                int end = route.size() - 1;
                planner.askFrom(route.x(end), route.y(end), route.height(end));
                onward = planner.isAsking();
            }
            planner.ask();
            if (planner.isAsking()) {
                return false;
            }
            route.clear();
            prospect = planner.prospect;
            return true;
        }
        if (!planner.collect(route)) {
            return false;
        }
        prospect = planner.prospect;
        along = 0;
        if (onward) {
            onward = false;
            return true;
        }
        if (route.size() > 1 && route.link(1) == Polyline.WALKED) {
            double height = route.floor(space, 0).groundAhead(route.x(0), route.y(0), middleX, middleY);
            Space floor = space.atHeight(height);
            if (guide.disc.canSweep(floor, middleX, middleY, route.x(0), route.y(0))
                    && floor.isClear(middleX, middleY, route.x(1), route.y(1), guide.disc.radius)
                    && floor.sharesFloor(middleX, middleY, route.x(1), route.y(1), route.height(1))) {
                route.moveStart(middleX, middleY, height);
            }
        }
        return true;
    }

    /** The one that has asked, or else the widest, since all can follow its route; of those, the nearest to a point. */
    private Unit guide(double x, double y) {
        Unit best = units.get(0);
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (unit.pilot.phase != Pilot.Phase.MARCHING) {
                continue;
            }
            if (unit.pilot.course.planner.isAsking()) {
                return unit;
            }
            if (!unit.pilot.isInStep()) {
                continue;
            }
            if (!best.pilot.isInStep()
                    || unit.disc.radius > best.disc.radius
                    || (unit.disc.radius == best.disc.radius
                            && unit.disc.distanceTo(x, y) < best.disc.distanceTo(x, y))) {
                best = unit;
            }
        }
        return best;
    }

    /** Whether the route stops short for the widest, though a narrower unit might get there. */
    boolean strandsSome(Point goal) {
        if (prospect == Outcome.ARRIVED) {
            return false;
        }
        double least =
                units.stream().mapToDouble(unit -> unit.disc.radius).min().orElse(0);
        return space.atHeight(goal.height()).fits(goal.x(), goal.y(), least)
                && units.stream().anyMatch(unit -> unit.disc.radius > least);
    }

    /** Whether an edit has cut the route ahead, or a unit has rejoined that is too wide for it. */
    boolean isCut() {
        Unit widest = null;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (unit.pilot.isInStep() && (widest == null || unit.disc.radius > widest.disc.radius)) {
                widest = unit;
            }
        }
        if (widest != checkedFor) {
            checkedFor = widest;
            route.checked = false;
        }
        return widest != null
                && !widest.pilot.course.planner.isWhole(route, route.pointAfter(along, 0, route.size() - 1));
    }

    void advance(double seconds, double now) {
        double slowest = Double.POSITIVE_INFINITY;
        double lag = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (unit.pilot.phase == Pilot.Phase.MARCHING && unit.disc.speed > 0) {
                slowest = Math.min(slowest, unit.disc.speed);
                lag = Math.max(lag, unit.station.lag);
            }
        }
        pace = slowest == Double.POSITIVE_INFINITY ? 0 : PACE * slowest;
        speed = pace * Math.max(CRAWL, Math.min(1, 1.4 - lag / spacing / 2));
        along = Math.min(route.total(), along + speed * seconds);
        for (int i = 0; i < units.size(); i++) {
            units.get(i).station.place.hang(route, along, smoothing);
        }
        deal(PAIRS, now, SWAP_SECONDS, along < spacing);
    }

    boolean hasEnded() {
        return along >= route.total();
    }

    /** Stands the formation at the route's end, facing a way or, if that is of length 0, the way that it came. */
    void halt(double facingX, double facingY, double now) {
        int last = route.size() - 1;
        int first = last;
        while (first > 0 && route.link(first) == Polyline.WALKED) {
            first--;
        }
        route.locate(Math.max(route.along(first), route.total() - smoothing), first, last);
        boolean given = facingX != 0 || facingY != 0;
        double wayX = given ? facingX : route.x(last) - route.x;
        double wayY = given ? facingY : route.y(last) - route.y;
        double length = length(wayX, wayY);
        for (Unit unit : units) {
            Place place = unit.station.place;
            place.headingX = length > 0 ? wayX / length : 1;
            place.headingY = length > 0 ? wayY / length : 0;
            place.stand(route.x(last), route.y(last), place.ahead);
            place.roomy = place.reach(route.floor(space, last), unit.disc);
        }
        deal(20 * PAIRS, now, 0, !hasEnded());
    }

    /**
     * Swaps the places of two units wherever that lessens the sum of their squared distances. When no such pair is left,
     * no two that walk straight to their places meet on the way.
     *
     * @param forming whether places that walls leave no room for change hands too. Later, their units would trade with
     *     those in the ranks for ever.
     */
    private void deal(int pairs, double now, double rest, boolean forming) {
        int count = units.size();
        for (int rows = Math.max(1, pairs / count), quiet = 0; rows > 0 && quiet < count; rows--, quiet++) {
            dealer = (dealer + 1) % count;
            Unit one = units.get(dealer);
            for (int i = 0; i < count; i++) {
                if (shouldSwap(one, units.get(i))
                        && (forming || mayTrade(one.station, units.get(i).station))
                        && isFree(one, now, rest)
                        && isFree(units.get(i), now, rest)) {
                    Station other = units.get(i).station;
                    Place held = other.place;
                    other.place = one.station.place;
                    one.station.place = held;
                    other.swappedAt = now;
                    one.station.swappedAt = now;
                    other.lookSoon();
                    one.station.lookSoon();
                    quiet = 0;
                }
            }
        }
    }

    /** One that is in its place keeps it, or a whole wing would shift over for each that rejoins it. */
    private boolean mayTrade(Station one, Station other) {
        return one.place.roomy == other.place.roomy && !isPlaced(one) && !isPlaced(other);
    }

    private boolean isPlaced(Station station) {
        return !hasEnded() && station.isInSight() && station.lag < spacing / 2;
    }

    private static boolean isFree(Unit unit, double now, double rest) {
        return unit.station.swappedAt == now || unit.station.swappedAt <= now - rest;
    }

    private boolean shouldSwap(Unit one, Unit other) {
        double apartX = one.station.place.x - other.station.place.x;
        double apartY = one.station.place.y - other.station.place.y;
        double crossing =
                space.offsetX(other.disc.x, one.disc.x) * apartX + space.offsetY(other.disc.y, one.disc.y) * apartY;
        return crossing < -0.05 * spacing * spacing;
    }

    void sync(Archive archive) {
        route.sync(archive);
        along = archive.sync(along);
        spacing = archive.sync(spacing);
        smoothing = archive.sync(smoothing);
        prospect = archive.sync(prospect);
        dealer = archive.sync(dealer);
        onward = archive.isAtLeast(3) && archive.sync(onward);
    }
}
