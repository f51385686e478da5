package dev.wits.motion;

import dev.wits.motion.internal.Checks;

/**
 * A read-only view of something that moves in a plane, in world units and seconds. Steering sees a body only through
 * this, so it cannot move one. Implement it over the game's own physics, or use {@link SimpleBody}.
 */
public interface Body {
    /** Returns the x of the centre. */
    double x();

    /** Returns the y of the centre. */
    double y();

    /**
     * Returns the height of its feet, which tells floors above floors apart. By default it is NaN, for not known: on a mesh,
     * the body is then on the lowest floor.
     */
    default double height() {
        return Double.NaN;
    }

    /** Returns the change of x per second. */
    double velocityX();

    /** Returns the change of y per second. */
    double velocityY();

    /** Returns the radius of a disc that holds the body: 0 or more. */
    double radius();

    /** Returns the speed that a full input asks for: 0 or more. */
    double topSpeed();

    /** Returns the distance from the centre to a point. */
    default double distanceTo(double x, double y) {
        return Checks.length(x - x(), y - y());
    }

    /** Returns the distance between the two centres. */
    default double distanceTo(Body other) {
        return distanceTo(other.x(), other.y());
    }
}
