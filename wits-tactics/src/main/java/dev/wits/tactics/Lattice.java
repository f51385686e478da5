package dev.wits.tactics;

import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;

/** Evenly spaced places to stand. On a grid they are the centres of cells. */
final class Lattice {
    interface Visitor {
        void visit(double x, double y, double height);
    }

    private Lattice() {}

    /**
     * Visits the places in a ring that fit an actor, on the floor that is nearest to the height of its centre.
     *
     * @param spacing rounded to whole scales if above one, and widened until at most about {@code most} points are tried
     */
    static void visit(
            Actor actor, Point center, double inner, double outer, double spacing, int most, Visitor visitor) {
        Space space = actor.tactics().space().atHeight(center.height());
        double x = center.x();
        double y = center.y();
        double scale = space.scale();
        double step = Math.max(spacing, outer * Math.sqrt(Math.PI / most));
        step = step < scale && !(space instanceof GridSpace) ? step : scale * Math.ceil(step / scale - 1e-9);
        long origin = space.placeAt(x, y);
        int steps = (int) (outer / step) + 1;
        for (int row = -steps; row <= steps; row++) {
            for (int column = -steps; column <= steps; column++) {
                double pointX = space.placeX(origin) + column * step;
                double pointY = space.placeY(origin) + row * step;
                double distance = Checks.length(pointX - x, pointY - y);
                if (distance >= inner && distance <= outer) {
                    long place = space.wrapPlace(space.placeAt(pointX, pointY));
                    if (fits(actor, space.placeX(place), space.placeY(place), space.placeHeight(place))) {
                        visitor.visit(space.placeX(place), space.placeY(place), space.placeHeight(place));
                    }
                }
            }
        }
    }

    /** Routes pass through a shut door, but nobody stands in one. */
    static boolean fits(Actor actor, double x, double y, double height) {
        Space space = actor.tactics().space().atHeight(height);
        return space.fits(x, y, actor.radius()) && space.shutDoorOn(x, y, x, y, actor.radius()) == null;
    }
}
