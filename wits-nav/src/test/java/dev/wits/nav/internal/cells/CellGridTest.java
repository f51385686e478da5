package dev.wits.nav.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellGridTest {
    @Test
    void keepsAnyNumberOfDifferentCostsExactly() {
        for (int kinds : new int[] {3, 250, 5000}) {
            Random random = new Random(kinds);
            CellGrid grid = new CellGrid(300, 1);
            double[] expected = new double[300];
            Arrays.fill(expected, 1);
            for (int edit = 0; edit < 3000; edit++) {
                int x = random.nextInt(300);
                expected[x] = 0.1 + random.nextInt(kinds) * 0.01;
                grid.setCost(x, 0, expected[x]);
                assertThat(expected[edit % 300]).isBetween(grid.minCost(), grid.maxCost());
            }
            assertThat(IntStream.range(0, 300).mapToDouble(grid::costAt).toArray())
                    .containsExactly(expected);
        }
    }
}
