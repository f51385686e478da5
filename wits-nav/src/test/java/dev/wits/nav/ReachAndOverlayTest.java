package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Outward fields, cost overlays and the price of diagonal steps, against relaxation of every step until nothing changes. */
class ReachAndOverlayTest {
    static final int SIDE = 20;

    static Grid randomGround(Random random) {
        Grid grid = NaiveField.randomGrid(random, SIDE, SIDE, 0.3 * random.nextDouble());
        for (int patch = random.nextInt(3) * 60; patch > 0; patch--) {
            grid.setCost(random.nextInt(SIDE), random.nextInt(SIDE), 0.5 + random.nextInt(6));
        }
        grid.setWrap(random.nextInt(4) == 0, random.nextInt(4) == 0);
        return grid;
    }

    static Movement randomMovement(Random random) {
        return (random.nextInt(5) == 0 ? Movement.FOUR_WAY : Movement.EIGHT_WAY)
                .withCorners(List.of(Corners.values()).get(random.nextInt(3)))
                .withRadius(random.nextInt(5) == 0 ? 0.8 : 0)
                .withDiagonalCost(new double[] {1, 1, 1.5, 2, Math.sqrt(2)}[random.nextInt(5)]);
    }

    static double[][] costsFrom(Grid grid, Movement movement, int x, int y, CellTest stops) {
        NaiveField rules = new NaiveField(grid, movement);
        double[][] costs = rules.distances(List.of());
        costs[x][y] = rules.isUsable(x, y) ? 0 : INFINITY;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int move = 0; move < 9 * SIDE * SIDE; move++) {
                int fromX = move / 9 % SIDE;
                int fromY = move / 9 / SIDE;
                int dx = move % 3 - 1;
                int dy = move / 3 % 3 - 1;
                double offer = costs[fromX][fromY] + rules.step(fromX, fromY, dx, dy);
                boolean stopped = stops.test(fromX, fromY) && (fromX != x || fromY != y);
                if (!stopped && offer < INFINITY && offer < costs[grid.wrapX(fromX + dx)][grid.wrapY(fromY + dy)]) {
                    costs[grid.wrapX(fromX + dx)][grid.wrapY(fromY + dy)] = offer;
                    changed = true;
                }
            }
        }
        return costs;
    }

    static void assertSame(double actual, double expected) {
        if (actual != expected) {
            assertThat(actual).isCloseTo(expected, within(1e-6));
        }
    }

    @Test
    void fieldsAndRoutesAgreeWithTheOracleUnderAnOverlayAndEditNoGrid() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Grid grid = randomGround(random);
            Movement movement = randomMovement(random);
            ReachField field = new ReachField(grid, movement);
            PathFinder finder = new PathFinder(grid, movement);
            for (int query = 0; query < 3; query++) {
                grid.setBlocked(random.nextInt(SIDE), random.nextInt(SIDE), random.nextBoolean());
                int salt = random.nextInt(1000);
                CostOverlay overlay = query == 1 ? null : (x, y) -> (x / 3 * 7 + y / 3 * 5 + salt) % 4 * 1.7;
                Grid priced = grid.copy();
                for (int cell = 0; overlay != null && cell < SIDE * SIDE; cell++) {
                    int x = cell % SIDE;
                    int y = cell / SIDE;
                    priced.setCost(x, y, grid.cost(x, y) + overlay.extraCost(x, y));
                }
                int fromX = random.nextInt(SIDE);
                int fromY = random.nextInt(SIDE);
                double limit = random.nextInt(4) == 0 ? INFINITY : random.nextInt(20);
                double[][] costs = costsFrom(priced, movement, fromX, fromY, (x, y) -> false);
                long version = grid.version();
                field.setOverlay(overlay).setSource(fromX, fromY).fillWithin(limit);
                finder.setOverlay(overlay);
                int reached = 0;
                for (int cell = 0; cell < SIDE * SIDE; cell++) {
                    double cost = costs[cell % SIDE][cell / SIDE];
                    assertSame(field.distance(cell % SIDE, cell / SIDE), cost <= limit + 1e-9 ? cost : INFINITY);
                    reached += field.isReachable(cell % SIDE, cell / SIDE) ? 1 : 0;
                    if (cell % 41 == 0) {
                        Route route = finder.setSmooth(false).find(fromX, fromY, cell % SIDE, cell / SIDE);
                        assertSame(route.isFound() ? route.cost() : INFINITY, cost);
                    }
                }
                assertThat(field.size()).isEqualTo(reached);
                for (int i = 1; i < reached; i++) {
                    assertThat(field.distance(field.x(i), field.y(i)))
                            .isGreaterThanOrEqualTo(field.distance(field.x(i - 1), field.y(i - 1)));
                }
                assertThat(grid.version()).isEqualTo(version);
            }
        }
    }

    @Test
    void aDistanceFieldPricesDiagonalsAsItsMovementSaysAndMendsItself() {
        Random random = new Random(2);
        for (int round = 0; round < 100; round++) {
            Grid grid = randomGround(random);
            Movement movement = randomMovement(random);
            DistanceField field =
                    new DistanceField(grid, movement).setGoal(5, 5).fill();
            grid.setBlocked(random.nextInt(SIDE), random.nextInt(SIDE), random.nextBoolean());
            double[][] expected = new NaiveField(grid, movement).distances(List.of(new int[] {5, 5}));
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                assertSame(field.distance(cell % SIDE, cell / SIDE), expected[cell % SIDE][cell / SIDE]);
            }
        }
    }

    @Test
    void reachCrossesDoorsAndLinksAsRoutesDo() {
        Random random = new Random(3);
        for (int round = 0; round < 100; round++) {
            Grid grid = randomGround(random);
            GridSpace space = GridSpace.yDown(grid, 1);
            for (int i = 0; i < 12; i++) {
                space.door(Shape.rectangle(random.nextInt(SIDE), random.nextInt(SIDE), 1, 2), i % 2 == 0 ? "a" : "b");
            }
            space.link(1.5, 1.5, 15.5, 9.5, 2, "a").setOneWay(random.nextBoolean());
            Movement movement = randomMovement(random).withKinds(random.nextBoolean() ? Set.of("a") : Set.of("b"));
            ReachField field = new ReachField(grid, movement);
            PathFinder finder = new PathFinder(grid, movement);
            for (Door.State state : Door.State.values()) {
                space.doors().get(random.nextInt(12)).setState(state);
                field.setSource(15, 10).fillWithin(INFINITY);
                for (int cell = 0; cell < SIDE * SIDE; cell += 21) {
                    Route route = finder.find(15, 10, cell % SIDE, cell / SIDE);
                    assertSame(field.distance(cell % SIDE, cell / SIDE), route.isFound() ? route.cost() : INFINITY);
                }
            }
        }
    }

    @Test
    void reachChargesForTheCellEnteredAndGoesRoundOtherUnits() {
        assertThat(new ReachField(Grid.of(".3.")).setSource(0, 0).fillWithin(6).distance(1, 0))
                .isEqualTo(3);
        Grid grid = new Grid(3, 2);
        Occupancy units = new Occupancy(grid);
        units.place(0, 0, 0);
        units.place(1, 1, 0);
        ReachField field = new ReachField(grid, Movement.FOUR_WAY)
                .avoid(units, 0)
                .setSource(0, 0)
                .fillWithin(9);
        assertThat(field.isReachable(1, 0)).isFalse();
        assertThat(field.distance(2, 0)).isEqualTo(4);
    }

    @Test
    void aShortFillOnAHugeMapTouchesAndAllocatesLittle() {
        // Loading the classes allocates too.
        new ReachField(new Grid(2, 2)).setSource(0, 0).fillWithin(1);
        Grid grid = new Grid(4096, 4096);
        Set<Integer> asked = new HashSet<>();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        ReachField field = new ReachField(grid, Movement.EIGHT_WAY.withDiagonalCost(1));
        int reached = field.setSource(2000, 2000).fillWithin(6).size();
        long first = thread.getCurrentThreadAllocatedBytes();
        field.setSource(100, 3000).fillWithin(6);
        assertThat(thread.getCurrentThreadAllocatedBytes() - first).isZero();
        assertThat(reached).isEqualTo(169);
        assertThat(first - before).isLessThan(4096 * 4096 / 4);
        field.setOverlay((x, y) -> asked.add(y * 4096 + x) ? 0 : -1).fillWithin(6);
        assertThat(asked).hasSizeLessThanOrEqualTo(15 * 15);
    }

    @Test
    void whereDiagonalsCostOneARouteStillGoesStraight() {
        Route route = new PathFinder(new Grid(9, 9), Movement.EIGHT_WAY.withDiagonalCost(1)).find(0, 4, 8, 4);
        assertThat(route.cost()).isEqualTo(8);
        for (int point = 0; point < route.size(); point++) {
            assertThat(route.y(point)).isEqualTo(4);
        }
    }

    @Test
    void aSmoothRouteKeepsOutOfDangerAndABadOverlaySpoilsNoLaterRoute() {
        Grid grid = new Grid(21, 11);
        CostOverlay danger = (x, y) -> x == 10 && y > 0 ? 100 : 0;
        PathFinder finder = new PathFinder(grid).setSmooth(true);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> finder.setOverlay((x, y) -> x == 9 ? -1 : 0).find(0, 9, 20, 9))
                .withMessageContaining("adds -1.0 to cell 9,");
        assertThat(finder.setOverlay(danger).find(0, 9, 20, 9).cost()).isBetween(26.0, 28.0);
        assertThat(finder.setOverlay(null).find(0, 9, 20, 9).cost()).isEqualTo(20);
    }

    @Test
    void mistakesAreRefused() {
        ReachField field = new ReachField(new Grid(2, 2));
        assertThatIllegalStateException().isThrownBy(() -> field.fillWithin(1)).withMessageContaining("setSource");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.setSource(0, 0).fillWithin(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Movement.EIGHT_WAY.withDiagonalCost(0.9));
    }
}
