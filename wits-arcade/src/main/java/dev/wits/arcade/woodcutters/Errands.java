package dev.wits.arcade.woodcutters;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.when;

import dev.wits.core.Behavior;
import dev.wits.motion.Navigator;
import java.util.function.Function;

/** Behaviours that walk somewhere to do something, for villagers and raiders alike. */
final class Errands {
    static final double NEAR = 0.7;

    static final Behavior<Person> FIGHT = forever(priority(
            when("foe in reach", person -> person.foeWithin(Person.REACH) != null, keepDoing("strike", Person::strike)),
            Navigator.goTo(
                    "close in",
                    Person::navigator,
                    (person, context) -> person.quarry().x(),
                    (person, context) -> person.quarry().y(),
                    trip -> trip.within(1))));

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
     * left the person. The walk aims a little closer than it needs to, and so only ever ends by failing.
     */
    static <P extends Person> Behavior<P> at(
            String place, Function<P, Spot> spot, double reach, Behavior<? super P> work) {
        return priority(
                when("at " + place, person -> spot.apply(person).distanceFrom(person.body) < reach, work),
                walkTo(place, spot, reach - 0.15));
    }
}
