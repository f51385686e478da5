package dev.wits.tune;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.Wording;
import java.math.BigDecimal;

/**
 * The values that a search may give a trait: {@code low}, and each step above it, up to {@code high}. Immutable.
 *
 * @param step above 0, and no more than the range
 */
public record Range(String trait, double low, double high, double step) {
    private static final double MOST_STEPS = 1e12;

    /** Refuses an empty range, or a step that does not fit it, with an {@link IllegalArgumentException}. */
    public Range {
        if (!(low < high) || Double.isInfinite(high - low)) {
            throw new IllegalArgumentException(
                    "the trait " + Wording.quote(trait) + " cannot range from " + Numbers.plain(low) + " to "
                            + Numbers.plain(high) + "; give a lower number and then a higher one");
        }
        if (!(step >= (high - low) / MOST_STEPS && step <= (high - low) * (1 + 1e-9))) {
            throw new IllegalArgumentException("the trait " + Wording.quote(trait) + " cannot go in steps of "
                    + Numbers.plain(step) + "; give a step above 0 and up to " + Numbers.significant(high - low, 12));
        }
    }

    /** Takes as its step the power of ten that gives from 1,000 to 10,000 values, so that they are short to write. */
    static Range of(String trait, double low, double high) {
        int exponent = (int) Math.floor(StrictMath.log10(high - low) + 1e-9) - 3;
        return new Range(trait, low, high, Double.parseDouble("1e" + exponent));
    }

    /** Returns the allowed value nearest to a place from 0 to 1. Decimal arithmetic keeps 0.1 + 0.2 at 0.3. */
    double valueAt(double place) {
        double steps = (high - low) / step;
        long count = Math.min(Math.round(place * steps), (long) (steps + 1e-6));
        BigDecimal value =
                BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(count)).add(BigDecimal.valueOf(low));
        return Math.min(high, value.doubleValue());
    }

    double placeOf(double value) {
        return (value - low) / (high - low);
    }

    @Override
    public String toString() {
        return trait + "=" + Numbers.plain(low) + ".." + Numbers.plain(high) + ":" + Numbers.plain(step);
    }
}
