package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Fields on maps with doors and links, against {@link NaiveField}. */
class LinkedFieldTest {
    @Test
    void distancesAndMovesAreOptimalBeforeAndAfterEdits() {
        int crossings = 0;
        for (int seed = 0; seed < 600; seed++) {
            DoorScene scene = new DoorScene(seed, 14);
            List<int[]> goals = List.of(scene.cell(), scene.cell());
            DistanceField field = field(scene, goals).fill();
            for (int round = 0; round < 4; round++) {
                crossings += assertOptimal(scene, field, goals);
                scene.edit();
                scene.edit();
            }
        }
        assertThat(crossings).isGreaterThan(400);
    }

    @Test
    void aMendedFieldEqualsAFreshOneToTheLastBit() {
        for (int seed = 0; seed < 250; seed++) {
            DoorScene scene = new DoorScene(seed, 36);
            List<int[]> goals = List.of(scene.cell());
            DistanceField field = field(scene, goals).fill();
            for (int round = 0; round < 20; round++) {
                scene.edit();
                DistanceField fresh = field(scene, goals).fill();
                scene.forEachCell((x, y) -> require(agree(field, fresh, x, y), scene, x, y));
            }
        }
    }

    @Test
    void anEarlyStopKnowsExactlyTheCellsUpToTheAgent() {
        for (int seed = 0; seed < 300; seed++) {
            DoorScene scene = new DoorScene(seed, 60);
            DistanceField early = field(scene, List.of());
            for (int round = 0; round < 4; round++) {
                int[] agent = scene.cell();
                int[] goal = scene.cell();
                early.setGoal(goal[0], goal[1]).fillUntil(agent[0], agent[1]);
                scene.edit();
                DistanceField full = field(scene, List.of(goal)).fill();
                double limit = full.distance(agent[0], agent[1]);
                scene.forEachCell((x, y) -> require(
                        full.distance(x, y) <= limit ? agree(early, full, x, y) : !early.isReachable(x, y),
                        scene,
                        x,
                        y));
            }
        }
    }

    @Test
    void fleeingTakesLegalMovesDownhillAndNeverMeetsAThreat() {
        for (int seed = 0; seed < 400; seed++) {
            DoorScene scene = new DoorScene(seed, 14);
            int[] threat = scene.cell();
            DistanceField flee = field(scene, List.of(threat)).fillFleeing();
            scene.edit();
            NaiveField naive = scene.naive();
            naive.usable[threat[0]][threat[1]] = false;
            scene.forEachCell((x, y) -> {
                NaiveField.Hop move = move(flee, naive, x, y);
                if (move != null) {
                    double there = flee.distance(move.toX(), move.toY());
                    require(move.cost() < INFINITY && there < flee.distance(x, y), scene, x, y);
                }
            });
        }
    }

    @Test
    void anAgentFleesByALinkButIsNotDrawnOutOfSafety() {
        Grid grid = Grid.of("....#............#..", "#####............###");
        GridSpace space = GridSpace.yDown(grid, 1);
        NavLink escape = space.link(2.5, 0.5, 5.5, 0.5, 1, "jump");
        space.link(18.5, 0.5, 16.5, 0.5, 1, "drop").setOneWay(true);
        DistanceField flee = new DistanceField(grid).setGoal(0, 0).fillFleeing();
        assertThat(flee.link(2, 0)).isSameAs(escape);
        assertThat(flee.direction(3, 0)).isEqualTo(Direction.WEST);
        assertThat(flee.link(18, 0)).isNull();
        assertThat(flee.direction(19, 0)).isEqualTo(Direction.NONE);
    }

    @Test
    void aFinderGoesRoundTheDoorsThatItCannotOpen() {
        for (int seed = 0; seed < 400; seed++) {
            DoorScene scene = new DoorScene(seed, 14);
            PathFinder finder = new PathFinder(scene.grid);
            for (int round = 0; round < 4; round++) {
                scene.edit();
                scene.space.links().forEach(link -> link.setOpen(false));
                int[] start = scene.cell();
                int[] goal = scene.cell();
                finder.setMovement(scene.movement.withKinds(round % 2 == 0 ? null : Set.of()));
                finder.find(start[0], start[1], goal[0], goal[1]);
                Route route = finder.setMovement(scene.movement).find(start[0], start[1], goal[0], goal[1]);
                double expected = scene.naive().distances(List.of(goal))[start[0]][start[1]];
                boolean right = route.isFound() ? Math.abs(route.cost() - expected) < 1e-5 : expected == INFINITY;
                require(right, scene, start[0], start[1]);
            }
        }
    }

    private static DistanceField field(DoorScene scene, List<int[]> goals) {
        DistanceField field = new DistanceField(scene.grid, scene.movement);
        goals.forEach(goal -> field.addGoal(goal[0], goal[1]));
        return field;
    }

    /** Returns how many cells are left by a link. */
    private static int assertOptimal(DoorScene scene, DistanceField field, List<int[]> goals) {
        NaiveField naive = scene.naive();
        double[][] expected = naive.distances(goals);
        int[] crossings = {0};
        scene.forEachCell((x, y) -> {
            double distance = field.distance(x, y);
            NaiveField.Hop move = move(field, naive, x, y);
            require(distance == expected[x][y] || Math.abs(distance - expected[x][y]) < 1e-9, scene, x, y);
            require((move != null) == (distance > 0 && distance < INFINITY), scene, x, y);
            if (move != null) {
                require(Math.abs(move.cost() + field.distance(move.toX(), move.toY()) - distance) < 1e-9, scene, x, y);
                crossings[0] += move.link() == null ? 0 : 1;
            }
        });
        return crossings[0];
    }

    /** The step or link that a field advises from a usable cell, at its true cost, or null. */
    private static NaiveField.Hop move(DistanceField field, NaiveField naive, int x, int y) {
        Direction step = field.direction(x, y);
        NavLink link = field.link(x, y);
        if (link != null) {
            return naive.hops.stream()
                    .filter(hop -> hop.link().equals(link) && hop.fromX() == x && hop.fromY() == y)
                    .filter(hop ->
                            step == Direction.NONE && naive.isUsable(x, y) && naive.isUsable(hop.toX(), hop.toY()))
                    .findFirst()
                    .orElseThrow();
        }
        return step == Direction.NONE || !naive.isUsable(x, y)
                ? null
                : new NaiveField.Hop(null, x, y, x + step.dx(), y + step.dy(), naive.step(x, y, step.dx(), step.dy()));
    }

    @SuppressWarnings("ReferenceEquality") // Links are not values.
    private static boolean agree(DistanceField one, DistanceField other, int x, int y) {
        return one.distance(x, y) == other.distance(x, y)
                && one.direction(x, y) == other.direction(x, y)
                && one.link(x, y) == other.link(x, y);
    }

    private static void require(boolean right, DoorScene scene, int x, int y) {
        if (!right) {
            fail("Wrong at %d,%d with %s", x, y, scene);
        }
    }
}
