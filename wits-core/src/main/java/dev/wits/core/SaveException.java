package dev.wits.core;

/** A mind cannot be saved, or a save cannot be loaded. Whatever refused is as it was before the call. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes one that says what is wrong, and how to put it right. */
    public SaveException(String message) {
        super(message);
    }

    /** Makes one that has a cause. */
    public SaveException(String message, Throwable cause) {
        super(message, cause);
    }
}
