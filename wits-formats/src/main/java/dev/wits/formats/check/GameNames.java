package dev.wits.formats.check;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.Registries;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.names.Inventory;
import dev.wits.formats.brain.names.Names;
import dev.wits.formats.brain.names.NamesReader;
import dev.wits.formats.brain.names.NamesWriter;
import dev.wits.formats.brain.names.Understudy;
import dev.wits.formats.brain.schema.BrainSchema;
import dev.wits.formats.wording.Wording;
import java.util.function.Predicate;

/**
 * A game's {@link Vocabulary} without its code: every name, with its ports, types and description. With it, tools
 * {@linkplain BrainFile#withNames check} and complete brain files where the game is not at hand. Immutable, and safe on any
 * thread.
 */
public final class GameNames {
    final Names names;

    private GameNames(Names names) {
        this.names = names;
    }

    /**
     * Takes the names that a vocabulary has now. To learn how a node reads its ports, this calls its factory a few times
     * with made-up settings, and drops what that returns or throws. No behaviour is ticked.
     */
    public static GameNames of(Vocabulary<?> vocabulary) {
        String json = NamesWriter.write(Inventory.of(Registries.of(vocabulary)));
        // Read back, so that a test in Java and the command have the very same names.
        return read(Source.ofText("the game's names", json));
    }

    /**
     * Reads what {@link #toJson} wrote. No class that it names is loaded.
     *
     * @throws FormatException with every fault found, each at its line and column
     */
    public static GameNames read(Source file) {
        Names names = NamesReader.read(file);
        try {
            GameRegistry unused = Understudy.of(names, new ScriptedGame(), false);
        } catch (IllegalArgumentException impossible) {
            throw file.problem(0, 0, "no game can have these names: " + Wording.reason(impossible), "");
        }
        return new GameNames(names);
    }

    /** Tells whether the game has a word of some sorts. */
    boolean has(String name, Predicate<Sort> sorts) {
        return names.words().stream().anyMatch(word -> word.name().equals(name) && sorts.test(word.sort()));
    }

    /** Returns the text of a names file, for {@code --names}. The same vocabulary always gives the same text. */
    public String toJson() {
        return NamesWriter.write(names);
    }

    /** Returns a JSON Schema, of draft 7, with which a text editor completes and checks this game's brain files. */
    public String toSchema() {
        return BrainSchema.text(names);
    }
}
