package dev.wits.nav.internal.portable;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** Each function gives what the JVM's own does, to the bit. */
class DoublesTest {
    private static final double[] VALUES = values();

    private static double[] values() {
        SplittableRandom random = new SplittableRandom(1);
        DoubleStream edges = DoubleStream.of(
                        0, Double.MIN_NORMAL, 0.5, 1, 2.5, 0x1p30, 0x1p31, 0x1p51, 0x1p52, 0x1p63, Double.MAX_VALUE)
                .flatMap(edge -> DoubleStream.of(Math.nextDown(edge), edge, Math.nextUp(edge)));
        DoubleStream drawn = DoubleStream.generate(() -> switch (random.nextInt(3)) {
                    case 0 -> Double.longBitsToDouble(random.nextLong());
                    case 1 -> random.nextInt(100_000) / 200.0;
                    default -> Math.scalb(random.nextDouble(), random.nextInt(70));
                })
                .limit(3000);
        return DoubleStream.concat(edges, drawn)
                .flatMap(value -> DoubleStream.of(value, -value))
                .toArray();
    }

    private static void assertSame(DoubleFunction<Object> ours, DoubleFunction<Object> theirs) {
        assertThat(DoubleStream.of(VALUES).filter(value -> !ours.apply(value).equals(theirs.apply(value))))
                .isEmpty();
    }

    @Test
    void arithmetic() {
        assertSame(Doubles::rint, Math::rint);
        assertSame(Doubles::toRadians, Math::toRadians);
        assertSame(value -> Double.isNaN(value) ? value : Doubles.ulp(value), Math::ulp);
    }

    @Test
    void casts() {
        assertSame(Doubles::toInt, value -> (int) value);
        assertSame(Doubles::toFloat, value -> (float) value);
        assertSame(Doubles::toLong, value -> (long) value);
        assertSame(
                value -> Doubles.floorWithin(value, 1 << 30),
                value -> Math.max(-(1 << 30), Math.min(1 << 30, (int) Math.floor(value))));
    }

    @Test
    void text() {
        assertSame(
                Doubles::twoDecimals,
                value -> String.format(Locale.ROOT, "%.2f", value).replaceAll("^-0.00$", "0.00"));
    }
}
