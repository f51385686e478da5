package dev.wits.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.tactics.Stage.Player;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InfluenceMapTest {
    @Test
    void influenceFollowsWalkableGroundAndSpreadingSettlesOnTheSameWays() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            Stage stage = new Stage(Stage.randomGrid(random, 16, 0.25));
            stage.door(random.nextInt(16), random.nextInt(16));
            Point source = stage.openPoint(random);
            double[][] ways = Stage.naiveWays(stage.grid(), (int) source.x(), (int) source.y(), 2);
            InfluenceMap added = new InfluenceMap(stage.space).add(source.x(), source.y(), -3, 7);
            InfluenceMap spread = new InfluenceMap(stage.space).add(source.x(), source.y(), 1, 0);
            for (int step = 0; step < 80; step++) {
                spread.spread(0.9);
            }
            for (int cell = 0; cell < 256; cell++) {
                double way = ways[cell % 16][cell / 16];
                assertThat(added.atCell(cell % 16, cell / 16)).isCloseTo(-3 * Math.max(0, 1 - way / 7), within(1e-5));
                assertThat(spread.atCell(cell % 16, cell / 16)).isCloseTo(Math.pow(0.9, way), within(1e-5));
            }
        }
    }

    @Test
    void aSourceInABuildingStartsFromTheNearestOpenCells() {
        GridSpace space = GridSpace.yDown(new Grid(9, 9), 1).block(Shape.rectangle(3, 3, 3, 3));
        InfluenceMap map = new InfluenceMap(space).add(4.5, 4.5, 2, 2);
        assertThat(List.of(map.atCell(2, 4), map.atCell(6, 4), map.atCell(4, 2), map.atCell(4, 6)))
                .containsOnly(2.0);
        assertThat(List.of(map.atCell(1, 4), map.atCell(2, 3), map.atCell(3, 4)))
                .containsExactly(1.0, 1.0, 0.0);
        map.clear().add(3.1, 4.5, 2, 2);
        assertThat(List.of(map.atCell(2, 4), map.atCell(6, 4))).containsExactly(2.0, 0.0);
        map.clear().addInSight(4.5, 4.5, 1, 20);
        for (int cell = 0; cell < 81; cell++) {
            assertThat(map.atCell(cell % 9, cell / 9)).isEqualTo(space.grid().isSolid(cell % 9, cell / 9) ? 0 : 1);
        }
        assertThat(map.clear().add(-1, 4, 1, 9).peak()).as("off the map").isNull();
    }

    @Test
    void itSpreadsAcrossAnEdgeThatWraps() {
        Grid ring = new Grid(9, 1);
        ring.setWrap(true, false);
        InfluenceMap map =
                new InfluenceMap(GridSpace.yDown(ring, 1)).addToCell(0, 0, 1).spread(0.5);
        assertThat(List.of(map.atCell(8, 0), map.atCell(1, 0), map.atCell(7, 0)))
                .containsExactly(0.5, 0.5, 0.0);
    }

    @Test
    void aLevelsMapHalvesInItsHalfLifeAtAnyRateAndTakesMarksFromMinds() {
        for (int rate : new int[] {1, 30, 144}) {
            Stage stage = new Stage("....");
            InfluenceMap scent = stage.tactics.addInfluence("scent", 2);
            stage.thief(0.5, 0.5).actor.addInfluence("scent", 2.5, 0.5, 8, 2);
            assertThat(scent.peak()).isNull();
            stage.tactics.update(0);
            for (int frame = 0; frame < 4 * rate; frame++) {
                stage.tactics.update(1.0 / rate);
            }
            assertThat(scent.at(2.5, 0.5)).isCloseTo(2, within(1e-3));
            assertThat(scent.peak()).isEqualTo(Point.of(2.5, 0.5));
            stage.tactics.update(1000);
            assertThat(scent.peak()).isNull();
        }
    }

    @Test
    void mapsCombine() {
        GridSpace space = GridSpace.yUp(Grid.of("....#."), 2);
        InfluenceMap ours = new InfluenceMap(space).add(1, 1, 1, 4);
        InfluenceMap theirs = new InfluenceMap(space).addInSight(7, 1, 2, 4);
        Function<InfluenceMap, double[]> row =
                map -> IntStream.range(0, 6).mapToDouble(x -> map.atCell(x, 0)).toArray();
        assertThat(row.apply(ours.add(theirs, -1))).containsExactly(1, -1.5, -2, -2, 0, 0);
        assertThat(row.apply(ours.combine(theirs, (a, b) -> 1 - b))).containsExactly(1, -1, -1, -1, 1, 1);
        assertThat(row.apply(ours.clear())).containsOnly(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ours.add(new InfluenceMap(GridSpace.yUp(Grid.of("."), 1)), 1));
    }

    @Test
    void aTripGoesRoundDangerThatOthersWalkThrough() {
        Stage stage = new Stage(new Grid(21, 13));
        InfluenceMap fire =
                stage.tactics.addInfluence("fire", Double.POSITIVE_INFINITY).add(10.5, 6.5, 1, 4);
        Player careful = stage.guard(
                0.5,
                6.5,
                Perception.NONE,
                InfluenceMap.avoiding(Stage.ME, player -> player.navigator, "fire", 50, Stage.WALK));
        Player rash = stage.guard(0.5, 6.5, Perception.NONE, Stage.WALK);
        stage.players.forEach(player -> player.mind.set(Stage.SPOT, Point.of(20.5, 6.5)));
        long version = stage.grid().version();
        double[] burns = new double[2];
        for (int frame = 0; frame < 300; frame++) {
            stage.frame(Stage.FRAME);
            burns[0] = Math.max(burns[0], fire.at(careful.body.x(), careful.body.y()));
            burns[1] = Math.max(burns[1], fire.at(rash.body.x(), rash.body.y()));
        }
        assertThat(careful.body.distanceTo(20.5, 6.5)).isLessThan(0.5);
        assertThat(burns[0]).isLessThan(0.3);
        assertThat(burns[1]).isEqualTo(1);
        assertThat(stage.grid().version()).isEqualTo(version);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> stage.tactics.influence("fier"))
                .withMessageContaining("[fire]");
    }
}
