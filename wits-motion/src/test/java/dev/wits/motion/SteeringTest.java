package dev.wits.motion;

import static dev.wits.motion.Scenes.DT;
import static dev.wits.motion.Scenes.distance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SteeringTest {
    private final SimpleBody body = new SimpleBody(0, 0, 0.5, 4);
    private final Steering steering = new Steering(body);

    private static void tick(SimpleBody body, Steering steering) {
        body.move(steering.x(), steering.y(), DT);
        steering.clear();
    }

    private void assertInput(double x, double y) {
        assertThat(new double[] {steering.x(), steering.y()}).containsExactly(new double[] {x, y}, within(1e-12));
        steering.clear();
    }

    @Test
    void wishesBlendByWeightAndTheBodyStaysPut() {
        steering.seek(30, 40, 1);
        assertInput(0.6, 0.8);
        steering.flee(5, 0, 0.8).seek(0, 9, 0.2);
        assertInput(-0.8, 0.2);
        steering.seek(1, 0, 3).seek(0, -1, 4);
        assertThat(steering.turnFrom(Math.PI / 2)).isCloseTo(Math.atan2(-4, 3) - Math.PI / 2, within(1e-12));
        assertInput(0.6, -0.8);
        steering.seek(0, 0, 1);
        assertInput(0, 0);
        assertThat(distance(body, 0, 0)).isZero();
    }

    @Test
    void arriveStopsOnThePointWithoutOvershooting() {
        for (int tick = 0; tick < 400; tick++) {
            tick(body, steering.arrive(10, 0, 1.2, 1));
            assertThat(body.x()).isLessThanOrEqualTo(10);
        }
        assertThat(body.x()).isCloseTo(10, within(1e-3));
    }

    @Test
    void pursuitTakesTheInterceptCourse() {
        SimpleBody target = new SimpleBody(8, 0, 0, 2.4);
        target.setVelocity(0, 2.4);
        steering.pursue(target, 10, 1);
        assertInput(0.8, 0.6);
        steering.pursue(target, 0, 1);
        assertInput(1, 0);
        target.setVelocity(0, 9);
        steering.pursue(target, 2 / 3.0, 1);
        assertInput(0.8, 0.6);
    }

    @Test
    void evasionNeverRunsIntoAFastThreat() {
        SimpleBody threat = new SimpleBody(2, 0, 0, 50);
        threat.setVelocity(-50, 0);
        steering.evade(threat, 5, 1);
        assertInput(-1, 0);
        threat.setVelocity(0, 1);
        assertThat(steering.evade(threat, 5, 1).y()).isNegative();
    }

    @Test
    void wanderTurnsSmoothlyAndFavorsNoDirection() {
        int[] quadrants = new int[4];
        for (int seed = 0; seed < 200; seed++) {
            double heading = steering.clear().wander(seed, 0, 1).turnFrom(0);
            for (int tick = 1; tick < 600; tick++) {
                double turn = steering.clear().wander(seed, tick * DT, 1).turnFrom(heading);
                assertThat(Math.abs(turn)).isLessThan(0.05);
                heading += turn;
                quadrants[(steering.x() > 0 ? 1 : 0) + (steering.y() > 0 ? 2 : 0)]++;
            }
        }
        for (int count : quadrants) {
            assertThat(count).isBetween(25_000, 35_000);
        }
    }

    @Test
    void aFlockLinesUpStaysTogetherAndKeepsApart() {
        List<SimpleBody> flock = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            flock.add(new SimpleBody(0, 0, 0.2, 3));
        }
        SpatialIndex<SimpleBody> index = new SpatialIndex<>(4);
        Neighbors<SimpleBody> near = new Neighbors<>(index);
        for (int tick = 0; tick < 900; tick++) {
            index.rebuild(flock);
            for (int i = 0; i < flock.size(); i++) {
                SimpleBody bird = flock.get(i);
                near.around(bird, 4);
                Steering wishes = new Steering(bird).wander(i, tick * DT, 0.2);
                tick(bird, wishes.separate(near, 0.8, 2).align(near, 1.2).cohere(near, 0.4));
            }
        }
        index.rebuild(flock);
        for (SimpleBody bird : flock) {
            assertThat(near.around(bird, 0.4).size()).isZero();
            assertThat(near.around(bird, 12).size()).isEqualTo(29);
        }
        double x = flock.stream().mapToDouble(Body::velocityX).sum() / 30;
        double y = flock.stream().mapToDouble(Body::velocityY).sum() / 30;
        assertThat(Math.hypot(x, y)).isGreaterThan(2.7);
    }

    @Test
    void bodiesThatPressOnOnePointQueueWithoutOverlapping() {
        List<SimpleBody> crowd = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            crowd.add(new SimpleBody(3 * (i % 8), 3 * (i >> 3), i % 5 == 0 ? 1 : 0.3, 4));
        }
        SpatialIndex<SimpleBody> index = new SpatialIndex<>(1);
        Neighbors<SimpleBody> near = new Neighbors<>(index);
        for (int tick = 0; tick < 600; tick++) {
            index.rebuild(crowd);
            crowd.forEach(one ->
                    tick(one, new Steering(one).seek(10, 5, 1).keepOffNeighbors(near.beside(one, 2), 0.5)));
        }
        for (SimpleBody one : crowd) {
            assertThat(distance(one, 10, 5)).isLessThan(7);
            assertThat(crowd)
                    .allMatch(other ->
                            other == one || distance(one, other.x(), other.y()) > one.radius() + other.radius() - 0.1);
        }
    }

    @Test
    void wallsRepelWithinTheGap() {
        GridSpace space = GridSpace.yUp(new Grid(10, 10), 1);
        body.setPosition(5, 0.75);
        steering.avoidWalls(space, 1, 1);
        assertInput(0, 0.75);
        body.setPosition(5, 1.6);
        steering.avoidWalls(space, 1, 1);
        assertInput(0, 0);
    }

    @Test
    void aBodySlidesAlongAWallAtFullSpeed() {
        GridSpace space = GridSpace.yDown(new Grid(30, 5), 1);
        body.setPosition(2, 0.6);
        for (int tick = 0; tick < 300; tick++) {
            tick(body, steering.add(0.6, -0.8, 1).keepOffWalls(space, 0.3));
        }
        assertThat(body.velocityX()).isCloseTo(2.4, within(1e-9));
    }

    @Test
    void noInputDrivesABodyIntoAWall() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            double radius = 0.1 + random.nextDouble();
            GridSpace space = Scenes.randomSpace(random, 16, radius > 0.5 ? 0.05 : 0.3);
            int[] start = Scenes.freeCell(random, space.grid(), radius);
            SimpleBody runner = new SimpleBody(
                    space.worldX(start[0]), space.worldY(start[1]), radius * space.cellSize(), 6 * space.cellSize());
            Steering wishes = new Steering(runner);
            for (int tick = 0; tick < 900; tick++) {
                tick(runner, wishes.wander(seed, tick * DT * 4, 1).keepOffWalls(space, 0.27));
                assertThat(Scenes.gapToWalls(space, runner)).as("seed " + seed).isPositive();
                assertThat(runner.collide(space)).isFalse();
            }
        }
    }

    @Test
    void collisionsKeepAnUnguardedBodyOutAndWrapIt() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            GridSpace space = Scenes.randomSpace(random, 8, 0.25);
            space.grid().setWrap(true, true);
            int[] start = Scenes.freeCell(random, space.grid(), 0);
            double size = space.cellSize();
            SimpleBody runner = new SimpleBody(space.worldX(start[0]), space.worldY(start[1]), 0.3 * size, 6 * size);
            Steering wishes = new Steering(runner);
            int hits = 0;
            for (int tick = 0; tick < 600; tick++) {
                tick(runner, wishes.wander(seed, tick * DT, 1));
                hits += runner.collide(space) ? 1 : 0;
                assertThat(Scenes.gapToWalls(space, runner)).isGreaterThan(-0.01 * size);
                assertThat(space.grid().contains(space.cellX(runner.x()), space.cellY(runner.y())))
                        .isTrue();
            }
            assertThat(hits).isPositive();
        }
    }

    @Test
    void aFieldLeadsAnyBodyToItsGoalInGoodTime() {
        int journeys = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            double radius = new double[] {0.2, 0.45, 0.65, 1.2}[seed % 4];
            GridSpace space = Scenes.randomSpace(random, 24, radius > 0.5 ? 0.04 : random.nextDouble() * 0.35);
            space.grid().setWrap(seed % 3 == 0, seed % 5 == 0);
            if (seed % 7 == 0) {
                space.grid().setCost(12, 12, 9);
            }
            int[] start = Scenes.freeCell(random, space.grid(), radius);
            int[] goal = Scenes.freeCell(random, space.grid(), radius);
            Movement moves = seed % 11 < 3 ? Movement.FOUR_WAY : Movement.EIGHT_WAY;
            DistanceField field = new DistanceField(space.grid(), moves.withRadius(radius));
            if (!field.setGoal(goal[0], goal[1]).fill().isReachable(start[0], start[1])) {
                continue;
            }
            journeys++;
            double size = space.cellSize();
            SimpleBody walker = new SimpleBody(space.worldX(start[0]), space.worldY(start[1]), radius * size, 3 * size);
            Steering wishes = new Steering(walker);
            for (double time = 0; time < 2 + field.distance(start[0], start[1]) / 3 * 1.5; time += DT) {
                tick(walker, wishes.followField(space, field, 1).keepOffWalls(space, 0.27));
                assertThat(walker.collide(space)).as("seed " + seed).isFalse();
            }
            assertThat(distance(walker, space.worldX(goal[0]), space.worldY(goal[1])))
                    .as("seed " + seed)
                    .isLessThan(0.1 * size);
        }
        assertThat(journeys).isGreaterThan(200);
    }

    private List<Consumer<double[]>> everyBehavior() {
        GridSpace space = GridSpace.yDown(Grid.of("....", ".#..", "...."), 1);
        DistanceField field = new DistanceField(space.grid()).setGoal(3, 2).fill();
        SimpleBody other = new SimpleBody(0, 0, 0, 0);
        SpatialIndex<Body> index = new SpatialIndex<>(1);
        Neighbors<Body> near = new Neighbors<>(index);
        List<Body> both = List.of(body, other);
        return List.of(
                n -> body.setPosition(n[0], n[1]),
                n -> body.setVelocity(n[0], n[1]),
                n -> body.setTopSpeed(n[0]),
                n -> other.setPosition(n[0], n[1]),
                n -> other.setVelocity(n[0], n[1]),
                n -> steering.seek(n[0], n[1], n[2]),
                n -> steering.flee(n[0], n[1], n[2]),
                n -> steering.arrive(n[0], n[1], n[2], 1),
                n -> steering.pursue(other, n[0], 1),
                n -> steering.evade(other, n[0], 1),
                n -> steering.wander(1, n[0], 1),
                n -> steering.followField(space, field, n[0]),
                n -> steering.avoidWalls(space, n[0], 1),
                n -> steering.keepOffWalls(space, n[0]),
                n -> {
                    index.rebuild(both);
                    near.around(body, n[0]);
                    steering.separate(near, n[1], 1)
                            .align(near, 1)
                            .cohere(near, 1)
                            .keepOffNeighbors(near.beside(body, n[2]), n[1]);
                },
                n -> body.move(steering.x(), steering.y(), n[0]),
                n -> body.collide(space),
                n -> steering.clear());
    }

    @Test
    void noNumberMakesAnInputOrAPositionNaN() {
        double[] numbers = {0, 0, 0, 1, 1.5, 2, -1, 1e-320, 1e-170, 1e150, 1e308, Double.NaN, Double.POSITIVE_INFINITY};
        List<Consumer<double[]>> behaviors = everyBehavior();
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 30_000; round++) {
            double[] arguments = random.ints(3, 0, numbers.length)
                    .mapToDouble(i -> numbers[i])
                    .toArray();
            try {
                behaviors.get(random.nextInt(behaviors.size())).accept(arguments);
            } catch (IllegalArgumentException expected) {
                refused++;
            }
            assertThat(Math.hypot(steering.x(), steering.y())).isBetween(0.0, 1 + 1e-12);
            assertThat(Double.isFinite(body.x()) && Double.isFinite(body.y())).isTrue();
        }
        assertThat(refused).isBetween(1000, 15_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> body.move(0, 0, -1))
                .withMessage("A time step cannot be -1.0. Use a finite number, 0 or more.");
    }

    @Test
    void nothingAllocates() {
        List<Consumer<double[]>> behaviors = everyBehavior();
        double[] arguments = {0.8, 0.7, 1};
        assertThat(Scenes.bytesAllocatedBy(() -> {
                    for (int i = 0; i < behaviors.size(); i++) {
                        behaviors.get(i).accept(arguments);
                    }
                }))
                .isZero();
    }
}
