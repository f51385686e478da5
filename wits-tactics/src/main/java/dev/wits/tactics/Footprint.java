package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;

/** The walls that a body itself is made of, as a building's are when the game has blocked the cells under it. */
final class Footprint {
    /** How many radii away the corner of a square round the body is. */
    private static final double CORNER = 1.42;

    private static final int STEPS = 16;

    private Footprint() {}

    /**
     * The share of a line from a body's centre that lies in those walls. It is 0 for a body that stands in the open, is narrower
     * than a cell, or is buried deeper than its own size.
     */
    static double shareWithin(Space space, double x, double y, double height, double radius, double dx, double dy) {
        if (2 * radius < space.scale() || space.atHeight(height).fits(x, y, 0)) {
            return 0;
        }
        double stride = CORNER * radius / STEPS / Checks.length(dx, dy);
        for (int step = 1; step <= STEPS; step++) {
            double share = Math.min(1, step * stride);
            double atX = x + share * dx;
            double atY = y + share * dy;
            if (space.atHeight(height).canSweep(atX, atY, atX, atY, 0)) {
                return share;
            }
        }
        return 0;
    }
}
