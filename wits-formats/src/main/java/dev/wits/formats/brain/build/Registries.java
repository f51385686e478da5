package dev.wits.formats.brain.build;

import dev.wits.formats.brain.Vocabulary;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets this module's other packages at the contents of a vocabulary, which has no public method for that. */
public final class Registries {
    private static @Nullable Function<Vocabulary<?>, GameRegistry> opener;

    private Registries() {}

    /** Called as the class {@link Vocabulary} is initialised, and so before anyone has one. */
    public static void openWith(Function<Vocabulary<?>, GameRegistry> function) {
        opener = function;
    }

    /** Returns a vocabulary's contents. */
    public static GameRegistry of(Vocabulary<?> vocabulary) {
        return Objects.requireNonNull(opener).apply(vocabulary);
    }
}
