package dev.wits.tactics;

import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;

/** Evenly spaced places to stand, on every floor. On squares and hexagons they are the centres of cells. */
final class Lattice {
    interface Visitor {
        void visit(double x, double y, double height);
    }

    /** From one place of the lattice to the next. */
    private record Stride(double x, double y) {
        Stride times(double factor) {
            return new Stride(x * factor, y * factor);
        }

        double length() {
            return Checks.length(x, y);
        }

        /** The area that each place stands for. */
        double area(Stride other) {
            return Math.abs(x * other.y - y * other.x);
        }
    }

    private Lattice() {}

    /**
     * Visits the places in a ring that fit an actor: on the floor that is nearest to the height of its centre, and on any other that
     * is no further up or down than the ring is wide.
     *
     * @param spacing rounded to whole scales if above one, and widened until at most about {@code most} points are tried on a floor
     */
    static void visit(
            Actor actor, Point center, double inner, double outer, double spacing, int most, Visitor visitor) {
        Space space = actor.tactics().space().atHeight(center.height());
        Stride across = unitStride(space, 0);
        Stride down = unitStride(space, 1);
        double scales = Math.max(spacing / space.scale(), outer * Math.sqrt(Math.PI / (most * across.area(down))));
        boolean onCells = space instanceof GridSpace || space instanceof HexSpace;
        scales = scales < 1 && !onCells ? scales : Math.max(1, Math.ceil(scales - 1e-9));
        across = across.times(scales);
        down = down.times(scales);
        long origin = space.placeAt(center.x(), center.y());
        int columns = (int) (outer * down.length() / across.area(down)) + 1;
        int rows = (int) (outer * across.length() / across.area(down)) + 1;
        for (int row = -rows; row <= rows; row++) {
            for (int column = -columns; column <= columns; column++) {
                double x = space.placeX(origin) + column * across.x + row * down.x;
                double y = space.placeY(origin) + column * across.y + row * down.y;
                double distance = Checks.length(x - center.x(), y - center.y());
                if (Tactics.isWithin(inner, distance) && Tactics.isWithin(distance, outer)) {
                    visitFloors(actor, space, x, y, center.height(), outer, visitor);
                }
            }
        }
    }

    private static Stride unitStride(Space space, int direction) {
        if (space instanceof HexSpace hexes) {
            HexLayout layout = hexes.grid().layout();
            int x = layout.neighborX(0, 0, direction);
            int y = layout.neighborY(0, 0, direction);
            return new Stride(hexes.worldX(x, y) - hexes.worldX(0, 0), hexes.worldY(x, y) - hexes.worldY(0, 0));
        }
        return direction == 0 ? new Stride(space.scale(), 0) : new Stride(0, space.scale());
    }

    private static void visitFloors(
            Actor actor, Space space, double x, double y, double height, double rise, Visitor visitor) {
        double floor = space.floorAbove(x, y, Double.NEGATIVE_INFINITY);
        if (Double.isNaN(floor)) {
            visitPlace(actor, space, x, y, visitor);
            return;
        }
        double nearest = space.groundAt(x, y);
        for (; !Double.isNaN(floor); floor = space.floorAbove(x, y, floor)) {
            if (!(Math.abs(floor - height) > rise) || Math.abs(floor - nearest) <= space.scale() / 2) {
                visitPlace(actor, space.atHeight(floor), x, y, visitor);
            }
        }
    }

    private static void visitPlace(Actor actor, Space space, double x, double y, Visitor visitor) {
        long place = space.wrapPlace(space.placeAt(x, y));
        if (fits(actor, space.placeX(place), space.placeY(place), space.placeHeight(place))) {
            visitor.visit(space.placeX(place), space.placeY(place), space.placeHeight(place));
        }
    }

    /** Routes pass through a shut door, but nobody stands in one. */
    static boolean fits(Actor actor, double x, double y, double height) {
        Space space = actor.tactics().space().atHeight(height);
        return space.fits(x, y, actor.radius()) && space.shutDoorOn(x, y, x, y, actor.radius()) == null;
    }
}
