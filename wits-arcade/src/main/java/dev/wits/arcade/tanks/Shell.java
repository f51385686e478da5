package dev.wits.arcade.tanks;

import static dev.wits.arcade.World.DT;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Dice;

/** A tank's shell. It lands before the gun has reloaded, so each tank needs only one. */
final class Shell {
    private static final double SPEED = 14;
    private static final double SCATTER = 0.07;
    private static final double OVERSHOOT = 1;

    final Tank owner;
    double x;
    double y;
    double directionX;
    double directionY;
    private double distanceLeft;

    Shell(Tank owner) {
        this.owner = owner;
    }

    boolean isFlying() {
        return distanceLeft > 0;
    }

    void fire(Dice dice) {
        double angle = owner.turret + dice.between(-SCATTER, SCATTER);
        directionX = StrictMath.cos(angle);
        directionY = StrictMath.sin(angle);
        x = owner.x() + Tank.BARREL * directionX;
        y = owner.y() + Tank.BARREL * directionY;
        distanceLeft = owner.make.range() + OVERSHOOT - Tank.BARREL;
        owner.reloading = owner.make.reload();
    }

    void fly() {
        x += directionX * SPEED * DT;
        y += directionY * SPEED * DT;
        distanceLeft -= SPEED * DT;
    }

    /** Shells pass over their own side, and over wrecks. */
    boolean hits(Tank tank) {
        return tank.isEnemyOf(owner) && tank.isAlive() && tank.distanceTo(x, y) <= Tank.RADIUS;
    }

    void stop() {
        distanceLeft = 0;
    }

    void sync(Archive archive) {
        x = archive.sync(x);
        y = archive.sync(y);
        directionX = archive.sync(directionX);
        directionY = archive.sync(directionY);
        distanceLeft = archive.sync(distanceLeft);
    }
}
