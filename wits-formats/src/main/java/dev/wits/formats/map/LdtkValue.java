package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in an LDtk file, which knows its place and refuses to be read as another type.
 *
 * @param key its name in its object, or that of its list
 * @param content a map or a list of values, the text of a scalar, an {@code int[]}, or null for one that is null or missing
 */
record LdtkValue(
        Source source,
        int line,
        int column,
        String key,
        @Nullable Object content) {
    static final String SAVE_AGAIN = "open the project in LDtk and save it again";

    private static final double LARGEST_NUMBER = 1e9;

    boolean isAbsent() {
        return content == null;
    }

    boolean isObject() {
        return content instanceof Map<?, ?>;
    }

    boolean isList() {
        return content instanceof List<?>;
    }

    /** A member of this object, which may be absent. An absent object has only such members. */
    LdtkValue get(String member) {
        if (content instanceof Map<?, ?> members && members.get(member) instanceof LdtkValue value) {
            return value;
        } else if (!isObject() && !isAbsent()) {
            throw wrong("an object");
        }
        return new LdtkValue(source, line, column, member, null);
    }

    /** The items of this list. An absent one has none. */
    List<LdtkValue> items() {
        if (content instanceof List<?> items) {
            return items.stream().map(LdtkValue.class::cast).collect(toList());
        } else if (!isAbsent()) {
            throw wrong("a list");
        }
        return List.of();
    }

    /** The numbers of a list that was packed as it was read. An absent one has none. */
    int[] numbers() {
        if (content instanceof int[] numbers) {
            return numbers;
        } else if (!isAbsent()) {
            throw wrong("a list");
        }
        return new int[0];
    }

    String text() {
        if (content instanceof String text) {
            return text;
        }
        throw wrong("text");
    }

    String textOr(String absent) {
        return isAbsent() ? absent : text();
    }

    double number() {
        if (content instanceof String text
                && Limits.isDecimal(text.startsWith("-") ? text.substring(1) : text)
                && Math.abs(Double.parseDouble(text)) <= LARGEST_NUMBER) {
            return Double.parseDouble(text);
        }
        throw wrong("a number in range");
    }

    double numberOr(double absent) {
        return isAbsent() ? absent : number();
    }

    int whole(int least) {
        double number = number();
        if (number != Math.rint(number) || number < least) {
            throw wrong("a whole number from " + least + " up");
        }
        return (int) number;
    }

    /** One of the two numbers of a list such as {@code px}. */
    double coordinate(int axis) {
        if (items().size() != 2) {
            throw wrong("a list of two numbers");
        }
        return items().get(axis).number();
    }

    FormatException wrong(String wanted) {
        String found = content instanceof String text ? "is " + Wording.quote(text) + ", which is not " : "is not ";
        return problem(Wording.quote(key) + " " + (isAbsent() ? "is missing here" : found + wanted), SAVE_AGAIN);
    }

    FormatException problem(String cause, String cure) {
        return source.problem(line, column, cause, cure);
    }
}
