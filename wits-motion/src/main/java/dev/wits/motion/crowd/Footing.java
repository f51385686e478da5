package dev.wits.motion.crowd;

import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;

/** Finds where a disc can stand beside a point that is too near a wall for it. The result is left in the fields. */
final class Footing implements WallProbe {
    private static final int ROUNDS = 4;

    double x;
    double y;

    private double radius;
    private double ownRadius;

    /** Takes the space at the point's height, and the room that is wanted, which may be more than the disc's own. */
    void find(Space space, Disc disc, double pointX, double pointY, double radius) {
        ownRadius = disc.radius;
        x = pointX;
        y = pointY;
        this.radius = radius;
        int round = 0;
        while (round < ROUNDS && space.visitWalls(this, radius)) {
            round++;
        }
    }

    /** Whether a disc of a radius would stand clear of the walls at the point that was found. It may move that point. */
    boolean hasRoom(Space space, double wanted) {
        radius = wanted;
        return !space.visitWalls(this, wanted);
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
        return ownRadius;
    }

    @Override
    public void wall(double normalX, double normalY, double distance) {
        x += normalX * (radius - distance);
        y += normalY * (radius - distance);
    }
}
