package dev.wits.core;

/** How long a custom node's slot keeps its contents. */
public enum Lifetime {
    /** From the node's entry to the end of its exit. At other times the slot reads as empty and cannot be written. */
    RUN,
    /** Across runs, until the mind is reset or switches to another brain. */
    MIND
}
