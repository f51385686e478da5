package dev.wits.formats.brain.document;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a mapping's keys. A wrong value is noted and a harmless one returned, so that reading goes on to the next fault.
 * The keys asked for are the valid ones: {@link #finish} reports any other. Ports, arguments and imported attributes are
 * read with this directly; the mappings of Wits' own format go through a {@link MappingReader}.
 */
public final class Form {
    private final Fields fields;
    private final String subject;
    private final Problems problems;
    private final Set<String> asked = new LinkedHashSet<>();
    private final List<String> missing = new ArrayList<>();
    private final boolean misshapen;

    /**
     * Opens a mapping; a blank counts as an empty one.
     *
     * @param subject what messages call it, such as "a transition"
     */
    public Form(Value value, String subject, Problems problems) {
        this.subject = subject;
        this.problems = problems;
        fields = value instanceof Fields mapping ? mapping : new Fields(value.place(), List.of());
        misshapen = !(value instanceof Fields) && !value.isBlank();
        if (misshapen) {
            problems.error(value.place(), subject + " must be a mapping", "write it as 'key: value' lines");
        }
    }

    /** Tells where the mapping starts. */
    public Place place() {
        return fields.place();
    }

    /** Tells where a key's value stands, or the mapping if the key is absent. */
    public Place place(String key) {
        Value value = fields.get(key);
        return value == null ? place() : value.place();
    }

    /** Tells whether a key is written, even with nothing after it. */
    public boolean has(String key) {
        asked.add(key);
        return fields.get(key) != null;
    }

    /** Returns a key's value, or null if it is absent or blank. */
    public @Nullable Value optional(String key) {
        asked.add(key);
        Value value = fields.get(key);
        return value == null || value.isBlank() ? null : value;
    }

    /** Returns a key's value, or null after noting that it is missing. */
    public @Nullable Value required(String key) {
        ask(key, true);
        return optional(key);
    }

    void ask(String key, boolean required) {
        if (optional(key) == null && required) {
            missing.add(key);
        }
    }

    void forgive(String key) {
        missing.remove(key);
    }

    @Nullable
    Value written(String key) {
        return fields.get(key);
    }

    boolean isMisshapen() {
        return misshapen;
    }

    /** Returns a list's items, or any other value as the only item. */
    public static List<Value> items(Value value) {
        return value instanceof Items list ? list.items() : value.isBlank() ? List.of() : List.of(value);
    }

    /** Returns a value that must be a single text. */
    public Scalar scalar(Value value, String expected) {
        if (value instanceof Scalar scalar) {
            return scalar;
        }
        problems.error(value.place(), "expected " + expected + ", not a list or mapping", "put any braces in quotes");
        return new Scalar(value.place(), "");
    }

    /** Returns a key's text. */
    public String text(String key, String otherwise) {
        Value value = optional(key);
        return value == null
                ? otherwise
                : scalar(value, "text for " + Wording.quote(key)).text();
    }

    /** Returns a key's truth value. */
    public boolean flag(String key, boolean otherwise) {
        return switch (choice(key, otherwise ? "true" : "false", Type.Flag.WORDS.toArray(new String[0]))) {
            case "true", "yes" -> true;
            default -> false;
        };
    }

    /** Returns which of some lower-case words a key holds, in any letter case. */
    public String choice(String key, String otherwise, String... words) {
        Value value = optional(key);
        if (value == null) {
            return otherwise;
        }
        String word = value instanceof Scalar scalar ? strip(scalar.text()).toLowerCase(Locale.ROOT) : "";
        if (List.of(words).contains(word)) {
            return word;
        }
        reject(problems, key, value, Wording.choose(word, List.of(words)));
        return otherwise;
    }

    /** Notes a value that a key cannot have. */
    public static void reject(Problems problems, String key, Value value, String cure) {
        String given = value instanceof Scalar scalar ? Wording.quote(scalar.text()) : "a list or mapping";
        problems.error(value.place(), Wording.quote(key) + " cannot be " + given, cure);
    }

    /** Notes the keys that nobody asked for, and the required ones that are missing and not merely misspelt. */
    public void finish() {
        for (Field field : fields.fields()) {
            if (!asked.contains(field.name())) {
                Wording.closest(field.name(), asked).ifPresent(missing::remove);
                problems.error(
                        field.place(),
                        subject + " has no " + Wording.quote(field.name()),
                        asked.isEmpty() ? "remove it" : Wording.choose(field.name(), asked));
            }
        }
        for (String key : misshapen ? List.<String>of() : missing) {
            if (fields.get(key) != null && subject.equals(Wording.quote(key))) {
                problems.error(place(), subject + " has nothing after it", "give it a value");
            } else {
                problems.error(place(), subject + " needs " + Wording.quote(key), "add it");
            }
        }
    }
}
