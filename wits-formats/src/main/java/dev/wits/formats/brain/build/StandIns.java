package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import org.jspecify.annotations.Nullable;

/** Plays the game's part when a file is checked, drawn or tried without one. */
public interface StandIns {
    /** Returns a leaf that may run for several ticks. */
    Behavior<Object> leaf(String name);

    /** Answers a condition, or notes that an effect was called. */
    boolean ask(String name, Context context);

    /** Returns a number or value, or null if none was given. */
    @Nullable
    Object value(String name);
}
