package dev.wits.motion;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.util.Arrays;
import java.util.Objects;

/**
 * Gets one body's routes from a {@link RouteSource}, and holds the latest as places until a trip has copied it into its
 * mind.
 */
final class TripPlanner implements Router.Waypoints {
    RouteSource source;

    private final Space space;
    private long[] places = {};
    private long[] links = {};
    private int size;
    private long link;

    TripPlanner(Space space, RouteSource source) {
        this.space = space;
        this.source = source;
    }

    /** Asks for a route to a place. Returns false, and does not ask, if the body is nowhere that it fits. */
    boolean ask(Body body, long goal, boolean nearest, int priority, Permits permits) {
        long start = space.atHeight(body.height()).nearestPlace(body.x(), body.y(), body.radius());
        if (start != Space.NOWHERE) {
            source.ask(space.wrapPlace(start), goal, body.radius(), nearest, priority, permits);
        }
        return start != Space.NOWHERE;
    }

    /** Returns {@code UNFINISHED} if there is no answer. Otherwise the route, which may be empty, is ready to read. */
    Reason collect(long goal) {
        Reason reason = Objects.requireNonNull(source.collect(this), "The router returned null. Return a reason.");
        if (reason != Reason.REACHED || (size > 0 && space.wrapPlace(places[size - 1]) == goal)) {
            return reason;
        }
        if (source.mayAnswerAnother()) {
            return Reason.UNFINISHED;
        }
        // Otherwise a router's mistake would pass for a goal that cannot be reached.
        throw new IllegalStateException("The router returned REACHED for the goal " + point(goal) + ", but its route "
                + (size == 0 ? "has no points" : "ends at " + point(places[size - 1]))
                + ". Give the points from the start to the goal itself, or return why the route stops short.");
    }

    private String point(long place) {
        return "(" + space.placeX(place) + ", " + space.placeY(place) + ")";
    }

    /** Forgets the route, before the points of another. */
    void clear() {
        size = 0;
        link = Passage.NONE;
    }

    @Override
    public void add(double x, double y) {
        add(x, y, Double.NaN);
    }

    @Override
    public void add(double x, double y, double height) {
        if (size == places.length) {
            places = Arrays.copyOf(places, size + size / 2 + 8);
            links = Arrays.copyOf(links, places.length);
        }
        places[size] =
                space.atHeight(height).placeAt(Checks.finite("A waypoint's x", x), Checks.finite("A waypoint's y", y));
        links[size++] = link;
        link = Passage.NONE;
    }

    @Override
    public void cross(NavLink crossed) {
        if (size == 0) {
            throw new IllegalStateException(
                    "The router crossed " + crossed + " before its first point. Give the link's near end first.");
        }
        long mouth = places[size - 1];
        link = Passage.of(space, crossed, space.placeX(mouth), space.placeY(mouth), space.placeHeight(mouth));
    }

    int size() {
        return size;
    }

    long place(int point) {
        return places[point];
    }

    long end() {
        return places[size - 1];
    }

    /** The {@link Passage} of the link that leads to a point, or none. */
    long link(int point) {
        return links[point];
    }

    /** In world units, from a point to the end. */
    double lengthFrom(int first) {
        double length = 0;
        for (int point = first + 1; point < size; point++) {
            length += Passage.legLength(space, places[point - 1], places[point], links[point]);
        }
        return length;
    }
}
