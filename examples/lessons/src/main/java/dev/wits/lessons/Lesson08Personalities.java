package dev.wits.lessons;

import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Trait;

/**
 * Traits make agents with one brain differ. Memory holds what each has learnt, and events bring news.
 *
 * <pre>
 * 1.0 s: the terrier barks at the postman
 * 4.0 s: the hound barks at the postman
 * </pre>
 */
public final class Lesson08Personalities {
    private Lesson08Personalities() {}

    record Dog(String name) {}

    static final Trait PATIENCE = Trait.of("patience", 3).between(0, 10);
    static final Key<String> VISITOR = Key.of("visitor", String.class);
    static final Event<String> KNOCK = Event.of("knock", String.class);

    static final Behavior<Dog> WATCH = sequence(
            waitFor(KNOCK, VISITOR),
            waitFor(PATIENCE),
            perform(
                    "bark",
                    (dog, context) -> System.out.println(
                            context.now() + " s: " + dog.name() + " barks at " + context.get(VISITOR))));

    public static void main(String[] arguments) {
        Brain<Dog> brain = Brain.of("dog", Dog.class, WATCH);
        Mind<Dog> calm = brain.spawn(new Dog("the hound"), 1);
        Mind<Dog> jumpy = brain.spawn(new Dog("the terrier"), 2);
        jumpy.set(PATIENCE, 0);
        calm.send(KNOCK, "the postman");
        jumpy.send(KNOCK, "the postman");
        for (int second = 1; second <= 4; second++) {
            calm.tick(1);
            jumpy.tick(1);
        }
    }
}
