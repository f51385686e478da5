package dev.wits.lessons;

import static dev.wits.core.Behaviors.subsumption;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Wire;

/**
 * In a subsumption network every layer speaks in every tick, and the wiring decides whom the motors hear.
 *
 * <pre>
 * FORWARD
 * null
 * BACK
 * motors: escape, since 3.0 s, because escape suppresses cruise
 * </pre>
 */
public final class Lesson07Subsumption {
    private Lesson07Subsumption() {}

    static final class Robot {
        boolean bumped;
        boolean petted;
    }

    enum Move {
        FORWARD,
        BACK
    }

    static final Behavior<Robot> NETWORK = subsumption("robot", n -> {
        Wire<Move> cruise = n.layer("cruise", robot -> Move.FORWARD);
        Wire<Move> escape = n.layer("escape", robot -> robot.bumped ? Move.BACK : null);
        Wire<String> purr = n.layer("purr", robot -> robot.petted ? "purr" : null);
        n.actuator("motors", cruise.inhibitedBy(purr).suppressedBy(escape), (robot, move) -> System.out.println(move));
    });

    public static void main(String[] arguments) {
        Robot robot = new Robot();
        Mind<Robot> mind = Brain.of("robot", Robot.class, NETWORK).spawn(robot, 1);
        mind.tick(1);
        robot.petted = true;
        mind.tick(1);
        robot.bumped = true;
        mind.tick(1);
        System.out.println(mind.explain());
    }
}
