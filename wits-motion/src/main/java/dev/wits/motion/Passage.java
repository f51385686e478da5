package dev.wits.motion;

import static dev.wits.motion.Distances.between;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/** Names a door, or a link and the way across it, with one number that a mind can keep. */
final class Passage {
    static final long NONE = 0;

    // The low two bits; the rest are the id.
    private static final int DOOR = 1;
    private static final int FORWARDS = 2;
    private static final int BACKWARDS = 3;

    private Passage() {}

    static long of(Door door) {
        return (long) door.id() << 2 | DOOR;
    }

    /** The link as it is crossed from the end that is nearer to a point. */
    static long of(Space space, NavLink link, double x, double y, double height) {
        boolean forwards = withRise(between(space, x, y, link.fromX(), link.fromY()), link.fromHeight() - height)
                <= withRise(between(space, x, y, link.toX(), link.toY()), link.toHeight() - height);
        return (long) link.id() << 2 | (forwards ? FORWARDS : BACKWARDS);
    }

    static boolean isDoor(long passage) {
        return (passage & 3) == DOOR;
    }

    static boolean isBackwards(long passage) {
        return (passage & 3) == BACKWARDS;
    }

    /** Null if it names no door, or one that the space lacks, as a save from another map may. */
    static @Nullable Door door(Space space, long passage) {
        return isDoor(passage) && id(passage) < space.doors().size()
                ? space.doors().get(id(passage))
                : null;
    }

    /** Null if it names no link, or one that the space lacks. */
    static @Nullable NavLink link(Space space, long passage) {
        return (passage & 3) >= FORWARDS && id(passage) < space.links().size()
                ? space.links().get(id(passage))
                : null;
    }

    static String inWords(long passage) {
        return (isDoor(passage) ? "door " : "link ") + id(passage);
    }

    /** In world units. A link is as long as its cost, so that a teleport is no detour. */
    static double legLength(Space space, long from, long to, long passage) {
        NavLink link = link(space, passage);
        return link == null ? space.legLength(from, to) * space.scale() : link.cost() * space.costUnit();
    }

    private static double withRise(double distance, double rise) {
        return Double.isNaN(rise) ? distance : distance + Math.abs(rise);
    }

    private static int id(long passage) {
        return (int) (passage >>> 2) & Integer.MAX_VALUE;
    }
}
