package dev.wits.tactics;

import dev.wits.motion.internal.Angles;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.internal.portable.Doubles;

/** A range and an angle to look within. */
final class Cone {
    /** Keeps a point that is exactly on the edge inside, whichever way the rounding goes. */
    private static final double EDGE = 1e-9;

    double range;
    double degrees;
    private double cosine = 1;

    void set(double newRange, double newDegrees) {
        range = newRange;
        if (Math.min(newDegrees, 360) != degrees) {
            degrees = Math.min(newDegrees, 360);
            cosine = Angles.cos(Doubles.toRadians(degrees / 2));
        }
    }

    /** Whether the angle holds a point at a distance, which lies so far ahead along the facing. */
    boolean holds(double ahead, double distance) {
        return degrees > 0 && ahead >= (cosine - EDGE) * distance;
    }

    void sync(Archive archive) {
        set(archive.sync(range), archive.sync(degrees));
    }
}
