package dev.wits.core.plan;

/** Some facts that are true and some that are false. Fact i is bit i, here and in a state of the world. */
record Condition(long yes, long no) {
    /** The facts on which the state disagrees. */
    long unmet(long state) {
        return (yes & ~state) | (no & state);
    }

    boolean holds(long state) {
        return unmet(state) == 0;
    }

    long applyTo(long state) {
        return (state | yes) & ~no;
    }

    /** The facts that the two have with the same truth value. */
    long sharedWith(Condition other) {
        return (yes & other.yes) | (no & other.no);
    }

    Condition and(Condition other) {
        return new Condition(yes | other.yes, no | other.no);
    }

    Condition only(long facts) {
        return new Condition(yes & facts, no & facts);
    }

    boolean isEmpty() {
        return (yes | no) == 0;
    }
}
