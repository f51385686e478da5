package dev.wits.nav.internal.hex;

import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.space.GridPlaces;

/** Directions, rings and lines in axial coordinates, which are the same in every layout. All of it is exact. */
public final class HexLines {
    // Two bits a direction, holding its offset plus one.
    private static final int DQ = 0b10_01_00_00_01_10;
    private static final int DR = 0b00_00_01_10_10_01;

    private HexLines() {}

    public static int dq(int direction) {
        return (DQ >>> (2 * modulo6(direction)) & 3) - 1;
    }

    public static int dr(int direction) {
        return (DR >>> (2 * modulo6(direction)) & 3) - 1;
    }

    private static int modulo6(int direction) {
        return direction >= 0 && direction < 6 ? direction : Math.floorMod(direction, 6);
    }

    public static int steps(int dq, int dr) {
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) >>> 1;
    }

    /** The straight length of a move among regular hexagons, where a step is 1. */
    public static double length(double dq, double dr) {
        return Math.sqrt(dq * dq + dq * dr + dr * dr);
    }

    public static int direction(int dq, int dr) {
        int best = HexLayout.NO_DIRECTION;
        long most = 0;
        for (int direction = 0; direction < 6; direction++) {
            long dot = (2L * dq + dr) * dq(direction) + (2L * dr + dq) * dr(direction);
            if (dot > most) {
                most = dot;
                best = direction;
            }
        }
        return best;
    }

    public static int ringSize(int radius) {
        return Math.max(1, 6 * radius);
    }

    /** The q of a ring's cell, counted clockwise from direction 0. */
    public static int ringQ(int radius, int index) {
        return radius == 0 ? 0 : radius * dq(index / radius) + index % radius * dq(index / radius + 2);
    }

    public static int ringR(int radius, int index) {
        return radius == 0 ? 0 : radius * dr(index / radius) + index % radius * dr(index / radius + 2);
    }

    /**
     * The cell that is so many steps along a move, with q and r as the halves of a {@linkplain GridPlaces place}. The coordinate that
     * changes most does so by one at each step, and the next is rounded half up, whichever end the line is drawn from.
     */
    public static long along(int dq, int dr, int step) {
        int steps = steps(dq, dr);
        if (steps == 0) {
            return GridPlaces.of(0, 0);
        } else if (Math.abs(dq + dr) == steps) {
            int q = share(dq, step, steps);
            return GridPlaces.of(q, share(dq + dr, step, steps) - q);
        }
        return GridPlaces.of(share(dq, step, steps), share(dr, step, steps));
    }

    private static int share(int whole, int step, int steps) {
        return (int) Math.floorDiv(2L * whole * step + steps, 2L * steps);
    }

    /**
     * Whether the line between two centres, moved a hair to one side, enters no solid cell between them.
     *
     * @param side 1 or -1
     */
    public static boolean isClear(HexMap map, int fromX, int fromY, int dq, int dr, int side) {
        int ahead = direction(dq, dr);
        int q = 0;
        int r = 0;
        while (q != dq || r != dr) {
            // The line leaves by the edge that faces most nearly ahead, unless it passes outside one of that edge's
            // corners.
            int exit = ahead;
            if (sideOfCorner(q, r, ahead, dq, dr, side) < 0) {
                exit++;
            } else if (sideOfCorner(q, r, ahead - 1, dq, dr, side) > 0) {
                exit--;
            }
            q += dq(exit);
            r += dr(exit);
            int cellQ = map.layout.q(fromX, fromY) + q;
            int cellR = map.layout.r(fromX, fromY) + r;
            if ((q != dq || r != dr) && map.grid.isSolid(map.layout.x(cellQ, cellR), map.layout.y(cellQ, cellR))) {
                return false;
            }
        }
        return true;
    }

    /** Above 0 if the corner between a direction and the next lies clockwise of the line. */
    private static long sideOfCorner(int q, int r, int direction, int dq, int dr, int side) {
        long cornerQ = 3L * q + dq(direction) + dq(direction + 1);
        long cornerR = 3L * r + dr(direction) + dr(direction + 1);
        return 2 * (dq * cornerR - dr * cornerQ) + side;
    }
}
