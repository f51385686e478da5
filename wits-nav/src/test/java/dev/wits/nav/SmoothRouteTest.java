package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static dev.wits.nav.RouteScene.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Smooth routes and lines of sight against {@link NaiveGeometry}. */
class SmoothRouteTest {
    @Test
    void lineOfSightMatchesExactGeometry() {
        int[] outcomes = new int[2];
        RouteScene.forEveryCombination(1, 14, scene -> {
            for (int i = 0; i < 60; i++) {
                int x = scene.random.nextInt(scene.grid.width());
                int y = scene.random.nextInt(scene.grid.height());
                int toX = x + scene.random.nextInt(13) - 6;
                int toY = y + scene.random.nextInt(13) - 6;
                Movement movement = i % 3 == 0 ? scene.movement.withRadius(scene.random.nextDouble()) : scene.movement;
                boolean clear = NaiveGeometry.isClear(scene.grid, movement, x, y, toX, toY);
                assertThat(LineOfSight.isClear(scene.grid, movement, x, y, toX, toY))
                        .as("%d,%d to %d,%d for %s", x, y, toX, toY, movement)
                        .isEqualTo(clear)
                        .isEqualTo(LineOfSight.isClear(scene.grid, movement, toX, toY, x, y));
                outcomes[clear ? 1 : 0]++;
            }
        });
        assertThat(Math.min(outcomes[0], outcomes[1])).isGreaterThan(3000);
    }

    @Test
    void aLineMayCrossTheWidestGridButNotCircleOneForEver() {
        Grid grid = new Grid(Grid.MAX_SIDE, 3);
        assertThat(LineOfSight.isClear(grid, 0, 0, Grid.MAX_SIDE - 1, 2)).isTrue();
        grid.setBlocked(20_000, 1, true);
        assertThat(LineOfSight.isClear(grid, 0, 0, Grid.MAX_SIDE - 1, 2)).isFalse();
        grid.setWrap(true, false);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LineOfSight.isClear(grid, 0, 0, Integer.MAX_VALUE, 0))
                .withMessageContaining("too long");
    }

    @Test
    void legsNeverClipAndNeverCostMoreThanTheSteps() {
        RouteScene.forEveryCombination(3, 20, scene -> {
            for (int query = 0; query < 4; query++) {
                scene.nextQuery();
                scene.finder.setNearest(true).setSmooth(false);
                if (scene.find().size() > 0) {
                    double stepped = scene.route.cost();
                    int[] end = scene.end();
                    scene.finder.setSmooth(true);
                    assertThat(scene.find().cost()).isLessThanOrEqualTo(stepped * (1 + 1e-9));
                    assertThat(scene.end()).isEqualTo(end);
                    assertLegsAreClear(scene);
                }
                scene.edit();
            }
        });
    }

    /** A single step may come nearer than the radius, where the corner rule lets it. */
    static void assertLegsAreClear(RouteScene scene) {
        Route route = scene.route;
        assertThat(new int[] {route.x(0), route.y(0)}).isEqualTo(scene.start);
        double cost = 0;
        for (int i = 1; i < route.size(); i++) {
            int x = route.x(i - 1);
            int y = route.y(i - 1);
            int dx = route.dx(i);
            int dy = route.dy(i);
            boolean step = Math.max(Math.abs(dx), Math.abs(dy)) == 1 && scene.rules.step(x, y, dx, dy) < INFINITY;
            assertThat(step || NaiveGeometry.isClear(scene.solid, scene.movement, x, y, x + dx, y + dy))
                    .as("leg %d is clear", i)
                    .isTrue();
            cost += NaiveGeometry.sampledCost(scene.grid, x, y, dx, dy);
        }
        assertClose(route.cost(), cost);
    }

    @Test
    void aRouteRoundAWallKeepsItsRadius() {
        Grid grid = new Grid(21, 14);
        for (int y = 0; y < 8; y++) {
            grid.setBlocked(10, y, true);
        }
        for (double radius : new double[] {0, 0.3, 0.5, 1, 1.5, 2.2}) {
            Movement movement = Movement.EIGHT_WAY.withRadius(radius);
            Route route = new PathFinder(grid, movement).setSmooth(true).find(3, 3, 17, 3);
            assertThat(route.size()).isBetween(3, 6);
            for (int i = 1; i < route.size(); i++) {
                assertThat(NaiveGeometry.isClear(
                                grid, movement, route.x(i - 1), route.y(i - 1), route.x(i), route.y(i)))
                        .isTrue();
            }
        }
    }

    @Test
    void openGroundNeedsOneLegEvenAcrossAnEdge() {
        Grid grid = new Grid(40, 20);
        PathFinder finder = new PathFinder(grid).setSmooth(true);
        assertThat(finder.find(1, 1, 37, 16)).hasToString("found, cost 39.00: 1,1 37,16");
        grid.setWrap(true, false);
        Route route = finder.find(1, 1, 37, 4);
        assertThat(route).hasToString("found, cost 5.00: 1,1 37,4");
        assertThat(route.dx(1)).isEqualTo(-4);
    }

    @Test
    void amongScatteredWallsRoutesAreWithinOnePercentOfTheBestThroughCellCenters() {
        Random random = new Random(5);
        int side = 32;
        double ours = 0;
        double best = 0;
        for (int round = 0; round < 8; round++) {
            Grid grid = new Grid(side, side);
            for (int cell = 3 * side; cell < side * side; cell++) {
                grid.setBlocked(cell % side, cell / side, random.nextInt(5) == 0);
            }
            double[] lengths = shortestFromTopLeft(grid);
            PathFinder finder = new PathFinder(grid).setSmooth(true);
            for (int cell = side * side / 2; cell < side * side; cell += 7) {
                if (lengths[cell] < INFINITY) {
                    ours += finder.find(0, 0, cell % side, cell / side).length();
                    best += lengths[cell];
                }
            }
        }
        assertThat(ours / best).isBetween(1.0, 1.01);
    }

    /** Dijkstra over every pair of cells that see each other. */
    private static double[] shortestFromTopLeft(Grid grid) {
        int side = grid.width();
        double[] lengths = new double[side * side];
        boolean[] done = new boolean[lengths.length];
        Arrays.fill(lengths, 1, lengths.length, INFINITY);
        for (int from = 0; from >= 0; ) {
            done[from] = true;
            int next = -1;
            for (int to = 0; to < lengths.length; to++) {
                double length = lengths[from] + Math.hypot(to % side - from % side, to / side - from / side);
                if (length < lengths[to] && LineOfSight.isClear(grid, from % side, from / side, to % side, to / side)) {
                    lengths[to] = length;
                }
                if (!done[to] && lengths[to] < (next < 0 ? INFINITY : lengths[next])) {
                    next = to;
                }
            }
            from = next;
        }
        return lengths;
    }

    @Test
    void aSmoothRouteStaysOutOfASwamp() {
        Grid grid = Grid.of(".......", ".......", "..999..", "..999..", "..999..");
        Route route = new PathFinder(grid).setSmooth(true).find(0, 3, 6, 3);
        assertClose(route.cost(), route.length());
    }
}
