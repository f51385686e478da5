package dev.wits.core;

/**
 * A transition's target that enters a state and puts the machines in it back where they were when it was left. If the
 * state has never been entered, or its machine had finished, they start at their initial states.
 */
public final class History {
    enum Depth {
        NONE,
        SHALLOW,
        DEEP
    }

    final Object state;
    final Depth depth;

    private History(Object state, Depth depth) {
        this.state = state;
        this.depth = depth;
    }

    /** Returns a target that restores the state's own machine, or each of its regions; deeper ones start afresh. */
    public static History shallow(Object state) {
        return new History(state, Depth.SHALLOW);
    }

    /** Returns a target that restores every directly nested machine. */
    public static History deep(Object state) {
        return new History(state, Depth.DEEP);
    }
}
