package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Amount;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Variable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** In Wits' own format, and in gdx-ai's, a port's value is an expression if it stands in braces. */
public record WitsBindings(BuildContext build) implements Bindings {
    @Override
    public @Nullable Expression reference(String port, Value value) {
        Scalar inside = inBraces(value);
        return inside == null ? null : build.scope.expression(inside, ValueType.ANY);
    }

    @Override
    public @Nullable Variable destination(String port, Value value) {
        Scalar name = value instanceof Scalar bare && inBraces(value) == null ? bare : inBraces(value);
        if (name == null) {
            build.problems.error(value.place(), "expected the name of something in memory", "write {name}");
            return null;
        }
        return build.scope.settable(strip(name.text()), name.place());
    }

    /** A port takes the words and units that the format's own settings do. */
    @Override
    public Scalar respelt(Scalar fixed, Class<?> type) {
        String text = strip(fixed.text());
        if (type == Boolean.class && Type.Flag.WORDS.contains(text.toLowerCase(Locale.ROOT))) {
            return new Scalar(
                    fixed.place(), String.valueOf(text.equalsIgnoreCase("yes") || text.equalsIgnoreCase("true")));
        }
        Double seconds =
                type == Double.class || type == Float.class || type == Amount.class ? Scope.seconds(text) : null;
        return seconds == null ? fixed : new Scalar(fixed.place(), seconds.toString());
    }

    /** YAML reads unquoted braces as a mapping of one key with no value. */
    static @Nullable Scalar inBraces(Value value) {
        return value instanceof Fields mapping
                        && mapping.fields().size() == 1
                        && mapping.fields().get(0).value().isBlank()
                ? mapping.fields().get(0).key()
                : quoted(value);
    }

    private static @Nullable Scalar quoted(Value value) {
        if (value instanceof Scalar scalar && scalar.text().matches("(?s)\\{[^{}:]+\\}")) {
            String text = scalar.text();
            String formula = scalar.formula();
            return new Scalar(
                    scalar.place().within(text, 1),
                    text.substring(1, text.length() - 1),
                    false,
                    formula.substring(1, formula.length() - 1));
        }
        return null;
    }
}
