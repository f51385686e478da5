package dev.wits.formats.brain.build;

import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Variable;
import org.jspecify.annotations.Nullable;

/** How one format's ports refer to values that change. */
public interface Bindings {
    /** Returns what a port's value refers to, or null if it is fixed. */
    @Nullable
    Expression reference(String port, Value value);

    /** Returns the entry that a port's value names, or null after noting why it names none. */
    @Nullable
    Variable destination(String port, Value value);
}
