package dev.wits.arcade.seekdestroy;

import static dev.wits.arcade.World.DT;
import static dev.wits.arcade.World.TICKS_PER_SECOND;
import static dev.wits.arcade.seekdestroy.SeekDestroy.HEIGHT;
import static dev.wits.arcade.seekdestroy.SeekDestroy.WIDTH;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Dice;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.GridSpace;

/** An enemy that wanders and takes no notice of the rover. Some time after it is destroyed, another flies in. */
final class Drone {
    private static final int TICKS_DOWN = 9 * TICKS_PER_SECOND;

    final SimpleBody body = new SimpleBody(0, 0, 0.45, 2.4);

    /** Since it appeared, or, if negative, until it does. */
    int age;

    private final Steering steering = new Steering(body);
    private final long seed;

    Drone(Dice dice) {
        seed = dice.nextLong();
        body.setResponseTime(0.4);
        appear(dice);
    }

    boolean isFlying() {
        return age >= 0;
    }

    void destroy() {
        age = -TICKS_DOWN;
    }

    double secondsSinceDestroyed() {
        return (age + TICKS_DOWN) * DT;
    }

    void tick(GridSpace arena, double time, Dice dice) {
        if (++age == 0) {
            appear(dice);
        }
        if (isFlying()) {
            steering.clear().wander(seed, time, 1).avoidWalls(arena, 3, 2.5);
            body.move(steering.x(), steering.y(), DT);
            body.collide(arena);
        }
    }

    private void appear(Dice dice) {
        body.setPosition(dice.between(2, WIDTH - 2), dice.between(2, HEIGHT - 2));
        body.setVelocity(0, 0);
    }

    void sync(Archive archive) {
        archive.sync(body);
        age = archive.sync(age);
    }
}
