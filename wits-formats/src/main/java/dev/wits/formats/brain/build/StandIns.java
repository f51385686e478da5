package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the game's part when a file is checked, drawn, tried or tested without one. */
public interface StandIns {
    /** Returns a leaf that may run for several ticks. */
    Behavior<Object> leaf(String name);

    /** Returns a decorator or a control. */
    Behavior<Object> node(String name, List<Behavior<Object>> children);

    /** Returns one use of a file's part, which may be marked so that it can be found by the part's name. */
    default Behavior<Object> part(String name, Behavior<Object> use) {
        return use;
    }

    /** Answers a condition. */
    boolean ask(String name, Context context);

    /** Notes that an effect or an actuator was called. */
    void perform(String name, Context context);

    /** Returns a number or value as it is now, or null if none was given. */
    @Nullable
    Object value(String name);
}
