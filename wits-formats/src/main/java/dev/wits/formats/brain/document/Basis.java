package dev.wits.formats.brain.document;

/** What has to be known to see a fault. The JSON Schema sees those of {@link #SHAPE}, and need not see the others. */
public enum Basis {
    /** Only the keys, types and ranges of the mapping at fault. */
    SHAPE,

    /** Which names the file, its includes and the game define, and as what. */
    NAME,

    /** What a text says: an expression, or a number in quotes. */
    TEXT,

    /** The order of keys, the value of another setting, or the rest of the brain. */
    CONTEXT,

    /** The rules of an imported library's own nodes. */
    LIBRARY;

    /** Returns the basis of a number's being out of its range. To a schema, a number in quotes is only a text. */
    public static Basis ofNumber(Value number) {
        return number instanceof Value.Scalar text && text.quoted() ? TEXT : SHAPE;
    }
}
