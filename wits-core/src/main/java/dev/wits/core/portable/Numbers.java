package dev.wits.core.portable;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Spells numbers alike in every locale: with a full stop, no grouping, no exponent and no negative zero. Halves round
 * away from zero. The rest are {@code NaN}, {@code Infinity} and {@code -Infinity}. Safe on any thread.
 */
public final class Numbers {
    private Numbers() {}

    /** Returns the digits that read back as the same value: {@code 2}, {@code 0.1}, {@code 15000000}. */
    public static String plain(double value) {
        return Double.isFinite(value) ? trimmed(BigDecimal.valueOf(value)) : Double.toString(value);
    }

    /** Returns at most so many decimals, 0 or more: {@code rounded(2.5, 2)} is {@code 2.5}. */
    public static String rounded(double value, int decimals) {
        return rounded(value, decimals, RoundingMode.HALF_UP);
    }

    /** Returns at most so many decimals, 0 or more, rounded in another way. */
    public static String rounded(double value, int decimals, RoundingMode mode) {
        return Double.isFinite(value)
                ? trimmed(BigDecimal.valueOf(value).setScale(decimals, mode))
                : Double.toString(value);
    }

    /** Returns exactly so many decimals, 0 or more: {@code fixed(2.5, 2)} is {@code 2.50}. */
    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : Double.toString(value);
    }

    /** Returns at most so many significant digits, 1 or more: {@code significant(1234.5, 3)} is {@code 1230}. */
    public static String significant(double value, int digits) {
        return Double.isFinite(value)
                ? trimmed(BigDecimal.valueOf(value).round(new MathContext(digits)))
                : Double.toString(value);
    }

    private static String trimmed(BigDecimal number) {
        // Android strips no zeros from zero itself.
        return number.signum() == 0 ? "0" : number.stripTrailingZeros().toPlainString();
    }
}
