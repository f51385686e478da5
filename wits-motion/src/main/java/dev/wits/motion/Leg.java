package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;

/** One straight part of a route, seen from a body. It is aimed afresh for each use. */
final class Leg {
    /** How near, as a share of the space's scale, counts as having reached a turn. */
    static final double TURN_REACH = 0.3;

    static final double SLOWING_SECONDS = 0.3;

    // The body aims this far ahead of its place on the line, so that it returns to the line when pushed off.
    private static final double LOOK_AHEAD_SCALES = 0.75;
    private static final double LOOK_AHEAD_SECONDS = 0.2;

    // From the body to the end of the leg, and the leg's own direction.
    private double toEndX;
    private double toEndY;
    private double unitX;
    private double unitY;

    private double length;
    private double scale;

    /** The ends are in world units, and may lie beyond an edge that wraps. */
    void aim(Space space, Body body, double fromX, double fromY, double toX, double toY) {
        scale = space.scale();
        length = length(toX - fromX, toY - fromY);
        unitX = length == 0 ? 0 : (toX - fromX) / length;
        unitY = length == 0 ? 0 : (toY - fromY) / length;
        toEndX = space.offsetX(body.x(), (fromX + toX) / 2) + (toX - fromX) / 2;
        toEndY = space.offsetY(body.y(), (fromY + toY) / 2) + (toY - fromY) / 2;
    }

    void aim(Space space, Body body, long from, long to) {
        aim(space, body, space.placeX(from), space.placeY(from), space.placeX(to), space.placeY(to));
    }

    double distanceToEnd() {
        return length(toEndX, toEndY);
    }

    double distanceFromLeg() {
        return length(aheadX(0), aheadY(0));
    }

    /** How much of the leg's line lies ahead of the body; below 0 once it has gone by the end. */
    double left() {
        return toEndX * unitX + toEndY * unitY;
    }

    /** From the body to the point of the leg that is a distance on from the nearest one. Infinity gives the end, and its negative the start. */
    double aheadX(double distance) {
        return toEndX - unitX * back(distance);
    }

    double aheadY(double distance) {
        return toEndY - unitY * back(distance);
    }

    /** Whether the body has reached the end, or gone by it close at hand. */
    boolean isDone() {
        return distanceToEnd() < (left() <= 0 ? 1 : TURN_REACH) * scale;
    }

    double lookAhead(double speed) {
        return Math.max(LOOK_AHEAD_SCALES * scale, LOOK_AHEAD_SECONDS * speed);
    }

    /** Steers along the leg; on the last one, it slows to a stop at the end. */
    void steer(Steering steering, boolean last, double weight) {
        double speed = steering.body().topSpeed();
        double pace = last && speed > 0 ? Math.min(1, distanceToEnd() / (SLOWING_SECONDS * speed)) : 1;
        Checks.notNegative("A steering weight", weight);
        steering.addScaled(aheadX(lookAhead(speed)), aheadY(lookAhead(speed)), 0, weight * pace);
    }

    private double back(double distance) {
        return Math.max(0, Math.min(length, Math.min(length, left()) - distance));
    }
}
