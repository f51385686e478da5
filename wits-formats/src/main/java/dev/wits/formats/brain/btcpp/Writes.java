package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.core.Context;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What SetBlackboard and UnsetBlackboard do. In version 4, a key in braces names the entry that holds the key. */
final class Writes {
    private Writes() {}

    static BiPredicate<Object, Context> set(Ports ports, Place place) {
        boolean old = ports.keys.board().version == 3;
        BiFunction<Object, Context, @Nullable Variable> target = target(ports, old);
        Input value = old ? ports.text("value", "") : ports.textOrBraces("value", "");
        return (agent, context) -> {
            Variable entry = target.apply(agent, context);
            Object given = old ? value.present(agent, context) : value.get(agent, context);
            if (given != null && entry != null) {
                boolean real = given instanceof String
                        ? entry.numberType().isReal(context)
                        : value.isReal().test(context);
                entry.assign(context, given, place);
                entry.numberType().set(context, real);
            }
            return given != null;
        };
    }

    private static BiFunction<Object, Context, @Nullable Variable> target(Ports ports, boolean old) {
        Input key = ports.required("output_key", String.class);
        if (old || key.reference() == null) {
            Variable entry = ports.entry("output_key");
            return (agent, context) -> entry;
        }
        Keys keys = ports.keys;
        return (agent, context) -> {
            String name = named(key, agent, context);
            String cause = keys.whyReadOnly(name, key.place());
            if (cause != null) {
                throw key.place().fault(cause, "use another key");
            }
            return keys.board().find(name);
        };
    }

    /** The library removes an entry only from the tree's own blackboard, and follows no remapping. */
    static BiPredicate<Object, Context> unset(Ports ports, Place place) {
        Blackboard board = ports.keys.board();
        Input key = ports.required("key", String.class);
        if (!(key.fixed() instanceof String name)) {
            board.mayRemove(null);
            return (agent, context) -> {
                String held = named(key, agent, context);
                return remove(board.owns(held) ? board.find(held) : null, context, place);
            };
        }
        if (!board.owns(name)) {
            ports.warn(
                    key.place(),
                    "this removes nothing, as " + Wording.quote(name) + " is not this tree's own key",
                    "unset it in the tree that holds it, by its plain name");
        }
        board.mayRemove(name);
        Variable entry = board.owns(name) ? ports.keys.write(name, key.place()) : null;
        return (agent, context) -> remove(entry, context, place);
    }

    private static boolean remove(@Nullable Variable entry, Context context, Place place) {
        if (entry != null) {
            entry.set(context, null, place);
        }
        return true;
    }

    private static String named(Input key, Object agent, Context context) {
        Object held = key.reference() == null ? key.present(agent, context) : key.get(agent, context);
        String name = held == null ? "" : key.text(held, context);
        if (isBlank(name)) {
            throw key.place()
                    .fault(
                            "in version 4 these braces mean the entry whose name " + Wording.quote(key.name())
                                    + " holds, and it holds none",
                            "to mean " + Wording.quote(key.name()) + " itself, leave them out");
        }
        return name;
    }
}
