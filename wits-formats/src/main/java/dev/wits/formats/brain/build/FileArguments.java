package dev.wits.formats.brain.build;

import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.formats.brain.Arguments;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the library's own words can ask beyond {@link Arguments}. Asking about a port that has no value throws a fault. */
public interface FileArguments extends Arguments {
    /** Returns a port's value as the file spells it, without any braces, and its place. */
    Scalar written(String port);

    /** Tells whether a port's value stands without braces. */
    boolean isFixed(String port);

    /** Warns if a port's fixed text is the name of something in memory, whose braces were probably forgotten. */
    void warnIfNamed(String port);

    /** Does as {@link #fixed(String, Class)}, for a class that may only be described. */
    Object fixed(String port, ValueClass type);

    /** Does as {@link #input(String, Class)}, for a class that may only be described. */
    Function<Context, @Nullable Object> input(String port, ValueClass type);

    /** Returns the class of a key's values or an event's payloads. */
    ValueClass classOf(Declaration declaration);

    /** Notes a name that any text would do for, such as a group's, so that two spellings of it draw a warning. */
    void noteFreeName(String port);

    /** Returns an event of the game's or the file's. An unknown one is noted as a fault. */
    Event<?> event(Scalar name);
}
