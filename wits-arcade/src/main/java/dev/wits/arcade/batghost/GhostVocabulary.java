package dev.wits.arcade.batghost;

import dev.wits.arcade.Role;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.nav.Direction;
import org.jspecify.annotations.Nullable;

/** The names by which brain files reach the {@link Ghost}. The player's keys are just one more value. */
final class GhostVocabulary {
    static final Role<Ghost> ROLE = Role.of("ghost", GhostVocabulary::create, "bat-ghost", "ghost");

    private static final Key<Direction> DRIFT = Key.of("drift", Direction.class);
    private static final double WHIMS_PER_SECOND = 1.5;

    private GhostVocabulary() {}

    private static Vocabulary<Ghost> create() {
        return Vocabulary.of(Ghost.class)
                .declare(DRIFT)
                .describe("drift", "The direction of its present whim.")
                .number("bat distance", ghost -> ghost.distanceTo(ghost.bat.x(), ghost.bat.y()))
                .describe("bat distance", "In cells.")
                .value("a whim", GhostVocabulary::drift)
                .describe("a whim", "A direction, or none, which changes now and then.")
                .value("the keys", Ghost::input)
                .describe("the keys", "The direction of the keys that are held. Empty with none.")
                .value("away from the bat", Ghost::awayFromBat)
                .describe("away from the bat", "The direction that leads away from the bat.")
                .actuator("glide", Direction.class, Ghost::steer)
                .describe("glide", "Floats in the direction that it hears, such as 'NORTH'.");
    }

    /** Heading for a random point, and not in a random direction, keeps the ghost off the edges. */
    private static @Nullable Direction drift(Ghost ghost, Context context) {
        if (context.chance(WHIMS_PER_SECOND * context.delta())) {
            Direction whim = ghost.towards(context.random(0, BatGhost.WIDTH), context.random(0, BatGhost.HEIGHT));
            context.set(DRIFT, context.chance(0.4) ? null : whim);
        }
        return context.get(DRIFT);
    }
}
