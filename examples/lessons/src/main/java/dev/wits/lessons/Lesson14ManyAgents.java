package dev.wits.lessons;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Mind;
import dev.wits.core.Scheduler;
import java.util.List;

/**
 * A scheduler ticks many minds, the distant ones less often, and carries events between them.
 *
 * <pre>
 * 119 thoughts, alarmed: true
 * 8 thoughts, alarmed: true
 * </pre>
 */
public final class Lesson14ManyAgents {
    private Lesson14ManyAgents() {}

    static final class Sentry {
        int thoughts;
        boolean alarmed;
    }

    static final Event<Void> ALARM = Event.of("alarm");

    static final Behavior<Sentry> WATCH = machine("watch", m -> {
        m.state("calm", keepDoing("think", sentry -> sentry.thoughts++)).on(ALARM, "alarmed");
        m.state("alarmed").onEnter(sentry -> sentry.alarmed = true);
    });

    public static void main(String[] arguments) {
        Brain<Sentry> brain = Brain.of("sentry", Sentry.class, WATCH);
        Mind<Sentry> near = brain.spawn(new Sentry(), 1);
        Mind<Sentry> far = brain.spawn(new Sentry(), 2);

        Scheduler<Sentry> scheduler = new Scheduler<>();
        for (Mind<Sentry> mind : List.of(near, far)) {
            scheduler.add(mind);
            scheduler.join(mind, "sentries");
        }
        scheduler.setRate(far, 4);
        scheduler.toGroup("sentries").after(2).send(ALARM);
        for (int frame = 0; frame < 180; frame++) {
            scheduler.tick(1 / 60.0);
        }

        for (Mind<? extends Sentry> mind : scheduler.minds()) {
            System.out.println(mind.agent().thoughts + " thoughts, alarmed: " + mind.agent().alarmed);
        }
    }
}
