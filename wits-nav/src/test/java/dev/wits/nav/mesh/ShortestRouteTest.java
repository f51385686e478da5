package dev.wits.nav.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.Route.Reason;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Routes and rays beside a naive visibility graph. {@code -Dwits.seeds=N} tries more levels. */
class ShortestRouteTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 25);

    @ParameterizedTest
    @EnumSource(Level.Form.class)
    void everyRouteIsTheShortestHoweverTheFloorIsGiven(Level.Form form) {
        int found = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(31L * seed + form.name().hashCode());
            Level level = new Level(random, form);
            found += compare(level, new VisibilityGraph(level), level.mesh(), random, "seed " + seed);
        }
        assertThat(found).isGreaterThan(5 * SEEDS);
    }

    @Test
    void linksThatAreCheaperOrDearerThanWalkingKeepItExact() {
        int found = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(1000L + seed);
            Level level = new Level(random, seed % 2 == 0 ? Level.Form.QUADS : Level.Form.BLOCKED);
            VisibilityGraph oracle = new VisibilityGraph(level);
            NavMesh mesh = level.mesh();
            for (int left = seed % 3 == 0 ? 24 : 4; left > 0; left--) {
                int[] from = {4 + 8 * random.nextInt(level.side), 2 + 8 * random.nextInt(level.side)};
                int[] to = {4 + 8 * random.nextInt(level.side), 2 + 8 * random.nextInt(level.side)};
                double cost = level.distance(from, to) * 1.5 * random.nextDouble();
                if (oracle.isOnFloor(from) && oracle.isOnFloor(to)) {
                    boolean oneWay = random.nextBoolean();
                    mesh.link(level.x(from), level.y(from), level.x(to), level.y(to), cost, "jump")
                            .setOneWay(oneWay);
                    oracle.addJump(from, to, cost);
                    oracle.addJump(to, from, oneWay ? Double.POSITIVE_INFINITY : cost);
                }
            }
            found += compare(level, oracle, mesh, random, "seed " + seed);
        }
        assertThat(found).isGreaterThan(5 * SEEDS);
    }

    private static int compare(Level level, VisibilityGraph oracle, NavMesh mesh, Random random, String name) {
        MeshFinder finder = new MeshFinder(mesh);
        MeshPoint hit = new MeshPoint();
        int found = 0;
        for (int query = 0; query < 24; query++) {
            int[] start = level.randomPoint(random);
            int[] goal = level.randomPoint(random);
            if (!oracle.isOnFloor(start) || !oracle.isOnFloor(goal)) {
                continue;
            }
            double expected = oracle.shortest(start, goal);
            MeshRoute route = finder.find(level.x(start), level.y(start), level.x(goal), level.y(goal));
            String what = name + ", query " + query + ": " + route;
            if (expected == Double.POSITIVE_INFINITY) {
                assertThat(route.reason()).as(what).isEqualTo(Reason.UNREACHABLE);
                assertThat(route.expanded()).as(what).isZero();
            } else {
                found++;
                assertThat(route.cost()).as(what).isCloseTo(expected, within(1e-7 * level.size()));
                assertWalkable(mesh, route, what);
            }
            if (mesh.raycast(level.x(start), level.y(start), 0, level.x(goal), level.y(goal), hit)) {
                assertThat(expected)
                        .as("a ray beside " + what)
                        .isLessThan(level.distance(start, goal) + 1e-4 * level.size());
            }
        }
        return found;
    }

    /** Each leg has a length, and is clear. */
    static void assertWalkable(NavMesh mesh, MeshRoute route, String what) {
        MeshPoint hit = new MeshPoint();
        for (int point = 1; point < route.size(); point++) {
            if (route.link(point) != null) {
                continue;
            }
            double dx = route.x(point) - route.x(point - 1);
            double dy = route.y(point) - route.y(point - 1);
            assertThat(Math.hypot(dx, dy)).as("a doubled point in " + what).isPositive();
            boolean clear = false;
            // A leg along a wall of no thickness has two sides to start from.
            for (double share = 0; share < 1 && !clear; share += 0.125) {
                double x = route.x(point - 1) + share * dx;
                double y = route.y(point - 1) + share * dy;
                clear = mesh.raycast(x, y, route.height(point - 1), route.x(point), route.y(point), hit)
                        && mesh.raycast(x, y, route.height(point - 1), route.x(point - 1), route.y(point - 1), hit);
            }
            assertThat(clear).as("leg " + point + " of " + what).isTrue();
        }
    }
}
