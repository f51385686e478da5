package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static dev.wits.nav.RouteScene.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.search.GroupPlanner;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Smoothing on maps with room for long legs, which have buildings, trees and patches of cost, against {@link NaiveGeometry}. */
class SmoothRoutePropertyTest {
    private static final int ROUNDS = Integer.getInteger("wits.seeds", 1);
    private static final double[] COSTS = {1, 2, 3.7, 0.5, 400};
    private static final Movement[] MOVES = {
        Movement.EIGHT_WAY,
        Movement.EIGHT_WAY,
        Movement.FOUR_WAY,
        Movement.EIGHT_WAY.withCorners(Corners.CUT),
        Movement.EIGHT_WAY.withCorners(Corners.SQUEEZE)
    };

    @Test
    void longLegsAreClearForAnyRadiusAndCostNoMoreThanTheSteps() {
        int turns = 0;
        for (int seed = 0; seed < 300 * ROUNDS; seed++) {
            Random random = seeded(seed);
            boolean costly = random.nextBoolean();
            Grid grid = anyMap(random, costly);
            RouteScene scene =
                    new RouteScene(random, grid, anyMovement(random), costly ? COSTS : new double[] {1}, seed % 4 == 0);
            for (int query = 0; query < 4; query++) {
                scene.nextQuery();
                scene.finder.setNearest(true).setSmooth(false);
                double stepped = scene.find().cost();
                if (scene.route.size() > 0) {
                    int[] end = scene.end();
                    scene.finder.setSmooth(true);
                    assertThat(scene.find().cost()).as("seed %d", seed).isLessThanOrEqualTo(stepped * (1 + 1e-9));
                    assertThat(scene.end()).isEqualTo(end);
                    SmoothRouteTest.assertLegsAreClear(scene);
                    turns += scene.route.size() - 2;
                }
                scene.edit();
            }
        }
        assertThat(turns).isGreaterThan(2000);
    }

    @Test
    void longLinesMatchExactGeometryAndCostTheSameFromEitherEnd() {
        int clearLines = 0;
        for (int seed = 0; seed < 150 * ROUNDS; seed++) {
            Random random = seeded(seed);
            Grid grid = anyMap(random, true);
            for (int line = 0; line < 40; line++) {
                Movement movement = anyMovement(random);
                int x = random.nextInt(grid.width());
                int y = random.nextInt(grid.height());
                int dx = line % 8 == 0 ? 0 : random.nextInt(grid.width()) - (grid.wrapsX() ? 2 * x : x);
                int dy = line % 8 == 1 ? 0 : random.nextInt(grid.height()) - (grid.wrapsY() ? 2 * y : y);
                if (dx == 0 && dy == 0) {
                    continue;
                }
                boolean clear = NaiveGeometry.isClear(grid, movement, x, y, x + dx, y + dy);
                assertThat(LineOfSight.isClear(grid, movement, x, y, x + dx, y + dy))
                        .as("seed %d, line %d", seed, line)
                        .isEqualTo(clear)
                        .isEqualTo(LineOfSight.isClear(grid, movement, x + dx, y + dy, x, y));
                clearLines += clear ? 1 : 0;
                double cost = NaiveGeometry.sampledCost(grid, x, y, dx, dy);
                double limit = cost * (1 + 1e-9);
                assertClose(Segments.cost(grid.cells(), x, y, dx, dy, false, limit), cost);
                assertClose(Segments.cost(grid.cells(), x + dx, y + dy, -dx, -dy, true, limit), cost);
            }
        }
        assertThat(clearLines).isGreaterThan(500);
    }

    @Test
    void legsPassOnlyTheDoorsThatTheAgentMayOpenAndPayForThem() {
        int legs = 0;
        for (int seed = 0; seed < 300 * ROUNDS; seed++) {
            DoorScene scene = new DoorScene(seed, 24);
            PathFinder finder = new PathFinder(scene.grid, scene.movement).setNearest(true);
            for (int query = 0; query < 3; query++) {
                scene.edit();
                NaiveField naive = scene.naive();
                int[] from = scene.cell();
                int[] to = scene.cell();
                Route steps = finder.setSmooth(false).find(from[0], from[1], to[0], to[1]);
                Route route = finder.setSmooth(true).find(from[0], from[1], to[0], to[1]);
                double cost = 0;
                for (int i = 1; i < route.size(); i++, legs++) {
                    NavLink link = route.link(i);
                    cost += link == null
                            ? legCost(naive, route.x(i - 1), route.y(i - 1), route.dx(i), route.dy(i))
                            : Math.max(0.001, link.cost());
                }
                assertThat(cost).as("seed %d", seed).isFinite().isLessThanOrEqualTo(steps.cost() * (1 + 1e-9));
                if (route.size() > 0) {
                    assertClose(route.cost(), cost);
                }
            }
        }
        assertThat(legs).isGreaterThan(700);
    }

    @Test
    void anOverlayIsPricedAsIfItWereOnTheGrid() {
        for (int seed = 0; seed < 100 * ROUNDS; seed++) {
            Random random = seeded(seed);
            Grid grid = anyMap(random, false);
            Grid both = grid.copy();
            int[] danger = {random.nextInt(grid.width()), random.nextInt(grid.height())};
            CostOverlay overlay = (x, y) -> Math.max(0, 4 - Math.hypot(x - danger[0], y - danger[1]) / 5);
            for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
                int x = cell % grid.width();
                int y = cell / grid.width();
                both.setCost(x, y, 1 + overlay.extraCost(x, y));
            }
            NaiveField naive = new NaiveField(both, anyMovement(random));
            PathFinder finder =
                    new PathFinder(grid, naive.movement).setOverlay(overlay).setNearest(true);
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            double stepped = finder.find(x, y, danger[0], danger[1]).cost();
            Route route = finder.setSmooth(true).find(x, y, danger[0], danger[1]);
            double cost = 0;
            for (int i = 1; i < route.size(); i++) {
                cost += legCost(naive, route.x(i - 1), route.y(i - 1), route.dx(i), route.dy(i));
            }
            if (route.size() > 0) {
                assertClose(route.cost(), cost);
                assertThat(cost).isLessThanOrEqualTo(stepped * (1 + 1e-9));
            }
        }
    }

    /** A game must play the same after a load, whatever its planner did before and wherever the budget stopped it. */
    @Test
    void neitherRoutesNorTheirWorkDependOnSlicesOrOnEarlierRoutes() {
        for (int seed = 0; seed < 100 * ROUNDS; seed++) {
            Random random = seeded(seed);
            Grid grid = anyMap(random, seed % 2 == 0);
            GroupPlanner used = new GroupPlanner(grid.cells());
            for (int goal = 0; goal < 3; goal++) {
                Movement movement = anyMovement(random);
                long places = random.nextLong();
                assertThat(planGroup(used, movement, places, 1))
                        .as("seed %d", seed)
                        .isEqualTo(planGroup(new GroupPlanner(grid.cells()), movement, places, 1L << 40));
            }
        }
    }

    @Test
    void smoothingAgainAllocatesNothing() {
        Random random = seeded(1);
        Grid grid = map(random, 120, 90, 0.03, true);
        PathFinder finder = new PathFinder(grid).setSmooth(true).setNearest(true);
        Movement[] bodies = {Movement.EIGHT_WAY, Movement.EIGHT_WAY.withRadius(0.4), Movement.EIGHT_WAY.withRadius(0.9)
        };
        int[] cells = random.ints(120, 0, 90).toArray();
        Route route = new Route();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < cells.length; i += 4) {
                finder.setMovement(bodies[i % 3]).find(cells[i], cells[i + 1], cells[i + 2], cells[i + 3], route);
            }
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, false, 1.01", "0.4, false, 1.01", "1.2, false, 1.01", "0.4, true, 1.02"})
    void routesAreCloseToTheBestThatTurnAtCellCenters(double radius, boolean costly, double most) {
        int side = 22;
        double ours = 0;
        double best = 0;
        for (int seed = 0; seed < 4; seed++) {
            Grid grid = map(seeded(seed), side, side, radius > 0.5 ? 0.005 : 0.08, costly);
            NaiveField naive = new NaiveField(grid, Movement.EIGHT_WAY.withRadius(radius));
            int start = 0;
            while (!naive.isUsable(start % side, start / side)) {
                start++;
            }
            double[] costs = cheapestFrom(naive, start);
            PathFinder finder = new PathFinder(grid, naive.movement).setSmooth(true);
            for (int cell = 0; cell < side * side; cell += 3) {
                Route route = finder.find(start % side, start / side, cell % side, cell / side);
                if (route.isFound() && route.cost() < 200) {
                    ours += route.cost();
                    best += costs[cell];
                }
            }
        }
        assertThat(best).isGreaterThan(2500);
        assertThat(ours / best).isBetween(1 - 1e-9, most);
    }

    /** Dijkstra over every pair of cells. */
    private static double[] cheapestFrom(NaiveField naive, int start) {
        int side = naive.grid.width();
        double[] costs = new double[side * side];
        boolean[] done = new boolean[costs.length];
        Arrays.fill(costs, INFINITY);
        costs[start] = 0;
        for (int from = start; from >= 0; ) {
            done[from] = true;
            int next = -1;
            for (int to = 0; to < costs.length; to++) {
                int dx = to % side - from % side;
                int dy = to / side - from / side;
                if (!done[to]
                        && naive.isUsable(to % side, to / side)
                        && costs[from] + NaiveGeometry.sampledCost(naive.grid, from % side, from / side, dx, dy)
                                < costs[to]) {
                    costs[to] = Math.min(costs[to], costs[from] + legCost(naive, from % side, from / side, dx, dy));
                }
                if (!done[to] && costs[to] < (next < 0 ? INFINITY : costs[next])) {
                    next = to;
                }
            }
            from = next;
        }
        return costs;
    }

    /** Infinite if the leg is neither clear nor a step that the movement allows. */
    private static double legCost(NaiveField naive, int x, int y, int dx, int dy) {
        boolean step = Math.max(Math.abs(dx), Math.abs(dy)) == 1 && naive.step(x, y, dx, dy) < INFINITY;
        return step || NaiveGeometry.isClear(naive.grid, naive.movement, x, y, x + dx, y + dy)
                ? NaiveGeometry.sampledCost(naive.grid, x, y, dx, dy)
                : INFINITY;
    }

    /** The points of a few routes to one goal, and the work that had been done after each. */
    private static List<Long> planGroup(GroupPlanner planner, Movement movement, long places, long slice) {
        Random random = new Random(places);
        int width = planner.grid().width();
        int height = planner.grid().height();
        List<Long> log = new ArrayList<>();
        planner.work.spent = 0;
        planner.begin(movement, random.nextInt(width), random.nextInt(height), true, 4);
        for (int start = 0; start < 4; start++) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            if (planner.fits(x, y)) {
                planner.startAt(x, y);
                do {
                    planner.work.limit = planner.work.spent + slice;
                } while (!planner.run());
                for (int point = 0; point < planner.route.size; point++) {
                    log.add((long) planner.route.y(point) * width + planner.route.x(point));
                }
                log.add(planner.work.spent);
            }
        }
        return log;
    }

    private static Movement anyMovement(Random random) {
        double[] radii = {0, 0.4, 0.5, 0.5 * random.nextDouble(), 0.5 + random.nextDouble(), 4 * random.nextDouble()};
        return MOVES[random.nextInt(MOVES.length)].withRadius(radii[random.nextInt(radii.length)]);
    }

    /** Often over a word wide, and sometimes wrapped. */
    private static Grid anyMap(Random random, boolean costly) {
        double trees = 0.15 * Math.pow(random.nextDouble(), 4);
        Grid grid = map(random, 20 + random.nextInt(120), 20 + random.nextInt(40), trees, costly);
        grid.setWrap(random.nextInt(5) == 0, random.nextInt(5) == 0);
        return grid;
    }

    private static Grid map(Random random, int width, int height, double trees, boolean costly) {
        Grid grid = NaiveField.randomGrid(random, width, height, trees);
        for (int block = 0; block < width * height / (costly ? 100 : 200); block++) {
            boolean patch = costly && block % 2 == 0;
            double cost = COSTS[random.nextInt(COSTS.length)];
            int left = random.nextInt(width);
            int top = random.nextInt(height);
            int right = Math.min(width, left + 1 + random.nextInt(patch ? 20 : 8));
            int bottom = Math.min(height, top + 1 + random.nextInt(patch ? 20 : 8));
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    if (patch) {
                        grid.setCost(x, y, cost);
                    } else {
                        grid.setBlocked(x, y, true);
                    }
                }
            }
        }
        return grid;
    }

    /** Seeds that follow each other would give first numbers that are nearly the same. */
    private static Random seeded(int seed) {
        return new Random(new Random(seed).nextLong());
    }
}
