package dev.wits.nav.hex;

import static dev.wits.nav.hex.NaiveHexes.NEVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Forbidden cells, stops, rings, who stands where and what a side sees, on hexagons. */
class HexTurnRulesTest {
    private static NaiveHexes map(Random random, int round) {
        return new NaiveHexes(random, List.of(HexLayout.values()).get(round % 4), round % 3 == 0, 0.15);
    }

    private static BitSet someCells(Random random, NaiveHexes map) {
        BitSet cells = new BitSet();
        random.ints(random.nextInt(map.cells / 2), 0, map.cells).forEach(cells::set);
        return cells;
    }

    /** Relaxes every move until nothing changes. Costs are quarters, so sums are exact. */
    private static double[] costsFrom(NaiveHexes map, int start, BitSet forbidden, BitSet stops) {
        double[] costs = new double[map.cells];
        Arrays.fill(costs, NEVER);
        costs[start] = map.isUsable(start) ? 0 : NEVER;
        List<Integer> changed = new ArrayList<>(List.of(start));
        for (int i = 0; i < changed.size(); i++) {
            int from = changed.get(i);
            for (int to = 0; to < map.cells && (from == start || !stops.get(from)); to++) {
                if (!forbidden.get(to) && costs[from] + map.move(from, to) < costs[to]) {
                    costs[to] = costs[from] + map.move(from, to);
                    changed.add(to);
                }
            }
        }
        return costs;
    }

    @Test
    void aForbiddenCellIsAWallToOneQueryAlone() {
        Random random = new Random(1);
        for (int round = 0; round < 24; round++) {
            NaiveHexes map = map(random, round);
            map.furnish(random);
            int width = map.width;
            HexPathFinder finder =
                    new HexPathFinder(map.grid).setKinds(Set.of("a")).setNearest(true);
            for (int query = 0; query < 4; query++) {
                BitSet water = query % 2 == 0 ? someCells(random, map) : new BitSet();
                int start = random.nextInt(map.cells);
                double[] costs = costsFrom(map, start, water, new BitSet());
                HexGrid walled = map.grid.copy();
                water.stream()
                        .filter(cell -> cell != start)
                        .forEach(cell -> walled.setBlocked(cell % width, cell / width, true));
                HexPathFinder plain =
                        new HexPathFinder(walled).setKinds(Set.of("a")).setNearest(true);
                finder.setOverlay(query == 3 ? null : (x, y) -> water.get(y * width + x) ? NEVER : 0);
                for (int goal = 0; goal < map.cells; goal += 3) {
                    boolean smooth = goal % 2 == 0;
                    double radius = goal % 5 == 0 ? 0.4 : 0;
                    HexRoute route = finder.setSmooth(smooth)
                            .setRadius(radius)
                            .find(start % width, start / width, goal % width, goal / width);
                    HexRoute expected = plain.setSmooth(smooth)
                            .setRadius(radius)
                            .find(start % width, start / width, goal % width, goal / width);
                    assertThat(route).hasToString(expected.toString());
                    if (!smooth && radius == 0) {
                        assertThat(route.isFound() ? route.cost() : NEVER).isEqualTo(costs[goal]);
                    }
                }
            }
        }
    }

    @Test
    void reachKeepsOutOfForbiddenCellsAndEndsAtStops() {
        Random random = new Random(2);
        for (int round = 0; round < 60; round++) {
            NaiveHexes map = map(random, round);
            map.furnish(random);
            int width = map.width;
            BitSet water = someCells(random, map);
            BitSet zone = someCells(random, map);
            int start = random.nextInt(map.cells);
            HexReachField reach = new HexReachField(map.grid)
                    .setKinds(Set.of("a"))
                    .setOverlay((x, y) -> water.get(y * width + x) ? NEVER : 0)
                    .setStops((x, y) -> zone.get(y * width + x))
                    .setSource(start % width, start / width)
                    .fillWithin(NEVER);
            assertThat(IntStream.range(0, map.cells)
                            .mapToDouble(cell ->
                                    reach.routeTo(cell % width, cell / width).cost())
                            .toArray())
                    .isEqualTo(costsFrom(map, start, water, zone));
        }
    }

    @Test
    void ringsHoldEachCellOfTheGridOnceAtItsDistance() {
        Random random = new Random(3);
        for (int round = 0; round < 60; round++) {
            NaiveHexes map = map(random, round);
            int center = random.nextInt(map.cells);
            int[] steps = map.steps(center);
            int x = center % map.width;
            int y = center / map.width;
            for (int radius : new int[] {0, 1, 2, 3, 4, 5, 6, 9, Integer.MAX_VALUE}) {
                List<Integer> ring = new ArrayList<>();
                List<Integer> within = new ArrayList<>();
                map.grid.forEachInRing(x, y, radius, (a, b) -> ring.add(b * map.width + a));
                map.grid.forEachWithin(x, y, radius, (a, b) -> within.add(b * map.width + a));
                assertThat(ring.stream().mapToInt(cell -> cell).sorted().toArray())
                        .isEqualTo(IntStream.range(0, map.cells)
                                .filter(cell -> steps[cell] == radius)
                                .toArray());
                assertThat(within.stream().mapToInt(cell -> cell).sorted().toArray())
                        .isEqualTo(IntStream.range(0, map.cells)
                                .filter(cell -> steps[cell] <= radius)
                                .toArray());
                assertThat(within.stream().map(cell -> steps[cell]).toList()).isSorted();
            }
            assertThatIllegalArgumentException().isThrownBy(() -> map.grid.forEachWithin(x, y, -1, (a, b) -> {}));
        }
    }

    @Test
    void anOccupancyNamesWhoStandsOnACell() {
        HexGrid grid = new HexGrid(HexLayout.ODD_ROWS, 4, 4);
        grid.setWrap(true, false);
        HexOccupancy units = new HexOccupancy(grid);
        units.place(7, 3, 1);
        units.place(2, 3, 1);
        assertThat(List.of(units.agentAt(3, 1), units.agentAt(-1, 1), units.agentAt(2, 1), units.agentAt(3, -1)))
                .containsExactly(2, 2, HexOccupancy.NOBODY, HexOccupancy.NOBODY);
        units.remove(2);
        assertThat(units.agentAt(3, 1)).isEqualTo(7);
    }

    @Test
    void aViewOfSeveralEyesHoldsWhatAnyOfThemSees() {
        Random random = new Random(4);
        for (int round = 0; round < 24; round++) {
            NaiveHexes map = map(random, round);
            HexFieldOfView side = new HexFieldOfView(map.grid);
            BitSet expected = new BitSet();
            for (int eye = 0; eye < 3; eye++) {
                int x = random.nextInt(6);
                int y = random.nextInt(6);
                new HexFieldOfView(map.grid).from(x, y, 3, 60, 200).forEach((a, b) -> expected.set(b * map.width + a));
                if (eye == 0) {
                    side.from(x, y, 3, 60, 200);
                } else {
                    side.add(x, y, 3, 60, 200);
                }
                for (int cell = 0; cell < map.cells; cell++) {
                    assertThat(side.sees(cell % map.width, cell / map.width)).isEqualTo(expected.get(cell));
                }
                assertThat(side.size()).isEqualTo(expected.cardinality());
            }
            assertThat(side.clear().add(1, 1, 0).size()).isEqualTo(1);
        }
    }
}
