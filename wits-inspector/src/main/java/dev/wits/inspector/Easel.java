package dev.wits.inspector;

/** What a canvas needs to know beyond its own shapes. */
interface Easel {
    /** Brings a cached layer up to date, and returns the name of the part that holds it. */
    String cache(String name, long version, Painter painter);

    boolean wantsOverlay(String label);
}
