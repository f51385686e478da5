package dev.wits.motion;

import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;

/** Finds how near to a goal a body can come to rest without touching a wall. */
final class RestingSpot implements WallProbe {
    /** The room between the body and a wall, as a share of the space's scale. */
    private static final double ROOM = 0.03;

    private double x;
    private double y;
    private double radius;

    /** How far along an offset, from a point where the body fits, it can rest: from 0 to 1. */
    double share(Space space, double radius, double fromX, double fromY, double offsetX, double offsetY) {
        this.radius = radius;
        for (double share = 1; share > 0; share -= 0.125) {
            x = fromX + offsetX * share;
            y = fromY + offsetY * share;
            if (!space.visitWalls(this, radius + ROOM * space.scale())) {
                return share;
            }
        }
        return 0;
    }

    @Override
    public double centerX() {
        return x;
    }

    @Override
    public double centerY() {
        return y;
    }

    @Override
    public double radius() {
        return radius;
    }

    @Override
    public void wall(double normalX, double normalY, double distance) {
        // That there is a wall is all that matters, and visitWalls returns that.
    }
}
