package dev.wits.nav.internal.cells;

import dev.wits.nav.Movement;
import java.util.BitSet;

/** Reaches the part of a {@link Movement} that games need not see: which single doors and links it may not use. */
public abstract class Passes {
    @SuppressWarnings("NullAway.Init") // Movement supplies it on being loaded, and so before there is one to ask about.
    private static Passes supplied;

    public static void supply(Passes passes) {
        supplied = passes;
    }

    public static Passes get() {
        return supplied;
    }

    /** Whether the agent can open the door that has an id and a kind. */
    public abstract boolean permitsDoor(Movement movement, int id, String kind);

    /** Whether the agent can use the link that has an id and a kind. */
    public abstract boolean permitsLink(Movement movement, int id, String kind);

    /** The movement with these ids excluded, in place of any others. The sets must never change. */
    public abstract Movement excluding(Movement movement, BitSet doors, BitSet links);
}
