package dev.wits.nav.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.Grid;
import dev.wits.nav.Shape;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What is promised of routes where costs differ. */
class AreaCostTest {
    private static final int SIDE = 16;

    /** The oracle's points to each side of a cell. */
    private static final int FINE = 4;

    @Test
    void aRouteBendsAtACostsEdgeAsLightDoes() {
        MeshBuilder builder = new MeshBuilder();
        builder.rectangle(0, 0, 20, 4, 0);
        int dear = builder.rectangle(0, 4, 20, 4, 0);
        NavMesh mesh = builder.build().setCost(dear, 4.0 / 3);
        // Sines of 4/5 and 3/5 are in the ratio of the costs.
        MeshRoute route = new MeshFinder(mesh).find(1, 1, 8, 8);
        assertThat(route).hasToString("found, cost 11.67: 1.00,1.00 5.00,4.00 8.00,8.00");
    }

    @Test
    void aRouteHugsASwampAndGoesOutOfItsWayForARoad() {
        MeshBuilder builder = new MeshBuilder();
        builder.rectangle(0, 0, 40, 20, 0);
        NavMesh mesh = builder.build().setCost(Shape.rectangle(10, 6, 20, 10), 5);
        MeshFinder finder = new MeshFinder(mesh);
        assertThat(finder.find(7, 10, 33, 10))
                .hasToString("found, cost 30.00: 7.00,10.00 10.00,6.00 30.00,6.00 33.00,10.00");
        mesh.setCost(Shape.rectangle(0, 18, 40, 2), 0.01);
        assertThat(finder.find(7, 10, 33, 10).cost()).isCloseTo(16.26, within(0.01));
    }

    @Test
    void aRouteIsPricedTrulyIsNoDearerThanTheShortestAndIsNearTheCheapest() {
        double sum = 0;
        double worst = 0;
        int count = 0;
        for (int seed = 0; seed < Integer.getInteger("wits.seeds", 12); seed++) {
            Random random = new Random(seed);
            Grid grid = new Grid(SIDE, SIDE);
            for (int patch = 0; patch < 12; patch++) {
                int left = random.nextInt(SIDE);
                int top = random.nextInt(SIDE);
                int right = Math.min(SIDE, left + 1 + random.nextInt(6));
                int bottom = Math.min(SIDE, top + 1 + random.nextInt(6));
                double cost = 1 + random.nextInt(5);
                for (int cell = 0; cell < SIDE * SIDE; cell++) {
                    if (cell % SIDE >= left && cell % SIDE < right && cell / SIDE >= top && cell / SIDE < bottom) {
                        grid.setCost(cell % SIDE, cell / SIDE, cost);
                    }
                }
            }
            NavMesh mesh = NavMesh.of(grid);
            int startX = random.nextInt(SIDE * FINE);
            int startY = random.nextInt(SIDE * FINE);
            double[] cheapest = fill(grid, startX, startY);
            for (int query = 0; query < 20; query++) {
                int goalX = random.nextInt(SIDE * FINE);
                int goalY = random.nextInt(SIDE * FINE);
                double[] ends = Arrays.stream(new int[] {startX, startY, goalX, goalY})
                        .mapToDouble(fine -> (double) fine / FINE)
                        .toArray();
                MeshRoute route = new MeshFinder(mesh).find(ends[0], ends[1], ends[2], ends[3]);
                double priced = 0;
                for (int point = 1; point < route.size(); point++) {
                    priced += price(grid, route.x(point - 1), route.y(point - 1), route.x(point), route.y(point), 2000);
                }
                assertThat(route.cost()).as("%s", route).isCloseTo(priced, within(0.01 * priced));
                assertThat(route.cost())
                        .isLessThanOrEqualTo(1.01 * price(grid, ends[0], ends[1], ends[2], ends[3], 2000));
                double ratio = (route.cost() + 1e-9) / (cheapest[goalY * (SIDE * FINE + 1) + goalX] + 1e-9);
                sum += ratio;
                worst = Math.max(worst, ratio);
                count++;
            }
        }
        assertThat(sum / count).isBetween(0.97, 1.01);
        assertThat(worst).isLessThan(1.15);
    }

    /** Samples a line. An edge costs what its cheaper side does. */
    private static double price(Grid grid, double x, double y, double toX, double toY, int samples) {
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            double least = Double.POSITIVE_INFINITY;
            for (int side = 0; side < 4; side++) {
                int column = (int) (x + (toX - x) * (i + 0.5) / samples + (side % 2 == 0 ? 1e-9 : -1e-9));
                int row = (int) (y + (toY - y) * (i + 0.5) / samples + (side < 2 ? 1e-9 : -1e-9));
                least = Math.min(least, grid.cost(Math.min(SIDE - 1, column), Math.min(SIDE - 1, row)));
            }
            sum += least;
        }
        return sum / samples * Math.hypot(toX - x, toY - y);
    }

    /** Dijkstra's algorithm on a fine lattice, with steps in 32 directions. */
    private static double[] fill(Grid grid, int startX, int startY) {
        record Reached(double cost, int x, int y) {}
        int side = SIDE * FINE + 1;
        double[] costs = new double[side * side];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        PriorityQueue<Reached> open = new PriorityQueue<>((one, other) -> Double.compare(one.cost, other.cost));
        open.add(new Reached(0, startX, startY));
        costs[startY * side + startX] = 0;
        while (!open.isEmpty()) {
            Reached at = open.remove();
            for (int step = 0; step < 49 && at.cost == costs[at.y * side + at.x]; step++) {
                int x = at.x + step % 7 - 3;
                int y = at.y + step / 7 - 3;
                if (x >= 0 && y >= 0 && x < side && y < side && costs[y * side + x] > at.cost) {
                    double cost = at.cost
                            + price(grid, 1.0 * at.x / FINE, 1.0 * at.y / FINE, 1.0 * x / FINE, 1.0 * y / FINE, 6);
                    if (cost < costs[y * side + x]) {
                        costs[y * side + x] = cost;
                        open.add(new Reached(cost, x, y));
                    }
                }
            }
        }
        return costs;
    }
}
