package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static dev.wits.nav.ReachAndOverlayTest.SIDE;
import static dev.wits.nav.ReachAndOverlayTest.assertSame;
import static dev.wits.nav.ReachAndOverlayTest.costsFrom;
import static dev.wits.nav.ReachAndOverlayTest.randomGround;
import static dev.wits.nav.ReachAndOverlayTest.randomMovement;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Forbidden cells, stops, routes from a reach field, who stands where and what a side sees, on squares. */
class TurnRulesTest {
    private static CellTest randomCells(Random random) {
        int patch = 1 + random.nextInt(4);
        double share = 0.35 * random.nextDouble();
        boolean[] chosen = new boolean[100 * 100];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = random.nextDouble() < share;
        }
        return (x, y) -> chosen[y / patch * 100 + x / patch];
    }

    /** What an overlay should come to: a copy of the grid, with walls where it forbids. */
    private static Grid walled(Grid grid, CellTest forbidden, int startX, int startY) {
        Grid copy = grid.copy();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (forbidden.test(x, y) && (x != startX || y != startY)) {
                    copy.setBlocked(x, y, true);
                }
            }
        }
        return copy;
    }

    private static CostOverlay forbidding(CellTest cells) {
        return (x, y) -> cells.test(x, y) ? INFINITY : 0;
    }

    @Test
    void aForbiddenCellIsAWallToFieldsAndToRoutesOfEveryKind() {
        Random random = new Random(1);
        int found = 0;
        for (int round = 0; round < 80; round++) {
            Grid grid = randomGround(random);
            Movement movement = randomMovement(random);
            PathFinder finder = new PathFinder(grid, movement).setNearest(true);
            ReachField field = new ReachField(grid, movement);
            for (int query = 0; query < 2; query++) {
                CellTest water = randomCells(random);
                int x = random.nextInt(SIDE);
                int y = random.nextInt(SIDE);
                Grid walled = walled(grid, water, x, y);
                if (walled.fits(x, y, movement.radius()) != grid.fits(x, y, movement.radius())) {
                    continue;
                }
                double[][] costs = costsFrom(walled, movement, x, y, (column, row) -> false);
                field.setOverlay(forbidding(water)).setSource(x, y).fillWithin(INFINITY);
                PathFinder plain = new PathFinder(walled, movement).setNearest(true);
                for (int cell = 0; cell < SIDE * SIDE; cell++) {
                    int toX = cell % SIDE;
                    int toY = cell / SIDE;
                    assertSame(field.distance(toX, toY), costs[toX][toY]);
                    if ((cell + round) % 83 == 0) {
                        Set<Integer> asked = new HashSet<>();
                        finder.setOverlay((a, b) ->
                                asked.add(b * SIDE + a) ? forbidding(water).extraCost(a, b) : -1);
                        Route route = finder.setSmooth(false).find(x, y, toX, toY);
                        Route expected = plain.find(x, y, toX, toY);
                        assertSame(route.isFound() ? route.cost() : INFINITY, costs[toX][toY]);
                        assertSame(route.cost(), expected.cost());
                        assertThat(route.reason()).isEqualTo(expected.reason());
                        Route smooth = finder.setOverlay(forbidding(water))
                                .setSmooth(true)
                                .find(x, y, toX, toY);
                        assertThat(smooth.reason()).isEqualTo(expected.reason());
                        assertLegsAreAllowed(smooth, walled, movement);
                        found += route.isFound() ? 1 : 0;
                    }
                }
            }
        }
        assertThat(found).isGreaterThan(100);
    }

    private static void assertLegsAreAllowed(Route route, Grid grid, Movement movement) {
        NaiveField rules = new NaiveField(grid, movement);
        for (int point = 1; point < route.size(); point++) {
            int x = route.x(point - 1);
            int y = route.y(point - 1);
            int dx = route.dx(point);
            int dy = route.dy(point);
            boolean isStep = Math.max(Math.abs(dx), Math.abs(dy)) == 1 && rules.step(x, y, dx, dy) < INFINITY;
            assertThat(isStep || LineOfSight.isClear(grid, movement, x, y, x + dx, y + dy))
                    .as("leg %d of %s", point, route)
                    .isTrue();
        }
    }

    @Test
    void aLongRouteLearnsOfForbiddenCellsOverSeveralFramesAndBeyondLinks() {
        Random random = new Random(2);
        for (int round = 0; round < 12; round++) {
            Grid grid = new Grid(100, 100);
            GridSpace.yDown(grid, 1).link(10.5, 20.5, 70.5, 80.5, 3, "tunnel");
            Movement movement = Movement.EIGHT_WAY.withRadius(round % 3 * 0.8);
            CellTest lakes = randomCells(random);
            CellTest water = (x, y) -> (x == 50 && y < 90) || (x + y > 20 && (x * y) % 7 == 0 && lakes.test(x, y));
            PathFinder finder = new PathFinder(grid, movement).setNearest(true).setOverlay(forbidding(water));
            Route route = new Route();
            finder.begin(4, 4, 60, 5);
            int frames = 1;
            while (!finder.resume(200, route)) {
                frames++;
            }
            Route expected = new PathFinder(walled(grid, water, 4, 4), movement)
                    .setNearest(true)
                    .find(4, 4, 60, 5);
            assertSame(route.cost(), expected.cost());
            assertThat(route.reason()).isEqualTo(expected.reason());
            assertThat(route.expanded()).isLessThanOrEqualTo(200L * frames);
            assertThat(route).hasToString(finder.find(4, 4, 60, 5).toString());
        }
    }

    @Test
    void momentumObeysForbiddenCellsAndFollowsEditsUnderAnOverlay() {
        Random random = new Random(3);
        Grid grid = NaiveField.randomGrid(random, 12, 12, 0.3);
        Momentum car = Momentum.of(2, 5);
        PathFinder finder = new PathFinder(grid).setMomentum(car);
        for (int round = 0; round < 60; round++) {
            for (int edit = 0; edit < 12; edit++) {
                grid.setBlocked(random.nextInt(12), random.nextInt(12), random.nextInt(5) == 0);
            }
            int column = 1 + random.nextInt(9);
            CellTest water = (x, y) -> x == column && y % 6 > 2;
            Route route = finder.setOverlay(forbidding(water)).find(0, 5, 11, 6);
            Route expected =
                    new PathFinder(walled(grid, water, 0, 5)).setMomentum(car).find(0, 5, 11, 6);
            assertThat(route.reason()).isEqualTo(expected.reason());
            assertSame(route.isFound() ? route.seconds() : 0, expected.isFound() ? expected.seconds() : 0);
        }
    }

    @Test
    void aShortRouteAsksAboutFewCellsOfAHugeMap() {
        int[] asked = {0};
        Route route = new PathFinder(new Grid(1024, 1024))
                .setOverlay((x, y) -> asked[0]++ >= 0 && x == 503 && Math.abs(y - 500) < 3 ? INFINITY : 0)
                .find(500, 500, 506, 500);
        assertThat(route.cost()).isGreaterThan(8);
        assertThat(asked[0]).isLessThan(2500);
    }

    @Test
    void stopsAreEnteredButNotLeftAndEachReachedCellHasItsRoute() {
        Random random = new Random(4);
        Route route = new Route();
        for (int round = 0; round < 30; round++) {
            Grid grid = randomGround(random);
            Movement movement = randomMovement(random);
            NaiveField rules = new NaiveField(grid, movement);
            ReachField field = new ReachField(grid, movement);
            for (int query = 0; query < 2; query++) {
                CellTest zone = randomCells(random);
                int x = random.nextInt(SIDE);
                int y = random.nextInt(SIDE);
                double[][] costs = costsFrom(grid, movement, x, y, zone);
                field.setStops(zone).setSource(x, y).fillWithin(INFINITY);
                for (int cell = 0; cell < SIDE * SIDE; cell++) {
                    double cost = costs[cell % SIDE][cell / SIDE];
                    assertSame(field.distance(cell % SIDE, cell / SIDE), cost);
                    assertSame(field.routeTo(cell % SIDE, cell / SIDE, route).cost(), cost);
                    double walked = route.isFound() && route.x(0) == x && route.y(0) == y ? 0 : INFINITY;
                    for (int point = 1; point < route.size(); point++) {
                        int fromX = route.x(point - 1);
                        int fromY = route.y(point - 1);
                        boolean stopped = point > 1 && zone.test(fromX, fromY);
                        walked += stopped ? INFINITY : rules.step(fromX, fromY, route.dx(point), route.dy(point));
                    }
                    assertSame(walked, cost);
                }
            }
        }
    }

    @Test
    void aRouteFromAFieldCrossesLinksAndOutlivesEdits() {
        Grid grid = Grid.of("..#..");
        GridSpace.yDown(grid, 1).link(1.5, 0.5, 3.5, 0.5, 5, "rope");
        ReachField field = new ReachField(grid).setSource(0, 0).fillWithin(9);
        grid.setCost(1, 0, 9);
        assertThat(field.routeTo(4, 0)).hasToString("found, cost 7.00: 0,0 1,0 (rope) 3,0 4,0");
        assertThat(field.routeTo(9, 9)).hasToString("none (unreachable)");
        assertThat(field.setStops((x, y) -> x == 1).fillWithin(99).size()).isEqualTo(2);
        assertThat(field.setStops(null)
                        .setOverlay(forbidding((x, y) -> x == 3))
                        .fillWithin(99)
                        .size())
                .isEqualTo(2);
    }

    @Test
    void anOccupancyNamesTheFirstAgentThatOverlapsACell() {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            Grid grid = new Grid(9, 7);
            grid.setWrap(random.nextBoolean(), random.nextBoolean());
            Occupancy agents = new Occupancy(grid);
            int[][] expected = new int[9][7];
            for (int agent = 5; agent >= 0; agent--) {
                int x = random.nextInt(9);
                int y = random.nextInt(7);
                double radius = 0.1 + 0.45 * random.nextInt(5);
                agents.place(agent, x, y, radius);
                for (int near = 0; near < 25 && agent != 2; near++) {
                    int column = grid.wrapX(x + near % 5 - 2);
                    int row = grid.wrapY(y + near / 5 - 2);
                    if (grid.contains(column, row) && NaiveField.gap(near % 5 - 2, near / 5 - 2) < radius) {
                        expected[column][row] = agent + 1;
                    }
                }
            }
            agents.remove(2);
            for (int cell = 0; cell < 63; cell++) {
                assertThat(agents.agentAt(cell % 9, cell / 9)).isEqualTo(expected[cell % 9][cell / 9] - 1);
            }
            assertThat(agents.agentAt(-1, 0)).isEqualTo(grid.wrapsX() ? agents.agentAt(8, 0) : Occupancy.NOBODY);
        }
    }

    @Test
    void aViewOfSeveralEyesHoldsWhatAnyOfThemSees() {
        Random random = new Random(6);
        for (int round = 0; round < 30; round++) {
            Grid grid = NaiveField.randomGrid(random, 70, 12, 0.2);
            grid.setWrap(random.nextBoolean(), random.nextBoolean());
            FieldOfView side = new FieldOfView(grid);
            Set<Integer> expected = new HashSet<>();
            for (int eye = 0; eye < 9; eye++) {
                int x = random.nextInt(70);
                int y = random.nextInt(12);
                double angle = random.nextBoolean() ? 360 : 100;
                int choice = random.nextInt(5);
                if (choice == 0) {
                    side.from(x, y, 9, 30, angle);
                } else {
                    (choice == 1 ? side.clear() : side).add(x, y, 9, 30, angle);
                }
                expected.removeIf(cell -> choice < 2);
                new FieldOfView(grid).from(x, y, 9, 30, angle).forEach((a, b) -> expected.add(b * 70 + a));
                assertThatIllegalArgumentException().isThrownBy(() -> side.add(70, 0, 1));
                List<Integer> visited = new ArrayList<>();
                side.forEach((a, b) -> visited.add(side.sees(grid.wrapsX() ? a - 70 : a, b) ? b * 70 + a : -1));
                assertThat(new HashSet<>(visited)).isEqualTo(expected);
                assertThat(side.size()).isEqualTo(visited.size()).isEqualTo(expected.size());
            }
            assertThat(side.clear().size()).isZero();
        }
    }

    @Test
    void askingAgainAllocatesNothing() {
        Grid grid = NaiveField.randomGrid(new Random(7), SIDE, SIDE, 0.1);
        CostOverlay water = forbidding((x, y) -> (x + 2 * y) % 7 == 0);
        PathFinder finder =
                new PathFinder(grid).setNearest(true).setSmooth(true).setOverlay(water);
        ReachField field = new ReachField(grid).setOverlay(water).setStops((x, y) -> x == y);
        FieldOfView view = new FieldOfView(grid);
        Route route = new Route();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            view.clear();
            for (int x = 0; x < SIDE; x++) {
                finder.find(x, 1, SIDE - 1 - x, 17, route);
                field.setSource(x, 3).fillWithin(9).routeTo(x, 6, route);
                view.add(x, x, 6);
            }
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
