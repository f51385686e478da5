package dev.wits.arcade.tanks;

import static dev.wits.arcade.World.DT;

import dev.wits.arcade.Archive;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;

/** A tank's physics. It drives forwards or backwards along its tracks, and its turret turns by itself. */
final class Tank {
    /** What sets one make of tank apart. Speeds are per second, and the reload is in ticks. */
    record Make(double speed, int armor, double range, int reload) {}

    static final Make HEAVY = new Make(3.4, 10, 10, 48);
    static final Make LIGHT = new Make(2, 4, 6, 55);

    static final double RADIUS = 0.85;
    static final double BARREL = 1.3;

    private static final double HULL_TURN = 2.6 * DT;
    private static final double TURRET_TURN = 2.6 * DT;

    final Make make;
    final SimpleBody body;
    final Steering steering;
    double heading;
    double turret;
    int armor;
    int reloading;

    Tank(Make make) {
        this.make = make;
        body = new SimpleBody(0, 0, RADIUS, make.speed());
        steering = new Steering(body);
    }

    void deploy(double x, double y, double facing) {
        body.setPosition(x, y);
        body.setVelocity(0, 0);
        heading = facing;
        turret = facing;
        armor = make.armor();
        reloading = make.reload();
    }

    double x() {
        return body.x();
    }

    double y() {
        return body.y();
    }

    boolean isAlive() {
        return armor > 0;
    }

    boolean isEnemyOf(Tank other) {
        return !make.equals(other.make);
    }

    double distanceTo(Tank other) {
        return distanceTo(other.x(), other.y());
    }

    double distanceTo(double x, double y) {
        return Math.sqrt((x - x()) * (x - x()) + (y - y()) * (y - y()));
    }

    /** Follows the steering, with whichever end of the hull is nearer to the way that it points. */
    void drive() {
        double wish = Math.sqrt(steering.x() * steering.x() + steering.y() * steering.y());
        double turn = steering.turnFrom(heading);
        heading += wish * limit(Math.IEEEremainder(turn, Math.PI), HULL_TURN);
        double throttle = wish * StrictMath.cos(turn);
        body.move(throttle * StrictMath.cos(heading), throttle * StrictMath.sin(heading), DT);
        reloading = Math.max(0, reloading - 1);
    }

    /** Turns the turret for one tick, and returns whether it now points at the other tank. */
    boolean aimAt(Tank other) {
        double turn = Math.IEEEremainder(StrictMath.atan2(other.y() - y(), other.x() - x()) - turret, 2 * Math.PI);
        turret += limit(turn, TURRET_TURN);
        return Math.abs(turn) <= TURRET_TURN;
    }

    void sync(Archive archive) {
        body.setPosition(archive.sync(x()), archive.sync(y()));
        body.setVelocity(archive.sync(body.velocityX()), archive.sync(body.velocityY()));
        heading = archive.sync(heading);
        turret = archive.sync(turret);
        armor = archive.sync(armor);
        reloading = archive.sync(reloading);
    }

    private static double limit(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
