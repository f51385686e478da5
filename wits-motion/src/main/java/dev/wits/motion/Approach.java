package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.core.Context;
import dev.wits.nav.Space;

/** The end of a route. It follows a goal that moves, with no search, and the last leg aims at the goal itself. */
final class Approach {
    /** The furthest that a moving goal is led, in seconds. */
    private static final double HORIZON = 1.5;

    // In multiples of the space's scale: from how far the body keeps trying for the goal's own point, and may graze.
    private static final double NEAR = 4;
    private static final double AT_HAND = 1.5;

    private final Itinerary itinerary;
    private final Course course;
    private final Goal goal;

    Approach(Itinerary itinerary, Course course, Goal goal) {
        this.itinerary = itinerary;
        this.course = course;
        this.goal = goal;
    }

    /** Moves the route's end to the goal, or adds a leg to it, if no wall is in the way. */
    void extend(Context context, Navigator navigator) {
        Space space = navigator.space;
        long end = itinerary.end(context);
        if (itinerary.endsAt(context, space, goal.place(context, space))) {
            return;
        }
        double endX = space.placeX(end);
        double endY = space.placeY(end);
        long place = goal.floor(context, space)
                .placeAt(endX + space.offsetX(endX, goal.x(context)), endY + space.offsetY(endY, goal.y(context)));
        int last = itinerary.last(context);
        boolean onLast = itinerary.next(context) == last;
        long start = itinerary.legStart(context, last);
        if (onLast) {
            Leg leg = course.leg(context, navigator);
            double all = Double.POSITIVE_INFINITY;
            Body body = navigator.body();
            double x = endX - space.offsetX(body.x() + leg.aheadX(all), endX) - leg.aheadX(all);
            double y = endY - space.offsetY(body.y() + leg.aheadY(all), endY) - leg.aheadY(all);
            long here = navigator.floor().placeAt(x, y);
            if (isOpen(navigator, here, place)) {
                itinerary.clear(context);
                itinerary.add(context, space, here, Passage.NONE);
                itinerary.add(context, space, place, Passage.NONE);
                course.headFor(context, 1);
                return;
            }
        }
        if (!onLast && start != end && isOpen(navigator, start, place)) {
            itinerary.removeEnd(context);
            itinerary.add(context, space, place, Passage.NONE);
        } else if (isOpen(navigator, end, place)) {
            itinerary.add(context, space, place, Passage.NONE);
            if (onLast) {
                course.rejoin(context, navigator);
            }
        }
    }

    /**
     * On the last leg: aims at where the body can meet the goal, or else rest nearest to it.
     *
     * @param afresh whether the leg or the goal has changed in this tick
     * @return how far the body is from where its route ends
     */
    double aim(Context context, Navigator navigator, boolean afresh) {
        Space space = navigator.space;
        Body body = navigator.body();
        long place = goal.place(context, space);
        Leg leg = course.leg(context, navigator);
        boolean moving = goal.isMoving(context);
        if (!itinerary.endsAt(context, space, place)
                || !(afresh || moving || leg.distanceToEnd() < NEAR * space.scale())
                || !navigator.isLevelWith(place)) {
            return leg.distanceToEnd();
        }
        double x = space.placeX(place);
        double y = space.placeY(place);
        double shiftX = space.offsetX(x, goal.x(context));
        double shiftY = space.offsetY(y, goal.y(context));
        double share = navigator.restingSpot.share(goal.floor(context, space), body.radius(), x, y, shiftX, shiftY);
        // On a map that wraps, the leg knows which way round the route goes.
        double endX = leg.aheadX(Double.POSITIVE_INFINITY);
        double endY = leg.aheadY(Double.POSITIVE_INFINITY);
        double awayX = endX + space.offsetX(body.x() + endX, x + shiftX * share);
        double awayY = endY + space.offsetY(body.y() + endY, y + shiftY * share);
        double distance = length(awayX, awayY);
        double radius = distance < AT_HAND * space.scale() ? Course.slim(navigator) : Course.roomy(navigator);
        if ((moving && lead(context, navigator, awayX, awayY))
                || course.cutBy(context, navigator, awayX, awayY, radius)) {
            return distance;
        }
        if (moving || afresh) {
            course.headFor(context, itinerary.last(context));
        }
        return course.leg(context, navigator).distanceToEnd();
    }

    private boolean lead(Context context, Navigator navigator, double awayX, double awayY) {
        double velocityX = goal.velocityX(context);
        double velocityY = goal.velocityY(context);
        double seconds = Math.min(
                HORIZON, Steering.secondsToMeet(navigator.body().topSpeed(), awayX, awayY, velocityX, velocityY));
        double aimX = awayX + velocityX * seconds;
        double aimY = awayY + velocityY * seconds;
        // To head away from a goal that is coming on fast would be to flee from it.
        return aimX * awayX + aimY * awayY > 0 && course.cutBy(context, navigator, aimX, aimY, Course.roomy(navigator));
    }

    private static boolean isOpen(Navigator navigator, long from, long to) {
        Space space = navigator.space.atHeight(navigator.space.placeHeight(from));
        double radius = navigator.body().radius();
        double fromX = space.placeX(from);
        double fromY = space.placeY(from);
        return space.isClear(fromX, fromY, space.placeX(to), space.placeY(to), radius)
                && space.shutDoorOn(fromX, fromY, space.placeX(to), space.placeY(to), radius) == null
                && !ForbiddenCells.lieOn(space, navigator.overlay, fromX, fromY, space.placeX(to), space.placeY(to))
                && space.sharesFloor(fromX, fromY, space.placeX(to), space.placeY(to), space.placeHeight(to));
    }
}
