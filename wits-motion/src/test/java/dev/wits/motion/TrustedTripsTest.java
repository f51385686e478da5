package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Amount;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chases, tight gaps, queues, vehicles, and many trips at once. */
class TrustedTripsTest {
    private final GridSpace field = GridSpace.yDown(new Grid(60, 41), 1);
    private int searches;

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 3})
    void aGuardCatchesASlowerThiefAlmostAsSoonAsItCould(double speed) {
        Traveller guard = new Traveller(field, 2.5, 5.5).to(5.5, 5.5);
        Runnable flee = () -> guard.mind.set(Traveller.GOAL, Point.of(5.5 + speed * guard.ticks / 60, 5.5));
        assertThat(guard.run(3 / (4 - speed) + 0.5, flee)).isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void aGuardKeepsToOneWayRoundWhileItsGoalPacesBehindAWall() {
        field.block(Shape.rectangle(10, 5, 1, 31));
        Traveller guard = new Traveller(field, 8.5, 20.5).to(13.5, 20.5);
        int[] turns = {0};
        double[] heading = {0};
        Outcome outcome = guard.run(14, () -> {
            guard.mind.set(Traveller.GOAL, Point.of(13.5, 20.5 + 2 * Math.sin(guard.ticks / 25.0)));
            turns[0] += heading[0] * guard.body.velocityY() < 0 && guard.body.x() < 10 ? 1 : 0;
            heading[0] = guard.body.velocityY();
        });
        assertThat(outcome).isEqualTo(Outcome.ARRIVED);
        assertThat(turns[0]).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 0.68, 0.7, 0.707, 0.75})
    void aWideBodyGetsPastTwoPillars(double radius) {
        GridSpace room = GridSpace.yDown(new Grid(12, 10), 1);
        room.block(Shape.rectangle(4, 5, 1, 1)).block(Shape.rectangle(6, 7, 1, 1));
        Traveller wide = new Traveller(room, null, new SimpleBody(3.5, 8.5, radius, 1));
        assertThat(wide.to(10.5, 4.5).run(20)).isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void aRootedBodyIsNotStuckAndGoesOnWhenFreed() {
        Traveller rooted = new Traveller(field, 2.5, 5.5).to(9.5, 5.5);
        rooted.body.setTopSpeed(0);
        assertThat(rooted.run(200)).isNull();
        rooted.body.setTopSpeed(4);
        assertThat(rooted.run(3)).isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void aBodyInAQueueWaitsLongerThanOneThatIsStuckButNotForEver() {
        Traveller queuing = new Traveller(field, 2.5, 5.5).to(9.5, 5.5, trip -> trip.queueFor(12));
        Runnable hold = () -> queuing.body.setPosition(2.5, 5.5);
        queuing.steering.setWaiting(true);
        assertThat(queuing.run(11.5, hold)).isNull();
        assertThat(Scenes.readings(queuing.mind)).containsEntry("waiting for", "room to move");
        assertThat(queuing.run(2.5, hold)).isEqualTo(Outcome.STUCK);
        queuing.steering.setWaiting(false);
        assertThat(queuing.run(3.2, hold)).isEqualTo(Outcome.STUCK);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoThatMeetHeadOnPass(boolean separate) {
        List<Traveller> pair =
                List.of(new Traveller(field, 2.5, 4.5).to(12.5, 4.5), new Traveller(field, 12.5, 4.5).to(2.5, 4.5));
        SpatialIndex<SimpleBody> index = new SpatialIndex<>(2);
        Neighbors<SimpleBody> near = new Neighbors<>(index);
        for (int tick = 0; tick < 300; tick++) {
            index.rebuild(List.of(pair.get(0).body, pair.get(1).body));
            for (Traveller traveller : pair) {
                assertThat(traveller.think()).isNotEqualTo(Status.FAILURE);
                near.beside(traveller.body, 1);
                traveller.steering.separate(near, 0.5, separate ? 1 : 0).keepOffNeighbors(near, 0.3);
            }
            pair.forEach(Traveller::move);
            assertThat(pair.get(0).body.distanceTo(pair.get(1).body)).isGreaterThan(0.55);
        }
        assertThat(pair).allMatch(traveller -> traveller.mind.get(Navigator.OUTCOME) == Outcome.ARRIVED);
    }

    @Test
    void wideBodiesThatShareAFieldQueueThroughAGap() {
        field.block(Shape.rectangle(25, 0, 1, 14)).block(Shape.rectangle(25, 17, 1, 24));
        DistanceField way = new DistanceField(field.grid(), Movement.EIGHT_WAY.withRadius(0.9));
        way.setGoal(38, 15).fill();
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            List<SimpleBody> bodies = new ArrayList<>();
            for (int i = 0; i < 2 + seed % 3; i++) {
                bodies.add(new SimpleBody(18.5 + random.nextDouble(0.1), 14.5 + 2.06 * i, 0.9, 3));
            }
            SpatialIndex<SimpleBody> index = new SpatialIndex<>(2);
            Neighbors<SimpleBody> near = new Neighbors<>(index);
            Steering steering = new Steering(bodies.get(0));
            for (int tick = 0; tick < 3600; tick++) {
                index.rebuild(bodies);
                for (SimpleBody body : bodies) {
                    near.beside(body, 1);
                    steering.clear(body).followField(field, way, 1).separate(near, 0.2, 1);
                    steering.keepOffNeighbors(near, 0.1).keepOffWalls(field, 0.5);
                    body.move(steering.x(), steering.y(), Traveller.TICK);
                }
                bodies.removeIf(body -> body.x() > 32);
            }
            assertThat(bodies).as("seed %d", seed).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 144})
    void theAdvisedSlowingDistanceNeverOvershoots(int rate) {
        for (double response : new double[] {0, 0.05, 0.3}) {
            SimpleBody body = new SimpleBody(0, 0, 0.3, 8);
            body.setResponseTime(response);
            Steering steering = new Steering(body);
            for (int tick = 0; tick < 20 * rate; tick++) {
                steering.clear().arrive(30, 0, 8 * 4 * (response + 1.0 / rate), 1);
                body.move(steering.x(), steering.y(), 1.0 / rate);
                assertThat(body.x()).isLessThan(30 + 1e-9);
            }
            assertThat(body.x()).isGreaterThan(29.99);
        }
    }

    @Test
    void aFieldMeasuresTheWayToItsGoalAndNotFromIt() {
        Grid forest = Grid.of(".3.");
        double fromForest = new DistanceField(forest).setGoal(0, 0).fill().distance(1, 0);
        assertThat(fromForest)
                .isEqualTo(new PathFinder(forest).find(1, 0, 0, 0).cost())
                .isEqualTo(1);
        assertThat(new PathFinder(forest).find(0, 0, 1, 0).cost()).isEqualTo(3);
    }

    @Test
    void goalsComeFromKeysAndDistancesFromAmounts() {
        Traveller archer = new Traveller(field, 2.5, 5.5);
        archer.to(20.5, 5.5, trip -> trip.within(Amount.of(Traveller.class, it -> 20 * it.body.radius())));
        assertThat(archer.run(5)).isEqualTo(Outcome.ARRIVED);
        assertThat(archer.body.distanceTo(20.5, 5.5)).isBetween(5.9, 6.0);
        archer.mind.set(Traveller.GOAL, null);
        assertThat(archer.run(1)).isEqualTo(Outcome.GOAL_BLOCKED);
        archer.to(30, 5, trip -> trip.within(context -> Double.NaN));
        assertThatThrownBy(archer::think).hasStackTraceContaining("arrival distance");
    }

    private List<Traveller> army(GridSpace space, RouteService routes) {
        space.block(Shape.rectangle(60, 4, 1, 36)).block(Shape.rectangle(60, 44, 1, 36));
        return IntStream.range(0, 60)
                .mapToObj(i -> new Traveller(space, routes, new SimpleBody(2.5 + i % 7, 15.5 + i, 0.3, 8))
                        .to(110.5, 20.5 + i % 40))
                .toList();
    }

    private GridSpace counting() {
        PathFinder finder = new PathFinder(new Grid(120, 80));
        return GridSpace.yDown(finder.grid(), 1).withFinders(() -> {
            searches++;
            return finder;
        });
    }

    private int mostSearchesInAFrame(List<Traveller> army, Runnable beforeTick) {
        int most = 0;
        for (int tick = 0; tick < 180; tick++) {
            beforeTick.run();
            searches = 0;
            army.forEach(traveller -> traveller.run(0.01));
            most = Math.max(most, searches);
        }
        return most;
    }

    @Test
    void tripsThatOneWallCutsPlanInDifferentFrames() {
        GridSpace space = counting();
        List<Traveller> army = army(space, null);
        army.forEach(Traveller::think);
        space.block(Shape.rectangle(60, 40, 1, 4));
        assertThat(mostSearchesInAFrame(army, () -> {})).isBetween(1, 5);
    }

    @Test
    void chasersOfOneGoalPlanInDifferentFrames() {
        List<Traveller> army = army(counting(), null);
        army.forEach(traveller -> traveller.to(110.5, 20.5).think());
        Traveller first = army.get(0);
        Runnable flee =
                () -> army.forEach(it -> it.mind.set(Traveller.GOAL, Point.of(110.5, 20.5 + first.ticks / 20.0)));
        assertThat(mostSearchesInAFrame(army, flee)).isBetween(1, 6);
    }

    @Test
    void aTripThatKeepsFailingSearchesOnce() {
        GridSpace space = counting().block(Shape.rectangle(60, 0, 1, 80));
        Traveller hopeful = new Traveller(space, 2.5, 2.5).to(110.5, 2.5, trip -> trip.within(1));
        assertThat(hopeful.think()).isEqualTo(Status.FAILURE);
        assertThat(mostSearchesInAFrame(List.of(hopeful), () -> {})).isZero();
    }

    @Test
    void servedTripsEndAlikeOnManyThreadsAndAcrossSaves() {
        assertThat(servedEnds(true)).isEqualTo(servedEnds(false)).allMatch(end -> end.x() > 110);
    }

    private List<Point> servedEnds(boolean disturbed) {
        GridSpace space = GridSpace.yDown(new Grid(120, 80), 1);
        RouteService routes = new RouteService(space).setBudget(20_000);
        List<Traveller> army = army(space, routes);
        for (int tick = 0; tick < 1800; tick++) {
            space.grid().setBlocked(119, 79, tick % 2 == 0);
            if (tick == 100) {
                space.block(Shape.rectangle(60, 40, 1, 4));
            }
            (disturbed ? army.parallelStream() : army.stream()).forEach(traveller -> traveller.run(0.01));
            routes.update();
            if (disturbed && tick % 17 == 0) {
                routes.load(routes.save());
                army.forEach(traveller -> traveller.mind.loadExactly(traveller.mind.save()));
            }
        }
        return army.stream().map(it -> Point.of(it.body.x(), it.body.y())).toList();
    }
}
