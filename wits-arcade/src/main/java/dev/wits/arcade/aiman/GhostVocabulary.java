package dev.wits.arcade.aiman;

import dev.wits.arcade.Role;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach the {@link GhostLeaves}. */
final class GhostVocabulary {
    static final Role<Ghost> ROLE = Role.of(
                    "ghost", GhostVocabulary::create, "ai-man", "fsm", "hfsm", "stack", "fuzzy", "tree", "subsumption")
            .offering(GhostLeaves.RANGE, "How many cells away the player counts as near.");

    private GhostVocabulary() {}

    private static Vocabulary<Ghost> create() {
        return Vocabulary.of(Ghost.class)
                .declare(GhostLeaves.SPEED)
                .declare(GhostLeaves.LOOKAHEAD)
                .declare(GhostLeaves.COURAGE)
                .declare(GhostLeaves.WANDER_CELL)
                .leaf(GhostLeaves.LEAVE_HOME)
                .leaf(GhostLeaves.GO_HOME)
                .leaf(GhostLeaves.CHASE)
                .leaf(GhostLeaves.EVADE)
                .leaf(GhostLeaves.TO_PLAYER)
                .leaf(GhostLeaves.AHEAD)
                .leaf(GhostLeaves.BEHIND)
                .leaf(GhostLeaves.WANDER)
                .condition("eaten", Ghost::isEaten)
                .condition("at home", Ghost::isAtHome)
                .condition("out", Ghost::isOut)
                .condition("edible", Ghost::isEdible)
                .condition("pill holds", GhostLeaves::pillHolds)
                .number("distance", Ghost::stepsToPlayer)
                .number("pill time", ghost -> ghost.board.pillSeconds())
                .number("fear", GhostLeaves::fear)
                .value("a random cell", GhostLeaves::wanderLayer)
                .value("the habitual target", GhostLeaves::byHabit)
                .value("away from the player", GhostLeaves::awayFromPlayer)
                .value("the way out", GhostLeaves::leaveHomeLayer)
                .value("the way home", GhostLeaves::goHomeLayer)
                .actuator("steer", Aim.class, GhostLeaves::steer);
    }
}
