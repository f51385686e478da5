package dev.wits.motion.crowd;

import dev.wits.motion.internal.Angles;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import java.util.List;

/**
 * Takes a unit round others that will not move for it, which routes know nothing of. It turns the wish to one side until it is
 * free, and keeps to that side, since anticipation alone comes to a stop in the hollow between two of them.
 */
final class Skirting {
    /** The seconds without headway after which it starts. */
    private static final double BALKED = 0.3;

    // The wish is turned in steps of a sixteenth of a half turn, and at most this many.
    private static final double STEP_COS = Angles.cos(Math.PI / 16);
    private static final double STEP_SIN = Angles.sin(Math.PI / 16);
    private static final int MOST_STEPS = 11;

    private final Disc disc;

    /** 1 or -1, or 0 while the way is free. */
    private int side;

    Skirting(Disc disc) {
        this.disc = disc;
    }

    boolean isUnderWay() {
        return side != 0;
    }

    /** Returns whether it changed the wish. */
    boolean steer(Surroundings near, List<Disc> discs, double secondsSinceGain) {
        if (side == 0 && secondsSinceGain < BALKED) {
            return false;
        }
        double speed = Checks.length(disc.wishX, disc.wishY);
        int first = speed == 0 ? -1 : blocker(near, discs, disc.wishX / speed, disc.wishY / speed);
        if (first < 0 || disc.secondsToGo * speed < near.gap(first) + 2 * disc.radius) {
            side = 0;
            return false;
        }
        if (side == 0) {
            side = disc.wishX * near.normalY(first) - disc.wishY * near.normalX(first) >= 0 ? 1 : -1;
        }
        double x = disc.wishX / speed;
        double y = disc.wishY / speed;
        for (int step = 0; step < MOST_STEPS; step++) {
            double turned = x * STEP_COS - y * STEP_SIN * side;
            y = x * STEP_SIN * side + y * STEP_COS;
            x = turned;
            if (blocker(near, discs, x, y) < 0 && !facesWall(near, x, y)) {
                disc.wishX = x * speed;
                disc.wishY = y * speed;
                return true;
            }
        }
        side = -side;
        return false;
    }

    /** The nearest sighting of an obstacle that lies in a direction, or -1. */
    private int blocker(Surroundings near, List<Disc> discs, double x, double y) {
        for (int sighting = near.firstNeighbor(disc), end = near.end(disc); sighting < end; sighting++) {
            Disc other = discs.get(near.other(sighting));
            double both = disc.radius + other.radius;
            double across = (x * near.normalY(sighting) - y * near.normalX(sighting)) * (near.gap(sighting) + both);
            if (other.isObstacleTo(disc)
                    && near.gap(sighting) < both
                    && x * near.normalX(sighting) + y * near.normalY(sighting) < 0
                    && Math.abs(across) < both) {
                return sighting;
            }
        }
        return -1;
    }

    private boolean facesWall(Surroundings near, double x, double y) {
        for (int wall = near.firstWall(disc), end = near.firstNeighbor(disc); wall < end; wall++) {
            if (x * near.normalX(wall) + y * near.normalY(wall) < -0.5 && near.gap(wall) < disc.radius / 4) {
                return true;
            }
        }
        return false;
    }

    void sync(Archive archive) {
        side = archive.sync(side);
    }
}
