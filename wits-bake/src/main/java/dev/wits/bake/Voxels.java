package dev.wits.bake;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Consumer;

/**
 * A body, and the boxes in which a level is measured for it.
 *
 * @param slope in degrees
 * @param width a box's size in plan view
 * @param height a box's size upwards
 */
record Voxels(double radius, double bodyHeight, double climb, double slope, double width, double height) {
    private static final double USUAL_HEIGHT = 2;
    private static final double RADIUS_TO_HEIGHT = 0.3;
    private static final double CLIMB_TO_HEIGHT = 0.45;
    private static final double ROUNDING = 1e-6;

    /** Recast keeps distances from walls in a byte, in half cells. */
    private static final int MOST_CELLS_IN_A_RADIUS = 100;

    /** Works out the lengths that are NaN. */
    static Voxels forBody(double givenRadius, double givenHeight, double givenClimb, double slope, double givenWidth) {
        double tall = or(givenHeight, givenRadius > 0 ? givenRadius / RADIUS_TO_HEIGHT : USUAL_HEIGHT);
        double radius = or(givenRadius, RADIUS_TO_HEIGHT * tall);
        double climb = or(givenClimb, CLIMB_TO_HEIGHT * tall);
        if (climb >= tall) {
            throw new IllegalArgumentException("A body " + text(tall) + " high cannot climb " + text(climb)
                    + ". Give a climb that is less than its height.");
        }
        // Recast takes ground for a ledge if it rises by more than the climb over two cells.
        double forSlopes = climb / (3 * StrictMath.tan(Math.toRadians(Math.max(1, slope))));
        double width = Math.min(radius > 0 ? radius / 2 : RADIUS_TO_HEIGHT * tall / 2, forSlopes);
        width = Math.max(width, Math.max(tall / 40, radius / 16));
        width = or(givenWidth, radius > width ? radius / cellsIn(radius, width) : width);
        if (radius > MOST_CELLS_IN_A_RADIUS * width) {
            throw new IllegalArgumentException("Cells of " + text(width) + " are too small for a radius of "
                    + text(radius) + ". Use " + text(radius / MOST_CELLS_IN_A_RADIUS) + " or more.");
        }
        double height = Math.max(tall / 100, Math.min(tall / 10, climb / 4));
        return new Voxels(radius, tall, climb, slope, width, height);
    }

    int radiusInCells() {
        return cellsIn(radius, width);
    }

    int bodyHeightInCells() {
        return cellsIn(bodyHeight, height);
    }

    int climbInCells() {
        return (int) (climb / height + ROUNDING);
    }

    /** Returns the least y of a floor's unit normal. Ground of exactly the slope counts. */
    double leastUp() {
        return StrictMath.cos(Math.toRadians(slope)) - ROUNDING;
    }

    /** Warns if ground of some degrees, which the body could walk on, would be taken for ledges. */
    void warnOfSlopes(double steepest, Consumer<String> warnings) {
        double kept = Math.toDegrees(StrictMath.atan(climbInCells() * height / (2 * width)));
        if (steepest > kept + 1) {
            warnings.accept("With a climb of " + text(climb) + " and cells of " + text(width) + ", slopes of over "
                    + (int) kept + " degrees are lost. Use smaller cells, or a higher climb.");
        }
    }

    String body() {
        return "a body " + text(bodyHeight) + " high with a radius of " + text(radius);
    }

    static String text(double length) {
        return new BigDecimal(length, new MathContext(4)).stripTrailingZeros().toPlainString();
    }

    private static int cellsIn(double length, double cell) {
        return (int) Math.ceil(length / cell - ROUNDING);
    }

    private static double or(double given, double otherwise) {
        return Double.isNaN(given) ? otherwise : given;
    }
}
