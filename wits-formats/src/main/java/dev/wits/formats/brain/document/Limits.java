package dev.wits.formats.brain.document;

/** The bounds on what a brain file may ask for. docs/brain-files.md states them. */
public final class Limits {
    /** Bytes in one file. */
    public static final int FILE_BYTES = 4 << 20;

    /** Files that make up one brain. */
    public static final int FILES = 500;

    /** Levels of nodes inside nodes, counted through parts and subtrees; also of includes inside includes. */
    public static final int DEPTH = 256;

    /** Nodes, once every use of a part or subtree has its own copy. */
    public static final int NODES = 20_000;

    /** Texts, lists and mappings, once YAML aliases and parameters are expanded. */
    public static final int VALUES = 500_000;

    /** Characters in an expression, or in a text that parameters or a script have put together. */
    public static final int TEXT = 10_000;

    /** Passes that the loops of an imported tree make in one tick before they yield. */
    public static final int PASSES = 1000;

    /** The same for loops that have a count, and so would end by themselves. */
    public static final int COUNTED_PASSES = 100_000;

    /** Characters, once YAML aliases, parts and parameters are expanded. */
    public static final int CHARACTERS = 16_000_000;

    private Limits() {}

    /** Words the refusal of too many nodes. */
    public static RuntimeException tooLarge(Place place) {
        return place.fault(
                "the brain expands to more than " + NODES + " nodes", "use fewer copies of parts and subtrees");
    }

    /** Words the refusal of too much text. */
    public static RuntimeException tooLong(Place place) {
        return place.fault(
                "the brain expands to more than " + CHARACTERS + " characters", "use fewer copies of long texts");
    }

    /** Words the refusal of deep nesting. */
    public static RuntimeException tooDeep(Place place) {
        return place.fault("this is nested more than " + DEPTH + " levels deep", "make the brain flatter");
    }
}
