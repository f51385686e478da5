package dev.wits.nav.internal.hex;

import dev.wits.nav.Space;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.space.GridPlaces;

/** Where a disc can stand among hexagons and which legs it can take, from centre to centre. Cells may have any coordinates. */
public final class HexPlaces {
    /** How many steps a body looks for a cell that it fits, when its own is too near a wall. */
    private static final int START_REACH = 2;

    private HexPlaces() {}

    public static boolean fits(Hexagons shape, HexSweeps.Obstacles walls, int x, int y, double radius) {
        return !walls.isAt(x, y)
                && (!shape.isLarge(radius) || HexSweeps.isClearBetween(shape, walls, x, y, x, y, shape.room(radius)));
    }

    /**
     * Whether a disc that fits a cell and its neighbour can step between them. One that fits in a single hexagon may bulge
     * into one of the two cells beside the step, since it can slide round the corner of the other.
     */
    static boolean canStep(Hexagons shape, HexSweeps.Obstacles walls, int x, int y, int direction, double radius) {
        HexLayout layout = shape.layout;
        if (shape.isLarge(radius)) {
            int toX = layout.neighborX(x, y, direction);
            int toY = layout.neighborY(x, y, direction);
            return HexSweeps.isClearBetween(shape, walls, x, y, toX, toY, shape.room(radius));
        }
        return shape.admits(direction, radius)
                || !walls.isAt(layout.neighborX(x, y, direction + 1), layout.neighborY(x, y, direction + 1))
                || !walls.isAt(layout.neighborX(x, y, direction + 5), layout.neighborY(x, y, direction + 5));
    }

    /** Whether a leg is one that a route may have: a step, or a line that the disc can follow. */
    public static boolean isLeg(
            Hexagons shape, HexSweeps.Obstacles walls, int fromX, int fromY, int toX, int toY, double radius) {
        if (!fits(shape, walls, fromX, fromY, radius) || !fits(shape, walls, toX, toY, radius)) {
            return false;
        }
        return shape.layout.distance(fromX, fromY, toX, toY) == 1
                ? canStep(shape, walls, fromX, fromY, shape.layout.direction(fromX, fromY, toX, toY), radius)
                : HexSweeps.isClearBetween(shape, walls, fromX, fromY, toX, toY, shape.room(radius));
    }

    /** The nearest cell that a disc at a point fits and can see, or {@link Space#NOWHERE}. */
    public static long nearest(Hexagons shape, HexSweeps.Obstacles walls, double atX, double atY, double radius) {
        HexLayout layout = shape.layout;
        long own = shape.placeAt(atX, atY);
        int ownX = GridPlaces.column(own);
        int ownY = GridPlaces.row(own);
        if (walls.isAt(ownX, ownY)) {
            return Space.NOWHERE;
        } else if (fits(shape, walls, ownX, ownY, radius)) {
            return own;
        }
        long best = Space.NOWHERE;
        double least = Double.POSITIVE_INFINITY;
        for (int ring = 1; ring <= START_REACH; ring++) {
            for (int index = 0; index < HexLines.ringSize(ring); index++) {
                int q = layout.q(ownX, ownY) + HexLines.ringQ(ring, index);
                int r = layout.r(ownX, ownY) + HexLines.ringR(ring, index);
                int x = layout.x(q, r);
                int y = layout.y(q, r);
                double distance = Hexagons.length(shape.centerX(x, y) - atX, shape.centerY(x, y) - atY);
                if (distance < least
                        && fits(shape, walls, x, y, radius)
                        && HexSweeps.isClearBetween(shape, walls, ownX, ownY, x, y, 0)) {
                    least = distance;
                    best = GridPlaces.of(x, y);
                }
            }
        }
        return best;
    }
}
