package dev.wits.core.internal;

import dev.wits.core.Amount;
import dev.wits.core.Declaration;
import dev.wits.core.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what a node is given into the plain data of {@code NodeInfo.settings()}. */
public final class Settings {
    /** Far above any real setting; it stops a list that contains itself. */
    private static final int DEEPEST = 16;

    private Settings() {}

    /** Returns an immutable copy, or null if there is anything in the value but plain data. */
    public static @Nullable Object plain(@Nullable Object value) {
        return plain(value, 0);
    }

    private static @Nullable Object plain(@Nullable Object value, int depth) {
        if (value instanceof String || value instanceof Boolean) {
            return value;
        } else if (value instanceof Number number) {
            return number.doubleValue();
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Amount amount) {
            return of(amount);
        } else if (value instanceof Collection<?> items && depth < DEEPEST) {
            List<@Nullable Object> list = new ArrayList<>();
            items.forEach(item -> list.add(plain(item, depth + 1)));
            return list.contains(null) ? null : Collections.unmodifiableList(list);
        } else if (value instanceof Map<?, ?> entries && depth < DEEPEST) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            entries.forEach((key, item) -> map.put(Words.nameOf(key), plain(item, depth + 1)));
            return map.containsValue(null) ? null : Collections.unmodifiableMap(map);
        }
        return null;
    }

    private static Object of(Amount amount) {
        if (amount instanceof Amounts.Checked checked) {
            return of(checked.amount());
        } else if (amount instanceof Amounts.Fixed fixed) {
            return fixed.value();
        } else if (amount instanceof Amounts.Drawn drawn) {
            return Map.of("between", List.of(drawn.low(), drawn.high()));
        } else if (amount instanceof Declaration named) {
            return Map.of(named instanceof Trait ? "trait" : "key", named.name());
        }
        return Map.of("computed", String.valueOf(Amounts.describe(amount, "")));
    }

    /** The detail of a custom node that words none of its own: {@code every 3, target player}. */
    public static String inWords(Map<?, ?> settings) {
        List<String> parts = new ArrayList<>();
        settings.forEach((name, value) -> parts.add(name + " " + valueInWords(value)));
        return String.join(", ", parts);
    }

    private static String valueInWords(@Nullable Object value) {
        if (value instanceof List<?> items) {
            List<String> parts = new ArrayList<>();
            items.forEach(item -> parts.add(valueInWords(item)));
            return "[" + String.join(", ", parts) + "]";
        } else if (value instanceof Map<?, ?> entries) {
            return "(" + inWords(entries) + ")";
        }
        return value instanceof Double number ? Words.number(number) : String.valueOf(value);
    }
}
