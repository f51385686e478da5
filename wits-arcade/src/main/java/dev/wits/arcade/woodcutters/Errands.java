package dev.wits.arcade.woodcutters;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.when;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.motion.Navigator;
import java.util.function.Function;

/** Behaviours that walk somewhere to do something, for villagers and raiders alike. */
final class Errands {
    static final double NEAR = 0.5;
    static final double ARMS_LENGTH = 1;

    static final Behavior<Person> FIGHT = forever(priority(
            when(
                    "foe in reach",
                    (person, context) -> person.foeWithin(reach(ARMS_LENGTH, context)) != null,
                    keepDoing("strike", Person::strike)),
            Navigator.goTo(
                    "close in",
                    Person::navigator,
                    (person, context) -> person.quarry().x(),
                    (person, context) -> person.quarry().y(),
                    trip -> trip.within(ARMS_LENGTH))));

    private Errands() {}

    static <P extends Person> Behavior<P> walkTo(String place, Function<P, Spot> spot, double within) {
        return Navigator.goTo(
                "walk to " + place,
                Person::navigator,
                (person, context) -> spot.apply(person).x(),
                (person, context) -> spot.apply(person).y(),
                trip -> trip.within(within));
    }

    /**
     * Does the work at the spot, and walks there whenever it is out of reach. So it makes no difference where a fight has
     * left the person.
     */
    static <P extends Person> Behavior<P> at(
            String place, Function<P, Spot> spot, double within, Behavior<? super P> work) {
        return priority(
                when(
                        "at " + place,
                        (person, context) -> spot.apply(person).distanceFrom(person.body) < reach(within, context),
                        work),
                walkTo(place, spot, within));
    }

    /**
     * Work starts just before the walk would end, so that a walk only ever ends by failing. Once it has started it allows
     * more, or every nudge from a neighbour would break it off.
     */
    private static double reach(double within, Context context) {
        return within + (context.elapsed() > 0 ? 0.6 : 0.1);
    }
}
