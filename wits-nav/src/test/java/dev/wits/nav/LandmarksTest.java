package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static dev.wits.nav.RouteScene.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Landmarks change no route's cost, whatever happens to the map, and they say when they have stopped helping. */
class LandmarksTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 300);

    private static Grid noise(int side) {
        Random random = new Random(side);
        Grid grid = new Grid(side, side);
        for (int cell = 0; cell < side * side; cell++) {
            grid.setCost(cell % side, cell / side, 1 + random.nextInt(4));
        }
        return grid;
    }

    private static Movement anyMovement(Random random) {
        return (random.nextInt(5) == 0 ? Movement.FOUR_WAY : Movement.EIGHT_WAY)
                .withCorners(List.of(Corners.values()).get(random.nextInt(3)))
                .withRadius(random.nextInt(4) == 0 ? 0.8 : 0)
                .withDiagonalCost(new double[] {1, 1.2, Math.sqrt(2), Math.sqrt(2), 2}[random.nextInt(5)]);
    }

    private static void assertCheapest(Route route, double cost) {
        assertThat(route.isFound()).isEqualTo(cost < INFINITY);
        if (route.isFound()) {
            assertClose(route.cost(), cost);
        }
    }

    @Test
    void routesAreExactInEveryCombinationWhileLandmarksAreFreshOldOrStale() {
        RouteScene.forEveryCombination(2, 16, scene -> {
            scene.addLinks(scene.random.nextInt(3) * 2);
            for (int round = 0; round < 3; round++) {
                scene.grid.prepareLandmarks(round == 0 ? anyMovement(scene.random) : scene.movement);
                assertThat(scene.grid.areLandmarksStale()).isFalse();
                PathFinderPropertyTest.askAndEdit(scene, 2);
            }
        });
    }

    @Test
    void routesAreExactForAnyMovementAndOverlayAsTheMapGetsHarder() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            Grid grid =
                    seed % 2 == 0 ? noise(6 + seed % 15) : Patches.grid(random, 20, 18, 0.3, Patches.palette(random));
            grid.setWrap(random.nextInt(4) == 0, random.nextInt(4) == 0);
            grid.prepareLandmarks(anyMovement(random));
            PathFinder finder = new PathFinder(grid);
            for (int round = 0; round < 4; round++) {
                int x = random.nextInt(grid.width());
                int y = random.nextInt(grid.height());
                grid.setCost(x, y, grid.cost(x, y) * 1.7);
                grid.setBlocked(random.nextInt(grid.width()), random.nextInt(grid.height()), true);
                assertThat(grid.areLandmarksStale()).isFalse();
                CostOverlay overlay = round == 3 ? (column, row) -> (column / 3 + row / 2) % 3 * 0.6 : null;
                Grid priced = grid.copy();
                for (int cell = 0; overlay != null && cell < grid.width() * grid.height(); cell++) {
                    int column = cell % grid.width();
                    int row = cell / grid.width();
                    priced.setCost(column, row, grid.cost(column, row) + overlay.extraCost(column, row));
                }
                finder.setMovement(anyMovement(random)).setOverlay(overlay);
                assertRoutesTo(finder, new NaiveField(priced, finder.movement()), x, y, random);
            }
        }
    }

    @Test
    void routesAreExactAsDoorsAndLinksComeAndChange() {
        for (int seed = 0; seed < SEEDS; seed++) {
            DoorScene scene = new DoorScene(seed, 20);
            PathFinder finder = new PathFinder(scene.grid, scene.movement);
            for (int round = 0; round < 8; round++) {
                if (round % 4 == 0) {
                    scene.grid.prepareLandmarks(scene.movement);
                }
                scene.edit();
                int[] goal = scene.cell();
                assertRoutesTo(finder, scene.naive(), goal[0], goal[1], scene.random);
            }
        }
    }

    private static void assertRoutesTo(PathFinder finder, NaiveField rules, int goalX, int goalY, Random random) {
        double[][] costs = rules.distances(List.of(new int[] {goalX, goalY}));
        for (int starts = 0; starts < 8; starts++) {
            int x = random.nextInt(finder.grid().width());
            int y = random.nextInt(finder.grid().height());
            assertCheapest(finder.find(x, y, goalX, goalY), costs[x][y]);
        }
    }

    @Test
    void routesAreExactWhereReadingsRunOutOfRange() {
        // One winding corridor, which is longer than a reading can count even in its coarsest quanta.
        Grid winding = new Grid(400, 201);
        for (int cell = 0; cell < 400 * 201; cell++) {
            int y = cell / 400;
            winding.setBlocked(cell % 400, y, y % 2 == 1 && cell % 400 != (y % 4 == 1 ? 399 : 0));
        }
        Grid extreme = noise(60);
        Random random = new Random(1);
        for (int cell = 0; cell < 600; cell++) {
            extreme.setCost(random.nextInt(60), random.nextInt(60), cell % 2 == 0 ? 0.001 : 1e6);
        }
        for (Grid grid : List.of(winding, extreme)) {
            PathFinder without = new PathFinder(grid.copy());
            PathFinder with = new PathFinder(grid);
            grid.prepareLandmarks();
            for (int query = 0; query < 40; query++) {
                int[] xs = random.ints(2, 0, grid.width()).toArray();
                int[] ys = random.ints(2, 0, grid.height()).toArray();
                assertCheapest(
                        with.find(xs[0], ys[0], xs[1], ys[1]),
                        without.find(xs[0], ys[0], xs[1], ys[1]).cost());
            }
        }
        Grid.of("#").prepareLandmarks();
        Grid.of(".").prepareLandmarks();
    }

    @Test
    void onlyAnEasierMapMakesThemStaleAndUndoingTheEditRevivesThem() {
        Grid grid = Grid.of("..#..", ".3...", "..#..");
        GridSpace space = GridSpace.yDown(grid, 1);
        Door door = space.door(Shape.rectangle(2, 1, 1, 1)).lock();
        NavLink closed = space.link(0.5, 0.5, 4.5, 0.5, 2, "jump").setOpen(false);
        NavLink drop = space.link(0.5, 2.5, 4.5, 2.5, 2, "jump").setOneWay(true);
        assertThat(grid.areLandmarksStale()).isFalse();
        grid.prepareLandmarks();

        door.open();
        closed.setOpen(true).setCost(3);
        space.door(Shape.rectangle(3, 1, 1, 1));
        grid.setCost(0, 0, 9);
        grid.setCost(2, 0, 0.1);
        grid.setBlocked(4, 1, true);
        grid.setBlocked(4, 1, false);
        assertThat(grid.areLandmarksStale()).isFalse();

        assertStaleUntil(grid, () -> grid.setBlocked(2, 0, false), () -> grid.setBlocked(2, 0, true));
        assertStaleUntil(grid, () -> grid.setCost(1, 1, 2), () -> grid.setCost(1, 1, 4));
        assertStaleUntil(grid, () -> closed.setCost(1), () -> closed.setOpen(false));
        assertStaleUntil(grid, () -> drop.setOneWay(false), () -> drop.setOneWay(true));
        assertStaleUntil(grid, () -> grid.setWrap(true, false), () -> grid.setWrap(false, false));
        assertStaleUntil(grid, () -> space.link(1.5, 0.5, 3.5, 0.5, 9, "jump"), grid::prepareLandmarks);
        assertThat(grid.hasLandmarks()).isTrue();
        assertStaleUntil(grid, () -> grid.setBlocked(2, 2, false), grid::dropLandmarks);
        assertThat(grid.hasLandmarks()).isFalse();
    }

    private static void assertStaleUntil(Grid grid, Runnable edit, Runnable cure) {
        edit.run();
        assertThat(grid.areLandmarksStale()).isTrue();
        assertThat(grid.copy().areLandmarksStale()).isTrue();
        cure.run();
        assertThat(grid.areLandmarksStale()).isFalse();
    }

    @Test
    void theyShortenSearchesOnEveryIslandAndOnCopiesUntilTheyAreStale() {
        Grid grid = noise(160);
        GridSpace.yDown(grid, 1).block(Shape.rectangle(80, 0, 1, 160));
        PathFinder finder = new PathFinder(grid);
        long left = finder.find(5, 5, 70, 150).expanded();
        long right = finder.find(90, 5, 150, 150).expanded();
        grid.prepareLandmarks();
        assertThat(finder.find(5, 5, 70, 150).expanded()).isLessThan(left / 4);
        assertThat(new PathFinder(grid.copy()).find(90, 5, 150, 150).expanded()).isLessThan(right / 4);
        grid.setCost(159, 159, 1);
        grid.setBlocked(80, 159, false);
        assertThat(finder.find(5, 5, 70, 150).expanded()).isGreaterThanOrEqualTo(left);
    }

    @Test
    void theyShortenTheWorkOfARouteService() {
        GridSpace space = GridSpace.yDown(noise(160), 1);
        List<Object> without = serve(space.search(), space, new int[] {5, 5, 150, 120}, Long.MAX_VALUE / 2, () -> {});
        space.grid().prepareLandmarks();
        List<Object> with = serve(space.search(), space, new int[] {5, 5, 150, 120}, Long.MAX_VALUE / 2, () -> {});
        assertThat((Long) with.get(0)).isLessThan((Long) without.get(0) * 2 / 3);
    }

    /** The used search is sliced finely while the map is edited and its landmarks replaced. The new one runs at once. */
    @Test
    void aServicesRoutesAndWorkDependOnlyOnTheMapWhenEachBegan() {
        for (int seed = 0; seed < SEEDS / 5; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            double[] costs = Patches.palette(random);
            Grid grid = seed % 3 == 0 ? noise(40) : Patches.grid(random, 40, 40, 0.1, costs);
            GridSpace space = GridSpace.yDown(grid, 1);
            RouteSearch used = space.search();
            for (int round = 0; round < 5; round++) {
                if (random.nextBoolean()) {
                    grid.prepareLandmarks();
                }
                int[] ends = random.ints(4, 0, 40).toArray();
                GridSpace twin = GridSpace.yDown(grid.copy(), 1);
                List<Object> expected = serve(twin.search(), twin, ends, Long.MAX_VALUE / 2, () -> {});
                Runnable edit = () -> {
                    grid.setCost(random.nextInt(40), random.nextInt(40), costs[random.nextInt(costs.length)]);
                    grid.setBlocked(random.nextInt(40), random.nextInt(40), random.nextInt(4) == 0);
                    if (random.nextInt(40) == 0) {
                        grid.prepareLandmarks();
                    }
                };
                assertThat(serve(used, space, ends, 5000, edit))
                        .as("seed %d", seed)
                        .isEqualTo(expected);

                List<Object> routed = new ArrayList<>();
                routed.add(twin.router()
                        .find(ends[0], ends[1], ends[2], ends[3], 0.3, true, (x, y) -> routed.add(x + "," + y)));
                assertThat(routed).as("seed %d", seed).isEqualTo(expected.subList(1, expected.size()));
            }
        }
    }

    /** Returns the work, the points and the reason. */
    private static List<Object> serve(RouteSearch search, GridSpace space, int[] ends, long slice, Runnable between) {
        search.begin(space.router(), ends[2], ends[3], 0.3, true, 1);
        search.startFrom(ends[0], ends[1]);
        List<Object> answer = new ArrayList<>();
        long work = 0;
        Route.Reason reason = Route.Reason.UNFINISHED;
        while (reason == Route.Reason.UNFINISHED) {
            between.run();
            work += search.advance(slice);
            reason = search.collect((x, y) -> answer.add(x + "," + y));
        }
        answer.add(0, work);
        answer.add(reason);
        return answer;
    }
}
