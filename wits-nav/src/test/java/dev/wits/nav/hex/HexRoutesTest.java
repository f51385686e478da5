package dev.wits.nav.hex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import dev.wits.nav.Shape;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HexRoutesTest {
    private static final double NEVER = NaiveHexes.NEVER;
    private static final Set<String> KINDS = Set.of("a");

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void routesAndFieldsCostWhatFloydAndWarshallSay(HexLayout layout) {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed * 7919L + layout.name().hashCode());
            NaiveHexes map = new NaiveHexes(random, layout, seed % 3 == 0, 0.1 + 0.05 * seed);
            if (seed % 4 > 0) {
                map.furnish(random);
            }
            HexPathFinder finder = new HexPathFinder(map.grid).setKinds(KINDS);
            HexReachField reach = new HexReachField(map.grid).setKinds(KINDS);
            int goal = random.nextInt(map.cells);
            HexDistanceField field = new HexDistanceField(map.grid).setKinds(KINDS);
            field.setGoal(goal % map.width, goal / map.width).fill();
            for (int edits = 0; edits < 2; edits++) {
                double[][] costs = map.costs();
                for (int i = 0; i < 30; i++) {
                    checkRoute(map, finder, costs, random.nextInt(map.cells), random.nextInt(map.cells));
                }
                checkField(map, field, costs, goal);
                checkReach(map, reach, costs, random.nextInt(map.cells), random.nextInt(9));
                for (int i = 0; i < 5; i++) {
                    map.grid.setBlocked(random.nextInt(map.width), random.nextInt(6), random.nextBoolean());
                }
            }
        }
    }

    private static void checkRoute(NaiveHexes map, HexPathFinder finder, double[][] costs, int from, int to) {
        int width = map.width;
        HexRoute route = finder.setNearest(false).find(from % width, from / width, to % width, to / width);
        assertEquals(costs[from][to], route.cost());
        assertEquals(costs[from][to], walk(map, route));
        Reason reason = !map.isUsable(from)
                ? Reason.START_BLOCKED
                : !map.isUsable(to) ? Reason.GOAL_BLOCKED : route.isFound() ? Reason.REACHED : Reason.UNREACHABLE;
        assertEquals(reason, route.reason());
        if (!map.isUsable(from)) {
            return;
        }
        int[] steps = map.steps(to);
        int best = from;
        for (int cell = 0; cell < map.cells; cell++) {
            if (costs[from][cell] != NEVER
                    && (steps[cell] < steps[best]
                            || (steps[cell] == steps[best] && costs[from][cell] < costs[from][best]))) {
                best = cell;
            }
        }
        finder.setNearest(true).find(from % width, from / width, to % width, to / width, route);
        assertEquals(costs[from][best], walk(map, route));
        assertEquals(steps[best], steps[route.y(route.size() - 1) * width + route.x(route.size() - 1)]);
        assertEquals(best == to ? Status.FOUND : Status.PARTIAL, route.status());
        assertEquals(reason, route.reason());
        HexPathFinder fresh = new HexPathFinder(map.grid).setKinds(KINDS).setNearest(true);
        assertEquals(
                fresh.find(from % width, from / width, to % width, to / width).toString(), route.toString());
        fresh.setSmooth(true).find(from % width, from / width, to % width, to / width, route);
        assertTrue(route.cost() <= costs[from][best] + 1e-9);
    }

    private static double walk(NaiveHexes map, HexRoute route) {
        double cost = route.size() == 0 ? NEVER : 0;
        for (int i = 1; i < route.size(); i++) {
            int from = route.y(i - 1) * map.width + route.x(i - 1);
            int to = route.y(i) * map.width + route.x(i);
            assertTrue(route.link(i) != null || map.apart(from, to) < 1.1);
            cost += map.move(from, to);
        }
        return cost;
    }

    private static void checkField(NaiveHexes map, HexDistanceField field, double[][] costs, int goal) {
        for (int cell = 0; cell < map.cells; cell++) {
            int x = cell % map.width;
            int y = cell / map.width;
            assertEquals(costs[cell][goal], field.distance(x, y));
            int next = field.nextY(x, y) * map.width + field.nextX(x, y);
            if (cell != goal && field.isReachable(x, y)) {
                assertEquals(costs[cell][goal], map.move(cell, next) + costs[next][goal]);
                assertEquals(field.link(x, y) != null, field.direction(x, y) == HexLayout.NO_DIRECTION);
            }
        }
    }

    private static void checkReach(NaiveHexes map, HexReachField reach, double[][] costs, int from, double limit) {
        reach.setSource(from % map.width, from / map.width).fillWithin(limit);
        int count = 0;
        for (int cell = 0; cell < map.cells; cell++) {
            double expected = costs[from][cell] <= limit ? costs[from][cell] : NEVER;
            assertEquals(expected, reach.distance(cell % map.width, cell / map.width));
            assertEquals(expected, walk(map, reach.routeTo(cell % map.width, cell / map.width)));
            count += expected == NEVER ? 0 : 1;
        }
        assertEquals(count, reach.size());
        for (int i = 1; i < count; i++) {
            assertTrue(reach.distance(reach.x(i - 1), reach.y(i - 1)) <= reach.distance(reach.x(i), reach.y(i)));
        }
    }

    @Test
    void aGoalThatIsCutOffCostsTheSmallerSideOnceAndThenNothing() {
        HexGrid grid = new HexGrid(HexLayout.EVEN_COLUMNS, 300, 300);
        grid.layout().forEachInRing(250, 250, 3, (x, y) -> grid.setBlocked(x, y, true));
        HexPathFinder finder = new HexPathFinder(grid);
        assertThat(finder.find(5, 5, 250, 250).expanded()).isBetween(1L, 100L);
        assertThat(finder.find(9, 200, 251, 250).expanded()).isZero();
        assertThat(finder.find(250, 250, 0, 0).expanded()).isZero();
        assertThat(finder.setNearest(true).find(5, 5, 250, 250).expanded()).isLessThan(1000);
        grid.setBlocked(250, 247, false);
        assertThat(finder.find(5, 5, 250, 250).isFound()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void openGroundIsCrossedStraightAndWithNoWaste(HexLayout layout) {
        HexRoute route = new HexPathFinder(new HexGrid(layout, 60, 60)).find(2, 3, 55, 31);
        assertThat(route.expanded()).isEqualTo(route.size());
        double direct = NaiveHexes.apart(layout, 2, 3, 55, 31);
        for (int i = 0; i < route.size(); i++) {
            double detour = NaiveHexes.apart(layout, 2, 3, route.x(i), route.y(i))
                    + NaiveHexes.apart(layout, 55, 31, route.x(i), route.y(i));
            assertThat(detour).isCloseTo(direct, within(0.2));
        }
    }

    @Test
    void aThickDoorIsPaidForOnceAndOthersStandInTheWay() {
        HexGrid grid = HexGrid.of(HexLayout.ODD_ROWS, "......");
        HexSpace space = HexSpace.yDown(grid, 1);
        space.door(Shape.rectangle(2.2, 0, 1.6, 1)).setCost(7);
        HexPathFinder finder = new HexPathFinder(grid);
        assertThat(finder.find(0, 0, 5, 0).cost()).isEqualTo(12);
        assertThat(finder.setOverlay((x, y) -> x == 1 ? 0.5 : 0)
                        .find(0, 0, 5, 0)
                        .cost())
                .isEqualTo(12.5);
        HexOccupancy units = new HexOccupancy(grid);
        units.place(0, 0, 0);
        units.place(1, 4, 0);
        assertThat(finder.avoid(units, 0).find(0, 0, 5, 0).reason()).isEqualTo(Reason.UNREACHABLE);
        assertThat(finder.find(0, 0, 4, 0).isFound()).isTrue();
        assertThat(new HexReachField(grid)
                        .avoid(units, 0)
                        .setSource(0, 0)
                        .fillWithin(99)
                        .size())
                .isEqualTo(4);
        units.remove(1);
        assertThat(finder.find(0, 0, 5, 0).isFound()).isTrue();
    }

    @Test
    void aFugitiveSlipsPastAThreatToFarGround() {
        HexGrid grid = new HexGrid(HexLayout.ODD_ROWS, 40, 5);
        HexDistanceField field = new HexDistanceField(grid).setGoal(3, 2).fillFleeing();
        int x = 1;
        int y = 2;
        for (int step = 0; step < 60; step++) {
            int nextX = field.nextX(x, y);
            y = field.nextY(x, y);
            x = nextX;
            assertThat(List.of(x, y)).isNotEqualTo(List.of(3, 2));
        }
        assertThat(x).isEqualTo(39);
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aSearchInSlicesAnswersAsTheRouterDidWhenItBeganWithLegsThatAreClear(HexLayout layout) {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            NaiveHexes map = new NaiveHexes(random, layout, seed == 3, 0.04 * seed);
            map.furnish(random);
            HexSpace space = map.space;
            RouteSearch search = space.search();
            Router router = space.router();
            for (int i = 0; i < 25; i++) {
                int from = random.nextInt(map.cells);
                int to = random.nextInt(map.cells);
                double radius = new double[] {0, 0.25, 0.4, 0.7}[i % 4];
                Legs whole = new Legs(space, radius);
                Reason reason = router.find(map.x(from), map.y(from), map.x(to), map.y(to), radius, true, whole);
                long[] work = new long[2];
                for (int pass = 0; pass < 2; pass++) {
                    search.begin(router, map.x(to), map.y(to), radius, true, 1);
                    search.startFrom(map.x(from), map.y(from));
                    List<Double> points = new ArrayList<>();
                    Reason sliced;
                    do {
                        work[pass] += search.advance(pass == 0 ? Long.MAX_VALUE : 200);
                        if (pass == 1) {
                            map.grid.setBlocked(random.nextInt(6), random.nextInt(6), random.nextInt(9) == 0);
                        }
                        sliced = search.collect((x, y) -> Collections.addAll(points, x, y));
                    } while (sliced == Reason.UNFINISHED);
                    assertEquals(reason, sliced);
                    assertEquals(whole.points, points);
                }
                assertEquals(work[0], work[1]);
            }
        }
    }

    private static final class Legs implements Router.Waypoints {
        final List<Double> points = new ArrayList<>();
        final HexSpace space;
        final double radius;
        boolean linked = true;

        Legs(HexSpace space, double radius) {
            this.space = space;
            this.radius = radius;
        }

        @Override
        public void add(double x, double y) {
            int size = points.size();
            assertTrue(linked || space.isClear(points.get(size - 2), points.get(size - 1), x, y, radius));
            Collections.addAll(points, x, y);
            linked = false;
        }

        @Override
        public void cross(NavLink link) {
            linked = true;
        }
    }

    @Test
    void askingAgainAllocatesNothing() {
        Random random = new Random(2);
        NaiveHexes map = new NaiveHexes(random, HexLayout.ODD_COLUMNS, false, 0.25);
        map.furnish(random);
        HexOccupancy units = new HexOccupancy(map.grid);
        units.place(3, 2, 2);
        HexPathFinder finder = new HexPathFinder(map.grid).setNearest(true).setSmooth(true);
        HexReachField reach = new HexReachField(map.grid)
                .avoid(units, 0)
                .setOverlay((x, y) -> x == 4 ? Double.POSITIVE_INFINITY : x)
                .setStops((x, y) -> x == y);
        HexDistanceField field = new HexDistanceField(map.grid);
        HexFieldOfView view = new HexFieldOfView(map.grid);
        HexRoute route = new HexRoute();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int cell = 0; cell < 36; cell++) {
                finder.find(cell % 6, cell / 6, 5 - cell / 6, cell % 6, route);
                reach.setSource(cell % 6, cell / 6).fillWithin(9).routeTo(3, 3, route);
                field.setGoal(cell % 6, cell / 6).fill().fillFleeing();
                view.from(cell % 6, cell / 6, 8, 10 * cell, 200).add(3, 3, 2);
            }
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
