package dev.wits.tune;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.Trait;

/** A guard has five seconds to shoot an intruder. The quicker it fires, the worse it aims. */
public final class Duel implements Trial {
    static final Trait AIMING = Trait.of("aiming", 0.2).between(0.1, 4);
    static final Metric WON = Metric.higher("won", "1 if the guard hit the intruder");
    static final Metric SHOTS = Metric.lower("shots", "Shots that the guard fired");

    static final class Guard {
        int shots;
        boolean hit;

        void shoot(Context context) {
            shots++;
            double aim = context.get(AIMING);
            hit |= context.random(0, 1) < aim * aim / (2 + aim * aim);
        }
    }

    static final Brain<Guard> BRAIN = Brain.of("guard", Guard.class, forever(sequence(waitFor(AIMING), perform("shoot", Guard::shoot))));

    @Override
    public Metrics play(Setup setup) {
        Guard guard = new Guard();
        Mind<Guard> mind = setup.apply(BRAIN).spawn(guard, setup.seed());
        for (int tick = 0; tick < 50 && !guard.hit; tick++) {
            mind.tick(0.1);
        }
        return new Metrics().with(WON, guard.hit).with(SHOTS, guard.shots);
    }
}
