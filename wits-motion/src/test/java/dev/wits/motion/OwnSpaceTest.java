package dev.wits.motion;

import static dev.wits.motion.Scenes.DT;
import static dev.wits.motion.Scenes.copyBody;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Snapshot;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Obstacle.Block;
import dev.wits.motion.Obstacle.Pillar;
import dev.wits.nav.Grid;
import dev.wits.nav.Occupancy;
import dev.wits.nav.Route;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Trips, steering and collisions in a {@link Yard}, which has no cells. */
class OwnSpaceTest {
    private static final class Walker {
        final Yard yard;
        final SimpleBody body;
        final Steering steering;
        final Navigator navigator;
        final Mind<Walker> mind;
        double goalX = 30;
        double goalY;
        double walked;
        boolean touched;

        Walker(Yard yard, double radius, Consumer<Trip> settings) {
            this.yard = yard;
            body = new SimpleBody(0, 0, radius, 4);
            steering = new Steering(body);
            navigator = new Navigator(steering, yard);
            mind = Brain.of(
                            "walker",
                            Walker.class,
                            Navigator.<Walker>goTo("go", w -> w.navigator, w -> w.goalX, w -> w.goalY, settings))
                    .spawn(this, 1);
        }

        Walker(Obstacle... obstacles) {
            this(yardOf(obstacles), 0.4, trip -> {});
        }

        void tick(int times) {
            for (int i = 0; i < times; i++) {
                steering.clear();
                mind.tick(DT);
                move();
            }
        }

        void move() {
            steering.keepOffWalls(yard, 0.3);
            body.move(steering.x(), steering.y(), DT);
            walked += Math.hypot(body.velocityX(), body.velocityY()) * DT;
            touched |= !yard.fits(body.x(), body.y(), body.radius());
            body.collide(yard);
        }

        Outcome finish() {
            for (int tick = 0; tick < 1800 && mind.get(Navigator.OUTCOME) == null; tick++) {
                tick(1);
            }
            return mind.get(Navigator.OUTCOME);
        }
    }

    private static Yard yardOf(Obstacle... obstacles) {
        Yard yard = new Yard();
        List.of(obstacles).forEach(yard::add);
        return yard;
    }

    /** Obstacles of every kind between x = 0 and 30, each alone in a square of side 6. */
    private static Yard randomYard(Random random) {
        Yard yard = new Yard();
        for (int square = 0; square < 12; square++) {
            double x = 6 + 6 * (square % 4) + random.nextDouble() - 0.5;
            double y = 6 * Math.floorDiv(square, 4) - 6 + random.nextDouble() - 0.5;
            double size = 0.5 + 1.7 * random.nextDouble();
            int sides = 2 + random.nextInt(5);
            yard.add(sides == 2 ? new Pillar(x, y, size) : new Block(x, y, size, sides, 7 * random.nextDouble()));
        }
        return yard;
    }

    /** Overlapping pillars all round 30,0. */
    private static Yard pen() {
        Yard yard = new Yard();
        for (int i = 0; i < 8; i++) {
            yard.add(new Pillar(30 + 4 * Math.cos(i * Math.PI / 4), 4 * Math.sin(i * Math.PI / 4), 1.7));
        }
        return yard;
    }

    @Test
    void tripsAmongPillarsAndPolygonsArriveAndTouchNothing() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            Walker walker = new Walker(randomYard(random), 0.1 + 0.8 * random.nextDouble(), trip -> {});
            walker.goalY = 12 * random.nextDouble() - 6;
            assertThat(walker.finish()).as("seed %d", seed).isEqualTo(Outcome.ARRIVED);
            assertThat(walker.body.distanceTo(30, walker.goalY)).isLessThan(0.26);
            assertThat(walker.touched).as("seed %d", seed).isFalse();
        }
    }

    @Test
    void aTripRoundAPillarIsNearlyAsShortAsAString() {
        Walker walker = new Walker(new Pillar(15, 0, 5));
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        double string = 2 * Math.sqrt(15 * 15 - 5.4 * 5.4) + 2 * 5.4 * Math.asin(5.4 / 15);
        assertThat(walker.walked).isBetween(string - 0.25, 1.03 * string);
    }

    @Test
    void aTripSaysWhyItFails() {
        assertThat(new Walker(new Pillar(30, 1, 1)).finish()).isEqualTo(Outcome.GOAL_BLOCKED);
        assertThat(new Walker(new Block(0, 0, 2, 3, 1)).finish()).isEqualTo(Outcome.START_BLOCKED);
        assertThat(new Walker(pen(), 0.4, trip -> {}).finish()).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aTripStartsFromAgainstAWall() {
        assertThat(new Walker(new Pillar(1.2, 0, 1)).finish()).isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void aTripSettlesForNearOrReachesATreeButNotThroughAWall() {
        Walker outside = new Walker(pen(), 0.4, Trip::orNearest);
        assertThat(outside.finish()).isEqualTo(Outcome.NEAREST);
        assertThat(outside.body.distanceTo(30, 0)).isLessThan(7);
        assertThat(new Walker(pen(), 0.4, trip -> trip.within(8)).finish()).isEqualTo(Outcome.UNREACHABLE);
        assertThat(new Walker(yardOf(new Pillar(30, 0, 1)), 0.4, trip -> trip.within(2)).finish())
                .isEqualTo(Outcome.ARRIVED);
    }

    @Test
    void aTripPlansAgainWhenAWallAppearsOrTheGoalMoves() {
        Walker walker = new Walker();
        walker.tick(60);
        assertThat(walker.navigator.route()).hasSize(4).endsWith(30, 0);
        walker.yard.add(new Block(15, 0, 3, 5, 0.3));
        walker.tick(1);
        assertThat(walker.navigator.route()).hasSizeGreaterThan(4);
        walker.goalY = -20.1;
        assertThat(walker.finish()).isEqualTo(Outcome.ARRIVED);
        assertThat(walker.body.distanceTo(30, -20.1)).isLessThan(0.26);
        assertThat(walker.touched).isFalse();
    }

    @Test
    void aTripGoesOnExactlyAfterASaveOrARollback() {
        for (int cut = 1; cut < 400; cut += 23) {
            Walker original = new Walker(randomYard(new Random(cut)), 0.4, trip -> {});
            Walker loaded = new Walker(randomYard(new Random(cut)), 0.4, trip -> {});
            original.tick(cut);
            loaded.mind.loadExactly(original.mind.save());
            assertThat(Scenes.readings(loaded.mind)).isEqualTo(Scenes.readings(original.mind));
            copyBody(original.body, loaded.body);
            Snapshot snapshot = new Snapshot();
            original.mind.copyTo(snapshot);
            List<Double> rest = trail(original);
            original.mind.restore(snapshot);
            copyBody(loaded.body, original.body);
            assertThat(trail(loaded)).isEqualTo(rest);
            assertThat(trail(original)).isEqualTo(rest);
        }
    }

    @Test
    void aTripReportsNoCell() {
        Walker walker = new Walker();
        walker.tick(1);
        assertThat(Scenes.readings(walker.mind)).isEqualTo(Map.of("distance left", 30.0, "plans", 1.0));
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        Walker walker = new Walker(new Block(7, 0, 4, 4, 0.2), new Pillar(15, 0, 2));
        assertThat(Scenes.bytesAllocatedBy(() -> walker.tick(60))).isZero();
        assertThat(walker.walked).isGreaterThan(12);
    }

    @Test
    void aBodyThatChargesAtSlantedFacesAndSharpCornersNeverTouchesThem() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Walker walker = new Walker(randomYard(random), 0.1 + 0.5 * random.nextDouble(), trip -> {});
            for (int dash = 0; dash < 12; dash++) {
                double x = 4 + 22 * random.nextDouble();
                double y = 16 * random.nextDouble() - 8;
                for (int tick = 0; tick < 90; tick++) {
                    walker.steering.clear().seek(x, y, 1);
                    walker.move();
                }
            }
            assertThat(walker.touched).as("seed %d", seed).isFalse();
        }
    }

    @Test
    void aBodyPassesCloseByASlantedCornerAtFullSpeed() {
        Walker walker = new Walker(new Block(10, 2.45, 2, 3, -Math.PI / 2 - 0.4));
        walker.body.setVelocity(4, 0);
        for (int tick = 0; tick < 300; tick++) {
            walker.steering.clear().add(1, 0, 1);
            walker.move();
        }
        assertThat(walker.body.x()).isCloseTo(20, within(1e-6));
        assertThat(walker.touched).isFalse();
    }

    @Test
    void wallsRepelAndPushOutAlongTheirNormals() {
        Yard yard = yardOf(new Pillar(0, 0, 4));
        SimpleBody body = new SimpleBody(3, 4, 0.5, 1);
        Steering steering = new Steering(body).avoidWalls(yard, 1, 1);
        assertThat(new double[] {steering.x(), steering.y()}).containsExactly(new double[] {0.3, 0.4}, within(1e-12));
        assertThat(body.collide(yard)).isFalse();
        body.setPosition(1.5, 2);
        body.setVelocity(-3, -4);
        assertThat(body.collide(yard)).isTrue();
        assertThat(new double[] {body.x(), body.y(), body.velocityX(), body.velocityY()})
                .containsExactly(new double[] {2.7, 3.6, 0, 0}, within(1e-12));
    }

    @Test
    void anOccupancyIsRefusedForWantOfAGrid() {
        Navigator navigator = new Walker().navigator.avoid(null, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> navigator.avoid(new Occupancy(new Grid(2, 2)), 0))
                .withMessageContaining("GridSpace");
    }

    @Test
    void aTripCrossesTheEdgeOfAWorldThatWraps() {
        Space ring = new Ring(1, 0);
        SimpleBody body = new SimpleBody(3.3, 0, 0.4, 4);
        Steering steering = new Steering(body);
        Mind<Navigator> mind = goingTo(97.7).spawn(new Navigator(steering, ring), 1);
        for (int tick = 0; tick < 120 && mind.get(Navigator.OUTCOME) == null; tick++) {
            steering.clear();
            mind.tick(DT);
            body.move(steering.x(), steering.y(), DT);
            body.collide(ring);
        }
        assertThat(mind.get(Navigator.OUTCOME)).isEqualTo(Outcome.ARRIVED);
        assertThat(body.x()).isCloseTo(97.7, within(0.25));
    }

    @Test
    void aSpaceThatGivesBadNumbersIsNamed() {
        Steering steering = new Steering(new SimpleBody(0, 0, 0.4, 4));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Navigator(steering, new Ring(0, 0)))
                .withMessageContaining("scale");
        Mind<Navigator> mind = goingTo(5).spawn(new Navigator(steering, new Ring(1, Double.NaN)), 1);
        assertThatThrownBy(() -> mind.tick(DT)).hasStackTraceContaining("A waypoint's y cannot be NaN");
    }

    @Test
    void aRouterThatClaimsAGoalThatItMissesIsNamed() {
        Steering steering = new Steering(new SimpleBody(0, 0, 0.4, 4));
        Mind<Navigator> mind = goingTo(5).spawn(new Navigator(steering, new Ring(1, 0.125)), 1);
        assertThatThrownBy(() -> mind.tick(DT))
                .hasStackTraceContaining("REACHED for the goal (5.0, 0.0), but its route ends at (5.0, 0.125)");
    }

    @Test
    void everyPointHasOnePlaceThatLeadsBackToIt() {
        Yard yard = new Yard();
        for (double coordinate : new double[] {0, -0.0, -1e-300, 0.1, -123456.789, 1e300, -1e300}) {
            long place = yard.placeAt(coordinate, -coordinate);
            assertThat(place)
                    .isNotEqualTo(Space.NOWHERE)
                    .isEqualTo(yard.placeAt(yard.placeX(place), yard.placeY(place)));
            assertThat(yard.placeX(place)).isFinite();
        }
    }

    private static Brain<Navigator> goingTo(double x) {
        return Brain.of("walker", Navigator.class, Navigator.<Navigator>goTo("go", n -> n, n -> x, n -> 0));
    }

    private static List<Double> trail(Walker walker) {
        List<Double> trail = new ArrayList<>();
        for (int tick = 0; tick < 200; tick++) {
            walker.tick(1);
            trail.addAll(List.of(walker.body.x(), walker.body.y()));
        }
        return trail;
    }

    /** Open ground whose x wraps at 100. Its routes miss the goal's y by an error. */
    private record Ring(double scale, double error) implements Space {
        @Override
        public long version() {
            return 0;
        }

        @Override
        public Router router() {
            return (fromX, fromY, toX, toY, radius, nearest, route) -> {
                route.add(fromX, fromY);
                route.add(fromX + offsetX(fromX, toX), toY + error);
                return Route.Reason.REACHED;
            };
        }

        @Override
        public boolean isClear(double fromX, double fromY, double toX, double toY, double radius) {
            return true;
        }

        @Override
        public long nearestPlace(double x, double y, double radius) {
            return placeAt(x, y);
        }

        @Override
        public boolean visitWalls(WallProbe probe, double range) {
            return false;
        }

        @Override
        public double offsetX(double from, double to) {
            return Math.IEEEremainder(to - from, 100);
        }

        @Override
        public long wrapPlace(long place) {
            return placeAt(placeX(place) - 100 * Math.floor(placeX(place) / 100), placeY(place));
        }
    }
}
