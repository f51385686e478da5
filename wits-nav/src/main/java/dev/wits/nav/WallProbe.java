package dev.wits.nav;

/** A point that {@link Space#visitWalls} tells of the walls round it, on the caller's thread and in world units. */
public interface WallProbe {
    /** Returns the point's x as it is at this moment. */
    double centerX();

    /** Returns the point's y as it is at this moment. */
    double centerY();

    /**
     * Returns the radius of the body that asks: 0 by default. A map of where centres may be, such as a mesh, puts its walls
     * that far beyond its edges.
     */
    default double radius() {
        return 0;
    }

    /**
     * Hears of the nearest point of one wall. Close by, the wall lies behind the line through that point, across the
     * normal. The seam between two walls in a row is not to be told of, as it would catch a body that slides along them.
     *
     * @param normalX with {@code normalY}, a unit vector out of the wall
     * @param distance from the wall to the centre; negative inside the wall
     */
    void wall(double normalX, double normalY, double distance);

    /**
     * Hears of a wall whose nearest point is a corner that juts out. A space may call {@link #wall} for it, as this does
     * by default, but a body that knows the two faces need not slow down to pass.
     *
     * @param firstX with {@code firstY}, a unit vector out of one face
     * @param secondX with {@code secondY}, a unit vector out of the other face
     */
    default void corner(
            double normalX,
            double normalY,
            double distance,
            double firstX,
            double firstY,
            double secondX,
            double secondY) {
        wall(normalX, normalY, distance);
    }
}
