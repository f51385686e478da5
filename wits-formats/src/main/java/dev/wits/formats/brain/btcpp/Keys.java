package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Context;
import dev.wits.formats.brain.build.Bindings;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.CppNumbers;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Entries;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How a tree's ports and scripts name the entries of its blackboard, and the game's values among them. */
record Keys(BuildContext build, Blackboard board) implements Entries, Bindings {
    /** Returns the key that a port refers to, or null if its text is a literal. */
    @Nullable
    String keyIn(String port, Scalar value) {
        return value.text().equals("=") ? port : keyInBraces(port, value);
    }

    /** Does the same where a bare {@code =} is a literal. */
    @Nullable
    String keyInBraces(String port, Scalar value) {
        boolean old = board.version == 3;
        String bare = old ? value.text() : strip(value.text());
        int start = bare.startsWith("${") ? 2 : bare.startsWith("{") ? 1 : 0;
        String key = start > 0 && bare.endsWith("}") ? bare.substring(start, bare.length() - 1) : "";
        // JSON in a port is a literal.
        if (isBlank(key) || key.equals("@") || key.contains("\"")) {
            return null;
        }
        if (start == 2 && !old) {
            warn(value, Wording.quote(bare) + " is plain text in version 4", "to read an entry, leave out the $");
            return null;
        }
        if (old && (key.equals("=") || key.startsWith("@"))) {
            warn(
                    value,
                    Wording.quote(key) + " is a key like any other in version 3",
                    "if the tree is for version 4, add BTCPP_format=\"4\"");
        }
        return key.equals("=") && !old ? port : key;
    }

    /** The game's constants are seen from every tree, and its other values as entries of the top blackboard. */
    private @Nullable Expression games(String key, Place place) {
        build.charge(place, board.entryCost());
        String outer = constants().containsKey(key) ? key : board.topName(key);
        return outer == null ? null : build.scope.gameValue(outer, place);
    }

    /** Returns a reader of a key that a port names. */
    Expression reader(String key, Place place) {
        Expression games = games(key, place);
        Variable entry = board.entry(key);
        entry.nameInPort();
        return games != null ? games : entry.reader(place);
    }

    /** Returns why a key cannot be set, or null if it can. May be asked in a tick. */
    @Nullable
    String whyReadOnly(String key, Place place) {
        String outer = board.topName(key);
        return outer != null && build.scope.gameValue(outer, place) != null
                ? "the game works out " + Wording.quote(outer) + ", so it cannot be set"
                : null;
    }

    @Override
    public Map<String, Double> constants() {
        return build.scope.constants();
    }

    @Override
    public Predicate<Context> isReal(String name) {
        return whyReadOnly(name, build.document.place()) != null || constants().containsKey(name)
                ? context -> false
                : board.entry(name).numberType()::isReal;
    }

    @Override
    public boolean isKnown(String name) {
        return false;
    }

    @Override
    public Expression read(String name, Place place, ValueType wanted) {
        Expression games = games(name, place);
        Expression reader = games != null ? games : inScript(board.entry(name), place);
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
        String cause = whyReadOnly(name, place);
        if (cause != null) {
            build.libraryProblems.error(place, cause, "use another key");
            return null;
        }
        build.charge(place, board.entryCost());
        return board.entry(name);
    }

    @Override
    public @Nullable Expression reference(String port, Value value) {
        String key = value instanceof Scalar scalar ? keyIn(port, scalar) : null;
        return key == null ? null : typed(key, reader(key, value.place()), value.place());
    }

    @Override
    public @Nullable Expression referenceAs(Class<?> type, String port, Value value) {
        String key = value instanceof Scalar scalar ? keyIn(port, scalar) : null;
        if (key == null) {
            return null;
        }
        Expression reader = reader(key, value.place());
        board.entry(key).readAs(type);
        if (type != String.class && !type.isEnum()) {
            return typed(key, reader, value.place());
        }
        Predicate<Context> real = isReal(key);
        Map<Double, Object> numbered = numbered(type);
        return new Dynamic(value.place(), key, ValueType.ANY, (agent, context) -> {
            Object read = reader.value(agent, context);
            if (!(read instanceof Number number)) {
                return read;
            }
            return type.isEnum()
                    ? numbered.getOrDefault(number.doubleValue(), read)
                    : CppNumbers.text(read, real.test(context));
        });
    }

    /** Lets a port refuse, while the file is read, a key of the game's that it could never take. */
    private Expression typed(String key, Expression reader, Place place) {
        return whyReadOnly(key, place) == null && !constants().containsKey(key)
                ? build.scope.typed(reader, board.entry(key))
                : reader;
    }

    /** A script stores an enum's constant as the number that the game has registered under its name. */
    private Map<Double, Object> numbered(Class<?> type) {
        Map<Double, Object> numbered = new HashMap<>();
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            Double number = constants().get(Literals.text(constant));
            if (number != null) {
                numbered.putIfAbsent(number, constant);
            }
        }
        return numbered;
    }

    /** Version 3 lets an output port name its key without braces. */
    @Override
    public @Nullable Variable destination(String port, Value value) {
        if (!(value instanceof Scalar scalar) || isBlank(scalar.text())) {
            build.libraryProblems.error(
                    value.place(), Wording.quote(port) + " must name an entry", "write \"{key}\", in quotes");
            return null;
        }
        String key = keyIn(port, scalar);
        Variable entry = write(key != null ? key : scalar.text(), value.place());
        if (entry != null && key != null) {
            entry.nameInPort();
        }
        return entry;
    }

    private static Expression inScript(Variable entry, Place place) {
        return entry.isNumeric()
                ? entry.reader(place)
                : new Dynamic(place, entry.storage().name(), ValueType.ANY, (agent, context) -> entry.typed(context));
    }

    private void warn(Scalar value, String cause, String cure) {
        build.libraryProblems.warn(value.place(), cause, cure);
    }
}
