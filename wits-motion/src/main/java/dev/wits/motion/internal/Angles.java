package dev.wits.motion.internal;

import dev.wits.nav.internal.portable.Doubles;

/**
 * Sine and cosine in plain arithmetic. {@link Math}'s may differ between machines, and {@link StrictMath}'s allocate on
 * newer JDKs.
 */
public final class Angles {
    /** What a double's quarter turn falls short of the true one. */
    private static final double QUARTER_TURN_ERROR = 6.123233995736766e-17;

    private Angles() {}

    public static double sin(double radians) {
        return sinAhead(radians, 0);
    }

    public static double cos(double radians) {
        return sinAhead(radians, 1);
    }

    /** The sine of an angle some quarter turns on. It is as exact as a double can state an angle of that size. */
    private static double sinAhead(double radians, int quarterTurns) {
        double angle = Math.abs(radians) < 1e9 ? radians : radians % (2 * Math.PI);
        double quarters = Doubles.rint(angle / (Math.PI / 2));
        double rest = angle - quarters * (Math.PI / 2) - quarters * QUARTER_TURN_ERROR;
        int quadrant = ((int) quarters + quarterTurns) & 3;
        boolean odd = (quadrant & 1) == 0;
        // Taylor's series from the smallest term up; within an eighth of a turn, the next term is below a rounding.
        double sum = 1;
        for (int power = odd ? 17 : 16; power > 1; power -= 2) {
            sum = 1 - sum * rest * rest * (1.0 / (power * (power - 1)));
        }
        double value = odd ? rest * sum : sum;
        return quadrant < 2 ? value : -value;
    }
}
