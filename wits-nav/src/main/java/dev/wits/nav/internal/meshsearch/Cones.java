package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Plane.cross;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.internal.mesh.IntList;
import java.util.Arrays;

/**
 * Polyanya's nodes. Each is what can be seen from a root through part of an edge. That part is kept as two directions from
 * the root, each towards a vertex, and not as two points: so no rounding builds up as it is projected from edge to edge.
 */
final class Cones {
    static final int SIZE = 5;
    static final int PLACES = 4;

    /** For each cone: the x and y of its right side, those of its left, and the cost at its root with any tolls since. */
    double[] numbers = new double[SIZE * 32];

    /** For each cone: its root, the slot of its edge in the polygon beyond, how many edges it has crossed, and one of those. */
    int[] places = new int[PLACES * 32];

    private int used;
    private final IntList free = new IntList();

    void clear() {
        used = 0;
        free.size = 0;
    }

    int add(
            int root,
            int slot,
            int crossed,
            int landmark,
            double rightX,
            double rightY,
            double leftX,
            double leftY,
            double cost) {
        int cone = free.size > 0 ? free.pop() : used++;
        if (PLACES * cone == places.length) {
            places = Arrays.copyOf(places, 2 * places.length);
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
        }
        places[PLACES * cone] = root;
        places[PLACES * cone + 1] = slot;
        places[PLACES * cone + 2] = crossed;
        places[PLACES * cone + 3] = landmark;
        int at = SIZE * cone;
        numbers[at] = rightX;
        numbers[at + 1] = rightY;
        numbers[at + 2] = leftX;
        numbers[at + 3] = leftY;
        numbers[at + 4] = cost;
        return cone;
    }

    void release(int cone) {
        free.add(cone);
    }

    /** The shortest way from a cone's root through its part of an edge to a point. All are measured from the root. */
    double wayThrough(
            int cone, double rightEndX, double rightEndY, double spanX, double spanY, double toX, double toY) {
        double x = toX;
        double y = toY;
        double behind = cross(spanX, spanY, x - rightEndX, y - rightEndY);
        if (behind > 0) {
            double twice = 2 * behind / (spanX * spanX + spanY * spanY);
            x += twice * spanY;
            y -= twice * spanX;
        }
        int side = SIZE * cone;
        if (cross(numbers[side], numbers[side + 1], x, y) >= 0) {
            side += 2;
            if (cross(numbers[side], numbers[side + 1], x, y) <= 0) {
                return length(x, y);
            }
        }
        double share = cross(rightEndX, rightEndY, numbers[side], numbers[side + 1])
                / cross(numbers[side], numbers[side + 1], spanX, spanY);
        share = share > 0 ? (share < 1 ? share : 1) : 0;
        double bendX = rightEndX + share * spanX;
        double bendY = rightEndY + share * spanY;
        return length(bendX, bendY) + length(x - bendX, y - bendY);
    }
}
