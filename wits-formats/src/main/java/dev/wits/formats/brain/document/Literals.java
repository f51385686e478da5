package dev.wits.formats.brain.document;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes the numbers and truth values of brain files, the same in every locale. */
public final class Literals {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern HEXADECIMAL = Pattern.compile("0[xX][0-9a-fA-F]{1,15}");

    /** Matches a number, without the possessive quantifiers that JSON Schema lacks. */
    public static final String NUMBER = (DECIMAL.pattern() + "|" + HEXADECIMAL.pattern()).replaceAll("([+*])\\+", "$1");

    private static final Pattern OCTAL = Pattern.compile("0o[0-7]{1,20}");
    private static final Pattern INFINITY = Pattern.compile("[-+]?\\.(?:inf|Inf|INF)");
    private static final Pattern UNUSABLE = Pattern.compile("\\.(?:nan|NaN|NAN)|0x\\p{XDigit}++|0o[0-7]++|" + DECIMAL);
    private static final double LARGEST_WHOLE = 1e15;

    private Literals() {}

    /** Reads a finite number, or gives null. */
    public static @Nullable Double number(String text) {
        String bare = strip(text);
        if (HEXADECIMAL.matcher(bare).matches()) {
            return (double) Long.parseLong(bare.substring(2), 16);
        }
        if (OCTAL.matcher(bare).matches()) {
            return (double) Long.parseLong(bare.substring(2), 8);
        }
        if (!DECIMAL.matcher(bare).matches()) {
            return null;
        }
        double number = Double.parseDouble(bare);
        return Double.isFinite(number) ? number : null;
    }

    /** Reads a finite number, or YAML's {@code .inf} or {@code -.inf}, or gives null. */
    public static @Nullable Double numberOrInfinity(String text) {
        if (INFINITY.matcher(text).matches()) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return number(text);
    }

    /** Reads true or false in the spellings that YAML and BehaviorTree.CPP share, or gives null. */
    public static @Nullable Boolean truth(String text) {
        return switch (strip(text)) {
            case "true", "True", "TRUE" -> true;
            case "false", "False", "FALSE" -> false;
            default -> null;
        };
    }

    /** Tells whether a text is one of the words that Wits' own format also takes for true and false. */
    public static boolean isYesOrNo(String text) {
        return text.equalsIgnoreCase("yes") || text.equalsIgnoreCase("no");
    }

    /** Reads a text as a Double or a Boolean if it is one, and as itself otherwise. */
    public static Object of(String text) {
        Double number = number(text);
        if (number != null) {
            return number;
        }
        Boolean truth = truth(text);
        return truth != null ? truth : text;
    }

    /** Tells whether YAML reads a text without quotes as a number. */
    public static boolean looksNumeric(String text) {
        return numberOrInfinity(text) != null || UNUSABLE.matcher(text).matches();
    }

    /** Reads a scalar, which stays text if it was quoted. Throws at a number of YAML's that no brain can hold. */
    public static Object of(Scalar scalar) {
        String text = scalar.verbatim().text();
        if (scalar.quoted()) {
            return text;
        }
        Double number = numberOrInfinity(text);
        if (number == null && looksNumeric(text)) {
            throw scalar.place().fault("a brain cannot hold this number", "write another, or put text in quotes");
        }
        return number != null ? number : of(text);
    }

    /** Words a range to follow "a number", with a space in front; one without ends has no words. */
    public static String range(double min, double max) {
        if (Double.isInfinite(min)) {
            return Double.isInfinite(max) ? "" : " up to " + text(max);
        }
        return " from " + text(min) + (Double.isInfinite(max) ? " up" : " to " + text(max));
    }

    /** Writes a value as scripts see it: a whole number has no decimal point, and a huge or tiny one has an exponent. */
    public static String text(Object value) {
        if (value instanceof Double number && number == Math.rint(number) && Math.abs(number) < LARGEST_WHOLE) {
            return Numbers.plain(number);
        }
        return value instanceof Enum<?> constant ? constant.name() : value.toString();
    }
}
