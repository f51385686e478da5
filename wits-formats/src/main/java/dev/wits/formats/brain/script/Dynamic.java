package dev.wits.formats.brain.script;

import dev.wits.core.Context;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.wording.Wording;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An expression whose value is converted as it is needed. A value that will not convert is a located fault. It is a
 * record because the JVM takes a record's fields for constants, and so inlines the source in a compiled brain.
 *
 * @param name what messages call the source
 */
public record Dynamic(Place place, String name, ValueType type, Source source) implements Expression {
    /** Yields the value. */
    @FunctionalInterface
    public interface Source {
        /** Returns the value, or null for none. */
        @Nullable
        Object get(Object agent, Context context);
    }

    /** Returns a fixed value. */
    public static Expression constant(Place place, Object value) {
        if (value instanceof Double number) {
            return new Terms.Constant(number);
        }
        if (value instanceof Boolean truth) {
            boolean fixed = truth;
            return (Logical) (agent, context) -> fixed;
        }
        return new Dynamic(place, value.toString(), ValueType.TEXT, new Fixed(value));
    }

    private record Fixed(Object value) implements Source {
        @Override
        public Object get(Object agent, Context context) {
            return value;
        }
    }

    /** Returns the text that an expression always is, or null. */
    static @Nullable String fixedText(Expression expression) {
        return expression instanceof Dynamic dynamic
                        && dynamic.source instanceof Fixed fixed
                        && fixed.value instanceof String text
                ? text
                : null;
    }

    /** Returns an expression's numbers and truth values as BehaviorTree.CPP writes them, given which are reals. */
    public static Expression asCppText(Expression source, Predicate<Context> real, Place place) {
        return new Dynamic(place, "the text", ValueType.TEXT, (agent, context) -> {
            Object value = source.value(agent, context);
            return value == null ? null : CppNumbers.text(value, real.test(context));
        });
    }

    /** Converts a value to a number, or gives null. */
    public static @Nullable Double toNumber(Object value) {
        if (value instanceof Double number) {
            return number;
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        Object read = value instanceof String text ? Literals.of(text) : value;
        return read instanceof Boolean truth
                ? Double.valueOf(truth ? 1 : 0)
                : read instanceof Double number ? number : null;
    }

    /** Words the reading of an entry that holds nothing. */
    public static RuntimeException unset(Place place, String name) {
        return place.fault(
                Wording.quote(name) + " has no value yet",
                "set it before this point, or have the game supply it (wits try takes --set NAME=VALUE)");
    }

    static RuntimeException noNumber(Place place, Object value) {
        return place.fault(
                "a number is needed here, and the value is " + Wording.quote(Literals.text(value)), "give a number");
    }

    @Override
    public @Nullable Object value(Object agent, Context context) {
        return source.get(agent, context);
    }

    @Override
    public double number(Object agent, Context context) {
        Object value = value(agent, context);
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value == null) {
            throw unset(place, name);
        }
        Double number = toNumber(value);
        if (number == null) {
            throw noNumber(place, value);
        }
        return number;
    }

    /** An entry is true when it holds something other than false, 0 or the empty text. */
    @Override
    public boolean truth(Object agent, Context context) {
        Object value = value(agent, context);
        return value instanceof Boolean truth ? truth : isTrue(value);
    }

    private static boolean isTrue(@Nullable Object value) {
        if (value instanceof Number number) {
            return number.doubleValue() != 0;
        }
        Double number = value == null ? null : toNumber(value);
        return number != null ? number != 0 : value != null && !value.equals("");
    }
}
