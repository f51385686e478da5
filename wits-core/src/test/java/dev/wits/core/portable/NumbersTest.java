package dev.wits.core.portable;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.RoundingMode;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void plainDigitsReadBackAndFixedOnesAgreeWithPrintf() {
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 5_000; i++) {
            double value = i % 2 == 0 ? random.nextInt(100_000) / 1000.0 : Math.pow(10, random.nextDouble(-12, 15));
            assertThat(Numbers.plain(value)).matches("\\d+(\\.\\d*[1-9])?");
            assertThat(Double.parseDouble(Numbers.plain(-value))).isEqualTo(0 - value);
            assertThat(Numbers.fixed(value, 2)).isEqualTo(String.format(Locale.ROOT, "%.2f", value));
        }
    }

    @Test
    void roundsAndDropsZeros() {
        assertThat(Numbers.rounded(2.5, 2)).isEqualTo("2.5");
        assertThat(Numbers.rounded(-2.5, 0)).isEqualTo("-3");
        assertThat(Numbers.rounded(0.0625, 3)).isEqualTo("0.063");
        assertThat(Numbers.rounded(0.0625, 3, RoundingMode.HALF_EVEN)).isEqualTo("0.062");
        assertThat(Numbers.significant(1234.5, 3)).isEqualTo("1230");
        assertThat(Numbers.significant(0.000120049, 3)).isEqualTo("0.00012");
    }

    @Test
    void zeroHasNoSignAndTheRestHaveNames() {
        assertThat(Numbers.plain(-0.0)).isEqualTo("0");
        assertThat(Numbers.rounded(-0.001, 2)).isEqualTo("0");
        assertThat(Numbers.fixed(-0.001, 2)).isEqualTo("0.00");
        assertThat(Numbers.plain(Double.NaN)).isEqualTo("NaN");
        assertThat(Numbers.rounded(Double.POSITIVE_INFINITY, 1)).isEqualTo("Infinity");
        assertThat(Numbers.fixed(Double.NEGATIVE_INFINITY, 1)).isEqualTo("-Infinity");
        assertThat(Numbers.significant(Double.NaN, 1)).isEqualTo("NaN");
    }
}
