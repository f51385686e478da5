package dev.wits.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.motion.Point;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import dev.wits.tactics.Stage.Player;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HexInfluenceTest {
    private static final int SIDE = 10;
    private static final double SPACING = 0.7;

    private static double apart(HexSpace space, int cell, double x, double y) {
        return Math.hypot(
                space.offsetX(x, space.worldX(cell % SIDE, cell / SIDE)),
                space.offsetY(y, space.worldY(cell % SIDE, cell / SIDE)));
    }

    /** Relaxes every pair of open cells whose centres are one spacing apart, until nothing changes. */
    private static double[] naiveSteps(HexSpace space, int[] open, int[] sources) {
        double[] steps = new double[SIDE * SIDE];
        Arrays.fill(steps, Double.POSITIVE_INFINITY);
        Arrays.stream(sources).forEach(source -> steps[source] = 0);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int from : open) {
                double x = space.worldX(from % SIDE, from / SIDE);
                double y = space.worldY(from % SIDE, from / SIDE);
                for (int to : open) {
                    if (steps[from] + 1 < steps[to] && apart(space, to, x, y) < 1.01 * SPACING) {
                        steps[to] = steps[from] + 1;
                        changed = true;
                    }
                }
            }
        }
        return steps;
    }

    @Test
    void walksSpreadingAndSightAgreeWithNaiveOnesFromOpenCellsAndFromWalls() {
        Random random = new Random(1);
        for (int round = 0; round < 48; round++) {
            HexGrid grid = new HexGrid(List.of(HexLayout.values()).get(round % 4), SIDE, SIDE);
            grid.setWrap(round % 3 == 0, round % 6 == 0);
            HexSpace space =
                    (round % 8 < 4 ? HexSpace.yUp(grid, SPACING) : HexSpace.yDown(grid, SPACING)).withOrigin(-3, 5);
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                grid.setBlocked(cell % SIDE, cell / SIDE, random.nextDouble() < (round < 40 ? 0.3 : 0.9));
                grid.setCost(cell % SIDE, cell / SIDE, 1 + random.nextInt(3));
            }
            space.door(space.hexagon(random.nextInt(SIDE), random.nextInt(SIDE)));
            int middle = random.nextInt(SIDE * SIDE);
            double x = space.worldX(middle % SIDE, middle / SIDE);
            double y = space.worldY(middle % SIDE, middle / SIDE);
            int[] open = IntStream.range(0, SIDE * SIDE)
                    .filter(cell -> !grid.isSolid(cell % SIDE, cell / SIDE))
                    .toArray();
            double least = Arrays.stream(open)
                    .mapToDouble(cell -> apart(space, cell, x, y))
                    .min()
                    .orElseThrow();
            int[] sources = Arrays.stream(open)
                    .filter(cell -> apart(space, cell, x, y) < least + 1e-9)
                    .toArray();
            double[] steps = naiveSteps(space, open, sources);

            InfluenceMap added = new InfluenceMap(space).add(x, y, -3, 5 * SPACING);
            InfluenceMap seen = new InfluenceMap(space).addInSight(x, y, 2, 3 * SPACING);
            InfluenceMap spread = new InfluenceMap(space).add(x, y, 1, 0);
            for (int step = 0; step < 60; step++) {
                spread.spread(0.9);
            }
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                int column = cell % SIDE;
                int row = cell / SIDE;
                boolean inSight = !grid.isSolid(column, row)
                        && Arrays.stream(sources)
                                .anyMatch(from -> grid.distance(from % SIDE, from / SIDE, column, row) <= 3
                                        && grid.isClear(from % SIDE, from / SIDE, column, row));
                assertThat(added.at(space.worldX(column, row) + 0.2, space.worldY(column, row) - 0.2))
                        .isCloseTo(-3 * Math.max(0, 1 - steps[cell] / 5), within(1e-5));
                assertThat(spread.atCell(column, row)).isCloseTo(Math.pow(0.9, steps[cell]), within(1e-5));
                assertThat(seen.atCell(column, row)).isEqualTo(inSight ? 2 : 0);
            }
        }
    }

    @Test
    void aTripGoesRoundDangerAndTheMapIsSavedAndFades() {
        HexSpace space = HexSpace.yDown(new HexGrid(HexLayout.ODD_ROWS, 21, 15), 1);
        Stage stage = new Stage(space);
        Point blaze = Point.of(space.worldX(10, 6), space.worldY(10, 6));
        InfluenceMap fire = stage.tactics.addInfluence("fire", 1e9).add(blaze, 1, 4);
        Player careful = stage.guard(
                0.5,
                blaze.y(),
                Perception.NONE,
                InfluenceMap.avoiding(Stage.ME, player -> player.navigator, "fire", 50, Stage.WALK));
        careful.mind.set(Stage.SPOT, Point.of(20.5, blaze.y()));
        for (int frame = 0; frame < 300; frame++) {
            stage.frame(Stage.FRAME);
            assertThat(fire.at(careful.body.x(), careful.body.y())).isLessThan(0.3);
        }
        assertThat(careful.body.distanceTo(20.5, blaze.y())).isLessThan(0.5);

        byte[] save = stage.tactics.save();
        fire.clear().addToCell(0, 0, 9);
        stage.tactics.load(save);
        assertThat(fire.peak()).isEqualTo(blaze);
        assertThat(fire.add(fire, 2).decay(1, 1).atCell(11, 6)).isCloseTo(0.75 * 3 / 2, within(1e-5));
    }
}
