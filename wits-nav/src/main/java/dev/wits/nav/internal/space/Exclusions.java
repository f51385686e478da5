package dev.wits.nav.internal.space;

import dev.wits.nav.Door;
import dev.wits.nav.Movement;
import dev.wits.nav.NavLink;
import dev.wits.nav.internal.cells.Passes;
import java.util.BitSet;
import java.util.List;

/** Carries out a router's {@code exclude} on squares and on hexagons. */
public final class Exclusions {
    private static final BitSet NONE = new BitSet();

    private Exclusions() {}

    /** The movement of an agent that cannot use certain doors and links, in place of any that it could not before. */
    public static Movement apply(Movement movement, List<Door> doors, List<NavLink> links) {
        if (doors.isEmpty() && links.isEmpty()) {
            return Passes.get().excluding(movement, NONE, NONE);
        }
        BitSet doorIds = new BitSet();
        BitSet linkIds = new BitSet();
        doors.forEach(door -> doorIds.set(door.id()));
        links.forEach(link -> linkIds.set(link.id()));
        return Passes.get().excluding(movement, doorIds, linkIds);
    }
}
