package dev.wits.formats.brain.script;

import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Expression.ValueType;
import org.jspecify.annotations.Nullable;

/** Says what the names in an expression stand for. Each method notes a fault itself, and gives something harmless. */
public interface Names {
    /** Tells whether a whole text is a name, so that one such as {@code low-health} is not taken for a sum. */
    boolean isKnown(String name);

    /** Finds a name that is read, given what its place in the expression wants of it. */
    Expression read(String name, Place place, ValueType wanted);

    /** Finds a name that is assigned to, or gives null. */
    @Nullable
    Variable write(String name, Place place);
}
