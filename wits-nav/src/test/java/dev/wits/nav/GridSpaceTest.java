package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class GridSpaceTest {
    @Test
    void convertsBothWaysWithYUpOrDown() {
        Grid grid = new Grid(4, 3);
        GridSpace down = GridSpace.yDown(grid, 16).withOrigin(-32, 100);
        assertThat(new int[] {down.cellX(-33), down.cellX(-32), down.cellY(147)})
                .containsExactly(-1, 0, 2);
        assertThat(new double[] {down.worldX(1), down.worldY(2)}).containsExactly(-8, 140);
        GridSpace up = GridSpace.yUp(grid, 2);
        assertThat(new int[] {up.cellY(0), up.cellY(5.9), up.cellY(6)}).containsExactly(2, 0, -1);
        assertThat(up.worldY(2)).isEqualTo(1);
    }

    @Test
    void aShapeOnCellEdgesCoversNoNeighbor() {
        GridSpace space = GridSpace.yUp(new Grid(7, 4), 0.1).block(Shape.rectangle(0.3, 0.1, 0.3, 0.2));
        assertThat(space.grid()).hasToString(".......\n...###.\n...###.\n.......\n");
        space.open(Shape.circle(0.45, 0.15, 0.05)).setCost(Shape.polygon(0.01, 0.35, 0.15, 0.35), 5);
        assertThat(space.grid()).hasToString("55.....\n...###.\n...#.#.\n.......\n");
    }

    @Test
    void aHugeShapeIsClipped() {
        GridSpace space = GridSpace.yDown(new Grid(2, 2), 0.001);
        assertThat(space.block(Shape.circle(0, 0, 1e11)).grid()).hasToString("##\n##\n");
        assertThat(space.open(Shape.rectangle(-1e11, -1e11, 2e11, 2e11)).grid()).hasToString("..\n..\n");
        assertThat(space.block(Shape.circle(-1e11, -1e11, 1)).grid()).hasToString("..\n..\n");
    }

    @Test
    void polygonsCoverTheCellsThatJava2dSaysTheyTouch() {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            double[] corners = random.doubles(2L * (3 + seed % 5), -8, 14).toArray();
            Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            path.moveTo(corners[0], corners[1]);
            for (int i = 2; i < corners.length; i += 2) {
                path.lineTo(corners[i], corners[i + 1]);
            }
            path.closePath();
            assertCovers(random, Shape.polygon(corners), path::intersects);
        }
    }

    @Test
    void circlesCoverTheCellsWithinTheirRadius() {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            double[] disc = random.doubles(3, 0, 7).toArray();
            assertCovers(random, Shape.circle(disc[0], disc[1], disc[2]), cell -> {
                double x = Math.max(cell.getMinX(), Math.min(cell.getMaxX(), disc[0]));
                double y = Math.max(cell.getMinY(), Math.min(cell.getMaxY(), disc[1]));
                return Math.hypot(x - disc[0], y - disc[1]) < disc[2];
            });
        }
    }

    private static void assertCovers(Random random, Shape shape, Predicate<Rectangle2D> overlaps) {
        double size = 0.3 + 2 * random.nextDouble();
        Grid grid = new Grid(13, 11);
        GridSpace space = (random.nextBoolean() ? GridSpace.yUp(grid, size) : GridSpace.yDown(grid, size))
                .withOrigin(-2.5, -1)
                .block(shape);
        Grid expected = new Grid(13, 11);
        for (int cell = 0; cell < 13 * 11; cell++) {
            int x = cell % 13;
            int y = cell / 13;
            expected.setBlocked(
                    x,
                    y,
                    overlaps.test(new Rectangle2D.Double(
                            space.worldX(x) - size / 2, space.worldY(y) - size / 2, size, size)));
        }
        assertThat(grid).hasToString(expected.toString());
    }

    @Test
    void mistakesAreNamed() {
        Grid grid = new Grid(2, 2);
        assertThatIllegalArgumentException().isThrownBy(() -> GridSpace.yUp(grid, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridSpace.yUp(grid, 1).cellX(Double.NaN))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.rectangle(0, 0, -1, 1))
                .withMessageContaining("width cannot be -1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.polygon(1, 2, 3, 4, 5))
                .withMessageContaining("5 numbers");
    }
}
