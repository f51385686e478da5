package dev.wits.nav.internal.query;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.Steps;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The data behind a {@code Momentum}, and the sums that searching and timing do with it. Immutable. */
public final class Kinematics {
    /** The relative error in a time or a squared speed that rounding is forgiven. */
    public static final double SLACK = 1e-10;

    private final double acceleration;
    private final double topSpeed;
    private final @Nullable DoubleUnaryOperator turnSpeed;
    private final double velocityX;
    private final double velocityY;

    private Kinematics(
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

    /** An agent at rest, with the usual rule for turns. */
    public static Kinematics of(double acceleration, double topSpeed) {
        return new Kinematics(acceleration, topSpeed, null, 0, 0);
    }

    public Kinematics withTurnSpeed(DoubleUnaryOperator rule) {
        return new Kinematics(acceleration, topSpeed, rule, velocityX, velocityY);
    }

    public Kinematics withVelocity(double x, double y) {
        return new Kinematics(acceleration, topSpeed, turnSpeed, x, y);
    }

    public double acceleration() {
        return acceleration;
    }

    public double topSpeed() {
        return topSpeed;
    }

    public double startSpeed() {
        return Math.min(topSpeed, Math.sqrt(velocityX * velocityX + velocityY * velocityY));
    }

    /** The step that is nearest to the starting velocity. */
    public int startStep(Movement movement) {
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
    public double turnSpeed(int fromX, int fromY, int toX, int toY) {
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
    public double sprintSeconds(double speed, double distance) {
        double endSquared = speed * speed + 2 * acceleration * distance;
        if (endSquared >= topSpeed * topSpeed) {
            return distance / topSpeed + lag(speed);
        }
        return distance == 0 ? 0 : 2 * distance / (speed + Math.sqrt(endSquared));
    }

    /** The time lost, against always being at top speed, in getting there from a speed or slowing to that speed. */
    public double lag(double speed) {
        return (topSpeed - speed) * (topSpeed - speed) / (2 * acceleration * topSpeed);
    }
}
