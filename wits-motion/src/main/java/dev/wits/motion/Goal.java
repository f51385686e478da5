package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Scratch;
import dev.wits.motion.TripMemory.Field;
import dev.wits.nav.Space;

/** Where a trip's goal is and how it moves, judged from where it has been. */
final class Goal {
    /** The time over which its velocity is averaged, so that a goal which weaves is not led from side to side. */
    private static final double SMOOTHING_SECONDS = 0.4;

    /** A goal that goes from cell to cell in steps is still moving for this long after one. */
    private static final double MOVING_SECONDS = 1;

    /** A move of more than this many scales in a tick is a new goal, unless the body could have made it. */
    private static final double JUMP = 1.5;

    private final Field x;
    private final Field y;
    private final Field velocityX;
    private final Field velocityY;
    private final Field changedAt;
    private final Field moving;

    /** The height is given anew in each tick, so it need not be saved. */
    private final Scratch<double[]> height;

    Goal(Layout<?> layout, TripMemory memory) {
        height = layout.scratch(() -> new double[1]);
        x = memory.field();
        y = memory.field();
        velocityX = memory.field();
        velocityY = memory.field();
        changedAt = memory.field();
        moving = memory.field();
    }

    void setHeight(Context context, double next) {
        height.get(context)[0] = next;
    }

    /** The space at its height. */
    Space floor(Context context, Space space) {
        return space.atHeight(height.get(context)[0]);
    }

    /** Puts the goal somewhere, at rest. */
    void reset(Context context, double nextX, double nextY) {
        x.setDouble(context, nextX);
        y.setDouble(context, nextY);
        changedAt.setDouble(context, context.elapsed());
        stop(context);
    }

    /** Takes this tick's position, and returns whether it is another. */
    boolean track(Context context, Navigator navigator, double nextX, double nextY) {
        if (nextX == x(context) && nextY == y(context)) {
            if (isMoving(context) && secondsStill(context) > MOVING_SECONDS) {
                stop(context);
            } else if (isMoving(context)) {
                blend(context, 0, 0);
            }
            return false;
        }
        Space space = navigator.space;
        double stepX = space.offsetX(x(context), nextX);
        double stepY = space.offsetY(y(context), nextY);
        if (length(stepX, stepY) <= JUMP * space.scale() + navigator.body().topSpeed() * context.delta()) {
            blend(context, stepX, stepY);
            x.setDouble(context, nextX);
            y.setDouble(context, nextY);
            changedAt.setDouble(context, context.elapsed());
            moving.set(context, true);
        } else {
            reset(context, nextX, nextY);
        }
        return true;
    }

    double x(Context context) {
        return x.getDouble(context);
    }

    double y(Context context) {
        return y.getDouble(context);
    }

    double velocityX(Context context) {
        return velocityX.getDouble(context);
    }

    double velocityY(Context context) {
        return velocityY.getDouble(context);
    }

    boolean isMoving(Context context) {
        return moving.isSet(context);
    }

    double secondsStill(Context context) {
        return context.elapsed() - changedAt.getDouble(context);
    }

    /** Its place on the map, and not beyond an edge that wraps. */
    long place(Context context, Space space) {
        return space.wrapPlace(floor(context, space).placeAt(x(context), y(context)));
    }

    double distanceFrom(Context context, Space space, long place) {
        return Distances.toPlace(space, x(context), y(context), place);
    }

    /** Whether it is within a distance of the body, on its floor and with no wall between. */
    boolean isWithin(Context context, Navigator navigator, double distance) {
        Space space = navigator.floor();
        Body body = navigator.body();
        double awayX = space.offsetX(body.x(), x(context));
        double awayY = space.offsetY(body.y(), y(context));
        return length(awayX, awayY) <= distance
                && space.canTouch(body.x(), body.y(), body.x() + awayX, body.y() + awayY)
                && space.sharesFloor(body.x(), body.y(), x(context), y(context), height.get(context)[0]);
    }

    private void stop(Context context) {
        velocityX.setDouble(context, 0);
        velocityY.setDouble(context, 0);
        moving.set(context, false);
    }

    private void blend(Context context, double stepX, double stepY) {
        double seconds = SMOOTHING_SECONDS + context.delta();
        velocityX.setDouble(context, (velocityX(context) * SMOOTHING_SECONDS + stepX) / seconds);
        velocityY.setDouble(context, (velocityY(context) * SMOOTHING_SECONDS + stepY) / seconds);
    }
}
