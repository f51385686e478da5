package dev.wits.arcade.pathlab;

import dev.wits.nav.Route;
import java.util.List;
import java.util.stream.DoubleStream;

/** A route in any kind of world, in world units. */
record Course(
        Route.Status status, Route.Reason reason, List<Course.Stop> stops, double length, double cost, long expanded) {
    static final double TOP_SPEED = 10;

    /** The pace of a route that has no momentum. */
    static final double STEADY = 0.6;

    /**
     * A point of the route.
     *
     * @param pace the speed there, from 0 to 1 of top speed
     * @param ground the cost of the ground on the leg that leads there
     */
    record Stop(double x, double y, double pace, double ground) {
        /** Only for show: it never falls below a crawl. */
        double speed() {
            return TOP_SPEED * Math.max(0.1, pace);
        }
    }

    boolean isFound() {
        return status == Route.Status.FOUND;
    }

    double[] points() {
        return stops.stream()
                .flatMapToDouble(stop -> DoubleStream.of(stop.x, stop.y))
                .toArray();
    }

    /** Where a runner is, as x and y, after some seconds. It rests a moment at the end and then sets off again. */
    double[] runnerAt(double seconds) {
        double total = 1;
        for (int point = 1; point < stops.size(); point++) {
            total += legSeconds(point);
        }
        double left = seconds % total;
        int point = 1;
        while (point < stops.size() && left >= legSeconds(point)) {
            left -= legSeconds(point++);
        }
        Stop from = stops.get(point - 1);
        if (point == stops.size()) {
            return new double[] {from.x, from.y};
        }
        Stop to = stops.get(point);
        double time = left / legSeconds(point);
        double share = time * (2 * from.speed() + time * (to.speed() - from.speed())) / (from.speed() + to.speed());
        return new double[] {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
    }

    /** The speed changes evenly along a leg. */
    private double legSeconds(int point) {
        Stop from = stops.get(point - 1);
        Stop to = stops.get(point);
        return 2 * StrictMath.hypot(to.x - from.x, to.y - from.y) * to.ground / (from.speed() + to.speed());
    }
}
