package dev.wits.lessons;

import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Fuzzy;
import dev.wits.core.Mind;

/**
 * A fuzzy machine is in several states at once, each to a degree, so it blends where a plain machine would dither.
 *
 * <pre>
 * distance 30: throttle 1.0
 * distance 25: throttle 0.5
 * distance 20: throttle 0.0
 * distance 15: throttle -0.5
 * distance 10: throttle -1.0
 * </pre>
 */
public final class Lesson05Fuzzy {
    private Lesson05Fuzzy() {}

    static final class Tank {
        double distance;
        double throttle;
    }

    static final Behavior<Tank> DRIVE = fuzzy("drive", f -> {
        f.state("advance", tank -> Fuzzy.rising(tank.distance, 10, 30), push(+1));
        f.state("retreat", tank -> Fuzzy.falling(tank.distance, 10, 30), push(-1));
    });

    static Behavior<Tank> push(double direction) {
        return keepDoing("push", (tank, context) -> tank.throttle += direction * context.degree());
    }

    public static void main(String[] arguments) {
        Tank tank = new Tank();
        Mind<Tank> mind = Brain.of("tank", Tank.class, DRIVE).spawn(tank, 1);
        for (int distance = 30; distance >= 10; distance -= 5) {
            tank.distance = distance;
            tank.throttle = 0;
            mind.tick(1);
            System.out.println("distance " + distance + ": throttle " + tank.throttle);
        }
    }
}
