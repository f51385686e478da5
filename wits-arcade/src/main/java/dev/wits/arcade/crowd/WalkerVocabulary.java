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
                .describe(
                        "space", "The gap, in cells, that a walker likes round it. At 0 it takes no notice of others.")
                .declare(PATIENCE)
                .describe("patience", "The seconds that it stands in a jam before it is held up.")
                .leaf(keepDoing("follow the field", (walker, context) -> walker.walk(context.get(SPACE))))
                .describe("follow the field", "Heads for its gate.")
                .leaf(keepDoing("squeeze past", (walker, context) -> walker.squeeze(context.get(SPACE))))
                .describe("squeeze past", "Pushes on through others.")
                .leaf(keepDoing("make way", (walker, context) -> walker.makeWay(context.get(SPACE))))
                .describe("make way", "Stands, and gives room to others.")
                .effect("take heart", Walker::takeHeart)
                .describe("take heart", "Forgets how long it has been held up.")
                .condition("at the gate", Walker::isAtGate)
                .describe("at the gate", "It has got there. It leaves when its brain then succeeds.")
                .condition("cut off", Walker::isCutOff)
                .describe("cut off", "Shut doors leave it no way to its gate.")
                .condition("held up", (walker, context) -> walker.isHeldUp(context.get(PATIENCE)))
                .describe("held up", "It has stood for longer than its patience.")
                .condition("through", (walker, context) -> context.hasElapsed(0.2) && walker.isThrough())
                .describe("through", "After 0.2 s in its state, it is moving freely.");
    }
}
