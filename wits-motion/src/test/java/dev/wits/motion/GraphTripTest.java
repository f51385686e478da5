package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Door;
import dev.wits.nav.GraphFinder;
import dev.wits.nav.GraphRoute;
import dev.wits.nav.GraphSpace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GraphTripTest {
    private static final Point WEST = Point.of(0, 0);
    private static final Point EAST = Point.of(20, 0);
    private static final Point HILL = Point.of(10, 15);
    private static final Point ISLAND = Point.of(30, 0);

    private final Map<Point, List<Point>> streets = new HashMap<>();
    private final GraphFinder.Edges<Point> edges =
            (from, edge) -> streets.getOrDefault(from, List.of()).forEach(to -> edge.accept(to, distance(from, to)));

    private static double distance(Point from, Point to) {
        return Math.hypot(from.x() - to.x(), from.y() - to.y());
    }

    private GraphSpace<Point> town() {
        streets.put(WEST, List.of(EAST, HILL));
        streets.put(HILL, List.of(WEST, EAST));
        streets.put(EAST, List.of(HILL));
        return new GraphSpace<>(List.of(WEST, EAST, HILL, ISLAND), edges, Point::x, Point::y, 2);
    }

    private static double highestY(Traveller traveller) {
        double[] highest = {0};
        assertThat(traveller.run(30, () -> highest[0] = Math.max(highest[0], traveller.body.y())))
                .isEqualTo(Outcome.ARRIVED);
        return highest[0];
    }

    @Test
    void tripsOnRandomGraphsAreAsLongAsTheShortestWay() {
        int arrived = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            List<Point> nodes = new ArrayList<>();
            for (int i = 0; i < 36; i++) {
                nodes.add(Point.of(i % 6 * 12 + random.nextDouble(5), Math.floorDiv(i, 6) * 12 + random.nextDouble(5)));
            }
            streets.clear();
            for (int i = 0; i < 36; i++) {
                List<Point> next = new ArrayList<>();
                for (int j = 0; j < 36; j++) {
                    if (Math.abs(i % 6 - j % 6) + Math.abs(i / 6 - j / 6) == 1 && random.nextInt(10) < 7) {
                        next.add(nodes.get(j));
                    }
                }
                streets.put(nodes.get(i), next);
            }
            Point start = nodes.get(random.nextInt(36));
            Point goal = nodes.get(random.nextInt(36));
            GraphRoute<Point> best = new GraphFinder<>(edges).find(start, goal);
            GraphSpace<Point> space = new GraphSpace<>(nodes, edges, Point::x, Point::y, 2);
            Traveller traveller = new Traveller(space, start.x(), start.y()).to(goal.x(), goal.y());
            double[] walked = {0};
            Outcome outcome = traveller.run(
                    200,
                    () -> walked[0] +=
                            Math.hypot(traveller.body.velocityX(), traveller.body.velocityY()) * Traveller.TICK);
            assertThat(outcome).as("seed %d", seed).isEqualTo(best.isFound() ? Outcome.ARRIVED : Outcome.UNREACHABLE);
            if (best.isFound()) {
                assertThat(walked[0]).as("seed %d", seed).isCloseTo(best.cost(), within(1 + 0.06 * best.cost()));
                arrived++;
            }
        }
        assertThat(arrived).isBetween(200, 295);
    }

    @Test
    void aTripStartsAndEndsPartWayAlongStreetsAndObeysOneWayOnes() {
        GraphSpace<Point> town = town();
        assertThat(highestY(new Traveller(town, 5, -6).to(15, 0.5))).isLessThan(1);
        assertThat(highestY(new Traveller(town, 15, 0).to(5, 0))).isGreaterThan(14);
    }

    @Test
    void aGoalOffTheStreetsOrCutOffIsReportedOrNeared() {
        Traveller traveller = new Traveller(town(), 0, 0);
        assertThat(traveller.to(10, -8).run(1)).isEqualTo(Outcome.GOAL_BLOCKED);
        assertThat(traveller.to(30, 0).run(1)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(traveller.to(10, -8, Trip::orNearest).run(9)).isEqualTo(Outcome.NEAREST);
        assertThat(traveller.body.distanceTo(10, 0)).isLessThan(0.3);
        assertThat(traveller.to(30, 0, Trip::orNearest).run(9)).isEqualTo(Outcome.NEAREST);
        assertThat(traveller.body.distanceTo(20, 0)).isLessThan(0.3);
    }

    @Test
    void aTripCatchesAGoalThatMovesAlongTheStreets() {
        Traveller guard = new Traveller(town(), 0, 0).to(18, 3);
        Outcome outcome = guard.run(15, () -> {
            double share = Math.min(1, 0.2 + guard.ticks / 900.0);
            guard.mind.set(Traveller.GOAL, Point.of(20 - 10 * share, 15 * share));
        });
        assertThat(outcome).isEqualTo(Outcome.ARRIVED);
        assertThat(guard.ticks).isLessThan(700);
    }

    @Test
    void aStreetThatClosesIsLeftForAnother() {
        GraphSpace<Point> town = town();
        Traveller traveller = new Traveller(town, 0, 0).to(20, 0);
        traveller.run(0.3);
        streets.put(WEST, List.of(HILL));
        town.refresh();
        assertThat(highestY(traveller)).isGreaterThan(14);
    }

    @Test
    void doorsAndLinksRunTheirBehaviours() {
        GraphSpace<Point> town = town();
        Door door = town.door(WEST, EAST, Door.DEFAULT_KIND);
        town.link(EAST, ISLAND, 1, "ferry");
        assertThat(highestY(new Traveller(town, 0, 0).to(20, 0))).isGreaterThan(14);
        Traveller traveller = new Traveller(town, 0, 0)
                .to(30, 0, trip -> trip.onDoor(DoorsAndLinksTest.OPEN).onLink("ferry", DoorsAndLinksTest.JUMP));
        assertThat(highestY(traveller)).isLessThan(1);
        assertThat(door.state()).isEqualTo(Door.State.OPEN);
    }

    @Test
    void mistakesAreNamed() {
        GraphSpace<Point> town = town();
        assertThatThrownBy(() -> town.door(EAST, ISLAND, "door")).hasMessageContaining("that an edge joins");
        assertThatThrownBy(() -> new GraphSpace<>(List.of(WEST), edges, Point::x, Point::y, 2))
                .hasMessageContaining("20.00,0.00 is not in the graph");
        assertThatThrownBy(() -> new GraphSpace<>(List.of(ISLAND), edges, node -> Double.NaN, Point::y, 2))
                .hasMessageContaining("NaN");
    }
}
