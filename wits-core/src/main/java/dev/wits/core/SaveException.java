package dev.wits.core;

/** A mind cannot be saved, or a save cannot be loaded. The mind is as it was before the call. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SaveException(String message) {
        super(message);
    }

    SaveException(String message, Throwable cause) {
        super(message, cause);
    }
}
