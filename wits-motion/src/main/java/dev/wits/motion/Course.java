package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.portable.SplitMix;
import dev.wits.motion.TripMemory.Field;

/**
 * The line that a trip is walking: a leg of its route, or a shortcut to that leg's end from where the body found itself.
 * So a body that is shoved aside goes on from there, and only returns to the route where walls leave it no choice.
 */
final class Course {
    // In multiples of the space's scale.
    private static final double OFF_LINE = 0.4;
    private static final double NEAR_TURN = 3;
    private static final double GRAZE = 0.05;

    /** How many legs to either side of the current one a body that has lost its route looks for it. */
    private static final int REJOIN_LEGS = 8;

    private final Itinerary itinerary;

    // The shortcut.
    private final Field taken;
    private final Field fromX;
    private final Field fromY;
    private final Field toX;
    private final Field toY;

    Course(TripMemory memory, Itinerary itinerary) {
        this.itinerary = itinerary;
        taken = memory.field();
        fromX = memory.field();
        fromY = memory.field();
        toX = memory.field();
        toY = memory.field();
    }

    /** A little less than a body's radius, so that a sweep can start from against a wall. */
    static double slim(Navigator navigator) {
        double radius = navigator.body().radius();
        return Math.max(radius / 2, radius - GRAZE * navigator.space.scale());
    }

    /** Returns the current line, in the steering's one {@link Leg}. */
    Leg leg(Context context, Navigator navigator) {
        if (!isShortcut(context)) {
            return routeLeg(context, navigator, itinerary.next(context));
        }
        Leg leg = navigator.steering.leg();
        leg.aim(
                navigator.space,
                navigator.body(),
                fromX.getDouble(context),
                fromY.getDouble(context),
                toX.getDouble(context),
                toY.getDouble(context));
        return leg;
    }

    double distanceLeft(Context context, Leg leg) {
        return leg.distanceToEnd() + itinerary.lengthAfterLeg(context);
    }

    boolean isShortcut(Context context) {
        return taken.isSet(context);
    }

    /** A hash of the shortcut, or 0 for none. */
    long stamp(Context context) {
        return taken.get(context);
    }

    /** Tells an obstruction of the shortcut. */
    void survey(Context context, Navigator navigator, Obstruction found, Crossings crossings) {
        found.surveyShortcut(
                context,
                navigator,
                crossings,
                itinerary.place(context, itinerary.next(context)),
                fromX.getDouble(context),
                fromY.getDouble(context),
                toX.getDouble(context),
                toY.getDouble(context));
    }

    /** Makes for a point of the route, along the route's own leg. */
    void headFor(Context context, int point) {
        itinerary.setNext(context, point);
        taken.set(context, 0);
    }

    /** Moves on past the legs that are done or can be left out, and returns the current one. */
    Leg advance(Context context, Navigator navigator) {
        Leg leg = leg(context, navigator);
        double scale = navigator.space.scale();
        for (int point = itinerary.next(context); !itinerary.isStop(context, point); point++) {
            // Beside the foot of a ramp, a body that turned early would go on along the floor below.
            if (leg.isDone() && (leg.left() <= 0 || navigator.isLevelWith(itinerary.place(context, point + 1)))) {
                headFor(context, point + 1);
            } else if (leg.distanceToEnd()
                            > NEAR_TURN * scale + navigator.body().radius()
                    || (leg.distanceFromLeg() < OFF_LINE * scale
                            && !navigator.steering.isWaiting()
                            && !isShortcut(context))
                    || !cutTo(context, navigator, point + 1)) {
                break;
            }
            leg = leg(context, navigator);
        }
        if (leg(context, navigator).distanceFromLeg() > OFF_LINE * scale) {
            cutTo(context, navigator, itinerary.next(context));
        }
        return leg(context, navigator);
    }

    /**
     * Takes up the nearest leg that the body can get to, as when it has moved on while its route was being found.
     *
     * @return false if there is none
     */
    boolean rejoin(Context context, Navigator navigator) {
        int current = itinerary.next(context);
        int first = current;
        while (first > Math.max(1, current - REJOIN_LEGS) && itinerary.link(context, first) == Passage.NONE) {
            first--;
        }
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int point = first; point <= current + REJOIN_LEGS; point++) {
            Leg leg = routeLeg(context, navigator, point);
            if (leg.distanceFromLeg() < least && canGo(navigator, leg.aheadX(0), leg.aheadY(0), slim(navigator))) {
                least = leg.distanceFromLeg();
                best = point;
            }
            if (itinerary.isStop(context, point)) {
                break;
            }
        }
        headFor(context, best < 0 ? current : best);
        return cutTo(context, navigator, itinerary.next(context)) || best >= 0;
    }

    /** Goes straight to a point that is an offset from the body, if a disc of a radius can. */
    boolean cutBy(Context context, Navigator navigator, double offsetX, double offsetY, double radius) {
        boolean clear = canGo(navigator, offsetX, offsetY, radius);
        if (clear) {
            Body body = navigator.body();
            take(context, body.x(), body.y(), body.x() + offsetX, body.y() + offsetY);
        }
        return clear;
    }

    /** Forgets the part of the line that is behind the body, so that what happens there is of no concern. */
    void dropPast(Context context, Navigator navigator) {
        Leg leg = leg(context, navigator);
        Body body = navigator.body();
        double end = Double.POSITIVE_INFINITY;
        take(
                context,
                body.x() + leg.aheadX(0),
                body.y() + leg.aheadY(0),
                body.x() + leg.aheadX(end),
                body.y() + leg.aheadY(end));
    }

    static boolean canGo(Navigator navigator, double offsetX, double offsetY, double radius) {
        Body body = navigator.body();
        double toX = body.x() + offsetX;
        double toY = body.y() + offsetY;
        return navigator.floor().canSweep(body.x(), body.y(), toX, toY, radius)
                && !ForbiddenCells.lieOn(navigator.space, navigator.overlay, body.x(), body.y(), toX, toY);
    }

    /** Shortens a look along a leg until no corner hides its point. That may take it back to the leg's start. */
    static double inSight(Navigator navigator, Leg leg, double lookAhead) {
        if (!navigator.space.hugsCorners()) {
            return lookAhead;
        }
        for (double ahead = lookAhead; ahead > lookAhead / 16; ahead /= 2) {
            if (canGo(navigator, leg.aheadX(ahead), leg.aheadY(ahead), slim(navigator))) {
                return ahead;
            }
        }
        double start = Double.NEGATIVE_INFINITY;
        return leg.distanceFromLeg() > 0.01 * navigator.space.scale()
                        && canGo(navigator, leg.aheadX(start), leg.aheadY(start), slim(navigator))
                ? start
                : lookAhead;
    }

    /** Enough for steering to let the body by without a check. */
    static double roomy(Navigator navigator) {
        double radius = navigator.body().radius();
        return Math.max(radius, navigator.space.standoff(radius) - 1e-3 * navigator.space.scale());
    }

    private boolean cutTo(Context context, Navigator navigator, int point) {
        Leg leg = routeLeg(context, navigator, point);
        double end = Double.POSITIVE_INFINITY;
        boolean clear = navigator.isLevelWith(itinerary.place(context, point))
                && cutBy(context, navigator, leg.aheadX(end), leg.aheadY(end), roomy(navigator));
        if (clear) {
            itinerary.setNext(context, point);
        }
        return clear;
    }

    private void take(Context context, double startX, double startY, double endX, double endY) {
        fromX.setDouble(context, startX);
        fromY.setDouble(context, startY);
        toX.setDouble(context, endX);
        toY.setDouble(context, endY);
        long start = SplitMix.mix(SplitMix.mix(fromX.get(context)) + fromY.get(context));
        taken.set(context, SplitMix.mix(SplitMix.mix(start + toX.get(context)) + toY.get(context)) | 1);
    }

    private Leg routeLeg(Context context, Navigator navigator, int point) {
        Leg leg = navigator.steering.leg();
        leg.aim(navigator.space, navigator.body(), itinerary.legStart(context, point), itinerary.place(context, point));
        return leg;
    }
}
