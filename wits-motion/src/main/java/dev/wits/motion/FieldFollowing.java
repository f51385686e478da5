package dev.wits.motion;

import dev.wits.nav.Direction;
import dev.wits.nav.DistanceField;
import dev.wits.nav.GridSpace;

/** Turns a field's steps from cell to cell into a heading for a body that may be anywhere in a cell. */
final class FieldFollowing {
    /** How many cells a body that has strayed off the field looks for it. */
    private static final int STRAY_REACH = 2;

    /** The greatest radius that a grid answers for, in cells. */
    private static final double MAX_RADIUS = 100;

    private FieldFollowing() {}

    static void steer(Steering steering, GridSpace space, DistanceField field, double weight) {
        Body body = steering.body();
        int x = space.cellX(body.x());
        int y = space.cellY(body.y());
        if (followSlope(steering, space, field, x, y, weight)) {
            return;
        }
        Direction step = field.direction(x, y);
        if (step != Direction.NONE) {
            steering.seek(space.worldX(x + step.dx()), space.worldY(y + step.dy()), weight);
        } else if (field.isReachable(x, y)) {
            steering.arrive(space.worldX(x), space.worldY(y), space.cellSize(), weight);
        } else if (!field.grid().fits(x, y, field.movement().radius())) {
            rejoin(steering, space, field, x, y, weight);
        }
    }

    /** In the open, the slope of the distances spreads a crowd, where steps would line it up on rows and diagonals. */
    private static boolean followSlope(
            Steering steering, GridSpace space, DistanceField field, int x, int y, double weight) {
        double room = Math.min(MAX_RADIUS, Math.max(0.5, field.movement().radius()) + 1);
        if (!field.grid().fits(x, y, room) || field.grid().hasCosts()) {
            return false;
        }
        double here = field.distance(x, y);
        if (here == Double.POSITIVE_INFINITY) {
            return false;
        }
        double right = descent(here, field.distance(x - 1, y), field.distance(x + 1, y));
        double down = descent(here, field.distance(x, y - 1), field.distance(x, y + 1));
        if (right == 0 && down == 0) {
            return false;
        }
        steering.addScaled(right, space.worldY(1) > space.worldY(0) ? down : -down, 0, weight);
        return true;
    }

    /** The drop to the lower of two opposite neighbours: negative towards the first. */
    private static double descent(double here, double before, double after) {
        return before < after ? -Math.max(0, here - before) : Math.max(0, here - after);
    }

    private static void rejoin(Steering steering, GridSpace space, DistanceField field, int x, int y, double weight) {
        int bestX = 0;
        int bestY = 0;
        int least = Integer.MAX_VALUE;
        for (int dy = -STRAY_REACH; dy <= STRAY_REACH; dy++) {
            for (int dx = -STRAY_REACH; dx <= STRAY_REACH; dx++) {
                if (dx * dx + dy * dy < least
                        && field.isReachable(x + dx, y + dy)
                        && !field.grid().isBlocked(x + dx / 2, y + dy / 2)) {
                    least = dx * dx + dy * dy;
                    bestX = x + dx;
                    bestY = y + dy;
                }
            }
        }
        if (least != Integer.MAX_VALUE) {
            steering.seek(space.worldX(bestX), space.worldY(bestY), weight);
        }
    }
}
