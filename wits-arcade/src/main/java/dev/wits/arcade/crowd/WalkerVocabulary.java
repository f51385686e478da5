package dev.wits.arcade.crowd;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.arcade.Role;
import dev.wits.core.Trait;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach a {@link Walker}. The whole crowd shares a brain; each walker has its own mind. */
final class WalkerVocabulary {
    static final Role<Walker> ROLE = Role.of("walker", WalkerVocabulary::create, "crowd", "fsm");

    private static final Trait SPACE = Trait.of("space", 0.4).between(0, 2);
    private static final Trait PATIENCE = Trait.of("patience", 3).between(0.5, 60);

    private WalkerVocabulary() {}

    private static Vocabulary<Walker> create() {
        return Vocabulary.of(Walker.class)
                .declare(SPACE)
                .declare(PATIENCE)
                .leaf(keepDoing("follow the field", (walker, context) -> walker.walk(context.get(SPACE))))
                .leaf(keepDoing("squeeze past", (walker, context) -> walker.squeeze(context.get(SPACE))))
                .leaf(keepDoing("make way", (walker, context) -> walker.makeWay(context.get(SPACE))))
                .effect("take heart", Walker::takeHeart)
                .condition("at the gate", Walker::isAtGate)
                .condition("cut off", Walker::isCutOff)
                .condition("held up", (walker, context) -> walker.isHeldUp(context.get(PATIENCE)))
                .condition("through", (walker, context) -> context.hasElapsed(0.2) && walker.isThrough());
    }
}
