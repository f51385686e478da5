package dev.wits.lessons;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.observe.ThrashDetector;

/**
 * A listener hears every decision. The thrash detector is one, and names the states that flip.
 *
 * <pre>
 * tank/moves flips between attack and retreat: 4 times in 0.10 s, at 0.1 s. Give the states a dwell time, or leave a gap between their conditions.
 * </pre>
 */
public final class Lesson15Watching {
    private Lesson15Watching() {}

    static final class Tank {
        int distance = 10;
    }

    static final Behavior<Tank> DITHER = machine("moves", m -> {
        m.state("attack", keepDoing("advance", tank -> tank.distance--))
                .when("too near", tank -> tank.distance < 10, "retreat");
        m.state("retreat", keepDoing("reverse", tank -> tank.distance++))
                .when("far enough", tank -> tank.distance >= 10, "attack");
    });

    public static void main(String[] arguments) {
        Mind<Tank> mind = Brain.of("tank", Tank.class, DITHER).spawn(new Tank(), 1);
        mind.addListener(new ThrashDetector(warning -> System.out.println(warning.message())));
        for (int frame = 0; frame < 30; frame++) {
            mind.tick(1 / 60.0);
        }
    }
}
