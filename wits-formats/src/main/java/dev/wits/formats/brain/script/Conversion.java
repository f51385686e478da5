package dev.wits.formats.brain.script;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.tactics.Notice;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts between text, numbers, truth values, points and enum constants. */
public final class Conversion {
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d++");

    private Conversion() {}

    /** Returns a value as the given type, or throws a located fault that names its owner. */
    public static <T> T to(Class<T> type, Object value, String owner, Place place) {
        Object converted = type.isInstance(value) ? value : convert(type, value);
        if (converted != null) {
            return type.cast(converted);
        }
        String text = Literals.text(value);
        throw place.fault(Wording.quote(owner) + " cannot be " + Wording.quote(text), cure(type, text));
    }

    private static @Nullable Object convert(Class<?> type, Object value) {
        if (type == String.class) {
            return Literals.text(value);
        }
        if (type == Point.class) {
            return value instanceof String text
                    ? PointTexts.parse(text)
                    : value instanceof Notice notice ? notice.place() : null;
        }
        if (type.isEnum()) {
            List<?> named = Arrays.stream(type.getEnumConstants())
                    .filter(constant -> Literals.text(constant).equalsIgnoreCase(strip(Literals.text(value))))
                    .collect(toList());
            return named.isEmpty() ? null : named.get(0);
        }
        if (type == Boolean.class) {
            Double number = Dynamic.toNumber(value);
            return (number != null && (number == 0 || number == 1)) ? Boolean.valueOf(number == 1) : null;
        }
        // A double cannot hold every long.
        if (type == Long.class
                && value instanceof String text
                && WHOLE.matcher(text).matches()) {
            return CppNumbers.leadingWhole(text);
        }
        Double number = value instanceof String text ? Literals.numberOrInfinity(text) : Dynamic.toNumber(value);
        return number == null || type == Double.class ? number : narrow(type, number);
    }

    private static @Nullable Object narrow(Class<?> type, double number) {
        if (type == Float.class) {
            return Float.isInfinite((float) number) && Double.isFinite(number) ? null : Float.valueOf((float) number);
        }
        if (type == Integer.class && number == (int) number) {
            return (int) number;
        }
        boolean fits = type == Long.class && number == Math.rint(number) && Math.abs(number) < 0x1p63;
        return fits ? Long.valueOf((long) number) : null;
    }

    private static String cure(Class<?> type, String given) {
        if (type.isEnum()) {
            return Wording.choose(
                    given,
                    Arrays.stream(type.getEnumConstants()).map(Literals::text).collect(toList()));
        }
        if (type == Integer.class || type == Long.class) {
            Double number = Literals.number(given);
            boolean tooLarge = number != null && number == Math.rint(number);
            return tooLarge ? "give a whole number nearer to 0" : "give a whole number";
        }
        if (type == Point.class) {
            return "give a point such as \"3.5, 4\", or the name of one in braces";
        }
        if (type == Boolean.class) {
            return "give true or false";
        }
        return Number.class.isAssignableFrom(type)
                ? "give a number"
                : "name a key that holds a " + type.getSimpleName();
    }
}
