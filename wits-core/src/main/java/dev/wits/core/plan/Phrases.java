package dev.wits.core.plan;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** How plans spell values, in every locale and process alike. */
final class Phrases {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Phrases() {}

    /** Names end up in paths and so in saves, where an identity hash would not do. */
    static String nameOf(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        String text = String.valueOf(value);
        return value != null && text.endsWith("@" + Integer.toHexString(value.hashCode())) ? "goal" : text;
    }

    static String number(double value) {
        if (Double.isNaN(value) || Double.isInfinite(value)) {
            return String.valueOf(value);
        }
        if (value == 0 || Math.abs(value) >= 100) {
            return String.valueOf(Math.round(value));
        }
        return BigDecimal.valueOf(value)
                .round(THREE_DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }
}
