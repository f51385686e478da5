package dev.wits.tactics;

import dev.wits.motion.internal.Angles;
import dev.wits.nav.Space;
import dev.wits.nav.internal.portable.Doubles;
import java.util.Arrays;

/** The shape of what an actor sees, for drawing. It asks the same question as sight does, so the two agree. */
final class ViewOutline {
    private static final double DEGREES_A_RAY = 3;
    private static final int HALVINGS = 9;

    /** Rays whose lengths differ by more than this many scales have a wall's edge between them. */
    private static final double STEP = 0.5;

    private static final int REFINEMENTS = 3;

    private final Actor actor;
    private final Space space;
    private final double range;
    private double[] points = new double[128];
    private int size;

    private ViewOutline(Actor actor, double range) {
        this.actor = actor;
        space = actor.tactics().space().atHeight(actor.height());
        this.range = Math.min(range, 10_000 * space.scale());
    }

    static double[] of(Actor actor, Cone cone) {
        if (cone.range == 0 || cone.degrees == 0) {
            return new double[0];
        }
        ViewOutline outline = new ViewOutline(actor, cone.range);
        if (cone.degrees < 360) {
            outline.add(0, 0);
        }
        int rays = (int) Math.ceil(cone.degrees / DEGREES_A_RAY);
        double step = Doubles.toRadians(cone.degrees) / rays;
        double previous = 0;
        for (int ray = 0; ray <= rays; ray++) {
            double angle = (ray - rays / 2.0) * step;
            double length = outline.cast(angle);
            if (ray > 0) {
                outline.refine(angle - step, previous, angle, length, REFINEMENTS);
            }
            outline.add(angle, length);
            previous = length;
        }
        return Arrays.copyOf(outline.points, outline.size);
    }

    private void refine(double from, double fromLength, double to, double toLength, int depth) {
        if (depth > 0 && Math.abs(fromLength - toLength) > STEP * space.scale()) {
            double middle = (from + to) / 2;
            double length = cast(middle);
            refine(from, fromLength, middle, length, depth - 1);
            add(middle, length);
            refine(middle, length, to, toLength, depth - 1);
        }
    }

    private double cast(double angle) {
        double dx = alongX(angle);
        double dy = alongY(angle);
        double clear = 0;
        double trial = range;
        for (int i = 0; i <= HALVINGS && clear < range; i++) {
            if (isClear(actor.x() + trial * dx, actor.y() + trial * dy)) {
                clear = trial;
            }
            trial = clear + range / (2 << i);
        }
        return clear;
    }

    private boolean isClear(double x, double y) {
        if (!actor.tactics().sight.isTheGames()) {
            return space.canSweep(actor.x(), actor.y(), x, y, 0);
        }
        double ground = space.groundAt(x, y);
        return actor.tactics()
                .sight
                .isClear(actor.x(), actor.y(), actor.height(), x, y, Double.isNaN(ground) ? actor.height() : ground);
    }

    private void add(double angle, double length) {
        if (size == points.length) {
            points = Arrays.copyOf(points, 2 * size);
        }
        points[size++] = actor.x() + length * alongX(angle);
        points[size++] = actor.y() + length * alongY(angle);
    }

    private double alongX(double angle) {
        return actor.facingX() * Angles.cos(angle) - actor.facingY() * Angles.sin(angle);
    }

    private double alongY(double angle) {
        return actor.facingX() * Angles.sin(angle) + actor.facingY() * Angles.cos(angle);
    }
}
