package dev.wits.motion.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class AnglesTest {
    @Test
    void agreesWithStrictMathToTheLastDigitsOfTheAngle() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double angle = random.nextGaussian() * Math.pow(10, random.nextInt(16) - 4);
            double tolerance = 2 * Math.ulp(Math.max(1, Math.abs(angle)));
            assertThat(Angles.sin(angle)).isCloseTo(StrictMath.sin(angle), within(tolerance));
            assertThat(Angles.cos(angle)).isCloseTo(StrictMath.cos(angle), within(tolerance));
        }
    }
}
