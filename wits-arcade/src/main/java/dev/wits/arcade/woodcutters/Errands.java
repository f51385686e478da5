package dev.wits.arcade.woodcutters;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.motion.Navigator;
import java.util.function.Function;

/** The words for walking somewhere and for fighting, which villagers and raiders share. */
final class Errands {
    static final double NEAR = 0.5;
    static final double ARMS_LENGTH = 1;

    private Errands() {}

    static <P extends Person> Vocabulary<P> addFighting(Vocabulary<P> words) {
        return words.condition(
                        "foe in reach", (person, context) -> person.foeWithin(reach(ARMS_LENGTH, context)) != null)
                .describe("foe in reach", "A foe is near enough to strike.")
                .number("foe distance", Person::foeDistance)
                .describe("foe distance", "To the nearest foe, in cells. Infinite with none.")
                .leaf(keepDoing("strike", Person::strike))
                .describe("strike", "Swings at a foe who is in reach.")
                .leaf(closeIn())
                .describe("close in", "Walks up to the nearest foe.");
    }

    /** Adds the leaf "walk to" a place, and the condition "at" it. */
    static <P extends Person> void addPlace(Vocabulary<P> words, String place, Function<P, Spot> spot, double within) {
        words.leaf(walkTo(place, spot, within))
                .describe("walk to " + place, "Walks to " + place + ", and succeeds there.")
                .condition(
                        "at " + place,
                        (person, context) -> spot.apply(person).distanceFrom(person.body) < reach(within, context))
                .describe("at " + place, "Near enough to " + place + " to work there.");
    }

    private static Behavior<Person> closeIn() {
        return Navigator.goToBody("close in", Person::navigator, Person::quarry, trip -> trip.within(ARMS_LENGTH));
    }

    private static <P extends Person> Behavior<P> walkTo(String place, Function<P, Spot> spot, double within) {
        return Navigator.goTo(
                "walk to " + place,
                Person::navigator,
                (person, context) -> spot.apply(person).x(),
                (person, context) -> spot.apply(person).y(),
                trip -> trip.within(within));
    }

    /**
     * Work starts just before the walk would end, so that a walk only ever ends by failing. Once it has started it allows
     * more, or every nudge from a neighbour would break it off.
     */
    private static double reach(double within, Context context) {
        return within + (context.elapsed() > 0 ? 0.6 : 0.1);
    }
}
