package dev.wits.tune.search;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.RandomGenerator;

/** The box round the best point in which a search looks. It narrows along the axes on which the best is certain. */
final class Region {
    private static final double FASTEST_SHRINKING = 0.75;
    private static final double FASTEST_GROWTH = 1.4;
    private static final double LEAST_RADIUS = 0.002;

    /** In standard deviations of where the best may lie. */
    private static final double WANTED_RADIUS = 4;

    private final double[] radii;
    private double[] center;

    Region(int axes) {
        radii = new double[axes];
        center = new double[axes];
        Arrays.fill(radii, 1);
        Arrays.fill(center, 0.5);
    }

    double[] center() {
        return center;
    }

    void moveTo(double[] point) {
        center = point;
    }

    /** Fits the box to some places where the best may lie, up to a largest radius. */
    void resize(List<double[]> plausible, double largest) {
        for (int axis = 0; axis < radii.length; axis++) {
            double squares = 0;
            for (double[] point : plausible) {
                squares += (point[axis] - center[axis]) * (point[axis] - center[axis]);
            }
            double wanted = WANTED_RADIUS * Math.sqrt(squares / plausible.size());
            double gradual = Math.max(FASTEST_SHRINKING * radii[axis], Math.min(FASTEST_GROWTH * radii[axis], wanted));
            radii[axis] = Math.max(LEAST_RADIUS, Math.min(largest, gradual));
        }
    }

    /** Returns how far off a point is, where the box's faces are at 1. */
    double distance(double[] point) {
        double most = 0;
        for (int axis = 0; axis < radii.length; axis++) {
            most = Math.max(most, Math.abs(point[axis] - center[axis]) / radii[axis]);
        }
        return most;
    }

    /** Returns the point at an offset from another, in radii, or the nearest one in the cube. */
    double[] offset(double[] from, double[] offsets) {
        double[] point = new double[radii.length];
        Arrays.setAll(point, axis -> Math.max(0, Math.min(1, from[axis] + radii[axis] * Math.max(-1, Math.min(1, offsets[axis])))));
        return point;
    }

    /** Draws evenly from the box, or else near its centre, which in many dimensions even draws never come near. */
    double[] draw(RandomGenerator random) {
        double[] drawn = new double[radii.length];
        if (random.nextInt(3) == 0) {
            Arrays.setAll(drawn, axis -> {
                double low = Math.max(0, center[axis] - radii[axis]);
                return low + random.nextDouble() * (Math.min(1, center[axis] + radii[axis]) - low);
            });
            return drawn;
        }
        double spread = 0.1 + 0.4 * random.nextDouble();
        Arrays.setAll(drawn, unused -> spread * random.nextGaussian());
        return offset(center, drawn);
    }
}
