package dev.wits.nav;

import dev.wits.nav.internal.query.Kinematics;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;

/**
 * How an agent gains and loses speed, for {@linkplain PathFinder#setMomentum routes of least time}. Immutable.
 *
 * <p>Distances are in cells and times in seconds. A cell of cost 2 counts as twice as long.
 */
public final class Momentum {
    private static final double LEAST = 1e-6;
    private static final double MOST = 1e9;

    private final Kinematics kinematics;

    private Momentum(Kinematics kinematics) {
        this.kinematics = kinematics;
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
        return new Momentum(Kinematics.of(require("An acceleration", acceleration), require("A top speed", topSpeed)));
    }

    /**
     * Returns this momentum with another rule for turns.
     *
     * @param turnSpeed from a turn's angle in radians, above 0 and up to π, to the greatest speed at which it is taken
     */
    public Momentum withTurnSpeed(DoubleUnaryOperator turnSpeed) {
        return new Momentum(kinematics.withTurnSpeed(Objects.requireNonNull(turnSpeed, "turnSpeed")));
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
        return new Momentum(kinematics.withVelocity(x, y));
    }

    /** Returns the most by which the agent speeds up or brakes, in cells per second per second. */
    public double acceleration() {
        return kinematics.acceleration();
    }

    /** Returns the top speed, in cells per second. */
    public double topSpeed() {
        return kinematics.topSpeed();
    }

    Kinematics kinematics() {
        return kinematics;
    }

    private static double require(String what, double value) {
        if (!(value >= LEAST && value <= MOST)) {
            throw new IllegalArgumentException(
                    what + " cannot be " + value + ". Use a number from 0.000001 to 1000000000.");
        }
        return value;
    }
}
