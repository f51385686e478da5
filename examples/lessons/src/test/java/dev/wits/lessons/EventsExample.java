package dev.wits.lessons;

import static dev.wits.core.Behaviors.machine;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Scheduler;

/** The program that docs/events.md quotes. */
public final class EventsExample {
    private EventsExample() {}

    record Sentry(String name) {}

    static final Event<String> NOISE = Event.of("noise", String.class);
    static final Event<Void> ALL_CLEAR = Event.of("all clear");
    static final Key<String> WHERE = Key.of("where", String.class);

    static final Behavior<Sentry> WATCH = machine("watch", m -> {
        m.state("doze").on(NOISE.into(WHERE), "look");
        m.state("look")
                .onEnter((sentry, context) -> System.out.println(sentry.name() + " looks at the " + context.get(WHERE)))
                .on(ALL_CLEAR, "doze");
    });

    static final Brain<Sentry> BRAIN = Brain.of("sentry", Sentry.class, WATCH);

    public static void main(String[] arguments) {
        oneMind();
        twoMinds();
    }

    private static void oneMind() {
        Mind<Sentry> mind = BRAIN.spawn(new Sentry("Ada"), 1);
        mind.send(NOISE, "door");
        mind.send(NOISE, "window");
        System.out.println("Nothing has happened yet.");
        mind.tick(1);

        mind.send(ALL_CLEAR);
        mind.tick(1);
        mind.tick(1);
        System.out.println(mind.explain());
    }

    private static void twoMinds() {
        Scheduler<Sentry> scheduler = new Scheduler<>();
        for (String name : new String[] {"Bo", "Cy"}) {
            Mind<Sentry> mind = BRAIN.spawn(new Sentry(name), 1);
            scheduler.add(mind);
            scheduler.join(mind, "sentries");
        }
        scheduler.toGroup("sentries").after(2).send(NOISE, "gate");
        for (int second = 1; second <= 3; second++) {
            System.out.println("second " + second);
            scheduler.tick(1);
        }
    }
}
