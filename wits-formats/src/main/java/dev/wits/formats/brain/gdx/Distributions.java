package dev.wits.formats.brain.gdx;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Amount;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The random distributions of gdx-ai, such as {@code uniform,1,3}, drawn from the mind's own stream. */
public final class Distributions {
    private static final List<String> KINDS = List.of("constant", "uniform", "triangular", "gaussian");
    private static final List<String> FORMS = List.of(
            "constant,value",
            "uniform,[low,]high",
            "triangular,high or triangular,low,high[,mode]",
            "gaussian,mean,deviation");

    private static final Pattern HEXADECIMAL =
            Pattern.compile("[-+]?0[xX](?:\\p{XDigit}++\\.?\\p{XDigit}*+|\\.\\p{XDigit}++)[pP][-+]?\\d++[fFdD]?");

    /** The largest whole number up to which a double holds every one. */
    private static final double EXACT = 0x1p53;

    private static final int MOST_WORDS = 4;

    private Distributions() {}

    /** Respells a real number as only Java's parser allows it, with a type's letter or in hexadecimal. */
    public static String plain(String word) {
        if (HEXADECIMAL.matcher(word).matches()) {
            return Double.toString(Double.parseDouble(word));
        }
        String unlettered = word.replaceFirst("(?<=[\\d.])[fFdD]$", "");
        return Literals.number(word) == null && Literals.number(unlettered) != null ? unlettered : word;
    }

    /** Reads a number or a distribution, of whole numbers or of reals, or throws a located fault. */
    public static Amount parse(Scalar value, boolean whole) {
        String text = Literals.numberOrInfinity(value.text()) != null ? "constant," + value.text() : value.text();
        List<String> words = Arrays.stream(text.split("[,\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS + 1)
                .collect(toList());
        int kind = words.isEmpty() ? -1 : KINDS.indexOf(words.get(0));
        if (kind < 0) {
            throw value.place()
                    .fault(
                            Wording.quote(value.text()) + " is neither a number nor a distribution",
                            Wording.choose(words.isEmpty() ? "" : words.get(0), KINDS) + ", or put a name in braces");
        }
        double[] numbers = new double[words.size() - 1];
        for (int i = 0; i < numbers.length; i++) {
            String word = words.get(i + 1);
            Double number = kind == 0 && !whole ? constant(word) : Literals.number(plain(word));
            boolean mode = kind == 2 && i == 2;
            if (number == null
                    || (kind != 0 && Math.abs(number) > Float.MAX_VALUE)
                    || (whole && Math.abs(number) > EXACT)
                    || (whole && !mode && number != Math.rint(number))) {
                throw value.place()
                        .fault(
                                Wording.quote(words.get(i + 1)) + " does not fit here",
                                whole ? "write a whole number" : "write a number");
            }
            numbers[i] = number;
        }
        Amount draw = switch (words.get(0) + numbers.length) {
            case "constant1" -> Amount.of(numbers[0]);
            case "uniform1" -> uniform(0, numbers[0], whole);
            case "uniform2" -> uniform(numbers[0], numbers[1], whole);
            case "triangular1" -> triangular(value, -numbers[0], numbers[0], 0, whole);
            case "triangular2" -> triangular(value, numbers[0], numbers[1], (numbers[0] + numbers[1]) / 2, whole);
            case "triangular3" -> triangular(value, numbers[0], numbers[1], numbers[2], whole);
            case "gaussian2" -> gaussian(value, numbers[0], numbers[1], whole);
            default ->
                throw value.place()
                        .fault(Wording.quote(text) + " has the wrong count of numbers", "write " + FORMS.get(kind));
        };
        return kind == 0 ? draw : Amount.described(String.join(",", words), draw);
    }

    /** Java spells an infinity as a word, and YAML as {@code .inf}. */
    private static @Nullable Double constant(String word) {
        return Literals.numberOrInfinity(
                word.matches("[-+]?Infinity") ? word.replace("Infinity", ".inf") : plain(word));
    }

    private static Amount uniform(double first, double second, boolean whole) {
        double low = Math.min(first, second);
        double high = Math.max(first, second);
        return whole ? context -> low + Math.floor(context.random() * (high - low + 1)) : Amount.between(low, high);
    }

    private static Amount triangular(Scalar value, double low, double high, double mode, boolean whole) {
        if (mode < low || mode > high) {
            throw value.place().fault("these numbers are out of order", "keep low <= mode <= high");
        }
        double width = high - low;
        return context -> {
            double share = context.random();
            double drawn = share * width <= mode - low
                    ? low + Math.sqrt(share * width * (mode - low))
                    : high - Math.sqrt((1 - share) * width * (high - mode));
            return whole ? Math.floor(drawn + 0.5) : drawn;
        };
    }

    private static Amount gaussian(Scalar value, double mean, double deviation, boolean whole) {
        if (whole) {
            throw value.place().fault("a gaussian distribution gives no whole numbers", "use uniform or triangular");
        }
        // The Box-Muller transform.
        return context -> mean
                + deviation
                        * Math.sqrt(-2 * StrictMath.log(1 - context.random()))
                        * StrictMath.cos(2 * Math.PI * context.random());
    }
}
