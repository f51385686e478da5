package dev.wits.nav.hex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wits.nav.Door;
import dev.wits.nav.Shape;
import dev.wits.nav.WallProbe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HexGeometryTest {
    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void cellsOnBothSidesOfZeroGoToAxialAndWorldCoordinatesAndBack(HexLayout layout) {
        HexGrid grid = new HexGrid(layout, 5, 4);
        for (HexSpace space : List.of(
                HexSpace.yDown(grid, 1),
                HexSpace.yUp(grid, 0.3).withOrigin(-7.1, 1e6),
                HexSpace.yUp(grid, 1).withCellSize(14, 12, 6),
                HexSpace.yDown(grid, 1).withCellSize(64, 32, 0))) {
            for (int y = -5; y <= 5; y++) {
                for (int x = -5; x <= 5; x++) {
                    assertEquals(x, layout.x(layout.q(x, y), layout.r(x, y)));
                    assertEquals(y, layout.y(layout.q(x, y), layout.r(x, y)));
                    double[] corners = space.hexagon(x, y).corners();
                    for (int i = 0; i < 12; i += 2) {
                        for (double share : new double[] {0, 0.99}) {
                            double atX = space.worldX(x, y) + share * (corners[i] - space.worldX(x, y));
                            double atY = space.worldY(x, y) + share * (corners[i + 1] - space.worldY(x, y));
                            assertEquals(List.of(x, y), List.of(space.cellX(atX, atY), space.cellY(atX, atY)));
                        }
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void theSixNeighborsAreTheSixNearestCentersInClockwiseOrder(HexLayout layout) {
        HexSpace space = HexSpace.yDown(new HexGrid(layout, 3, 3), 2);
        for (int y = -5; y <= 5; y++) {
            for (int x = -5; x <= 5; x++) {
                for (int direction = 0; direction < 6; direction++) {
                    int toX = layout.neighborX(x, y, direction);
                    int toY = layout.neighborY(x, y, direction);
                    double angle = Math.toRadians(60 * direction + (layout.isPointyTop() ? 0 : 30));
                    assertEquals(1, NaiveHexes.apart(layout, x, y, toX, toY), 1e-9);
                    assertEquals(2 * Math.cos(angle), space.worldX(toX, toY) - space.worldX(x, y), 1e-9);
                    assertEquals(2 * Math.sin(angle), space.worldY(toX, toY) - space.worldY(x, y), 1e-9);
                    assertEquals(direction, layout.direction(x, y, toX, toY));
                    assertEquals(x, layout.neighborX(toX, toY, direction - 3));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void distancesAndRingsCountSteps(HexLayout layout) {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            NaiveHexes map = new NaiveHexes(random, layout, seed % 3 > 0, 0);
            int from = random.nextInt(map.cells);
            int[] steps = map.steps(from);
            for (int cell = 0; cell < map.cells; cell++) {
                assertEquals(
                        steps[cell],
                        map.grid.distance(from % map.width, from / map.width, cell % map.width, cell / map.width));
            }
        }
        List<List<Integer>> cells = new ArrayList<>();
        layout.forEachWithin(-3, 1, 4, (x, y) -> cells.add(List.of(x, y)));
        assertThat(cells).hasSize(61).doesNotHaveDuplicates();
        assertThat(cells.stream()
                        .map(cell -> layout.distance(-3, 1, cell.get(0), cell.get(1)))
                        .toList())
                .isSorted()
                .startsWith(0, 1)
                .endsWith(4);
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aLineIsAShortestChainNearTheStraightOneAndTheSameFromBothEnds(HexLayout layout) {
        layout.forEachWithin(-1, 2, 7, (toX, toY) -> {
            List<List<Integer>> there = new ArrayList<>();
            List<List<Integer>> back = new ArrayList<>();
            layout.forEachOnLine(-1, 2, toX, toY, (x, y) -> there.add(List.of(x, y)));
            layout.forEachOnLine(toX, toY, -1, 2, (x, y) -> back.add(0, List.of(x, y)));
            assertEquals(there, back);
            int steps = layout.distance(-1, 2, toX, toY);
            assertEquals(steps + 1, there.size());
            double[] from = NaiveHexes.center(layout, -1, 2);
            double[] to = NaiveHexes.center(layout, toX, toY);
            for (int i = 1; i <= steps; i++) {
                List<Integer> last = there.get(i - 1);
                List<Integer> cell = there.get(i);
                assertEquals(1, layout.distance(last.get(0), last.get(1), cell.get(0), cell.get(1)));
                double[] at = NaiveHexes.center(layout, cell.get(0), cell.get(1));
                double offX = at[0] - from[0] - (to[0] - from[0]) * i / steps;
                double offY = at[1] - from[1] - (to[1] - from[1]) * i / steps;
                assertTrue(Math.hypot(offX, offY) < 0.5001);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aShapeCoversTheCellsThatItOverlapsAndNotThoseThatItTouches(HexLayout layout) {
        HexSpace space = HexSpace.yUp(new HexGrid(layout, 9, 8), 2).withOrigin(-3, 5);
        assertThat(covered(space, space.hexagon(4, 3))).containsExactly(List.of(4, 3));
        assertThat(covered(space, Shape.circle(space.worldX(4, 3), space.worldY(4, 3), 1)))
                .hasSize(1);
        assertThat(covered(space, Shape.circle(space.worldX(4, 3), space.worldY(4, 3), 1.01)))
                .hasSize(7);
        Shape arrow = Shape.polygon(-9, 6.1, 12.3, 12.2, 1.1, 19.7, 4.2, 12.4);
        Set<List<Integer>> sampled = new HashSet<>();
        for (double y = 5; y < 21; y += 0.023) {
            for (double x = -3; x < 13; x += 0.023) {
                if (arrow.contains(x, y) && space.grid().contains(space.cellX(x, y), space.cellY(x, y))) {
                    sampled.add(List.of(space.cellX(x, y), space.cellY(x, y)));
                }
            }
        }
        assertThat(covered(space, arrow)).containsAll(sampled).hasSizeLessThanOrEqualTo(sampled.size() + 1);
    }

    private static List<List<Integer>> covered(HexSpace space, Shape shape) {
        List<List<Integer>> cells = new ArrayList<>();
        space.forEachCell(shape, (x, y) -> cells.add(List.of(x, y)));
        return cells;
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void wallsAndSweepsAgreeWithTheDistanceToEveryEdge(HexLayout layout) {
        Random random = new Random(5);
        HexGrid grid = new NaiveHexes(random, layout, false, 0.12).grid;
        for (HexSpace space :
                List.of(HexSpace.yUp(grid, 1), HexSpace.yDown(grid, 1).withCellSize(1.4, 1.2, 0.6))) {
            List<double[]> walls = new ArrayList<>();
            layout.forEachWithin(5, 5, 14, (x, y) -> {
                if (grid.isBlocked(x, y)) {
                    walls.add(space.hexagon(x, y).corners());
                }
            });
            for (int trial = 0; trial < 60; trial++) {
                double x = random.nextDouble() * space.width();
                double y = random.nextDouble() * space.height();
                if (grid.isBlocked(space.cellX(x, y), space.cellY(x, y))) {
                    continue;
                }
                double room = room(walls, x, y);
                Nearest probe = new Nearest(x, y);
                assertTrue(space.visitWalls(probe, room + 0.5));
                assertEquals(room, probe.distance, 1e-9);
                assertEquals(0, room(walls, x - probe.normalX * room, y - probe.normalY * room), 1e-9);
                double runX = random.nextGaussian() / 2;
                double runY = random.nextGaussian() / 2;
                for (int i = 1; i <= 20; i++) {
                    room = Math.min(room, room(walls, x + runX * i / 20, y + runY * i / 20));
                }
                assertTrue(!space.canSweep(x, y, x + runX, y + runY, room + 0.001));
                assertTrue(room < 0.06 || space.canSweep(x, y, x + runX, y + runY, room - 0.05));
            }
        }
    }

    private static double room(List<double[]> walls, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (double[] corners : walls) {
            for (int i = 0; i < 12; i += 2) {
                double runX = corners[(i + 2) % 12] - corners[i];
                double runY = corners[(i + 3) % 12] - corners[i + 1];
                double share = ((x - corners[i]) * runX + (y - corners[i + 1]) * runY) / (runX * runX + runY * runY);
                double offX = x - corners[i] - Math.max(0, Math.min(1, share)) * runX;
                double offY = y - corners[i + 1] - Math.max(0, Math.min(1, share)) * runY;
                least = Math.min(least, offX * offX + offY * offY);
            }
        }
        return Math.sqrt(least);
    }

    private static final class Nearest implements WallProbe {
        final double x;
        final double y;
        double distance = Double.POSITIVE_INFINITY;
        double normalX;
        double normalY;

        Nearest(double x, double y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public double centerX() {
            return x;
        }

        @Override
        public double centerY() {
            return y;
        }

        @Override
        public void wall(double outX, double outY, double away) {
            if (away < distance) {
                distance = away;
                normalX = outX;
                normalY = outY;
            }
        }
    }

    @Test
    void theFirstDoorOnALegIsTheNearestWhicheverRowItIsIn() {
        HexSpace space = HexSpace.yDown(new HexGrid(HexLayout.ODD_ROWS, 12, 3), 1);
        Door far = space.door(space.hexagon(9, 0));
        Door near = space.door(space.hexagon(3, 2));
        double y = space.worldY(0, 1);
        assertThat(space.shutDoorOn(1, y, 1e12, y, 0.4)).isSameAs(near);
        assertThat(space.shutDoorOn(11, y, 1, y, 0.4)).isSameAs(far);
        assertThat(space.shutDoorOn(1, y, 11, y, 0.2)).isNull();
        assertThat(space.canSweep(1e12, 1e12, 1e12, 1e12, 0.2)).isFalse();
    }

    @Test
    void aGridReadsItsOwnRowsAndRefusesWhatCannotFit() {
        HexGrid grid = HexGrid.of(HexLayout.ODD_ROWS, "..#", "3..", "...");
        assertThat(grid).hasToString(". . #\n 3 . .\n. . .\n");
        assertThat(HexGrid.of(HexLayout.ODD_ROWS, grid.toString()).copy()).hasToString(grid.toString());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.setWrap(true, true))
                .withMessageContaining("even number of rows");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HexSpace.yUp(grid, 1).withCellSize(10, 8, 9))
                .withMessageContaining("from 0 to its height");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new HexPathFinder(grid).find(0, 0, 3, 0))
                .withMessageContaining("The goal 3,0 is off");
    }
}
