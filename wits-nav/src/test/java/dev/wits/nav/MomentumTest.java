package dev.wits.nav;

import static dev.wits.nav.NaiveField.INFINITY;
import static dev.wits.nav.RouteScene.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.Route.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class MomentumTest {
    private static final int SEEDS = 2500;

    /** An agent's abilities, and the time that it needs for a list of legs {dx, dy, cost}, by the schoolbook. */
    private record Driver(double acceleration, double top, DoubleUnaryOperator turn, Direction heading, double speed) {
        static Driver random(Random random) {
            double top = 1 + 4 * random.nextDouble();
            DoubleUnaryOperator turn = random.nextInt(3) == 0 ? angle -> top / (1 + angle * angle) : null;
            Direction heading = random.nextBoolean() ? Direction.EAST : Direction.NORTH;
            double speed = random.nextInt(3) == 0 ? top * random.nextDouble() : 0;
            return new Driver(0.3 + 3 * random.nextDouble(), top, turn, heading, speed);
        }

        Momentum momentum() {
            Momentum momentum = Momentum.of(acceleration, top).withVelocity(heading.dx() * speed, heading.dy() * speed);
            return turn == null ? momentum : momentum.withTurnSpeed(turn);
        }

        double seconds(List<double[]> legs) {
            double[] speeds = new double[legs.size() + 1];
            speeds[legs.size()] = top;
            for (int i = legs.size() - 1; i >= 0; i--) {
                double[] before = i == 0 ? new double[] {heading.dx(), heading.dy()} : legs.get(i - 1);
                double change = Math.atan2(legs.get(i)[1], legs.get(i)[0]) - Math.atan2(before[1], before[0]);
                double angle = Math.abs(Math.IEEEremainder(change, 2 * Math.PI));
                double limit = angle < 1e-9
                        ? top
                        : turn == null ? top * Math.max(0, Math.cos(angle)) : turn.applyAsDouble(angle);
                speeds[i] = Math.min(limit, after(speeds[i + 1], legs.get(i)[2]));
            }
            if (speeds[0] < speed) {
                return INFINITY;
            }
            speeds[0] = speed;
            double seconds = 0;
            for (int i = 0; i < legs.size(); i++) {
                double distance = legs.get(i)[2];
                double from = speeds[i];
                double to = Math.min(speeds[i + 1], after(from, distance));
                speeds[i + 1] = to;
                double peak = Math.min(top, Math.sqrt(acceleration * distance + (from * from + to * to) / 2));
                double ramps = (2 * peak * peak - from * from - to * to) / (2 * acceleration);
                seconds += (2 * peak - from - to) / acceleration + (distance - ramps) / peak;
            }
            return seconds;
        }

        double after(double from, double distance) {
            return Math.sqrt(from * from + 2 * acceleration * distance);
        }

        double seconds(RouteScene scene) {
            List<double[]> legs = new ArrayList<>();
            Route route = scene.route;
            for (int i = 1; i < route.size(); i++) {
                double cost =
                        NaiveGeometry.sampledCost(scene.grid, route.x(i - 1), route.y(i - 1), route.dx(i), route.dy(i));
                legs.add(new double[] {route.dx(i), route.dy(i), cost});
            }
            return seconds(legs);
        }
    }

    /** Tries every walk, revisits included, that could still beat a time. */
    private static double bruteForce(
            RouteScene scene, Driver driver, double[][] toGoal, int x, int y, List<double[]> legs, double toBeat) {
        double seconds = driver.seconds(legs);
        if (seconds + toGoal[x][y] / driver.top >= toBeat) {
            return toBeat;
        }
        if (toGoal[x][y] == 0) {
            return seconds;
        }
        double best = toBeat;
        for (int[] step : scene.steps(x, y)) {
            legs.add(new double[] {step[0], step[1], scene.rules.step(x, y, step[0], step[1])});
            int nextX = scene.grid.wrapX(x + step[0]);
            best = bruteForce(scene, driver, toGoal, nextX, scene.grid.wrapY(y + step[1]), legs, best);
            legs.remove(legs.size() - 1);
        }
        return best;
    }

    @Test
    void noWalkIsFaster() {
        int beatTheCheapest = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            Grid grid = NaiveField.randomGrid(random, 5 + random.nextInt(5), 4 + random.nextInt(4), 0.2);
            grid.setWrap(seed % 7 == 0, false);
            for (int i = 0; seed % 3 == 0 && i < 10; i++) {
                grid.setCost(random.nextInt(grid.width()), random.nextInt(grid.height()), 0.7 + random.nextInt(3));
            }
            Movement movement = seed % 5 == 0
                    ? Movement.FOUR_WAY
                    : Movement.EIGHT_WAY.withCorners(List.of(Corners.values()).get(random.nextInt(3)));
            RouteScene scene = new RouteScene(random, grid, movement, new double[] {1}, seed % 11 == 0);
            scene.nextQuery();
            if (!scene.find().isFound()) {
                continue;
            }
            Driver driver = Driver.random(random);
            double cheapest = driver.seconds(scene);
            scene.finder.setMomentum(driver.momentum());
            Route route = scene.find();
            double[][] toGoal = scene.rules.distances(List.<int[]>of(scene.goal));
            double bound = route.isFound() ? route.seconds() + 1e-4 : 4;
            double best = bruteForce(scene, driver, toGoal, scene.start[0], scene.start[1], new ArrayList<>(), bound);
            if (route.isFound()) {
                scene.assertWalkable();
                assertThat(scene.end()).isEqualTo(scene.goal);
                assertThat(route.seconds())
                        .as("seed %d, %s", seed, scene)
                        .isCloseTo(driver.seconds(scene), within(1e-7))
                        .isCloseTo(best, within(1e-7));
                beatTheCheapest += route.seconds() < cheapest - 1e-6 ? 1 : 0;
            } else {
                assertThat(route.reason()).isEqualTo(Reason.TOO_FAST);
                assertThat(best).isEqualTo(bound);
            }
        }
        assertThat(beatTheCheapest).isGreaterThan(100);
    }

    @Test
    void smoothingNeverClipsOrSlowsTheFastestRoute() {
        RouteScene.forEveryCombination(1, 16, scene -> {
            for (int query = 0; query < 3; query++) {
                Driver driver = Driver.random(scene.random);
                scene.nextQuery();
                scene.finder.setMomentum(driver.momentum()).setNearest(true).setSmooth(false);
                if (scene.find().size() > 0) {
                    double stepped = scene.route.seconds();
                    scene.finder.setSmooth(true);
                    assertThat(scene.find().seconds())
                            .isLessThanOrEqualTo(stepped * (1 + 1e-9))
                            .isCloseTo(driver.seconds(scene), within(1e-6));
                    SmoothRouteTest.assertLegsAreClear(scene);
                }
            }
        });
    }

    @Test
    void aStraightRunFromRestFollowsTheTextbook() {
        PathFinder finder = new PathFinder(new Grid(40, 3));
        Route route = finder.setMomentum(Momentum.of(2, 100)).find(0, 1, 25, 1);
        assertClose(route.seconds(), Math.sqrt(2 * 25 / 2.0));
        assertClose(route.speed(25), 10);
        assertClose(finder.setMomentum(Momentum.of(2, 4)).find(0, 1, 24, 1).seconds(), 2 + 20 / 4.0);
        assertThat(finder.find(3, 1, 3, 1).seconds()).isZero();
        assertThat(finder.setMomentum(null).find(0, 1, 25, 1, route).seconds()).isNaN();
    }

    @Test
    void anAgentGoingTheWrongWayOvershootsOrIsTooFast() {
        PathFinder finder =
                new PathFinder(new Grid(8, 1)).setMomentum(Momentum.of(1, 2).withVelocity(2, 0));
        assertThat(finder.find(3, 0, 2, 0)).hasToString("found, cost 5.00: 3,0 4,0 5,0 4,0 3,0 2,0");
        assertThat(finder.find(6, 0, 2, 0)).hasToString("none (too fast)");
    }

    @Test
    void aSearchThatGrowsTooLargeSaysSoAndStillBeatsTheCheapestRoute() {
        Random random = new Random(8);
        RouteScene scene = new RouteScene(
                random, NaiveField.randomGrid(random, 150, 90, 0.05), Movement.EIGHT_WAY, new double[] {1}, false);
        scene.nextQuery();
        scene.start = new int[] {1, 1};
        scene.goal = new int[] {148, 60};
        Driver driver = new Driver(0.3, 5, null, Direction.EAST, 0);
        assertThat(scene.find().isFound()).isTrue();
        double cheapest = driver.seconds(scene);
        scene.finder.setMomentum(driver.momentum());
        double exact = scene.find().seconds();
        scene.finder.query.mostLabels = 40_000;
        assertThat(scene.find().reason()).isEqualTo(Reason.SEARCH_LIMIT);
        scene.assertWalkable();
        assertThat(scene.end()).isEqualTo(scene.goal);
        assertThat(driver.seconds(scene)).isBetween(exact - 1e-6, 1.1 * exact).isLessThan(cheapest);
    }

    @Test
    void impossibleAbilitiesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Momentum.of(0, 1)).withMessageContaining("acceleration");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Momentum.of(1, Double.NaN))
                .withMessageContaining("top speed");
        assertThatIllegalArgumentException().isThrownBy(() -> Momentum.of(1, 1).withVelocity(INFINITY, 0));
        PathFinder finder =
                new PathFinder(new Grid(4, 4)).setMomentum(Momentum.of(1, 1).withTurnSpeed(a -> Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> finder.find(0, 0, 3, 1));
    }
}
