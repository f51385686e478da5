package dev.wits.arcade.tanks;

import dev.wits.core.Context;
import dev.wits.core.Fuzzy;
import dev.wits.core.Trait;
import dev.wits.nav.DistanceField;

/** What a tank's brain can sense and do. Every brain in the game, on either side, has just this. */
final class Crew {
    /** The distance of the nearest enemy at which the danger is one half. */
    static final Trait CAUTION = Trait.of("caution", 7).between(0, 14);

    private static final double DANGER_SPREAD = 2.5;
    private static final double POINT_BLANK = 3;
    private static final double WALL_GAP = 3;

    /** How many seconds of its present course the tank counts against changing sides. */
    private static final double MOMENTUM = 4;

    final Tank tank;

    /** The nearest enemy. */
    Tank threat;

    /** The weakest enemy that the gun can reach, or else the nearest. */
    Tank target;

    /** How strongly each leaf ran in this tick: 0 if it did not. */
    double attacking;

    double retreating;
    boolean pullsTrigger;

    private final Battlefield field;
    private final DistanceField route;
    private int routeCell = -1;
    private boolean hasShot;

    Crew(Battlefield field, Tank tank) {
        this.field = field;
        this.tank = tank;
        threat = tank;
        target = tank;
        route = new DistanceField(field.space.grid());
    }

    /** Forgets the last tick's orders, and looks round. Some enemy must be alive. */
    void look() {
        tank.steering.clear();
        attacking = 0;
        retreating = 0;
        pullsTrigger = false;
        hasShot = false;
        threat = tank;
        for (Tank other : field.tanks) {
            if (!other.isEnemyOf(tank) || !other.isAlive()) {
                continue;
            }
            if (threat == tank || tank.distanceTo(other) < tank.distanceTo(threat)) {
                threat = other;
            }
            boolean isBetter = !hasShot || other.armor < target.armor;
            if (isBetter && tank.distanceTo(other) <= tank.make.range() && field.isInSight(tank, other)) {
                target = other;
                hasShot = true;
            }
        }
        if (!hasShot) {
            target = threat;
        }
    }

    /** From 0, with every enemy far off, to 1. */
    double danger(Context context) {
        double caution = context.get(CAUTION);
        return Fuzzy.falling(tank.distanceTo(threat), caution - DANGER_SPREAD, caution + DANGER_SPREAD);
    }

    boolean hasJustFired() {
        return tank.reloading == tank.make.reload();
    }

    /** Closes in on the target, and fires when it can. */
    void attack(Context context) {
        attacking = context.degree();
        if (!field.isInSight(tank, target)) {
            goRoundBunker(attacking);
        } else if (tank.distanceTo(target) > POINT_BLANK) {
            tank.steering.seek(target.x(), target.y(), attacking);
        }
        pullsTrigger = tank.aimAt(target) && hasShot;
    }

    /** Gets away from the threat at a slant, towards open ground. Straight back would end in a corner. */
    void retreat(Context context) {
        retreating = context.degree();
        double sideX = threat.y() - tank.y();
        double sideY = tank.x() - threat.x();
        double inward = sideX * (Battlefield.WIDTH / 2.0 - tank.x()) + sideY * (Battlefield.HEIGHT / 2.0 - tank.y());
        double rolling = sideX * tank.body.velocityX() + sideY * tank.body.velocityY();
        double side = Math.signum(inward + MOMENTUM * rolling);
        tank.steering
                .evade(threat.body, 1, retreating)
                .seek(tank.x() + side * sideX, tank.y() + side * sideY, retreating)
                .avoidWalls(field.space, WALL_GAP, retreating);
    }

    private void goRoundBunker(double weight) {
        int x = field.space.cellX(target.x());
        int y = field.space.cellY(target.y());
        if (routeCell != y * Battlefield.WIDTH + x) {
            routeCell = y * Battlefield.WIDTH + x;
            route.setGoal(x, y).fill();
        }
        tank.steering.followField(field.space, route, weight).avoidWalls(field.space, 0.6, weight);
    }
}
