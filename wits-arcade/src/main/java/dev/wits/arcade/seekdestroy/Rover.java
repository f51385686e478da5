package dev.wits.arcade.seekdestroy;

import static dev.wits.arcade.World.DT;

import dev.wits.arcade.Archive;
import dev.wits.motion.SimpleBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The agent: senses of range and bearing, and two inputs. A brain cannot move it in any other way. */
final class Rover {
    /** What the motors understand. */
    enum Move {
        LEFT,
        RIGHT,
        FORWARD
    }

    static final double BLADE_REACH = 1.0;

    private static final double TOP_SPEED = 6;
    private static final double TURN_PER_SECOND = Math.toRadians(220);

    /** Turning drives one track, and so carries the rover on a little. */
    private static final double THRUST_IN_A_TURN = 0.3;

    final SimpleBody body = new SimpleBody(Place.HOME.x, Place.HOME.y, 0.6, TOP_SPEED);
    double heading;
    boolean bladesOut;

    private final List<Drone> drones;
    private @Nullable Move move;

    Rover(List<Drone> drones, double heading) {
        this.drones = drones;
        this.heading = heading;
        body.setResponseTime(0.2);
    }

    double rangeTo(double x, double y) {
        double east = x - body.x();
        double south = y - body.y();
        return Math.sqrt(east * east + south * south);
    }

    boolean isAt(Place place) {
        return rangeTo(place.x, place.y) < Place.RADIUS;
    }

    /** In degrees from straight ahead: negative to the left, positive to the right. */
    double bearingTo(double x, double y) {
        double angle = StrictMath.atan2(y - body.y(), x - body.x()) - heading;
        return Math.toDegrees(Math.IEEEremainder(angle, 2 * Math.PI));
    }

    /** Returns the nearest enemy within the range, or null. */
    @Nullable
    Drone enemyWithin(double range) {
        Drone nearest = null;
        double least = range;
        for (Drone drone : drones) {
            double distance = rangeTo(drone.body.x(), drone.body.y());
            if (drone.isFlying() && distance < least) {
                nearest = drone;
                least = distance;
            }
        }
        return nearest;
    }

    void drive(@Nullable Move message) {
        move = message;
    }

    void arm(@Nullable Move message) {
        bladesOut = message != null;
    }

    void move() {
        heading += move == Move.LEFT ? -TURN_PER_SECOND * DT : move == Move.RIGHT ? TURN_PER_SECOND * DT : 0;
        double thrust = move == null ? 0 : move == Move.FORWARD ? 1 : THRUST_IN_A_TURN;
        body.move(thrust * StrictMath.cos(heading), thrust * StrictMath.sin(heading), DT);
        move = null;
    }

    void sync(Archive archive) {
        archive.sync(body);
        heading = archive.sync(heading);
        bladesOut = archive.sync(bladesOut);
    }
}
