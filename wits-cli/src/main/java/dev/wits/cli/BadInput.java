package dev.wits.cli;

/** A mistake of the user's. The shell prints the message, which gives the cause and the cure, and exits with 2. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes a message of the form "cause; cure". */
    public BadInput(String message) {
        super(message);
    }
}
