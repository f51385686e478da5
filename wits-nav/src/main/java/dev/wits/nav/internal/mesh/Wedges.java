package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.cross;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The floor round a vertex, from one wall counter-clockwise to the next, is a <em>wedge</em>. A shortest route bends only
 * where a wedge is <em>reflex</em>, or wider than half a turn. Two wedges that meet at a point are not joined.
 */
public final class Wedges {
    /** For each slot, twice the number of its reflex wedge while nothing is blocked, or {@code NONE}. */
    public final int[] reflex;

    /** The first and the last slot of each reflex wedge. */
    public final int[] ends;

    /** For each reflex wedge, the x and y of the way along its first wall, and then along its last. */
    public final double[] walls;

    /**
     * The same for the ways to the far ends of its two bays. A wall's <em>bay</em> is the run of walls that goes on from it round
     * the same polygon. A route that bends into one can go no further.
     */
    public final double[] bays;

    /** The wedges, by twice their number, that {@link #isWound wind} over themselves. */
    public final BitSet wound = new BitSet();

    Wedges(Geometry mesh) {
        reflex = new int[mesh.vertices.length];
        Arrays.fill(reflex, NONE);
        IntList found = new IntList();
        for (int first = 0; first < reflex.length; first++) {
            int last = mesh.twins[first] == NONE ? last(mesh, Passable.ALL, first) : NONE;
            if (last != NONE && isReflex(mesh, first, last)) {
                for (int slot = first; slot != NONE; slot = mesh.counterClockwise(slot)) {
                    reflex[slot] = found.size;
                }
                wound.set(found.size, isWound(mesh, first, last));
                found.add(first);
                found.add(last);
            }
        }
        ends = found.toArray();
        walls = new double[2 * ends.length];
        bays = new double[walls.length];
        for (int end = 0; end < ends.length; end++) {
            int along = end % 2 == 0 ? mesh.nexts[ends[end]] : mesh.previous(ends[end]);
            walls[2 * end] = mesh.x(along) - mesh.x(ends[end]);
            walls[2 * end + 1] = mesh.y(along) - mesh.y(ends[end]);
            // A polygon that rounding has dented is a wedge by itself, and may have nothing but walls.
            while (ends[end] != ends[end ^ 1] && mesh.twins[end % 2 == 0 ? along : mesh.previous(along)] == NONE) {
                along = end % 2 == 0 ? mesh.nexts[along] : mesh.previous(along);
            }
            bays[2 * end] = mesh.x(along) - mesh.x(ends[end]);
            bays[2 * end + 1] = mesh.y(along) - mesh.y(ends[end]);
        }
    }

    /** The slot whose own edge is a wedge's first wall, or {@code NONE} if the floor goes all the way round. */
    public static int first(Geometry mesh, Passable floor, int slot) {
        for (int at = slot; ; ) {
            int next = mesh.clockwise(at);
            if (next == NONE || !floor.isOpen(mesh.owners[next])) {
                return at;
            }
            if (next == slot) {
                return NONE;
            }
            at = next;
        }
    }

    /** The slot at which a wedge's last wall ends, or {@code NONE} if the floor goes all the way round. */
    public static int last(Geometry mesh, Passable floor, int slot) {
        for (int at = slot; ; ) {
            int next = mesh.counterClockwise(at);
            if (next == NONE || !floor.isOpen(mesh.owners[next])) {
                return at;
            }
            if (next == slot) {
                return NONE;
            }
            at = next;
        }
    }

    /** Whether a wedge is wider than a whole turn, as where a ramp winds round a point and passes over its own foot. */
    public static boolean isWound(Geometry mesh, int first, int last) {
        double wallX = mesh.x(mesh.nexts[first]) - mesh.x(first);
        double wallY = mesh.y(mesh.nexts[first]) - mesh.y(first);
        boolean pastHalf = false;
        for (int slot = first; ; slot = mesh.counterClockwise(slot)) {
            int before = mesh.previous(slot);
            double side = cross(wallX, wallY, mesh.x(before) - mesh.x(first), mesh.y(before) - mesh.y(first));
            if ((pastHalf && side > 0) || slot == last) {
                return pastHalf && side > 0;
            }
            pastHalf |= side < 0;
        }
    }

    public static boolean isReflex(Geometry mesh, int first, int last) {
        double x = mesh.x(first);
        double y = mesh.y(first);
        double wallX = mesh.x(mesh.nexts[first]) - x;
        double wallY = mesh.y(mesh.nexts[first]) - y;
        for (int slot = first; ; slot = mesh.counterClockwise(slot)) {
            int before = mesh.previous(slot);
            double spokeX = mesh.x(before) - x;
            double spokeY = mesh.y(before) - y;
            double side = cross(wallX, wallY, spokeX, spokeY);
            if (side < 0 || (side == 0 && slot != last && wallX * spokeX + wallY * spokeY < 0)) {
                return true;
            }
            if (slot == last) {
                return false;
            }
        }
    }
}
