package dev.wits.motion;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Route;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.util.Arrays;
import java.util.Objects;

/** Asks a space for one body's routes, and holds the latest as places until a trip has copied it into its mind. */
final class TripPlanner implements Router.Waypoints {
    final Router router;

    private final Space space;
    private long[] places = {};
    private int size;

    TripPlanner(Space space) {
        this.space = space;
        router = space.router();
    }

    /** Returns false if the body is nowhere that it fits. Otherwise the route, which may be empty, is ready to read. */
    boolean plan(Body body, long goal, boolean nearest) {
        size = 0;
        long found = space.nearestPlace(body.x(), body.y(), body.radius());
        if (found == Space.NOWHERE) {
            return false;
        }
        long start = space.wrapPlace(found);
        Route.Reason reason = router.find(
                space.placeX(start),
                space.placeY(start),
                space.placeX(goal),
                space.placeY(goal),
                body.radius(),
                nearest,
                this);
        if (Objects.requireNonNull(reason, "The router returned null. Return a reason.") == Route.Reason.REACHED) {
            requireEndAt(goal);
        }
        return reason != Route.Reason.START_BLOCKED;
    }

    /** Otherwise a router's mistake would pass for a goal that cannot be reached. */
    private void requireEndAt(long goal) {
        if (size == 0 || space.wrapPlace(places[size - 1]) != goal) {
            throw new IllegalStateException(
                    "The router returned REACHED for the goal " + point(goal) + ", but its route "
                            + (size == 0 ? "has no points" : "ends at " + point(places[size - 1]))
                            + ". Give the points from the start to the goal itself, or return why the route stops short.");
        }
    }

    private String point(long place) {
        return "(" + space.placeX(place) + ", " + space.placeY(place) + ")";
    }

    @Override
    public void add(double x, double y) {
        if (size == places.length) {
            places = Arrays.copyOf(places, size + size / 2 + 8);
        }
        places[size++] = space.placeAt(Checks.finite("A waypoint's x", x), Checks.finite("A waypoint's y", y));
    }

    int size() {
        return size;
    }

    long place(int point) {
        return places[point];
    }
}
