package dev.wits.arcade.tanks;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.arcade.Role;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach a {@link Crew}. Both sides have the same. */
final class CrewVocabulary {
    static final Role<Crew> HERO = role("hero", "fuzzy", "fsm");
    static final Role<Crew> RAIDER = role("raider", "raider");

    private CrewVocabulary() {}

    private static Role<Crew> role(String name, String... brains) {
        return Role.of(name, CrewVocabulary::create, "tanks", brains)
                .offering(Crew.CAUTION, "The distance of the nearest enemy at which the danger is one half.");
    }

    private static Vocabulary<Crew> create() {
        return Vocabulary.of(Crew.class)
                .leaf(keepDoing("fire on the weakest", Crew::attack))
                .describe("fire on the weakest", "Closes in on the weakest enemy in reach, and fires.")
                .leaf(keepDoing("evade the nearest", Crew::retreat))
                .describe("evade the nearest", "Gets away from the nearest enemy, towards open ground.")
                .condition("fired", Crew::hasJustFired)
                .describe("fired", "The gun went off in the last tick.")
                .condition("loaded", crew -> crew.tank.reloading == 0)
                .describe("loaded", "The gun is ready.")
                .number("danger", Crew::danger)
                .describe("danger", "From 0, with every enemy far off, to 1.")
                .number("distance", crew -> crew.tank.distanceTo(crew.threat))
                .describe("distance", "To the nearest enemy, in cells.")
                .number("armor", crew -> crew.tank.armor)
                .describe("armor", "The hits that it would take to destroy this tank.")
                .number("target armor", crew -> crew.target.armor)
                .describe("target armor", "The hits that it would take to destroy its target.");
    }
}
