package dev.wits.arcade.sweep;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Spells finite numbers the same way in every locale, with no exponent. */
final class Numbers {
    private Numbers() {}

    static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    static String rounded(double value, int decimals) {
        return scaled(value, decimals).stripTrailingZeros().toPlainString();
    }

    static String fixed(double value, int decimals) {
        return scaled(value, decimals).toPlainString();
    }

    private static BigDecimal scaled(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
