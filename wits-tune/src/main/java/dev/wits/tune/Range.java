package dev.wits.tune;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.wording.Wording;
import java.math.BigDecimal;

/**
 * The values that a search may give a trait: {@code min}, and each step above it, up to {@code max}. Immutable.
 *
 * @param step above 0, and no more than the range
 */
public record Range(String trait, double min, double max, double step) {
    private static final double MOST_STEPS = 1e12;

    /** Refuses an empty range, or a step that does not fit it, with an {@link IllegalArgumentException}. */
    public Range {
        if (!(min < max) || Double.isInfinite(max - min)) {
            throw new IllegalArgumentException("the trait " + Wording.quote(trait) + " cannot range from "
                    + Numbers.plain(min) + " to " + Numbers.plain(max) + "; give a lower number and then a higher one");
        }
        if (!(step >= (max - min) / MOST_STEPS && step <= (max - min) * (1 + 1e-9))) {
            throw new IllegalArgumentException("the trait " + Wording.quote(trait) + " cannot go in steps of "
                    + Numbers.plain(step) + "; give a step above 0 and up to " + Numbers.significant(max - min, 12));
        }
    }

    /** Takes as its step the power of ten that gives from 1,000 to 10,000 values, so that they are short to write. */
    static Range of(String trait, double min, double max) {
        int exponent = (int) Math.floor(StrictMath.log10(max - min) + 1e-9) - 3;
        return new Range(trait, min, max, Double.parseDouble("1e" + exponent));
    }

    /** Returns the allowed value nearest to a place from 0 to 1. Decimal arithmetic keeps 0.1 + 0.2 at 0.3. */
    double valueAt(double place) {
        double steps = (max - min) / step;
        long count = Math.min(Math.round(place * steps), (long) (steps + 1e-6));
        BigDecimal value =
                BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(count)).add(BigDecimal.valueOf(min));
        return Math.min(max, value.doubleValue());
    }

    double placeOf(double value) {
        return (value - min) / (max - min);
    }

    @Override
    public String toString() {
        return trait + "=" + Numbers.plain(min) + ".." + Numbers.plain(max) + ":" + Numbers.plain(step);
    }
}
