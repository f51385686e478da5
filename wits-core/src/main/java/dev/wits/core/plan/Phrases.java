package dev.wits.core.plan;

import dev.wits.core.portable.Numbers;
import org.jspecify.annotations.Nullable;

/** How plans spell values, in every locale and process alike. */
final class Phrases {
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
        return Math.abs(value) >= 100 ? Numbers.rounded(value, 0) : Numbers.significant(value, 3);
    }
}
