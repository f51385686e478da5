package dev.wits.formats.brain.build;

import dev.wits.core.Context;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.tactics.Notice;
import java.lang.invoke.MethodType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds, while a file is read, the values that no tick could convert. {@code Object} stands for an unknown class. */
public final class Fit {
    private static final Set<Class<?>> NUMBERS =
            Set.of(Double.class, Float.class, Integer.class, Long.class, Boolean.class);

    private Fit() {}

    /** An expression whose values are known to be of one class. */
    record Typed(Expression inner, ValueClass held) implements Expression {
        @Override
        public ValueType type() {
            return inner.type();
        }

        @Override
        public @Nullable Object value(Object agent, Context context) {
            return inner.value(agent, context);
        }

        @Override
        public double number(Object agent, Context context) {
            return inner.number(agent, context);
        }

        @Override
        public boolean truth(Object agent, Context context) {
            return inner.truth(agent, context);
        }
    }

    /** Returns the box of a primitive class, and any other class itself. */
    @SuppressWarnings("unchecked") // A primitive class has the type of its box.
    public static <T> Class<T> boxed(Class<T> type) {
        return (Class<T>) MethodType.methodType(type).wrap().returnType();
    }

    static ValueClass classOf(Expression expression) {
        return switch (expression.type()) {
            case NUMBER -> ValueClass.NUMBER;
            case TRUTH -> ValueClass.TRUTH;
            case TEXT -> ValueClass.TEXT;
            case ANY -> expression instanceof Typed typed ? typed.held() : ValueClass.ANY;
        };
    }

    /** Tells whether some value of one class can be converted to another. */
    static boolean isPossible(ValueClass from, ValueClass to) {
        if (to.is(String.class) || to.includes(from) || from.includes(to)) {
            return true;
        }
        if (from.is(Notice.class) && to.is(Point.class)) {
            return true;
        }
        boolean toNumber = NUMBERS.contains(to.held());
        if (from.is(String.class)) {
            return toNumber || to.isEnum() || to.is(Point.class);
        }
        return (toNumber && (NUMBERS.contains(from.held()) || from.isNumber()))
                || (to.isEnum() && from.isEnum())
                || (to.isInterface() && !from.isFinal())
                || (from.isInterface() && !to.isFinal());
    }

    /** Notes a value that can never go where the file sends it. The two phrases are subjects, such as "the port 'to'". */
    static void require(Problems problems, Place place, String source, ValueClass from, String target, ValueClass to) {
        if (!isPossible(from, to)) {
            problems.about(Basis.NAME)
                    .error(
                            place,
                            target + " takes " + phrase(to) + ", and " + source + " gives " + phrase(from),
                            "name one of the right type");
        }
    }

    private static String phrase(ValueClass type) {
        if (type.is(Boolean.class)) {
            return "true or false";
        }
        return type.is(String.class) ? "text" : NUMBERS.contains(type.held()) ? "a number" : "a " + type.simpleName();
    }

    static String name(Variable variable) {
        return Wording.quote(variable.storage().name());
    }
}
