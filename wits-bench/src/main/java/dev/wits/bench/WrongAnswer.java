package dev.wits.bench;

/** Wits and a peer disagree, so comparing their times would mean nothing. */
final class WrongAnswer extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongAnswer(String message) {
        super(message);
    }

    /** Throws unless the two answers to {@code question} are within {@code tolerance} of each other. */
    static void check(String question, double ours, double theirs, double tolerance) {
        if (ours != theirs && !(Math.abs(ours - theirs) <= tolerance)) {
            throw new WrongAnswer(question + ": Wits says " + ours + ", but the peer says " + theirs);
        }
    }
}
