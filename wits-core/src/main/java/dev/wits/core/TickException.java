package dev.wits.core;

import org.jspecify.annotations.Nullable;

/**
 * A callback threw, or events would not stop. By the time this is thrown, every node that was entered has exited, and
 * the next tick starts at the root. Exceptions from those exits are attached as suppressed.
 */
public final class TickException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;

    TickException(String path, @Nullable Link transition, Throwable cause) {
        super("At " + path + (transition == null ? "" : describe(transition)) + ": " + cause, cause);
        this.path = path;
    }

    private static String describe(Link transition) {
        return ", asking '" + transition.label() + "' to go to "
                + transition.to().name();
    }

    /** Returns the {@linkplain NodeInfo#path() path} of the node whose callback threw. */
    public String path() {
        return path;
    }
}
