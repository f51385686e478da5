package dev.wits.editor;

/** A request that is not carried out, with its HTTP status and a sentence for the page to show. */
final class Refusal extends RuntimeException {
    static final int MALFORMED = 400;
    static final int FORBIDDEN = 403;
    static final int UNKNOWN = 404;
    static final int CONFLICT = 409;
    static final int UNUSABLE = 422;
    static final int BUSY = 503;

    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String message) {
        super(message);
        this.status = status;
    }
}
