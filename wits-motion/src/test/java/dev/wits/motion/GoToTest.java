package dev.wits.motion;

import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.motion.Scenes.DT;
import static dev.wits.motion.Scenes.copyBody;
import static dev.wits.motion.Scenes.distance;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.BrainException;
import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.Snapshot;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.Occupancy;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GoToTest {
    private static final String TWO_WAYS = """
            .....#.....
            ...........
            .....#.....
            .....#.....
            .....#.....
            ...........
            """;

    private static final class Walker {
        final GridSpace space;
        final SimpleBody body;
        final Steering steering;
        final Navigator navigator;
        Mind<Walker> mind;
        double goalX;
        double goalY;
        boolean startled;
        int hits;

        Walker(GridSpace space, int x, int y, double radius) {
            this.space = space;
            body = new SimpleBody(space.worldX(x), space.worldY(y), radius * space.cellSize(), 4 * space.cellSize());
            steering = new Steering(body);
            navigator = new Navigator(steering, space, new PathFinder(space.grid()));
            with(trip -> {});
        }

        Walker(String map, int x, int y) {
            this(GridSpace.yDown(Grid.of(map), 1), x, y, 0.3);
        }

        Walker with(Consumer<Trip> settings) {
            return running(goTo(settings));
        }

        Walker running(Behavior<Walker> root) {
            mind = Brain.of("walker", Walker.class, root).spawn(this, 1);
            return this;
        }

        Walker to(double column, double row) {
            goalX = space.worldX(column);
            goalY = space.worldY(row);
            return this;
        }

        Status tick() {
            steering.clear();
            Status status = mind.tick(DT);
            steering.keepOffWalls(space, 0.27);
            body.move(steering.x(), steering.y(), DT);
            hits += body.collide(space) ? 1 : 0;
            return status;
        }

        void tick(int times) {
            for (int i = 0; i < times; i++) {
                assertThat(tick()).isEqualTo(Status.RUNNING);
            }
        }

        Outcome finish() {
            Status status = Status.RUNNING;
            for (int i = 0; i < 6000 && status == Status.RUNNING; i++) {
                status = tick();
            }
            Outcome outcome = mind.get(Navigator.OUTCOME);
            assertThat(status)
                    .isEqualTo(
                            outcome == Outcome.ARRIVED || outcome == Outcome.NEAREST ? Status.SUCCESS : Status.FAILURE);
            return outcome;
        }
    }

    private static Behavior<Walker> goTo(Consumer<Trip> settings) {
        return Navigator.goTo("go", w -> w.navigator, (w, c) -> w.goalX, (w, c) -> w.goalY, settings);
    }

    @Test
    void arrivesPromptlyExactlyWhenAFieldSaysItCan() {
        int arrivals = 0;
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            double radius = new double[] {0.1, 0.45, 0.5, 0.65, 1.2}[seed % 5];
            GridSpace space = Scenes.randomSpace(random, 24, radius > 0.5 ? 0.05 : random.nextDouble() * 0.4);
            space.grid().setWrap(seed % 3 == 0, seed % 4 == 0);
            int[] start = Scenes.freeCell(random, space.grid(), radius);
            int[] goal = Scenes.freeCell(random, space.grid(), radius);
            Walker walker = new Walker(space, start[0], start[1], radius)
                    .to(goal[0] + 0.98 * random.nextDouble() - 0.49, goal[1] + 0.98 * random.nextDouble() - 0.49);
            double steps = new DistanceField(space.grid(), Movement.EIGHT_WAY.withRadius(radius))
                    .setGoal(goal[0], goal[1])
                    .fill()
                    .distance(start[0], start[1]);
            boolean reachable = Double.isFinite(steps);
            assertThat(walker.finish()).as("seed " + seed).isEqualTo(reachable ? Outcome.ARRIVED : Outcome.UNREACHABLE);
            if (reachable) {
                arrivals++;
                assertThat(walker.mind.now())
                        .as("seed " + seed)
                        .isLessThan(1.5 + steps / 4 * (radius == 0.5 ? 3 : 1.6));
                assertThat(space.offsetX(walker.body.x(), walker.goalX)).isCloseTo(0, within(0.8 * space.cellSize()));
                assertThat(space.offsetY(walker.body.y(), walker.goalY)).isCloseTo(0, within(0.8 * space.cellSize()));
                assertThat(radius == 0.5 ? 0 : walker.hits).as("seed " + seed).isZero();
            }
        }
        assertThat(arrivals).isBetween(300, 490);
    }

    @Test
    void crossesOpenGroundInAStraightLine() {
        Walker walker = new Walker(GridSpace.yUp(new Grid(30, 30), 1), 2, 2, 0.3).to(26, 11);
        walker.tick(1);
        assertThat(walker.navigator.route()).containsExactly(2.5, 27.5, 26.5, 18.5);
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(distance(walker.body, 26.5, 18.5)).isLessThan(0.25);
        assertThat(walker.navigator.route()).isEmpty();
    }

    @Test
    void aBadGoalOrStartFailsAtOnceWithItsReason() {
        assertThat(new Walker("..#.", 0, 0).to(2, 0).finish()).isEqualTo(Outcome.GOAL_BLOCKED);
        assertThat(new Walker("....", 0, 0).to(40, -7).finish()).isEqualTo(Outcome.GOAL_BLOCKED);
        assertThat(new Walker("#...", 0, 0).to(3, 0).finish()).isEqualTo(Outcome.START_BLOCKED);
        Walker sealed = new Walker("..#.", 0, 0).to(3, 0);
        assertThat(sealed.tick()).isEqualTo(Status.FAILURE);
        assertThat(sealed.mind.get(Navigator.OUTCOME)).isEqualTo(Outcome.UNREACHABLE);
        assertThatThrownBy(sealed.to(Double.NaN, 0)::tick).hasMessageContaining("The goal's x cannot be NaN");
        assertThatThrownBy(() -> sealed.with(trip -> trip.within(-1)))
                .isInstanceOf(BrainException.class)
                .hasMessageContaining("arrival distance is -1.0");
    }

    @Test
    void settlesForTheNearestPlaceUnlessAWayOpens() {
        Walker walker = new Walker("....#..", 0, 0).to(6, 0).with(Trip::orNearest);
        assertThat(walker.finish()).isEqualTo(Outcome.NEAREST);
        assertThat(walker.body.x()).isCloseTo(3.5, within(0.25));
        walker.body.setPosition(0.5, 0.5);
        walker.tick(5);
        walker.space.grid().setBlocked(4, 0, false);
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void anArrivalDistanceReachesATreeButNotThroughAWall() {
        assertThat(new Walker("....#", 0, 0)
                        .to(4, 0)
                        .with(trip -> trip.within(1))
                        .finish())
                .isEqualTo(Outcome.ARRIVED);
        assertThat(new Walker("...###", 0, 0)
                        .to(5, 0)
                        .with(trip -> trip.within(1))
                        .finish())
                .isEqualTo(Outcome.GOAL_BLOCKED);
        Walker walker = new Walker(TWO_WAYS, 4, 3).to(6, 3).with(trip -> trip.within(2.1));
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(walker.body.x()).isGreaterThan(5);
    }

    @Test
    void plansAgainWhenADoorShutsAndFailsWhenBothDo() {
        for (boolean both : new boolean[] {false, true}) {
            Walker walker = new Walker(TWO_WAYS, 0, 1).to(10, 1);
            walker.tick(20);
            walker.space.grid().setBlocked(5, 1, true);
            walker.tick(1);
            assertThat(walker.navigator.route()).hasSizeGreaterThan(4);
            walker.space.grid().setBlocked(5, 5, both);
            assertThat(walker.finish()).isEqualTo(both ? Outcome.UNREACHABLE : Outcome.ARRIVED);
            assertThat(walker.hits).isZero();
        }
    }

    @Test
    void catchesAMovingGoal() {
        Walker walker = new Walker(TWO_WAYS, 0, 0);
        for (int tick = 0; tick < 100; tick++) {
            walker.to(10, tick / 20.0).tick(1);
        }
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(distance(walker.body, walker.goalX, walker.goalY)).isLessThan(0.25);
    }

    @Test
    void aBodyThatCannotMoveIsStuckEvenIfItsGoalKeepsMoving() {
        for (int sway : new int[] {0, 1}) {
            Walker walker = new Walker(TWO_WAYS, 0, 0).with(trip -> trip.stuckAfter(2));
            int ticks = 0;
            while (walker.to(10 - sway * (ticks / 20 % 4), 1).mind.tick(DT) == Status.RUNNING && ticks < 999) {
                ticks++;
            }
            assertThat(walker.mind.get(Navigator.OUTCOME)).isEqualTo(Outcome.STUCK);
            assertThat(ticks).isEqualTo(120);
        }
    }

    @Test
    void goesRoundOtherAgentsWhereItCan() {
        Walker walker = new Walker(TWO_WAYS, 0, 1).to(10, 1);
        Occupancy others = new Occupancy(walker.space.grid());
        others.place(0, 0, 1);
        others.place(1, 5, 1);
        walker.navigator.avoid(others, 0);
        walker.tick(1);
        assertThat(walker.navigator.route()).contains(5.5);
        others.place(2, 5, 5);
        walker.mind.reset();
        walker.tick(1);
        assertThat(walker.navigator.route()).hasSize(4);
    }

    @Test
    void resumesFromWhereverAnInterruptionLeftIt() {
        Walker walker = new Walker(TWO_WAYS, 0, 1).to(10, 1).running(stack("tasks", s -> {
            s.bottom("travel", goTo(trip -> {}));
            s.task("bolt", keepDoing("run", (Walker w) -> w.steering.seek(1, 6, 1)))
                    .pushWhen("startled", w -> w.startled)
                    .keepWhile("startled", w -> w.startled);
        }));
        walker.tick(30);
        walker.startled = true;
        walker.tick(400);
        walker.startled = false;
        walker.tick(1);
        assertThat(walker.mind.get(Navigator.OUTCOME)).isNull();
        assertThat(walker.navigator.route()[3]).isGreaterThan(4);
        walker.tick(300);
        assertThat(distance(walker.body, 10.5, 1.5)).isLessThan(0.25);
    }

    @Test
    void aFuzzyDegreeWeightsTheTrip() {
        Walker walker = new Walker(TWO_WAYS, 0, 1).to(10, 1).running(fuzzy("moods", f -> {
            f.state("travel", w -> 0.2, goTo(trip -> {}));
            f.state("drift", w -> 0.8, keepDoing("drift", (w, c) -> w.steering.add(0, 1, c.degree())));
        }));
        walker.mind.tick(DT);
        assertThat(new double[] {walker.steering.x(), walker.steering.y()})
                .containsExactly(new double[] {0.2, 0.8}, within(1e-9));
    }

    /** A door shuts, opens and shuts, and the goal moves, at set ticks. */
    private static List<Object> play(Walker walker, int from, int to) {
        List<Object> trace = new ArrayList<>();
        for (int tick = from; tick < to; tick++) {
            walker.space.grid().setBlocked(5, 1, (tick >= 25 && tick < 40) || tick >= 70);
            walker.to(10, tick < 100 ? 1 : 4);
            trace.add(walker.tick());
            trace.add(walker.body.x());
            trace.add(walker.body.y());
        }
        return trace;
    }

    @Test
    void toolsSeeTheSettingsAndTheProgress() {
        Walker walker = new Walker(GridSpace.yDown(new Grid(9, 3), 1), 0, 1, 0.3).to(-2, 1);
        NodeInfo plain = walker.mind.brain().nodes().get(0);
        assertThat(plain.settings()).isEqualTo(Map.of("orNearest", false, "stuckAfter", 3.0));
        assertThat(plain.detail()).isEmpty();
        walker.body.setPosition(6.5, 1.5);
        walker.with(trip -> trip.within(2).orNearest().stuckAfter(5)).tick();
        NodeInfo set = walker.mind.brain().nodes().get(0);
        assertThat(set.settings()).isEqualTo(Map.of("within", 2.0, "orNearest", true, "stuckAfter", 5.0));
        assertThat(set.detail()).isEqualTo("within 2.0 or nearest");
        assertThat(Scenes.readings(walker.mind))
                .isEqualTo(Map.of("goal cell", "-2,1", "distance left", 6.0, "plans", 1.0));
    }

    @Test
    void aTripGoesOnExactlyAfterASaveOrARollback() {
        for (int cut = 1; cut < 260; cut += 6) {
            Walker original = new Walker(TWO_WAYS, 0, 1);
            play(original, 0, cut);
            Walker loaded = new Walker(TWO_WAYS, 0, 1);
            loaded.mind.loadExactly(original.mind.save());
            copyBody(original.body, loaded.body);
            Snapshot snapshot = new Snapshot();
            original.mind.copyTo(snapshot);
            List<Object> rest = play(original, cut, 300);
            original.mind.restore(snapshot);
            copyBody(loaded.body, original.body);
            assertThat(play(loaded, cut, 300)).isEqualTo(rest);
            assertThat(play(original, cut, 300)).isEqualTo(rest);
        }
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        Walker walker = new Walker(GridSpace.yDown(new Grid(200, 1), 1), 0, 0, 0.3).to(199, 0);
        assertThat(Scenes.bytesAllocatedBy(() -> {
                    for (int tick = 0; tick < 60; tick++) {
                        walker.tick();
                    }
                }))
                .isZero();
        assertThat(walker.body.x()).isGreaterThan(15);
    }

    @Test
    void aRouteCanBeFollowedWithoutABrain() {
        for (boolean smooth : new boolean[] {false, true}) {
            Walker walker = new Walker(TWO_WAYS, 1, 3);
            walker.space.grid().setWrap(smooth, false);
            Route route = new PathFinder(walker.space.grid(), Movement.EIGHT_WAY.withRadius(0.3))
                    .setSmooth(smooth)
                    .find(1, 3, 8, 4);
            int point = 0;
            for (int tick = 0; tick < route.length() / 4 * 60 + 90; tick++) {
                point = walker.steering.clear().followRoute(walker.space, route, point, 1);
                walker.body.move(walker.steering.x(), walker.steering.y(), DT);
                assertThat(walker.body.collide(walker.space)).isFalse();
            }
            assertThat(point).isEqualTo(route.size());
            assertThat(distance(walker.body, 8.5, 4.5)).isLessThan(0.05);
        }
    }
}
