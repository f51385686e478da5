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
                .describe("speed", "A share of the player's speed.")
                .declare(GhostLeaves.LOOKAHEAD)
                .describe("lookahead", "How many cells ahead of the player, or behind him, to aim.")
                .declare(GhostLeaves.COURAGE)
                .describe("courage", "The pill stops holding when it has this many seconds left.")
                .declare(GhostLeaves.WANDER_CELL)
                .describe("wander cell", "The random cell that the ghost is making for.")
                .leaf(GhostLeaves.LEAVE_HOME)
                .describe("leave home", "Makes for the way out. Succeeds once the ghost is out.")
                .leaf(GhostLeaves.GO_HOME)
                .describe("go home", "Takes an eaten ghost home. Succeeds once it is back.")
                .leaf(GhostLeaves.CHASE)
                .describe("chase", "Chases in the way that is this ghost's habit.")
                .leaf(GhostLeaves.EVADE)
                .describe("evade", "Runs from the player.")
                .leaf(GhostLeaves.TO_PLAYER)
                .describe("to the player", "Goes straight for the player.")
                .leaf(GhostLeaves.AHEAD)
                .describe("ahead of the player", "Aims ahead of the player, to cut him off.")
                .leaf(GhostLeaves.BEHIND)
                .describe("behind the player", "Aims behind the player.")
                .leaf(GhostLeaves.WANDER)
                .describe("to a random cell", "Goes to one random cell after another.")
                .condition("eaten", Ghost::isEaten)
                .describe("eaten", "It has been eaten, and is not home yet.")
                .condition("at home", Ghost::isAtHome)
                .describe("at home", "It has yet to come out.")
                .condition("out", Ghost::isOut)
                .describe("out", "It is in the maze, and not eaten.")
                .condition("edible", Ghost::isEdible)
                .describe("edible", "The player can eat it now.")
                .condition("pill holds", GhostLeaves::pillHolds)
                .describe("pill holds", "A pill has more seconds left than the ghost has courage.")
                .number("distance", Ghost::stepsToPlayer)
                .describe("distance", "The walk to the player, in cells.")
                .number("pill time", ghost -> ghost.board.pillSeconds())
                .describe("pill time", "The seconds that the pill has left, or 0.")
                .number("fear", GhostLeaves::fear)
                .describe("fear", "From 0 to 1. It fades as the pill runs out, and with distance.")
                .value("a random cell", GhostLeaves::wanderLayer)
                .describe("a random cell", "An aim for a layer to emit: a cell to wander to.")
                .value("the habitual target", GhostLeaves::byHabit)
                .describe("the habitual target", "An aim: where this ghost's habit has it chase.")
                .value("away from the player", GhostLeaves::awayFromPlayer)
                .describe("away from the player", "An aim: as far from the player as can be.")
                .value("the way out", GhostLeaves::leaveHomeLayer)
                .describe("the way out", "An aim: the door. It is empty unless the ghost is at home.")
                .value("the way home", GhostLeaves::goHomeLayer)
                .describe("the way home", "An aim: home. It is empty unless the ghost is eaten.")
                .actuator("steer", Aim.class, GhostLeaves::steer)
                .describe("steer", "Walks towards the aim that it hears.");
    }
}
