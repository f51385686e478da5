package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;

/** One straight part of a route, seen from a body. It is aimed afresh for each use. */
final class Leg {
    /** How near, as a share of the space's scale, counts as having reached a turn. */
    private static final double TURN_REACH = 0.3;

    // The body aims this far ahead of its place on the line, so that it returns to the line when pushed off.
    private static final double LOOK_AHEAD_SCALES = 0.75;
    private static final double LOOK_AHEAD_SECONDS = 0.2;

    private static final double SLOWING_SECONDS = 0.3;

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

    double distanceToEnd() {
        return length(toEndX, toEndY);
    }

    double distanceFromLeg() {
        double back = Math.max(0, Math.min(length, left()));
        return length(toEndX - unitX * back, toEndY - unitY * back);
    }

    /** Whether the body has reached the end, or gone by it close at hand. */
    boolean isDone() {
        return distanceToEnd() < (left() <= 0 ? 1 : TURN_REACH) * scale;
    }

    /** Steers along the leg; on the last one, it slows to a stop at the end. */
    void steer(Steering steering, boolean last, double weight) {
        double speed = steering.body().topSpeed();
        double lookAhead = Math.max(LOOK_AHEAD_SCALES * scale, LOOK_AHEAD_SECONDS * speed);
        double back = Math.max(0, Math.min(length, left() - lookAhead));
        double pace = last && speed > 0 ? Math.min(1, distanceToEnd() / (SLOWING_SECONDS * speed)) : 1;
        Checks.notNegative("A steering weight", weight);
        steering.addScaled(toEndX - unitX * back, toEndY - unitY * back, 0, weight * pace);
    }

    private double left() {
        return toEndX * unitX + toEndY * unitY;
    }
}
