package dev.wits.core.portable;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SplitMixTest {
    @Test
    void drawsWhatTheJdksSplitMixDoes() {
        for (long seed : new long[] {0, 1, -1, 1234567, Long.MIN_VALUE}) {
            SplittableRandom oracle = new SplittableRandom(seed);
            long state = seed;
            for (int i = 0; i < 100; i++) {
                state += SplitMix.GAMMA;
                assertThat(SplitMix.mix(state)).isEqualTo(oracle.nextLong());
                state += SplitMix.GAMMA;
                assertThat(SplitMix.fraction(SplitMix.mix(state))).isEqualTo(oracle.nextDouble());
            }
        }
    }

    @Test
    void aFractionIsNeverOne() {
        assertThat(SplitMix.fraction(0)).isZero();
        assertThat(SplitMix.fraction(-1)).isEqualTo(Math.nextDown(1.0));
    }
}
