package dev.wits.core;

/**
 * A callback threw, or events would not stop. By the time this is thrown, every node that was entered has exited, and
 * the next tick starts at the root. Exceptions from those exits are attached as suppressed.
 */
public final class TickException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;

    TickException(String path, Throwable cause) {
        super("At " + path + ": " + cause, cause);
        this.path = path;
    }

    /** Returns the {@linkplain NodeInfo#path() path} of the node whose callback threw. */
    public String path() {
        return path;
    }
}
