package dev.wits.formats.brain.btcpp;

import dev.wits.core.Key;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.build.Bindings;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Names;
import dev.wits.formats.brain.script.Variable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One tree's blackboard. Remapping is settled while the brain is built: each key comes down to one key of the mind's
 * memory, under its own name on the top blackboard and under the subtree's path elsewhere.
 */
final class Blackboard implements Names, Bindings {
    private final BuildContext build;
    private final @Nullable Blackboard parent;
    private final String prefix;
    private final boolean sharesAll;
    private final Map<String, Variable> locals = new HashMap<>();
    private final Map<String, String> links = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();

    /** Makes the top blackboard, which is the mind's memory. */
    Blackboard(BuildContext build) {
        this(build, null, "", false);
    }

    private Blackboard(BuildContext build, @Nullable Blackboard parent, String prefix, boolean sharesAll) {
        this.build = build;
        this.parent = parent;
        this.prefix = prefix;
        this.sharesAll = sharesAll;
    }

    Blackboard forSubtree(String name, boolean autoremap) {
        int use = uses.merge(name, 1, Integer::sum);
        return new Blackboard(build, this, prefix + name + (use == 1 ? "" : "#" + use) + "/", autoremap);
    }

    void link(String inner, String outer) {
        links.put(inner, outer);
    }

    void preset(String key, Object value) {
        locals.put(key, new Variable(Key.of(prefix + key, Object.class), value, false));
    }

    /** Returns the key that a port's text refers to, or null if the text is a literal. */
    static @Nullable String keyIn(String port, String text) {
        String bare = text.strip();
        if (bare.equals("{=}") || bare.equals("=")) {
            return port;
        }
        int start = bare.startsWith("${") ? 2 : bare.startsWith("{") ? 1 : 0;
        String key = start > 0 && bare.endsWith("}") ? bare.substring(start, bare.length() - 1) : "";
        // JSON in a port is a literal.
        return key.isBlank() || key.equals("@") || key.contains("\"") ? null : key;
    }

    Variable entry(String key) {
        String outer = topName(key);
        if (outer != null) {
            return build.scope.entry(outer);
        }
        String above = above(key);
        return parent != null && above != null
                ? parent.entry(above)
                : locals.computeIfAbsent(key, unused -> new Variable(Key.of(prefix + key, Object.class), null, false));
    }

    /** Returns a key's name on the top blackboard, or null if it belongs to a subtree. */
    private @Nullable String topName(String key) {
        if (key.startsWith("@") && !key.substring(1).isBlank()) {
            return key.substring(1);
        }
        String above = above(key);
        return parent == null ? key : above == null ? null : parent.topName(above);
    }

    private @Nullable String above(String key) {
        if (locals.containsKey(key)) {
            return null;
        }
        return links.containsKey(key) ? links.get(key) : sharesAll && !key.startsWith("_") ? key : null;
    }

    /** The game's constants are seen from every tree, and its other values as entries of the top blackboard. */
    private Expression reader(String key, Place place) {
        build.charge(place, 1 + prefix.length() / 64);
        String outer = build.scope.constant(key) != null ? key : topName(key);
        Expression games = outer == null ? null : build.scope.gameValue(outer, place);
        return games != null ? games : entry(key).reader(place);
    }

    @Override
    public boolean isKnown(String name) {
        return false;
    }

    @Override
    public Expression read(String name, Place place, ValueType wanted) {
        Expression reader = reader(name, place);
        if (reader.type() != ValueType.ANY) {
            return reader;
        }
        // In a trial, a value from the command line also serves where the game would have registered a constant.
        Object given = build.givenValue(name);
        return new Dynamic(place, name, ValueType.ANY, (agent, context) -> {
            Object value = reader.value(agent, context);
            if (value == null && given == null) {
                throw Dynamic.unset(place, name);
            }
            return value != null ? value : given;
        });
    }

    @Override
    public @Nullable Variable write(String name, Place place) {
        String outer = topName(name);
        if (outer != null && build.scope.gameValue(outer, place) != null) {
            build.libraryProblems.error(
                    place, "the game works out " + Wording.quote(outer) + ", so it cannot be set", "use another key");
            return null;
        }
        return entry(name);
    }

    @Override
    public @Nullable Expression reference(String port, Value value) {
        String key = value instanceof Scalar scalar ? keyIn(port, scalar.text()) : null;
        if (key == null) {
            return null;
        }
        entry(key).nameInPort();
        return reader(key, value.place());
    }

    /** Version 3 lets an output port name its key without braces. */
    @Override
    public @Nullable Variable destination(String port, Value value) {
        if (!(value instanceof Scalar scalar) || scalar.text().isBlank()) {
            build.libraryProblems.error(
                    value.place(), Wording.quote(port) + " must name an entry", "write \"{key}\", in quotes");
            return null;
        }
        String key = keyIn(port, scalar.text());
        return write(key != null ? key : scalar.text(), value.place());
    }
}
