package dev.wits.formats.brain.btcpp;

import dev.wits.core.Context;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import org.jspecify.annotations.Nullable;

/**
 * A built-in node's port: a value fixed in the file and already converted, or a reference to the blackboard.
 *
 * @param name what messages call it: the port, or the entry that it refers to
 */
record Input(
        String name,
        Place place,
        @Nullable Object fixed,
        @Nullable Expression reference) {
    @Nullable
    Object get(Object agent, Context context) {
        return reference == null ? fixed : reference.value(agent, context);
    }

    <T> T as(Class<T> type, Object agent, Context context) {
        Object value = get(agent, context);
        if (value == null) {
            throw Dynamic.unset(place, name);
        }
        return Conversion.to(type, value, name, place);
    }

    int whole(Object agent, Context context) {
        return as(Integer.class, agent, context);
    }

    boolean flag(Object agent, Context context) {
        return as(Boolean.class, agent, context);
    }

    Result result(Object agent, Context context) {
        Result result = as(Result.class, agent, context);
        if (result == Result.IDLE) {
            throw place.fault("a node cannot return IDLE", "write SUCCESS, FAILURE, RUNNING or SKIPPED");
        }
        return result;
    }
}
