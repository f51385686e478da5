package dev.wits.nav;

import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How an agent gains and loses speed, for {@linkplain PathFinder#setMomentum routes of least time}. Immutable.
 *
 * <p>Distances are in cells and times in seconds. A cell of cost 2 counts as twice as long.
 */
public final class Momentum {
    private static final double LEAST = 1e-6;
    private static final double MOST = 1e9;

    private final double acceleration;
    private final double topSpeed;
    private final @Nullable DoubleUnaryOperator turnSpeed;
    private final double velocityX;
    private final double velocityY;

    private Momentum(
            double acceleration,
            double topSpeed,
            @Nullable DoubleUnaryOperator turnSpeed,
            double velocityX,
            double velocityY) {
        this.acceleration = acceleration;
        this.topSpeed = topSpeed;
        this.turnSpeed = turnSpeed;
        this.velocityX = velocityX;
        this.velocityY = velocityY;
    }

    /**
     * Describes an agent that starts at rest, and takes a turn of angle θ at no more than its top speed × cos θ. It
     * stops for a turn of 90° or more.
     *
     * @param acceleration the most by which it speeds up or brakes, in cells per second per second
     * @param topSpeed in cells per second
     * @throws IllegalArgumentException if either is not from 0.000001 to 1,000,000,000
     */
    public static Momentum of(double acceleration, double topSpeed) {
        return new Momentum(require("An acceleration", acceleration), require("A top speed", topSpeed), null, 0, 0);
    }

    /**
     * Returns this momentum with another rule for turns.
     *
     * @param turnSpeed from a turn's angle in radians, above 0 and up to π, to the greatest speed at which it is taken
     */
    public Momentum withTurnSpeed(DoubleUnaryOperator turnSpeed) {
        return new Momentum(
                acceleration, topSpeed, Objects.requireNonNull(turnSpeed, "turnSpeed"), velocityX, velocityY);
    }

    /**
     * Returns this momentum for an agent that is already moving, in cells per second with y downwards. The heading is
     * rounded to the nearest direction in which the agent can step, and a speed above the top speed is cut to it.
     *
     * @throws IllegalArgumentException if either part is not finite
     */
    public Momentum withVelocity(double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("A velocity cannot be " + x + "," + y + ". Use finite numbers.");
        }
        return new Momentum(acceleration, topSpeed, turnSpeed, x, y);
    }

    /** Returns the most by which the agent speeds up or brakes, in cells per second per second. */
    public double acceleration() {
        return acceleration;
    }

    /** Returns the top speed, in cells per second. */
    public double topSpeed() {
        return topSpeed;
    }

    double startSpeed() {
        return Math.min(topSpeed, Math.sqrt(velocityX * velocityX + velocityY * velocityY));
    }

    /** The step that is nearest to the starting velocity. */
    int startStep(Movement movement) {
        int best = 0;
        double most = 0;
        for (int step = 0; step < (movement.allowsDiagonals() ? 8 : 4); step++) {
            double along = (Steps.dx(step) * velocityX + Steps.dy(step) * velocityY) / Steps.length(step);
            if (along > most) {
                most = along;
                best = step;
            }
        }
        return best;
    }

    /** The greatest speed for turning from one heading to another. */
    double turnSpeed(int fromX, int fromY, int toX, int toY) {
        double dot = (double) fromX * toX + (double) fromY * toY;
        double cross = (double) fromX * toY - (double) fromY * toX;
        if (cross == 0 && dot > 0) {
            return topSpeed;
        }
        if (turnSpeed == null) {
            return topSpeed * Math.max(0, dot) / Math.sqrt(dot * dot + cross * cross);
        }
        double angle = StrictMath.atan2(Math.abs(cross), dot);
        double speed = turnSpeed.applyAsDouble(angle);
        if (Double.isNaN(speed)) {
            throw new IllegalArgumentException(
                    "The turn speed for " + angle + " radians is NaN. Return a speed of 0 or more.");
        }
        return Math.max(0, Math.min(topSpeed, speed));
    }

    /** The least time for a straight run from a speed, with no need to slow at its end. */
    double sprintSeconds(double speed, double distance) {
        double endSquared = speed * speed + 2 * acceleration * distance;
        if (endSquared >= topSpeed * topSpeed) {
            return distance / topSpeed + lag(speed);
        }
        return distance == 0 ? 0 : 2 * distance / (speed + Math.sqrt(endSquared));
    }

    /** The time lost, against always being at top speed, in getting there from a speed or slowing to that speed. */
    double lag(double speed) {
        return (topSpeed - speed) * (topSpeed - speed) / (2 * acceleration * topSpeed);
    }

    private static double require(String what, double value) {
        if (!(value >= LEAST && value <= MOST)) {
            throw new IllegalArgumentException(
                    what + " cannot be " + value + ". Use a number from 0.000001 to 1000000000.");
        }
        return value;
    }
}
