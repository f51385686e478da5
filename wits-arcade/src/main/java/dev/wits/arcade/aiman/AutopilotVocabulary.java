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
                .describe("caution", "How many steps he wants to stay ahead of any ghost.")
                .leaf(keepDoing("escape", Autopilot::escape))
                .describe("escape", "Takes the way with the most room.")
                .leaf(keepDoing("hunt", Autopilot::hunt))
                .describe("hunt", "Goes after the nearest ghost that he can catch, if there is one.")
                .leaf(keepDoing("take the pill", Autopilot::takePill))
                .describe("take the pill", "Makes for the nearest power pill in view.")
                .leaf(keepDoing("graze", Autopilot::graze))
                .describe("graze", "Eats the nearest pellet that is safe to reach.")
                .condition("cornered", Autopilot::isCornered)
                .describe("cornered", "No way is safe.")
                .condition("prey in reach", Autopilot::hasPrey)
                .describe("prey in reach", "He can catch a ghost before the pill wears off.")
                .condition("chased near a pill", Autopilot::wantsPill)
                .describe("chased near a pill", "A ghost is within 6 steps, and a pill within 8.")
                .number("distance", Autopilot::stepsToGhost)
                .describe("distance", "The walk from the nearest dangerous ghost, in cells.")
                .number("pill time", Autopilot::pillSeconds)
                .describe("pill time", "The seconds that the pill has left, or 0.");
    }
}
