package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class GridTest {
    private static void assertRefused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }

    @Test
    void readsAndPrintsRows() {
        Grid grid = Grid.of("  .#.\r\n  .3.\r\n");
        assertThat(grid).hasToString(".#.\n.3.\n");
        assertThat(grid.isBlocked(1, 0)).isTrue();
        assertThat(grid.cost(1, 1)).isEqualTo(3);
    }

    @Test
    void pastAnEdgeIsAWallUnlessItWraps() {
        Grid grid = Grid.of("#.");
        assertThat(grid.isBlocked(-1, 0)).isTrue();
        grid.setWrap(true, false);
        assertThat(grid.isBlocked(-1, 0)).isFalse();
        assertThat(grid.isBlocked(4, 0)).isTrue();
        assertThat(grid.isBlocked(1, 1)).isTrue();
    }

    @Test
    void onlyARealChangeIsANewVersionAndCopiesAreIndependent() {
        Grid grid = Grid.of("#2");
        long version = grid.version();
        grid.setBlocked(0, 0, true);
        grid.setCost(1, 0, 2);
        grid.setWrap(false, false);
        assertThat(grid.version()).isEqualTo(version);
        Grid copy = grid.copy();
        grid.setBlocked(0, 0, false);
        grid.setCost(1, 0, 1);
        assertThat(grid.version()).isGreaterThan(version);
        assertThat(grid.hasCosts()).isFalse();
        assertThat(copy).hasToString("#2\n");
    }

    @Test
    void clearanceAndFitMatchGeometryUnderEdits() {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            int width = seed % 10 == 0 ? 270 : 1 + random.nextInt(30);
            int height = 1 + random.nextInt(seed % 10 == 0 ? 8 : 30);
            Grid grid = NaiveField.randomGrid(random, width, height, 0.01);
            grid.setWrap((seed & 4) != 0, (seed & 8) != 0);
            for (int round = 0; round < 8; round++) {
                double radius = random.nextBoolean() ? random.nextInt(9) / 2.0 : random.nextDouble() * 4;
                for (int cell = 0; cell < width * height; cell++) {
                    int x = cell % width;
                    int y = cell / width;
                    double near = Math.min(4.5, NaiveField.clearance(grid, x, y, 4));
                    assertThat(grid.fits(x, y, radius)).isEqualTo(near > 0 && near >= radius);
                    if (cell % 17 == round) {
                        assertThat(Math.min(4.5, grid.clearance(x, y))).isEqualTo(near);
                    }
                }
                grid.setBlocked(random.nextInt(width), random.nextInt(height), true);
                grid.setBlocked(random.nextInt(width), random.nextInt(height), false);
            }
        }
    }

    @Test
    void aDiscOfExactlyTheClearanceFitsAtAnyOfManyRadii() {
        Grid grid = new Grid(230, 230);
        grid.setBlocked(10, 10, true);
        for (int y = 11; y < 90; y++) {
            double clearance = grid.clearance(y + 3, y);
            assertThat(grid.fits(y + 3, y, clearance)).isTrue();
            assertThat(grid.fits(y + 3, y, Math.nextUp(clearance) + 1e-9)).isFalse();
        }
        assertThat(grid.fits(115, 115, 100)).isTrue();
        grid.setBlocked(115, 15, true);
        assertThat(grid.fits(115, 115, 100)).isFalse();
    }

    @Test
    void derivedDataSurvivesMoreEditsThanTheJournalHolds() {
        Grid grid = new Grid(300, 300);
        DistanceField field = new DistanceField(grid, Movement.FOUR_WAY.withRadius(1));
        assertThat(field.setGoal(1, 1).fill().distance(3, 3)).isEqualTo(4);
        grid.setBlocked(4, 4, true);
        for (int edit = 0; edit < 5000; edit++) {
            grid.setBlocked(200, 200, edit % 2 == 0);
        }
        assertThat(field.isReachable(3, 3)).isFalse();
    }

    @Test
    void movementsAreValues() {
        assertThat(Movement.EIGHT_WAY.withRadius(2).withCorners(Corners.CUT))
                .isEqualTo(Movement.EIGHT_WAY.withCorners(Corners.CUT).withRadius(2))
                .isNotEqualTo(Movement.EIGHT_WAY.withRadius(2))
                .hasToString("8-way, cut corners, radius 2.0");
    }

    @Test
    void mistakesAreNamed() {
        Grid grid = new Grid(3, 2);
        assertRefused(() -> new Grid(0, 5), "0 by 5");
        assertRefused(() -> new Grid(30_000, 30_000), "at most 67108864 cells");
        assertRefused(() -> Grid.of("...", ".."), "Row 1 has 2 cells");
        assertRefused(() -> Grid.of(".x"), "Cell 1,0 is 'x'");
        assertRefused(() -> grid.setBlocked(3, 0, true), "x from 0 to 2");
        assertRefused(() -> grid.setCost(0, 0, 0), "cannot cost 0.0");
        assertRefused(() -> grid.setCost(0, 0, Double.NaN), "cannot cost NaN");
        assertRefused(() -> Movement.EIGHT_WAY.withRadius(Double.NaN), "radius cannot be NaN");
        assertRefused(() -> new Occupancy(grid).place(-1, 0, 0), "number -1");
    }
}
