package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class FormationTest {
    private static double x(Unit unit) {
        return unit.body().x();
    }

    private static double y(Unit unit) {
        return unit.body().y();
    }

    private static double extent(List<Unit> units, ToDoubleFunction<Unit> axis) {
        var range = units.stream().mapToDouble(axis).summaryStatistics();
        return range.getMax() - range.getMin();
    }

    /** Checks that each place of a layout that faces along x, with a spacing of 1.2, has a unit on it. */
    private static void assertStandsIn(Order order, Formation formation) {
        int count = order.units().size();
        List<Point> places = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            places.add(formation.place(i, count));
        }
        double meanX = places.stream().mapToDouble(Point::x).average().orElseThrow();
        double meanY = places.stream().mapToDouble(Point::y).average().orElseThrow();
        for (Point place : places) {
            double x = order.x() + 1.2 * (place.x() - meanX);
            double y = order.y() + 1.2 * (place.y() - meanY);
            assertThat(order.units())
                    .as("%s at %s,%s", formation, x, y)
                    .anyMatch(unit -> unit.body().distanceTo(x, y) < 0.3);
        }
    }

    @Test
    void everyFormationOfAnySizeFilesThroughAGateAndHaltsInShape() {
        List<Formation> formations = new ArrayList<>(Formation.builtIn());
        formations.add(Formation.of("echelon", (index, count) -> Point.of(-index, index / 2.0)));
        Random random = new Random(1);
        for (Formation formation : formations) {
            for (int count : new int[] {1, 2, 5, 9, 16, 21}) {
                Ground ground = Ground.gated();
                List<Unit> units = ground.block(random.nextDouble(2, 15), random.nextDouble(2, 22), count, 4);
                Order order =
                        ground.crowd.move(units, 46, 15).formation(formation).facing(1, 0);
                assertThat(ground.settle()).as("%s", order).isEmpty();
                assertThat(units).allMatch(order::hasArrived);
                assertStandsIn(order, formation);
            }
        }
    }

    @Test
    void anotherLeadsWhenTheLeaderIsRemoved() {
        Ground ground = Ground.open();
        Order order = ground.crowd.move(ground.block(3, 13, 9, 3), 55, 15).formation(Formation.WEDGE);
        ground.referee.play(5);
        Unit fallen = order.leader();
        assertThat(fallen)
                .isSameAs(order.units().stream()
                        .max(Comparator.comparingDouble(FormationTest::x))
                        .orElseThrow());
        ground.crowd.remove(fallen);
        ground.referee.play(3);
        assertThat(order.leader()).isNotSameAs(fallen);
        assertThat(order.units()).hasSize(8).allMatch(unit -> unit.body().velocityX() > 3);
        order.facing(1, 0);
        assertThat(ground.settle()).isEmpty();
        assertStandsIn(order, Formation.WEDGE);
    }

    @Test
    void aLineThatIsOrderedStraightBackTurnsAboutWithNobodyCrossing() {
        Ground ground = Ground.open();
        List<Unit> units = ground.block(20, 11, 9, 1);
        ground.crowd.move(units, 40, 15).formation(Formation.LINE);
        ground.settle();
        List<Double> before = units.stream().map(unit -> unit.body().y()).toList();
        Order back = ground.crowd.move(units, 10, 15).formation(Formation.LINE);
        while (!back.isDone()) {
            ground.referee.step();
            for (int i = 0; i < units.size(); i++) {
                assertThat(units.get(i).body().y()).isCloseTo(before.get(i), within(0.6));
            }
        }
        assertThat(units).allMatch(back::hasArrived);
    }

    @Test
    void aWedgeKeepsTheSlowestPaceFilesThroughAGateAndFormsAgain() {
        Ground ground = Ground.gated();
        List<Unit> units = new ArrayList<>(ground.block(3, 13, 10, 3));
        units.add(ground.add(6, 14, 1.5));
        Order order =
                ground.crowd.move(units, 56, 15).formation(Formation.WEDGE).facing(1, 0);
        ground.referee.play(8);
        assertThat(units).allSatisfy(unit -> assertThat(unit.body().velocityX()).isBetween(1.2, 1.5));
        assertThat(extent(units, FormationTest::y)).isCloseTo(9.6, within(0.3));
        while (units.stream().anyMatch(unit -> unit.body().x() < 40) && ground.referee.seconds < 45) {
            ground.referee.step();
            assertThat(extent(units, FormationTest::x)).isLessThan(10);
        }
        assertThat(order.isDone()).isFalse();
        assertThat(extent(units, FormationTest::y)).isCloseTo(9.6, within(0.3));
        assertThat(ground.settle()).isEmpty();
        assertStandsIn(order, Formation.WEDGE);
    }

    @Test
    void aColumnThatIsLongerThanTheRoomAtItsGoalDoesNotJitter() {
        Ground ground = Ground.gated();
        List<Unit> units = new ArrayList<>(ground.block(3, 13, 20, 4));
        units.add(ground.add(2, 14, 2));
        Order order = ground.crowd.move(units, 59, 15).formation(Formation.COLUMN);
        assertThat(ground.settle()).isEmpty();
        assertThat(units).allMatch(order::hasArrived);
        assertThat(ground.referee.reversals).isLessThan(units.size());
    }

    @Test
    void aUnitThatIsTooWideForTheGateDoesNotStrandTheRest() {
        Ground ground = Ground.gated();
        List<Unit> narrow = ground.block(10, 13, 4, 2);
        Unit wide = ground.crowd.add(new SimpleBody(5, 15, 1.2, 3));
        Order order = ground.crowd.move(ground.crowd.units(), 50, 15).formation(Formation.BOX);
        assertThat(ground.settle()).isEmpty();
        assertThat(narrow).allMatch(order::hasArrived);
        assertThat(order.outcome(wide)).isEqualTo(Outcome.NEAREST);
    }

    @Test
    void aLineThatIsWiderThanTheGroundMarchesCalmly() {
        Ground ground = new Ground(60, 12, (x, y) -> false);
        Order order = ground.crowd.move(ground.block(2, 4, 20, 4), 52, 6).formation(Formation.LINE);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.units()).allMatch(order::hasArrived);
        assertThat(ground.referee.reversals).isLessThan(20);
        assertThat(ground.referee.lastMove).isLessThan(40);
    }

    @Test
    void nobodyWaitsForAPlaceInsideAWall() {
        Ground ground = new Ground(40, 4, (x, y) -> false);
        Order order = ground.crowd.move(ground.block(2, 0.5, 12, 3), 30, 2).formation(Formation.LINE);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.units())
                .allMatch(unit -> order.hasArrived(unit) && unit.body().distanceTo(30, 2) < 4);
    }

    @Test
    void formationsGetThroughRandomScenes() {
        for (RandomScenes.Kind kind : List.of(RandomScenes.Kind.GAP, RandomScenes.Kind.LANE, RandomScenes.Kind.FIELD)) {
            for (int seed = 0; seed < 15; seed++) {
                Scene scene = RandomScenes.make(kind, seed, 14);
                Crowd crowd = scene.start();
                Formation formation = Formation.builtIn().get(seed % 5);
                List<Order> orders = List.copyOf(crowd.orders);
                orders.forEach(order -> order.formation(formation));
                Referee referee = new Referee(crowd, scene.rows(), scene.rate());
                referee.playUntilStill(240);
                assertThat(referee.faults()).as(scene.name()).isEmpty();
                assertThat(crowd.units())
                        .as(scene.name())
                        .allMatch(unit -> unit.order().hasArrived(unit));
            }
        }
    }
}
