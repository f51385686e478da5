package dev.wits.lessons;

import static dev.wits.core.Behaviors.machine;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.History;
import dev.wits.core.Mind;

/**
 * A state may hold a whole machine. One outer transition then covers every inner state, and history leads back.
 *
 * <pre>
 * knead, since 1.0 s, because it is the initial state
 *   in work, since 1.0 s, because it is the initial state
 * bake, since 2.0 s, because knead had lasted 1 s
 *   in work, since 1.0 s, because it is the initial state
 * run, since 3.0 s, because fire became true
 * bake, since 4.0 s, because it was current when baking was left
 *   in work, since 4.0 s, because all clear became true
 * </pre>
 */
public final class Lesson03Hierarchy {
    private Lesson03Hierarchy() {}

    static final class Baker {
        boolean fire;
    }

    static final Behavior<Baker> BAKING = machine("baking", m -> {
        m.state("knead").after(1, "bake");
        m.state("bake").after(5, "knead");
    });

    static final Behavior<Baker> DAY = machine("day", m -> {
        m.state("work", BAKING).when("fire", baker -> baker.fire, "run");
        m.state("run").when("all clear", baker -> !baker.fire, History.shallow("work"));
    });

    public static void main(String[] arguments) {
        Baker baker = new Baker();
        Mind<Baker> mind = Brain.of("baker", Baker.class, DAY).spawn(baker, 1);
        for (int second = 1; second <= 4; second++) {
            baker.fire = second == 3;
            mind.tick(1);
            System.out.println(mind.explain());
        }
    }
}
