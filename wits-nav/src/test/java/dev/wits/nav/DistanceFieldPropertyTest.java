package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Every combination of moves, corner rule, costs, wrap and radius, on seeded maps, against {@link NaiveField}. */
class DistanceFieldPropertyTest {
    private static final Movement[] MOVES = {
        Movement.FOUR_WAY,
        Movement.EIGHT_WAY,
        Movement.EIGHT_WAY.withCorners(Corners.CUT),
        Movement.EIGHT_WAY.withCorners(Corners.SQUEEZE)
    };
    private static final double[] RADII = {0, 0.6, 1.5, 1.9};

    /** No costs; a narrow range, which buckets handle; a wide one, which needs the heap. */
    private static final double[][] COSTS = {{1}, {0.3, 1, 2, 3.7}, {0.01, 1, 500}};

    @SuppressWarnings("ArrayRecordComponent") // Scenes are never compared.
    private record Scene(Random random, Grid grid, Movement movement, double[] costs, List<int[]> goals) {
        int[] cell() {
            return new int[] {random.nextInt(grid.width()), random.nextInt(grid.height())};
        }

        DistanceField field() {
            DistanceField field = new DistanceField(grid, movement);
            goals.forEach(goal -> field.addGoal(goal[0], goal[1]));
            return field;
        }

        void edit() {
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int[] cell = random.nextInt(10) == 0 ? goals.get(0) : cell();
                if (random.nextBoolean()) {
                    grid.setCost(cell[0], cell[1], costs[random.nextInt(costs.length)]);
                } else {
                    grid.setBlocked(cell[0], cell[1], !grid.isBlocked(cell[0], cell[1]));
                }
            }
            if (random.nextInt(20) == 0) {
                grid.setWrap(random.nextBoolean(), random.nextBoolean());
            }
        }
    }

    private static void forEveryCombination(int rounds, int side, Consumer<Scene> check) {
        for (int seed = 0; seed < rounds * 192; seed++) {
            Random random = new Random(seed * 7919L + side);
            double radius = RADII[seed / 4 % 4];
            double[] costs = COSTS[seed / 64 % 3];
            boolean twoWords = random.nextInt(12) == 0;
            Grid grid = NaiveField.randomGrid(
                    random,
                    twoWords ? 62 + random.nextInt(6) : 1 + random.nextInt(side),
                    1 + random.nextInt(twoWords ? side / 3 : side),
                    random.nextDouble() * (radius == 0 ? 0.45 : 0.04));
            grid.setWrap((seed & 16) != 0, (seed & 32) != 0);
            for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
                grid.setCost(cell % grid.width(), cell / grid.width(), costs[random.nextInt(costs.length)]);
            }
            Scene scene = new Scene(random, grid, MOVES[seed % 4].withRadius(radius), costs, new ArrayList<>());
            for (int goals = 1 + random.nextInt(3); goals > 0; goals--) {
                scene.goals.add(scene.cell());
            }
            check.accept(scene);
        }
    }

    @Test
    void distancesAndDirectionsAreOptimalBeforeAndAfterEdits() {
        forEveryCombination(6, 18, scene -> {
            DistanceField field = scene.field().fill();
            for (int round = 0; round < 3; round++) {
                assertOptimal(field, new NaiveField(scene.grid, scene.movement), scene.goals);
                scene.edit();
            }
        });
    }

    @Test
    void aRepairedFieldEqualsAFreshOneToTheLastBit() {
        forEveryCombination(2, 48, scene -> {
            DistanceField field = scene.field().fill();
            for (int round = 0; round < 12; round++) {
                scene.edit();
                assertSame(field, scene.field().fill());
            }
        });
    }

    @Test
    void anEarlyStopKnowsExactlyTheCellsUpToTheAgent() {
        forEveryCombination(2, 40, scene -> {
            DistanceField early = scene.field();
            for (int round = 0; round < 5; round++) {
                int[] agent = scene.cell();
                int[] goal = scene.cell();
                early.setGoal(goal[0], goal[1]).fillUntil(agent[0], agent[1]);
                if (round == 3) {
                    scene.edit();
                }
                DistanceField full = scene.field().setGoal(goal[0], goal[1]).fill();
                double limit = full.distance(agent[0], agent[1]);
                forEachCell(scene.grid, (x, y) -> {
                    boolean known = full.distance(x, y) <= limit;
                    require(early.distance(x, y) == (known ? full.distance(x, y) : INFINITY), early, x, y);
                    require(!known || early.direction(x, y) == full.direction(x, y), early, x, y);
                });
            }
        });
    }

    @Test
    void otherAgentsCountAsWallsUntilTheOverlayIsDropped() {
        forEveryCombination(3, 18, scene -> {
            Occupancy others = new Occupancy(scene.grid);
            DistanceField field = scene.field().avoid(others, 1);
            for (int round = 0; round < 2; round++) {
                List<int[]> occupied = new ArrayList<>();
                for (int agent = 0; agent < 4; agent++) {
                    int[] cell = scene.random.nextInt(6) == 0 ? scene.goals.get(0) : scene.cell();
                    double radius = RADII[scene.random.nextInt(3)];
                    others.place(agent, cell[0], cell[1], radius);
                    if (agent != 1 && scene.goals.stream().noneMatch(g -> g[0] == cell[0] && g[1] == cell[1])) {
                        addDisc(scene.grid, cell, radius, occupied);
                    }
                }
                field.fill();
                others.clear();
                int[] door = scene.cell();
                scene.grid.setBlocked(door[0], door[1], round == 0);
                Grid walled = scene.grid.copy();
                occupied.forEach(cell -> walled.setBlocked(cell[0], cell[1], true));
                assertOptimal(field, new NaiveField(walled, scene.movement), scene.goals);
            }
            assertSame(field.avoid(null, Occupancy.NOBODY).fill(), scene.field().fill());
        });
    }

    @Test
    void fleeingTakesLegalStepsDownhillAndNeverMeetsAThreat() {
        forEveryCombination(2, 16, scene -> {
            DistanceField flee = scene.field().fillFleeing();
            scene.edit();
            assertSame(flee, scene.field().fillFleeing());
            NaiveField naive = new NaiveField(scene.grid, scene.movement);
            scene.goals.forEach(threat -> naive.usable[threat[0]][threat[1]] = false);
            forEachCell(scene.grid, (x, y) -> {
                Direction step = flee.direction(x, y);
                if (naive.isUsable(x, y) && step != Direction.NONE) {
                    require(naive.step(x, y, step.dx(), step.dy()) < INFINITY, flee, x, y);
                    require(flee.distance(x + step.dx(), y + step.dy()) < flee.distance(x, y), flee, x, y);
                }
            });
            assertSame(flee.fill(), scene.field().fill());
        });
    }

    private static void addDisc(Grid grid, int[] center, double radius, List<int[]> cells) {
        for (int dx = -2; dx <= 2; dx++) {
            for (int dy = -2; dy <= 2; dy++) {
                int[] cell = {grid.wrapX(center[0] + dx), grid.wrapY(center[1] + dy)};
                if (grid.contains(cell[0], cell[1]) && NaiveField.gap(dx, dy) < Math.max(0.5, radius)) {
                    cells.add(cell);
                }
            }
        }
    }

    private static void assertOptimal(DistanceField field, NaiveField naive, List<int[]> goals) {
        double[][] expected = naive.distances(goals);
        forEachCell(field.grid(), (x, y) -> {
            double distance = field.distance(x, y);
            require(close(distance, expected[x][y]), field, x, y);
            Direction step = field.direction(x, y);
            if (distance > 0 && distance < INFINITY) {
                double rest = field.distance(x + step.dx(), y + step.dy());
                require(step != Direction.NONE, field, x, y);
                require(close(naive.step(x, y, step.dx(), step.dy()) + rest, distance), field, x, y);
            } else if (naive.isUsable(x, y)) {
                require(step == Direction.NONE, field, x, y);
            }
        });
    }

    private static boolean close(double one, double other) {
        return one == other || Math.abs(one - other) <= 1e-13 * Math.min(one, other);
    }

    private static void assertSame(DistanceField field, DistanceField fresh) {
        assertThat(field).isNotSameAs(fresh);
        forEachCell(
                field.grid(),
                (x, y) -> require(
                        field.distance(x, y) == fresh.distance(x, y) && field.direction(x, y) == fresh.direction(x, y),
                        field,
                        x,
                        y));
    }

    private static void forEachCell(Grid grid, GridSpace.CellVisitor visitor) {
        for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
            visitor.visit(cell % grid.width(), cell / grid.width());
        }
    }

    private static void require(boolean right, DistanceField field, int x, int y) {
        if (!right) {
            Grid grid = field.grid();
            fail(
                    "Wrong at %d,%d (%s, %s) with %s, wrap %s %s, on%n%s",
                    x,
                    y,
                    field.distance(x, y),
                    field.direction(x, y),
                    field.movement(),
                    grid.wrapsX(),
                    grid.wrapsY(),
                    grid);
        }
    }
}
