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
                .leaf(keepDoing("evade the nearest", Crew::retreat))
                .condition("fired", Crew::hasJustFired)
                .condition("loaded", crew -> crew.tank.reloading == 0)
                .number("danger", Crew::danger)
                .number("distance", crew -> crew.tank.distanceTo(crew.threat))
                .number("armor", crew -> crew.tank.armor)
                .number("target armor", crew -> crew.target.armor);
    }
}
