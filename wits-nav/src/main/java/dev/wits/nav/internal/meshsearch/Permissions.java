package dev.wits.nav.internal.meshsearch;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which shut doors and which links one agent may use. */
public final class Permissions {
    private @Nullable Set<String> kinds;
    private final BitSet doors = new BitSet();
    private final BitSet links = new BitSet();

    public void setKinds(@Nullable Set<String> permitted) {
        kinds = permitted == null ? null : new HashSet<>(permitted);
    }

    public void exclude(List<Door> barredDoors, List<NavLink> barredLinks) {
        doors.clear();
        links.clear();
        barredDoors.forEach(door -> doors.set(door.id()));
        barredLinks.forEach(link -> links.set(link.id()));
    }

    /** Infinite if the door is a wall to this agent. */
    double toll(Door door) {
        if (door.isOpen()) {
            return 0;
        }
        boolean opens = door.state() == Door.State.SHUT && has(door.kind()) && !doors.get(door.id());
        return opens ? door.cost() : Double.POSITIVE_INFINITY;
    }

    double fare(NavLink link, boolean backwards) {
        boolean usable = link.isOpen() && !(backwards && link.isOneWay()) && has(link.kind()) && !links.get(link.id());
        return usable ? link.cost() : Double.POSITIVE_INFINITY;
    }

    private boolean has(String kind) {
        return kinds == null || kinds.contains(kind);
    }
}
