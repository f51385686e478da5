package dev.wits.core;

/** What one node of a mind is doing. */
public enum Activity {
    /** Not entered. */
    IDLE,
    /** Entered, and not paused. */
    RUNNING,
    /** Entered, but under another task on a stack. */
    PAUSED
}
