package dev.wits.motion;

import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Door;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.NavMesh;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Trips on a mesh take the same calls as on a grid, and keep to their floors. */
class MeshTripTest {
    private static final double DT = 1 / 30.0;
    private static final Key<Point> GOAL = Point.key("goal");
    private static final Brain<Walker> PLAIN = brain(trip -> trip.onDoor(sequence(
                    waitFor(0.2),
                    perform("open", (Walker walker) -> walker.navigator.door().open())))
            .onLink("climb", sequence(waitFor(0.2), perform("step off", Walker::stepOff))));

    private static Brain<Walker> brain(Consumer<Trip> settings) {
        return Brain.of(
                "walker", Walker.class, Navigator.goTo("go", (Walker walker) -> walker.navigator, GOAL, settings));
    }

    private static final class Walker {
        final NavMesh mesh;
        final SimpleBody body;
        final Steering steering;
        final RouteService routes;
        final Navigator navigator;
        final Mind<Walker> mind;
        double walked;

        Walker(NavMesh mesh, Point start, Point goal, boolean served, Brain<Walker> brain) {
            this.mesh = mesh;
            body = Tower.body(start, 0.5);
            steering = new Steering(body);
            routes = new RouteService(mesh.space()).setBudget(1500);
            navigator = served ? new Navigator(steering, routes) : new Navigator(steering, mesh.space());
            mind = brain.spawn(this, 1);
            mind.set(GOAL, goal);
        }

        Walker(NavMesh mesh, Point start, Point goal) {
            this(mesh, start, goal, false, PLAIN);
        }

        void stepOff() {
            body.setPosition(navigator.exitX(), navigator.exitY(), navigator.exitHeight());
        }

        Status tick() {
            steering.clear();
            Status status = mind.tick(DT);
            routes.update();
            steering.keepOffWalls(mesh.space(), 0.25);
            double x = body.x();
            double y = body.y();
            double height = body.height();
            body.move(steering.x(), steering.y(), DT);
            body.collide(mesh.space());
            walked += body.distanceTo(x, y);
            assertThat(Tower.holds(mesh, body) && Math.abs(body.height() - height) < 0.1)
                    .as("%s at height %s keeps to its floor", body, body.height())
                    .isTrue();
            return status;
        }

        Walker play(int ticks) {
            for (int tick = 0; tick < ticks; tick++) {
                assertThat(tick()).isEqualTo(Status.RUNNING);
            }
            return this;
        }

        Outcome finish() {
            int left = 3000;
            while (tick() == Status.RUNNING && left > 0) {
                left--;
            }
            return mind.get(Navigator.OUTCOME);
        }
    }

    @Test
    void aWalkerArrivesOnTheRightFloorByNearlyTheShortestWay() {
        for (int seed = 0; seed < Integer.getInteger("wits.seeds", 30); seed++) {
            Random random = new Random(seed);
            NavMesh mesh = Tower.withPillars(random);
            Point start = Tower.anywhere(mesh, random);
            Point goal = Tower.anywhere(mesh, random);
            Walker walker = new Walker(mesh, start, goal, seed % 2 == 0, PLAIN);
            assertThat(walker.finish()).as("seed %d", seed).isEqualTo(Outcome.ARRIVED);
            assertThat(Tower.distance(walker.body, goal)).as("seed %d", seed).isLessThan(0.3);
            double shortest = new MeshFinder(mesh)
                    .find(start.x(), start.y(), start.height(), goal.x(), goal.y(), goal.height())
                    .length();
            assertThat(walker.walked).as("seed %d", seed).isBetween(shortest - 0.5, 1.05 * shortest + 0.5);
        }
    }

    @Test
    void aWalkerRoundsASharpTipFromEitherSide() {
        NavMesh mesh = Tower.bare().block(Shape.polygon(-1, 6, 15, 7, -1, 8));
        for (int x = 2; x < 15; x += 3) {
            for (int side : new int[] {-1, 1}) {
                Walker walker = new Walker(mesh, Point.of(x, 7 + side, 0), Point.of(3, 7 - side, 0));
                assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
                assertThat(walker.walked).isLessThan(15 - x + 12 + 1.5);
            }
        }
    }

    @Test
    void aGoalOverheadIsNotWithinReach() {
        Point goal = Point.of(12, 7, Tower.STOREY);
        Walker walker = new Walker(Tower.bare(), Point.of(12, 7, 0), goal, false, brain(trip -> trip.within(3)));
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(walker.body.height()).isEqualTo(Tower.STOREY);
    }

    @Test
    void aGoalWithNoHeightIsOnTheLowestFloor() {
        Walker walker = new Walker(Tower.bare(), Point.of(12, 7, 5), Point.of(12, 7));
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(walker.body.height()).isZero();
    }

    @Test
    void aWalkerThatFallsThroughTheFloorClimbsBack() {
        Point goal = Point.of(20, 7, Tower.STOREY);
        Walker walker = new Walker(Tower.bare(), Point.of(2, 7, Tower.STOREY), goal).play(30);
        walker.body.setPosition(walker.body.x(), walker.body.y(), 0);
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(Tower.distance(walker.body, goal)).isLessThan(0.3);
    }

    @Test
    void aLadderGoesStraightUpAndDown() {
        NavMesh mesh = Tower.bare();
        mesh.link(12, 2, 0, 12, 2, 5, 6, "climb");
        for (double from : new double[] {0, 5}) {
            Walker walker = new Walker(mesh, Point.of(10, 2, from), Point.of(14, 2, 5 - from));
            assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
            assertThat(walker.body.height()).isEqualTo(5 - from);
            assertThat(walker.walked).isLessThan(5);
        }
    }

    @Test
    void aDoorIsOpenedAndACrateThatDropsIsWalkedRound() {
        NavMesh mesh = Tower.bare();
        Door door = mesh.door(mesh.cut(Shape.rectangle(11, 15, 1, 3), 0, 2), Door.DEFAULT_KIND);
        Walker walker = new Walker(mesh, Point.of(22, 2, 0), Point.of(12, 7, Tower.STOREY)).play(20);
        mesh.block(Shape.circle(13, 8, 0.9));
        assertThat(door.isOpen()).isFalse();
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(door.isOpen()).isTrue();

        door.lock();
        assertThat(new Walker(mesh, Point.of(2, 2, 0), Point.of(2, 2, 5)).finish())
                .isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aSaveInMidTripGoesOnTheSame() {
        for (int ticks : new int[] {1, 2, 90, 250}) {
            Point start = Point.of(22, 1, 0);
            Point goal = Point.of(1, 1, 5);
            Walker walker = new Walker(Tower.withPillars(new Random(4)), start, goal, true, PLAIN).play(ticks);
            Walker copy = new Walker(NavMesh.fromBytes(walker.mesh.toBytes()), start, start, true, PLAIN);
            copy.mind.loadExactly(walker.mind.save());
            copy.routes.load(walker.routes.save());
            copy.body.setPosition(walker.body.x(), walker.body.y(), walker.body.height());
            copy.body.setVelocity(walker.body.velocityX(), walker.body.velocityY());
            assertThat(copy.finish()).isEqualTo(walker.finish()).isEqualTo(Outcome.ARRIVED);
            assertThat(copy.body.x()).isEqualTo(walker.body.x());
            assertThat(copy.mind.save()).isEqualTo(walker.mind.save());
        }
    }
}
