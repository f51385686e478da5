package dev.wits.motion;

import dev.wits.core.Codec;
import dev.wits.core.Key;
import dev.wits.core.portable.Numbers;
import dev.wits.motion.internal.Checks;
import org.jspecify.annotations.Nullable;

/** A point of the world, in world units, as a mind remembers one. Immutable. */
public final class Point {
    /** Saves a point as its two coordinates. One that has a height starts with NaN, which no x is, and the height. */
    public static final Codec<Point> CODEC = Codec.of(
            (point, output) -> {
                if (!Double.isNaN(point.height)) {
                    output.writeDouble(Double.NaN);
                    output.writeDouble(point.height);
                }
                output.writeDouble(point.x);
                output.writeDouble(point.y);
            },
            input -> {
                double first = input.readDouble();
                double second = input.readDouble();
                return Double.isNaN(first) ? of(input.readDouble(), input.readDouble(), second) : of(first, second);
            });

    private final double x;
    private final double y;
    private final double height;

    private Point(double x, double y, double height) {
        this.x = x;
        this.y = y;
        this.height = height;
    }

    /**
     * Returns a point.
     *
     * @throws IllegalArgumentException if a coordinate is not finite
     */
    public static Point of(double x, double y) {
        return of(x, y, Double.NaN);
    }

    /**
     * Returns a point on the floor that is at a height.
     *
     * @param height or NaN for the lowest floor
     * @throws IllegalArgumentException if x or y is not finite, or the height is infinite
     */
    public static Point of(double x, double y, double height) {
        // Adding zero turns -0 into 0, so that equal points hash alike.
        return new Point(
                Checks.finite("A point's x", x) + 0.0,
                Checks.finite("A point's y", y) + 0.0,
                Checks.height("A point's height", height) + 0.0);
    }

    /** Returns a key that holds a point, and saves with the mind. */
    public static Key<Point> key(String name) {
        return Key.of(name, Point.class, CODEC);
    }

    /** Returns the x. */
    public double x() {
        return x;
    }

    /** Returns the y. */
    public double y() {
        return y;
    }

    /** Returns the height, or NaN if it has none. */
    public double height() {
        return height;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point
                && point.x == x
                && point.y == y
                && Double.compare(point.height, height) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(x) + Double.hashCode(y);
    }

    @Override
    public String toString() {
        return Numbers.fixed(x, 2) + "," + Numbers.fixed(y, 2)
                + (Double.isNaN(height) ? "" : " at height " + Numbers.fixed(height, 2));
    }
}
