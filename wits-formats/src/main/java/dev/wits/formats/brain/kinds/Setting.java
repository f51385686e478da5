package dev.wits.formats.brain.kinds;

import org.jspecify.annotations.Nullable;

/**
 * One key of a mapping in a brain file.
 *
 * @param otherwise what the reader takes when the key is left out, as a file would write it, or null
 * @param countsWhenBlank whether the key counts as given with nothing after it; usually that is as good as no key
 * @param description a sentence, for an editor's hover text and for the manual
 */
public record Setting<T extends Type>(
        String key, T type, boolean required, @Nullable String otherwise, boolean countsWhenBlank, String description) {
    static <T extends Type> Setting<T> optional(String key, T type, String description) {
        return new Setting<>(key, type, false, null, false, description);
    }

    static <T extends Type> Setting<T> required(String key, T type, String description) {
        return new Setting<>(key, type, true, null, false, description);
    }

    Setting<T> byDefault(String text) {
        return new Setting<>(key, type, required, text, countsWhenBlank, description);
    }

    Setting<T> evenIfBlank() {
        return new Setting<>(key, type, required, otherwise, true, description);
    }
}
