package dev.wits.formats.brain.names;

import dev.wits.core.Declaration;
import dev.wits.formats.brain.MotionWords;
import dev.wits.formats.brain.TacticsWords;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.Registries;
import dev.wits.formats.brain.names.Names.Offered;
import dev.wits.motion.Point;
import dev.wits.motion.crowd.Formation;
import dev.wits.tactics.Perception;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Wits' own words for motion and tactics, for an agent that does not exist. They can be built, but never ticked. */
public final class Library {
    /** The game's own levels and traits come from its names. The usual ones could clash with its shared keys. */
    private static final Perception NO_LEVELS = Perception.NONE.level("(a level)", 1);

    private Library() {}

    /** Made when it is first wanted. */
    private static final class Plain {
        static final GameRegistry WORDS =
                Registries.of(addTactics(motion(Offered.NOTHING), Offered.NOTHING, List.of(), Perception.STANDARD));
    }

    /** Returns the words as they are for a game that offers them no names. */
    public static GameRegistry plain() {
        return Plain.WORDS;
    }

    /** Returns the nodes. The two sets are made apart, as a game with no words for motion may use their names for keys. */
    static Map<String, GameRegistry.Entry> nodes(Offered offered, List<Declaration> shared) {
        Map<String, GameRegistry.Entry> nodes =
                new HashMap<>(Registries.of(motion(offered)).nodes());
        nodes.putAll(Registries.of(addTactics(Vocabulary.of(Object.class), offered, shared, NO_LEVELS))
                .nodes());
        return nodes;
    }

    private static Vocabulary<Object> motion(Offered offered) {
        Vocabulary<Object> words = Vocabulary.of(Object.class);
        MotionWords.addTo(words, Library::absent);
        MotionWords.addOrdersTo(
                words,
                Library::absent,
                offered.formations().stream()
                        .map(name -> Formation.of(name, (index, count) -> Point.of(index, 0)))
                        .toArray(Formation[]::new));
        return words;
    }

    private static Vocabulary<Object> addTactics(
            Vocabulary<Object> words, Offered offered, List<Declaration> shared, Perception perception) {
        TacticsWords.addGroupsTo(words, Library::absent);
        TacticsWords.addTo(words, Library::absent, names -> {
            names.perception(perception)
                    .navigator(Library::absent)
                    .influence(offered.maps().toArray(new String[0]))
                    .shared(shared.toArray(new Declaration[0]));
            offered.scorers().forEach(name -> names.scorer(name, (agent, context, spot) -> 0));
            offered.places().forEach(name -> names.places(name, Library::absent));
        });
        return words;
    }

    @SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"}) // It serves as a function to any type.
    private static <T> T absent(Object agent) {
        throw new IllegalStateException("This brain was made without its game, so it cannot be ticked. Use a dry run.");
    }
}
