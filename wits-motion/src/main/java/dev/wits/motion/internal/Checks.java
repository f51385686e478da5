package dev.wits.motion.internal;

/** Refuses numbers that would otherwise turn into NaN far from their source. */
public final class Checks {
    private Checks() {}

    /** A height may be NaN, for not known. */
    public static double height(String what, double value) {
        return Double.isNaN(value) ? value : finite(what, value);
    }

    public static double finite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(what, value, "a finite number");
        }
        return value;
    }

    public static double notNegative(String what, double value) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw refusal(what, value, "a finite number, 0 or more");
        }
        return value;
    }

    public static double positive(String what, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw refusal(what, value, "a finite number above 0");
        }
        return value;
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static IllegalArgumentException refusal(String what, double value, String cure) {
        return new IllegalArgumentException(what + " cannot be " + value + ". Use " + cure + ".");
    }
}
