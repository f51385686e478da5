package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Role;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach a {@link Raider}. */
final class RaiderVocabulary {
    static final Role<Raider> ROLE = Role.of("raider", RaiderVocabulary::create, "woodcutters", "raider");

    private RaiderVocabulary() {}

    private static Vocabulary<Raider> create() {
        Vocabulary<Raider> words = Vocabulary.of(Raider.class)
                .condition("set out", raider -> raider.isHere)
                .describe("set out", "A raid has brought it into the village.")
                .condition("beaten", Raider::isBeaten)
                .describe("beaten", "It has no courage left, and villagers leave it alone.")
                .number("courage", raider -> raider.courage)
                .describe("courage", "4 at the start of a raid. Each blow takes one.")
                .effect("steal a log", Raider::steal)
                .describe("steal a log", "Takes a log from the woodpile, if there is one.")
                .effect("lose heart", raider -> raider.courage = 0)
                .describe("lose heart", "Makes it beaten.")
                .effect("vanish", Raider::vanish)
                .describe("vanish", "Leaves the village until the next raid.");
        Errands.addPlace(words, "the woodpile", raider -> Village.PILE, Errands.NEAR);
        Errands.addPlace(words, "the edge", raider -> raider.entry, Errands.NEAR);
        return Errands.addFighting(words);
    }
}
