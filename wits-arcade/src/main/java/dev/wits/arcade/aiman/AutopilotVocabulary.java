package dev.wits.arcade.aiman;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.arcade.Role;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach the {@link Autopilot}. */
final class AutopilotVocabulary {
    static final Role<Autopilot> ROLE = Role.of("player", AutopilotVocabulary::create, "ai-man", "autopilot");

    private AutopilotVocabulary() {}

    private static Vocabulary<Autopilot> create() {
        return Vocabulary.of(Autopilot.class)
                .declare(Autopilot.CAUTION)
                .leaf(keepDoing("escape", Autopilot::escape))
                .leaf(keepDoing("hunt", Autopilot::hunt))
                .leaf(keepDoing("take the pill", Autopilot::takePill))
                .leaf(keepDoing("graze", Autopilot::graze))
                .condition("cornered", Autopilot::isCornered)
                .condition("prey in reach", Autopilot::hasPrey)
                .condition("chased near a pill", Autopilot::wantsPill)
                .number("distance", Autopilot::stepsToGhost)
                .number("pill time", Autopilot::pillSeconds);
    }
}
