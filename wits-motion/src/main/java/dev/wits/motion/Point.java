package dev.wits.motion;

import dev.wits.core.Codec;
import dev.wits.core.Key;
import dev.wits.core.portable.Numbers;
import dev.wits.motion.internal.Checks;
import org.jspecify.annotations.Nullable;

/** A point of the world, in world units, as a mind remembers one. Immutable. */
public final class Point {
    /** Saves a point as its two coordinates. */
    public static final Codec<Point> CODEC = Codec.of(
            (point, output) -> {
                output.writeDouble(point.x);
                output.writeDouble(point.y);
            },
            input -> of(input.readDouble(), input.readDouble()));

    private final double x;
    private final double y;

    private Point(double x, double y) {
        this.x = x;
        this.y = y;
    }

    /**
     * Returns a point.
     *
     * @throws IllegalArgumentException if a coordinate is not finite
     */
    public static Point of(double x, double y) {
        // Adding zero turns -0 into 0, so that equal points hash alike.
        return new Point(Checks.finite("A point's x", x) + 0.0, Checks.finite("A point's y", y) + 0.0);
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point && point.x == x && point.y == y;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(x) + Double.hashCode(y);
    }

    @Override
    public String toString() {
        return Numbers.fixed(x, 2) + "," + Numbers.fixed(y, 2);
    }
}
