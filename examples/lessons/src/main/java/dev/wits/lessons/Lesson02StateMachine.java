package dev.wits.lessons;

import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Mind;
import dev.wits.core.Status;

/**
 * A state machine is in one state at a time, and moves on a condition, an event, a time or a result.
 *
 * <pre>
 * SCAN, since 1.0 s, because it is the initial state
 * AIM, since 2.0 s, because target seen became true
 * bang
 * FIRE, since 3.0 s, because AIM had lasted 1 s
 * SCAN, since 4.0 s, because FIRE finished
 * smoke
 * FAILURE
 * </pre>
 */
public final class Lesson02StateMachine {
    private Lesson02StateMachine() {}

    static final class Turret {
        boolean seesTarget;
    }

    enum Mode {
        SCAN,
        AIM,
        FIRE,
        WRECKED
    }

    static final Event<Void> HIT = Event.of("hit");

    static final Behavior<Turret> TURRET = machine("turret", m -> {
        m.state(Mode.SCAN).when("target seen", turret -> turret.seesTarget, Mode.AIM);
        m.state(Mode.AIM)
                .when("target lost", turret -> !turret.seesTarget, Mode.SCAN)
                .after(1, Mode.FIRE);
        m.state(Mode.FIRE, perform("shoot", turret -> System.out.println("bang")))
                .whenDone(Mode.SCAN);
        m.finalState(Mode.WRECKED, Status.FAILURE).onEnter(turret -> System.out.println("smoke"));
        m.fromAnyState(HIT, Mode.WRECKED);
    });

    public static void main(String[] arguments) {
        Turret turret = new Turret();
        Mind<Turret> mind = Brain.of("turret", Turret.class, TURRET).spawn(turret, 1);
        for (int second = 1; second <= 4; second++) {
            turret.seesTarget = second >= 2;
            mind.tick(1);
            System.out.println(mind.explain());
        }
        mind.send(HIT);
        System.out.println(mind.tick(1));
    }
}
