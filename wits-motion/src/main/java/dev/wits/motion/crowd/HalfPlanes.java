package dev.wits.motion.crowd;

import java.util.Arrays;

/**
 * Finds the velocity nearest to a wanted one that is within a top speed and obeys a growing list of limits. A limit asks
 * for at least some speed along a unit normal. Limits come most important first: one that the earlier ones rule out is
 * eased until it can be obeyed.
 */
final class HalfPlanes {
    private static final double TOLERANCE = 1e-9;
    private static final int EASINGS = 2;

    /** The best velocity so far. */
    double x;

    double y;

    private double[] limits = new double[96];
    private int end;
    private double wantedX;
    private double wantedY;
    private double speed;
    private double slack;

    void start(double velocityX, double velocityY, double topSpeed) {
        double squared = velocityX * velocityX + velocityY * velocityY;
        double share = squared > topSpeed * topSpeed ? topSpeed / Math.sqrt(squared) : 1;
        wantedX = velocityX;
        wantedY = velocityY;
        x = velocityX * share;
        y = velocityY * share;
        speed = topSpeed;
        slack = TOLERANCE * topSpeed;
        end = 0;
    }

    /** Adds a limit, and returns whether it is obeyed in full. */
    boolean require(double normalX, double normalY, double least) {
        if (least <= -speed) {
            return true;
        }
        double present = x * normalX + y * normalY;
        double asked = least;
        for (int easing = 0; present < asked - slack && !moveOnto(normalX, normalY, asked); easing++) {
            asked = easing < EASINGS ? (Math.min(asked, speed) + present) / 2 : present;
        }
        if (end == limits.length) {
            limits = Arrays.copyOf(limits, 2 * end);
        }
        limits[end++] = normalX;
        limits[end++] = normalY;
        limits[end++] = asked;
        return asked == least;
    }

    /** The best velocity that obeys a limit which the last best breaks lies on that limit's line. */
    private boolean moveOnto(double normalX, double normalY, double least) {
        if (least > speed) {
            return false;
        }
        double high = Math.sqrt(speed * speed - least * least);
        double low = -high;
        for (int limit = 0; limit < end; limit += 3) {
            double gain = normalX * limits[limit + 1] - normalY * limits[limit];
            double lack = limits[limit + 2] - least * (normalX * limits[limit] + normalY * limits[limit + 1]) - slack;
            if (gain > TOLERANCE) {
                low = lack > low * gain ? lack / gain : low;
            } else if (gain < -TOLERANCE) {
                high = lack > high * gain ? lack / gain : high;
            } else if (lack > 0) {
                return false;
            }
        }
        if (low > high) {
            return false;
        }
        double along = Math.max(low, Math.min(high, normalX * wantedY - normalY * wantedX));
        x = normalX * least - normalY * along;
        y = normalY * least + normalX * along;
        return true;
    }
}
