package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** A seeded map with one finder that lives through all its queries and edits, and the plain rules to judge it by. */
final class RouteScene {
    private static final Movement[] MOVES = {
        Movement.FOUR_WAY,
        Movement.EIGHT_WAY,
        Movement.EIGHT_WAY.withCorners(Corners.CUT),
        Movement.EIGHT_WAY.withCorners(Corners.SQUEEZE)
    };
    private static final double[] RADII = {0, 0.5, 0.8, 1.6};
    private static final double[][] COSTS = {{1}, {0.3, 1, 2, 3.7}, {0.01, 1, 500}};
    private static final int ASKER = 9;

    final Random random;
    final Grid grid;
    final Movement movement;
    final PathFinder finder;
    final Route route = new Route();

    /** The rules for the current query, and the map with other agents drawn in as walls. */
    NaiveField rules;

    Grid solid;
    int[] start;
    int[] goal;

    private final List<NavLink> links = new ArrayList<>();
    private final double[] costs;
    private final Occupancy others;

    RouteScene(Random random, Grid grid, Movement movement, double[] costs, boolean crowded) {
        this.random = random;
        this.grid = grid;
        this.movement = movement;
        this.costs = costs;
        others = crowded ? new Occupancy(grid) : null;
        finder = new PathFinder(grid, movement).avoid(others, ASKER);
    }

    /** Moves, corner rule, radius, wrap in each direction, costs and an overlay: 384 combinations a round. */
    static void forEveryCombination(int rounds, int side, Consumer<RouteScene> check) {
        for (int seed = 0; seed < rounds * 384; seed++) {
            Random random = new Random(seed * 104_729L + side);
            double radius = RADII[seed / 4 % 4];
            double[] costs = COSTS[seed / 128 % 3];
            boolean twoWords = side > 10 && random.nextInt(8) == 0;
            Grid grid = NaiveField.randomGrid(
                    random,
                    twoWords ? 62 + random.nextInt(6) : 1 + random.nextInt(side),
                    1 + random.nextInt(twoWords ? side / 3 : side),
                    random.nextDouble() * (radius <= 0.5 ? 0.45 : 0.04));
            grid.setWrap((seed & 16) != 0, (seed & 32) != 0);
            for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
                grid.setCost(cell % grid.width(), cell / grid.width(), costs[random.nextInt(costs.length)]);
            }
            RouteScene scene =
                    new RouteScene(random, grid, MOVES[seed % 4].withRadius(radius), costs, (seed & 64) != 0);
            try {
                check.accept(scene);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("seed " + seed + ", " + scene, e);
            }
        }
    }

    /** Adds teleports, slow links and some between; a third lead one way, and some are closed or not permitted. */
    RouteScene addLinks(int count) {
        GridSpace space = GridSpace.yDown(grid, 1);
        double[] linkCosts = {0, 1, 2.5, 7, 30};
        for (int i = 0; i < count; i++) {
            int[] from = anyCell();
            int[] to = anyCell();
            if (!Arrays.equals(from, to)) {
                double cost = linkCosts[random.nextInt(linkCosts.length)];
                String kind = random.nextInt(5) == 0 ? "rope" : "jump";
                links.add(space.link(from[0] + 0.5, from[1] + 0.5, to[0] + 0.5, to[1] + 0.5, cost, kind)
                        .setOneWay(random.nextInt(3) == 0)
                        .setOpen(random.nextInt(5) != 0));
            }
        }
        finder.setMovement(movement.withKinds(Set.of("jump")));
        return this;
    }

    void edit() {
        if (!links.isEmpty()) {
            NavLink link = links.get(random.nextInt(links.size()));
            link.setOpen(!link.isOpen());
        }
        for (int edits = random.nextInt(4); edits > 0; edits--) {
            int[] cell = anyCell();
            if (random.nextInt(3) == 0) {
                grid.setCost(cell[0], cell[1], costs[random.nextInt(costs.length)]);
            } else {
                grid.setBlocked(cell[0], cell[1], !grid.isBlocked(cell[0], cell[1]));
            }
        }
        if (random.nextInt(30) == 0) {
            grid.setWrap(random.nextBoolean(), random.nextBoolean());
        }
    }

    /** Picks a start, usually a usable one, and a goal; and moves the other agents. */
    void nextQuery() {
        start = anyCell();
        for (int tries = 0; tries < 4 && !grid.fits(start[0], start[1], movement.radius()); tries++) {
            start = anyCell();
        }
        goal = anyCell();
        solid = grid.copy();
        if (others != null) {
            others.place(ASKER, start[0], start[1]);
            for (int agent = 0; agent < 3; agent++) {
                int[] cell = anyCell();
                others.place(agent, cell[0], cell[1]);
                if (!Arrays.equals(cell, goal)) {
                    solid.setBlocked(cell[0], cell[1], true);
                }
            }
        }
        rules = new NaiveField(solid, movement);
        rules.usable[start[0]][start[1]] = grid.fits(start[0], start[1], movement.radius());
    }

    Route find() {
        return finder.find(start[0], start[1], goal[0], goal[1], route);
    }

    /** Dijkstra's algorithm, outward from the start. */
    double[][] costsFromStart() {
        double[][] best = new double[grid.width()][grid.height()];
        Arrays.stream(best).forEach(column -> Arrays.fill(column, INFINITY));
        PriorityQueue<double[]> queue = new PriorityQueue<>(Comparator.comparingDouble(entry -> entry[2]));
        if (rules.isUsable(start[0], start[1])) {
            queue.add(new double[] {start[0], start[1], 0});
        }
        while (!queue.isEmpty()) {
            double[] entry = queue.remove();
            int x = (int) entry[0];
            int y = (int) entry[1];
            if (entry[2] < best[x][y]) {
                best[x][y] = entry[2];
                for (int[] step : steps(x, y)) {
                    double cost = entry[2] + rules.step(x, y, step[0], step[1]);
                    queue.add(new double[] {grid.wrapX(x + step[0]), grid.wrapY(y + step[1]), cost});
                }
                for (NavLink link : links) {
                    int[] far = farEnd(link, x, y);
                    if (far != null) {
                        queue.add(new double[] {far[0], far[1], entry[2] + Math.max(0.001, link.cost())});
                    }
                }
            }
        }
        return best;
    }

    /** Where a link takes the agent from a cell, or null if it does not. */
    int[] farEnd(NavLink link, int x, int y) {
        int[] from = {(int) link.fromX(), (int) link.fromY()};
        int[] to = {(int) link.toX(), (int) link.toY()};
        int[] here = {x, y};
        int[] far = Arrays.equals(here, from) ? to : Arrays.equals(here, to) && !link.isOneWay() ? from : null;
        return far != null && link.isOpen() && link.kind().equals("jump") && rules.isUsable(far[0], far[1])
                ? far
                : null;
    }

    List<int[]> steps(int x, int y) {
        List<int[]> steps = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (i != 4 && rules.step(x, y, i % 3 - 1, i / 3 - 1) < INFINITY) {
                steps.add(new int[] {i % 3 - 1, i / 3 - 1});
            }
        }
        return steps;
    }

    /** The route is made of allowed steps and links from the start, and they add up to its cost. */
    void assertWalkable() {
        assertThat(new int[] {route.x(0), route.y(0)}).isEqualTo(start);
        double cost = 0;
        for (int i = 1; i < route.size(); i++) {
            NavLink link = route.link(i);
            if (link != null) {
                assertThat(new int[] {route.x(i), route.y(i)}).isEqualTo(farEnd(link, route.x(i - 1), route.y(i - 1)));
                cost += Math.max(0.001, link.cost());
                continue;
            }
            boolean joined = Math.max(Math.abs(route.dx(i)), Math.abs(route.dy(i))) == 1
                    && grid.wrapX(route.x(i - 1) + route.dx(i)) == route.x(i)
                    && grid.wrapY(route.y(i - 1) + route.dy(i)) == route.y(i);
            cost += joined ? rules.step(route.x(i - 1), route.y(i - 1), route.dx(i), route.dy(i)) : INFINITY;
        }
        assertThat(cost).isFinite();
        assertClose(route.cost(), cost);
    }

    int[] end() {
        return new int[] {route.x(route.size() - 1), route.y(route.size() - 1)};
    }

    static void assertClose(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, within(1e-8 * expected + 1e-12));
    }

    @Override
    public String toString() {
        return movement + ", wrap " + grid.wrapsX() + " " + grid.wrapsY() + ", " + Arrays.toString(start) + " to "
                + Arrays.toString(goal) + ", " + route + "\n" + solid;
    }

    private int[] anyCell() {
        return new int[] {random.nextInt(grid.width()), random.nextInt(grid.height())};
    }
}
