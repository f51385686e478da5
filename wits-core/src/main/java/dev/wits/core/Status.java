package dev.wits.core;

/** What a behaviour reports after an update. There will never be a fourth value. */
public enum Status {
    /** Not finished: update it again next tick. */
    RUNNING,
    /** Finished, and did what it set out to do. */
    SUCCESS,
    /** Finished, and did not. */
    FAILURE;

    /** Returns {@link #SUCCESS} for true and {@link #FAILURE} for false. */
    public static Status of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }
}
