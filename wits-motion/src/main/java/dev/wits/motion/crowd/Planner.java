package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.RouteService;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Space;
import java.util.Set;

/** Gets one unit's routes from the service, carries them on to the goal itself, and notices when an edit cuts one. */
final class Planner {
    final RouteService.Ticket ticket;

    double goalX;
    double goalY;
    double goalHeight;

    /** How the latest route ends: at the goal, short of it, or nowhere. */
    Outcome prospect = Outcome.ARRIVED;

    private final Space space;
    private final Disc disc;
    private final Footing footing;
    private Set<String> kinds = Set.of();
    private boolean asking;

    Planner(RouteService routes, Disc disc, Footing footing) {
        space = routes.space();
        ticket = routes.ticket();
        ticket.setKinds(kinds);
        this.disc = disc;
        this.footing = footing;
    }

    void permit(Set<String> permitted) {
        kinds = permitted;
        ticket.setKinds(permitted);
    }

    void setGoal(double x, double y, double height) {
        goalX = x;
        goalY = y;
        goalHeight = height;
    }

    boolean isAsking() {
        return asking;
    }

    void cancel() {
        if (asking) {
            ticket.cancel();
            asking = false;
        }
    }

    /** Asks for a route from where the unit is, unless it has asked already. */
    void ask() {
        askFrom(disc.x, disc.y, disc.height);
    }

    void askFrom(double x, double y, double height) {
        if (asking) {
            return;
        }
        long start = space.atHeight(height).nearestPlace(x, y, disc.radius);
        if (start == Space.NOWHERE) {
            prospect = Outcome.START_BLOCKED;
            return;
        }
        long place = space.wrapPlace(start);
        long goal = space.wrapPlace(goalPlace());
        ticket.request(
                space.placeX(place),
                space.placeY(place),
                space.placeHeight(place),
                space.placeX(goal),
                space.placeY(goal),
                space.placeHeight(goal),
                disc.radius,
                true,
                disc.priority);
        asking = true;
    }

    /** A unit may have room at the goal, but not at the goal's place. Then a place that it can walk there from will do. */
    private long goalPlace() {
        Space floor = space.atHeight(goalHeight);
        if (!floor.fits(goalX, goalY, disc.radius) && disc.canSweep(floor, goalX, goalY, goalX, goalY)) {
            long near = floor.nearestPlace(goalX, goalY, disc.radius);
            if (near != Space.NOWHERE && disc.canSweep(floor, space.placeX(near), space.placeY(near), goalX, goalY)) {
                return near;
            }
        }
        return floor.placeAt(goalX, goalY);
    }

    /** Overwrites the route if the answer has come, and returns whether it had. The new route may be empty. */
    boolean collect(Polyline route) {
        if (!asking || !ticket.isReady()) {
            return false;
        }
        asking = false;
        route.clear();
        Reason reason = ticket.collect(route);
        route.planned = route.size();
        prospect = reason == Reason.START_BLOCKED ? Outcome.START_BLOCKED : Outcome.NEAREST;
        if ((route.size() > 0 && extend(route)) || reason == Reason.REACHED) {
            prospect = Outcome.ARRIVED;
        }
        return true;
    }

    /** Makes the route one straight leg, if the unit can walk that, and returns whether it can. */
    boolean goStraight(Polyline route) {
        double toX = disc.x + space.offsetX(disc.x, goalX);
        double toY = disc.y + space.offsetY(disc.y, goalY);
        if (!disc.canSweep(disc.floor(space), disc.x, disc.y, toX, toY)
                || !disc.isLevelWith(space, toX, toY, goalHeight)) {
            return false;
        }
        route.clear();
        route.add(disc.x, disc.y, disc.height);
        route.add(toX, toY, goalHeight);
        prospect = Outcome.ARRIVED;
        return true;
    }

    /** A route ends at a place. This adds a leg to the goal, or to as near it as a wall lets the unit stand. */
    private boolean extend(Polyline route) {
        int last = route.size() - 1;
        double endX = route.x(last);
        double endY = route.y(last);
        double toX = endX + space.offsetX(endX, goalX);
        double toY = endY + space.offsetY(endY, goalY);
        Space floor = route.floor(space, last);
        footing.find(space.atHeight(goalHeight), disc, toX, toY, disc.standoff);
        if (!disc.canSweep(floor, endX, endY, footing.x, footing.y)
                || !floor.sharesFloor(endX, endY, footing.x, footing.y, goalHeight)) {
            return false;
        }
        // The place may lie past the goal, and a unit should not go there and turn back.
        if (last > 0
                && route.link(last) == Polyline.WALKED
                && length(footing.x - endX, footing.y - endY) < space.scale()
                && disc.canSweep(
                        route.floor(space, last - 1), route.x(last - 1), route.y(last - 1), footing.x, footing.y)
                && route.floor(space, last - 1)
                        .isClear(route.x(last - 1), route.y(last - 1), footing.x, footing.y, disc.radius)) {
            route.dropLast();
        }
        route.add(footing.x, footing.y, floor.groundAt(footing.x, footing.y));
        return length(footing.x - toX, footing.y - toY) <= 1.5 * disc.radius && floor.fits(toX, toY, 0);
    }

    /** Whether the unit can still use every leg that leads to a point, and those after it. */
    boolean isWhole(Polyline route, int from) {
        if (route.checked && route.checkedAt == space.version()) {
            return true;
        }
        for (int point = Math.max(1, from); point < route.planned; point++) {
            if (!isUsable(route, point)) {
                return false;
            }
        }
        route.checked = true;
        route.checkedAt = space.version();
        return true;
    }

    private boolean isUsable(Polyline route, int to) {
        if (route.link(to) != Polyline.WALKED) {
            NavLink link = space.links().get(route.link(to));
            return link.isOpen() && kinds.contains(link.kind());
        }
        double fromX = route.x(to - 1);
        double fromY = route.y(to - 1);
        Space floor = route.floor(space, to - 1);
        Door door = floor.shutDoorOn(fromX, fromY, route.x(to), route.y(to), disc.sweepRadius(space));
        return (door == null || kinds.contains(door.kind()))
                && floor.isClear(fromX, fromY, route.x(to), route.y(to), disc.radius);
    }

    void sync(Archive archive) {
        goalX = archive.sync(goalX);
        goalY = archive.sync(goalY);
        goalHeight = archive.syncHeight(goalHeight);
        prospect = archive.sync(prospect);
        asking = archive.sync(asking);
    }
}
