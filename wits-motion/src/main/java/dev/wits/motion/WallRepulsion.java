package dev.wits.motion;

import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;

/** Adds up the pushes of the walls near a body. The sum is left in {@link #x} and {@link #y}. */
final class WallRepulsion implements WallProbe {
    double x;
    double y;

    private final Steering steering;
    private double range;
    private double gap;

    WallRepulsion(Steering steering) {
        this.steering = steering;
    }

    /** A wall's push grows from nothing, a gap from the body's edge, to 1 where they touch. */
    void measure(Space space, double gap) {
        x = 0;
        y = 0;
        this.gap = gap;
        range = steering.body().radius() + gap;
        space.atHeight(steering.body().height()).visitWalls(this, range);
    }

    @Override
    public double centerX() {
        return steering.body().x();
    }

    @Override
    public double centerY() {
        return steering.body().y();
    }

    @Override
    public double radius() {
        return steering.body().radius();
    }

    @Override
    public void wall(double normalX, double normalY, double distance) {
        x += normalX * (range - distance) / gap;
        y += normalY * (range - distance) / gap;
    }
}
