package dev.wits.core;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Spelling that is the same in every locale. */
final class Words {
    private Words() {}

    static String number(double value) {
        if (Double.isNaN(value) || Double.isInfinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_EVEN);
        return rounded.signum() == 0 ? "0" : rounded.stripTrailingZeros().toPlainString();
    }

    static String moment(long ticks) {
        return String.format(Locale.ROOT, "%.1f s", Clock.seconds(ticks));
    }

    static String list(Collection<String> names) {
        return names.isEmpty() ? "none" : String.join(", ", names);
    }

    /** The name of a state or task, which users give as an enum constant or a string. */
    static String nameOf(@Nullable Object key) {
        return key instanceof Enum<?> constant ? constant.name() : String.valueOf(key);
    }

    /** Interned, so that tables compare names by reference. */
    static String checkedName(@Nullable String name, String what) {
        if (name == null || name.trim().isEmpty()) {
            throw new IllegalArgumentException(what + " needs a name that is not blank.");
        }
        return name.intern();
    }

    /** FNV-1a over the characters, continuing from an earlier hash. Saves depend on it. */
    static long hash(long earlier, String text) {
        long hash = earlier ^ 0xCBF29CE484222325L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        }
        return hash;
    }
}
