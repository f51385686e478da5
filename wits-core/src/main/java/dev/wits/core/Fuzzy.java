package dev.wits.core;

/** Membership curves and fuzzy logic. Every result lies between 0 and 1, unless an argument is NaN. */
public final class Fuzzy {
    private Fuzzy() {}

    /** Returns 0 up to {@code low}, 1 from {@code high} on, and a straight line between. */
    public static double rising(double value, double low, double high) {
        if (low > high) {
            throw new IllegalArgumentException(
                    "A curve's points are out of order: " + low + " comes before " + high + ". Put the lower first.");
        }
        return value >= high ? 1 : value <= low ? 0 : (value - low) / (high - low);
    }

    /** Returns 1 up to {@code low}, 0 from {@code high} on, and a straight line between. */
    public static double falling(double value, double low, double high) {
        return not(rising(value, low, high));
    }

    /** Returns 1 at the peak, falling straight to 0 at {@code low} and at {@code high}. */
    public static double triangle(double value, double low, double peak, double high) {
        return trapezoid(value, low, peak, peak, high);
    }

    /** Returns 1 from {@code topLow} to {@code topHigh}, falling straight to 0 at {@code low} and at {@code high}. */
    public static double trapezoid(double value, double low, double topLow, double topHigh, double high) {
        if (topLow > topHigh || topHigh > high) {
            throw new IllegalArgumentException("A curve's points are out of order: " + low + ", " + topLow + ", "
                    + topHigh + ", " + high + ". Put the lower first.");
        }
        return value <= topHigh ? rising(value, low, topLow) : falling(value, topHigh, high);
    }

    /** Returns {@link #rising} with its two corners rounded off. */
    public static double smooth(double value, double low, double high) {
        double share = rising(value, low, high);
        return share * share * (3 - 2 * share);
    }

    /** Returns the lesser of two degrees. */
    public static double and(double first, double second) {
        return Math.min(first, second);
    }

    /** Returns the greater of two degrees. */
    public static double or(double first, double second) {
        return Math.max(first, second);
    }

    /** Returns 1 minus the degree. */
    public static double not(double degree) {
        return 1 - degree;
    }
}
