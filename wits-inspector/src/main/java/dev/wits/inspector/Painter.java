package dev.wits.inspector;

/** Draws a world, or a part of one. It is called on the game's thread, between ticks, and must change nothing. */
@FunctionalInterface
public interface Painter {
    /** Draws on a canvas that is valid only during this call. */
    void paint(Canvas canvas);
}
