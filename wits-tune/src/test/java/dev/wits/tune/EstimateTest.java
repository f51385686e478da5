package dev.wits.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void theIntervalIsStudents() {
        // The standard error is the root of a half, and the tables give t = 2.776 for four degrees of freedom.
        Estimate estimate = Estimate.of(1, 2, 3, 4, 5);
        assertThat(estimate.high() - 3).isCloseTo(2.776 * Math.sqrt(0.5), within(0.001));
        assertThat(estimate.brief()).isEqualTo("3.0 \u00b1 2.0");
        assertThat(Estimate.of(7).low()).isNaN();
    }

    @Test
    void nineteenIntervalsInTwentyHoldTheTrueMean() {
        Random random = new Random(3);
        int held = 0;
        for (int i = 0; i < 2_000; i++) {
            Estimate estimate = Estimate.of(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            held += estimate.low() < 0 && estimate.high() > 0 ? 1 : 0;
        }
        assertThat(held).isBetween(1_870, 1_930);
    }
}
