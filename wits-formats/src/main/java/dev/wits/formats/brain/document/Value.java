package dev.wits.formats.brain.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text, a list or a mapping, with its place. One value may stand in many places, so walks must count their steps. */
public sealed interface Value {
    /** Tells where the value starts. */
    Place place();

    /** Tells whether nothing was written here. */
    default boolean isBlank() {
        return this instanceof Scalar scalar
                && !scalar.quoted()
                && scalar.text().isEmpty();
    }

    /**
     * A text, which its reader may take as a number or a name.
     *
     * @param quoted whether it was in quotes, and so is text even if it looks like a number
     * @param formula the text as an expression reads it, with brackets round each parameter that was put in
     */
    record Scalar(Place place, String text, boolean quoted, String formula) implements Value {
        /** Makes an unquoted text. */
        public Scalar(Place place, String text) {
            this(place, text, false, text);
        }

        /** Makes an unquoted text that was written over several lines. Its formula keeps a line break to show that. */
        public static Scalar wrapped(Place place, String text) {
            return new Scalar(place, text, false, text + "\n");
        }

        /** Tells whether the text was written over several lines, without quotes. */
        public boolean isWrapped() {
            return !quoted && formula.endsWith("\n");
        }

        /** Makes a text that never counts as a number. */
        public static Scalar quoted(Place place, String text) {
            return new Scalar(place, text, true, text);
        }
    }

    /** A list. */
    record Items(Place place, List<Value> items) implements Value {}

    /** A mapping, in the order written. */
    record Fields(Place place, List<Field> fields) implements Value {
        /** Makes a mapping of one key. */
        public static Fields of(Scalar key, Value value) {
            return new Fields(key.place(), List.of(new Field(key, value)));
        }

        /** Returns a key's value, or null. */
        public @Nullable Value get(String name) {
            for (Field field : fields) {
                if (field.name().equals(name)) {
                    return field.value();
                }
            }
            return null;
        }
    }

    /** One key of a mapping, and its value. */
    record Field(Scalar key, Value value) {
        /** Makes a field whose key is placed where its value is. */
        public static Field of(String name, Value value) {
            return new Field(new Scalar(value.place(), name), value);
        }

        /** Returns the key's text. */
        public String name() {
            return key.text();
        }

        /** Tells where the key stands. */
        public Place place() {
            return key.place();
        }
    }
}
