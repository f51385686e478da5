package dev.wits.lessons;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;

/**
 * A behaviour describes, a brain checks it, and a mind runs it for one agent. The agent is any class of yours.
 *
 * <pre>
 * RUNNING: eat, since 1.0 s
 * RUNNING: wait 2 s, since 2.0 s, because eat succeeded
 * RUNNING: wait 2 s, since 2.0 s, because eat succeeded
 * SUCCESS: wait 2 s ran last, at 4.0 s
 * </pre>
 */
public final class Lesson01FirstBrain {
    private Lesson01FirstBrain() {}

    static final class Cat {
        int hunger = 2;

        Status eat() {
            return --hunger > 0 ? Status.RUNNING : Status.SUCCESS;
        }
    }

    static final Brain<Cat> BRAIN = Brain.of("cat", Cat.class, sequence(action("eat", Cat::eat), waitFor(2)));

    public static void main(String[] arguments) {
        Mind<Cat> mind = BRAIN.spawn(new Cat(), 1);
        Status status;
        do {
            status = mind.tick(1.0);
            System.out.println(status + ": " + mind.explain());
        } while (status == Status.RUNNING);
    }
}
