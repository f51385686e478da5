package dev.wits.lessons;

import static dev.wits.core.Behaviors.custom;
import static dev.wits.core.Behaviors.perform;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Child;
import dev.wits.core.Lifetime;
import dev.wits.core.Mind;
import dev.wits.core.Slot;
import dev.wits.core.Status;

/**
 * A node of your own keeps its state in slots, and so saves, copies and shows in the inspector like any other.
 *
 * <pre>
 * FAILURE
 * FAILURE
 * Pieces of eight!
 * SUCCESS
 * </pre>
 */
public final class Lesson13OwnNodes {
    private Lesson13OwnNodes() {}

    /** Runs the child on every nth visit, and fails on the others. */
    static <A> Behavior<A> everyNth(int n, Behavior<? super A> behavior) {
        return custom("everyNth", "every " + n, layout -> {
            Child child = layout.child(behavior);
            Slot visits = layout.slot(Lifetime.MIND);
            return (agent, context) -> {
                if (!child.isRunning(context)) {
                    visits.set(context, visits.get(context) + 1);
                }
                return visits.get(context) % n == 0 ? child.run(context) : Status.FAILURE;
            };
        });
    }

    public static void main(String[] arguments) {
        Brain<String> brain =
                Brain.of("parrot", String.class, everyNth(3, perform("squawk", words -> System.out.println(words))));
        Mind<String> mind = brain.spawn("Pieces of eight!", 1);
        System.out.println(mind.tick(1));
        System.out.println(mind.tick(1));

        Mind<String> loaded = brain.spawn("Pieces of eight!", 1);
        loaded.load(mind.save());
        System.out.println(loaded.tick(1));
    }
}
