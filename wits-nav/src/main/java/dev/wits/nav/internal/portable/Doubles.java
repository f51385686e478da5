package dev.wits.nav.internal.portable;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The JVM's answers in plain arithmetic, where TeaVM has others. Its {@code Math.rint} rounds halves away from zero, its {@code
 * toRadians} differs in the last bit, its {@code ulp} is far too small below 2, and its casts wrap round or throw where the JVM's
 * stop at the end of the range.
 */
public final class Doubles {
    /** From here up, every double is whole. */
    private static final double ALL_WHOLE = 0x1p52;

    private static final long EXPONENT_BITS = 0x7FF0_0000_0000_0000L;

    private Doubles() {}

    /** The nearest whole number, or the even one of two. */
    public static double rint(double value) {
        double size = Math.abs(value);
        return size < ALL_WHOLE ? Math.copySign((size + ALL_WHOLE) - ALL_WHOLE, value) : value;
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    /** The gap to the next double away from zero, for a value that is not NaN. */
    public static double ulp(double value) {
        double power = Double.longBitsToDouble(Double.doubleToRawLongBits(value) & EXPONENT_BITS);
        return Math.max(Double.MIN_VALUE, power / ALL_WHOLE);
    }

    /** Rounds down, and stays within a limit on either side of zero. NaN gives 0. */
    public static int floorWithin(double value, int limit) {
        return value >= limit ? limit : value <= -limit ? -limit : (int) Math.floor(value);
    }

    /** A cast, for a value that may be out of range. */
    public static int toInt(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    /** A cast, for a value that may be out of range. */
    public static long toLong(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) value;
        }
        return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
    }

    /** A cast that rounds. TeaVM's does so only when the value is stored in an array, or its bits are read. */
    public static float toFloat(double value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits((float) value));
    }

    /** As {@code %.2f} in the root locale, but with no negative zero. */
    public static String twoDecimals(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP).toPlainString()
                : Double.toString(value);
    }
}
