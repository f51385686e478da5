package dev.wits.core;

/** A mistake in a behaviour, found when its brain is built. The message gives the node, the problem and the cure. */
public final class BrainException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String problem;
    private final String cure;

    BrainException(String path, String problem, String cure) {
        super("At " + path + ": " + problem + ". " + cure);
        this.path = path;
        this.problem = problem;
        this.cure = cure;
    }

    /** Returns the {@linkplain NodeInfo#path() path} of the node at fault. */
    public String path() {
        return path;
    }

    /** Returns what is wrong, as a clause. */
    public String problem() {
        return problem;
    }

    /** Returns what to do about it, as a sentence. */
    public String cure() {
        return cure;
    }
}
