package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.core.Context;
import dev.wits.nav.Space;

/** How fast a trip may go, in world units a second, so that it makes its turns and stops at any speed and tick rate. */
final class Pace {
    /** The response time that is allowed for, in seconds. A slower body runs wide and comes back. */
    private static final double RESPONSE = 0.05;

    /** The least share of its speed that a body keeps while it turns. */
    private static final double CREEP = 0.1;

    private Pace() {}

    /** For coming to rest in a distance. */
    static double toStop(Context context, double distance) {
        return Math.max(0, distance) / slowingSeconds(context);
    }

    /** For running into a goal that moves at a speed, without leaping past it. */
    static double toCatch(Context context, double distance, double goalSpeed) {
        return goalSpeed + distance / (2 * lag(context));
    }

    /** For the turns and links that are near enough to matter. */
    static double alongRoute(Context context, Navigator navigator, Itinerary route, Leg leg) {
        Space space = navigator.space;
        double speed = navigator.body().topSpeed();
        double distance = leg.distanceToEnd();
        double inX = leg.aheadX(Double.POSITIVE_INFINITY);
        double inY = leg.aheadY(Double.POSITIVE_INFINITY);
        for (int point = route.next(context); toStop(context, distance) < speed; point++) {
            if (route.isStop(context, point)) {
                return toStop(context, distance);
            }
            long from = route.place(context, point);
            long to = route.place(context, point + 1);
            double outX = space.placeX(to) - space.placeX(from);
            double outY = space.placeY(to) - space.placeY(from);
            // The body runs wide by about its lag times the change in its velocity.
            double change = Math.sqrt(2 - 2 * Math.min(1, cosine(inX, inY, outX, outY)));
            speed = Math.min(
                    speed, Leg.TURN_REACH * space.scale() / (lag(context) * change) + toStop(context, distance));
            distance += length(outX, outY);
            inX = outX;
            inY = outY;
        }
        return speed;
    }

    /** Slows a body that is not going the way it is asked to, which tightens its turn: it cannot orbit its aim. */
    static double whileTurning(Body body, double speed, double towardsX, double towardsY) {
        double eased = speed * Math.max(CREEP, cosine(body.velocityX(), body.velocityY(), towardsX, towardsY));
        return length(body.velocityX(), body.velocityY()) > eased / 2 ? eased : speed;
    }

    static double cosine(double firstX, double firstY, double secondX, double secondY) {
        double lengths = length(firstX, firstY) * length(secondX, secondY);
        return lengths == 0 ? 1 : (firstX * secondX + firstY * secondY) / lengths;
    }

    private static double lag(Context context) {
        return RESPONSE + context.delta();
    }

    private static double slowingSeconds(Context context) {
        return Math.max(Leg.SLOWING_SECONDS, 4 * RESPONSE + 2 * context.delta());
    }
}
