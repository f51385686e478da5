package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.CppNumbers;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.wording.Wording;
import org.jspecify.annotations.Nullable;

/** How a built-in node reads a value as its port's type. {@code Long} stands for the library's unsigned integer. */
final class Reading {
    private static final long UNSIGNED = 0xFFFF_FFFFL;

    private Reading() {}

    /** Returns what the library would read, or null where it would read nothing. */
    static @Nullable Object exactly(Class<?> type, Object value, int version) {
        if (type.isInstance(value)) {
            return value;
        }
        if (type == Result.class) {
            Result result = Result.named(Literals.text(value));
            return result == Result.SKIPPED && version == 3 ? null : result;
        }
        if (value instanceof String text) {
            if (type == Boolean.class || type == Double.class) {
                return type == Boolean.class ? (Object) truth(text) : (Object) CppNumbers.leadingReal(text);
            }
            Long whole = CppNumbers.leadingWhole(text);
            // Version 3 wraps a negative number round, which makes -1 a wait of seven weeks.
            return whole == null ? null : whole(type, type == Long.class && version == 3 ? whole & UNSIGNED : whole);
        }
        Double number = Dynamic.toNumber(value);
        if (number == null || type == Double.class) {
            return number;
        }
        if (type == Boolean.class) {
            return (number == 0 || number == 1) ? Boolean.valueOf(number == 1) : null;
        }
        return number == Math.rint(number) ? whole(type, number.longValue()) : null;
    }

    /** Reads as the library would, or else as Wits' own ports do, or else throws a located fault. */
    static <T> T leniently(Class<T> type, Object value, int version, String owner, Place place) {
        Object read = type == String.class ? null : exactly(type, value, version);
        T converted = read != null ? type.cast(read) : Conversion.to(type, value, owner, place);
        if (converted instanceof Long unsigned && unsigned < 0) {
            throw place.fault(Wording.quote(owner) + " cannot be negative", "write 0 or more");
        }
        return converted;
    }

    static @Nullable Boolean truth(String text) {
        if (text.equals("0") || text.equals("1")) {
            return text.equals("1");
        }
        return text.equals(strip(text)) ? Literals.truth(text) : null;
    }

    private static @Nullable Object whole(Class<?> type, long number) {
        if (type == Integer.class) {
            return number == (int) number ? Integer.valueOf((int) number) : null;
        }
        return number;
    }
}
