package dev.wits.core;

/** How a behaviour's run ended. */
public enum Exit {
    /** It finished with {@link Status#SUCCESS}. */
    SUCCESS,
    /** It finished with {@link Status#FAILURE}. */
    FAILURE,
    /** It was cut short: by a decision above it, by {@link Mind#stop()}, or by an exception. */
    INTERRUPTED;

    static Exit after(Status result) {
        return result == Status.SUCCESS ? SUCCESS : FAILURE;
    }
}
