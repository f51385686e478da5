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
                .condition("beaten", Raider::isBeaten)
                .number("courage", raider -> raider.courage)
                .effect("steal a log", Raider::steal)
                .effect("lose heart", raider -> raider.courage = 0)
                .effect("vanish", Raider::vanish);
        Errands.addPlace(words, "the woodpile", raider -> Village.PILE, Errands.NEAR);
        Errands.addPlace(words, "the edge", raider -> raider.entry, Errands.NEAR);
        return Errands.addFighting(words);
    }
}
