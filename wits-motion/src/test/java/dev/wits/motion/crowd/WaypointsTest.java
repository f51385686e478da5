package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Point;
import dev.wits.motion.Scenes;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaypointsTest {
    private static Formation formation(boolean wanted) {
        return wanted ? Formation.BOX : null;
    }

    private static double speed(Unit unit) {
        return Math.hypot(unit.body().velocityX(), unit.body().velocityY());
    }

    /** Plays for a time, and returns the legs in the order that they began. */
    private static List<Integer> legs(Ground ground, Order order, double seconds) {
        List<Integer> legs = new ArrayList<>(List.of(order.leg()));
        for (int tick = 0; tick < 60 * seconds; tick++) {
            ground.referee.step();
            if (order.leg() != legs.get(legs.size() - 1)) {
                legs.add(order.leg());
            }
        }
        return legs;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGroupPassesEachPointWithoutHalting(boolean inFormation) {
        Ground ground = Ground.open();
        List<Unit> units = ground.block(3, 3, 9, 3);
        Order order = ground.crowd.move(units, 20, 5).then(35, 22).then(55, 15).formation(formation(inFormation));
        double[][] nearest = new double[9][];
        Arrays.setAll(nearest, i -> new double[] {99, 99});
        ground.referee.play(2);
        while (units.stream().allMatch(unit -> unit.body().x() < 48) && ground.referee.seconds < 40) {
            ground.referee.step();
            assertThat(units.stream()
                            .mapToDouble(WaypointsTest::speed)
                            .average()
                            .orElseThrow())
                    .isGreaterThan(1.5);
            for (int i = 0; i < 9; i++) {
                nearest[i][0] = Math.min(nearest[i][0], units.get(i).body().distanceTo(20, 5));
                nearest[i][1] = Math.min(nearest[i][1], units.get(i).body().distanceTo(35, 22));
            }
        }
        assertThat(List.of(nearest)).allMatch(pair -> pair[0] < 2.5 && pair[1] < 2.5);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.leg()).isEqualTo(2);
        assertThat(units).allMatch(unit -> order.hasArrived(unit) && unit.body().distanceTo(55, 15) < 3);
    }

    @Test
    void oneUnitKeepsItsSpeedThroughAPointOnItsWay() {
        Ground ground = Ground.open();
        Unit unit = ground.add(3.5, 5.5, 4);
        ground.crowd.move(unit, Point.of(12.5, 5.5)).then(40.5, 5.5);
        ground.referee.play(1);
        for (int tick = 0; tick < 240; tick++) {
            ground.referee.step();
            assertThat(speed(unit)).isGreaterThan(3.8);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPatrolGoesRoundThroughAGateWithoutThoseWhoAreBusyAndTheyRejoinIt(boolean inFormation) {
        Ground ground = Ground.gated();
        List<Unit> units = ground.block(3, 3, 9, 3);
        Order order = ground.crowd
                .move(units, 18, 15)
                .then(36, 15)
                .then(36, 25)
                .loop()
                .formation(formation(inFormation));
        ground.referee.play(0.5);
        units.get(0).steering().stand();
        units.get(6).steering().add(-1, 0, 1);
        assertThat(legs(ground, order, 50)).startsWith(0, 1, 2, 0, 1, 2);
        assertThat(units.get(0).body().x()).isLessThan(6);

        units.forEach(unit -> unit.steering().clear());
        for (int tick = 0; tick < 60 * 40 && units.get(0).body().x() < 30; tick++) {
            ground.referee.step();
        }
        assertThat(units.get(0).body().x()).isGreaterThan(30);
        assertThat(units).allMatch(unit -> order.outcome(unit) == null);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPointThatIsAddedLateSetsOffThoseWhoHaveArrivedOrAreArriving(boolean inFormation) {
        for (double late : new double[] {3.6, 4.4, 12}) {
            Ground ground = Ground.open();
            List<Unit> units = ground.block(3, 3, 9, 3);
            Order order = ground.crowd.move(units, 20, 5).formation(formation(inFormation));
            ground.referee.play(late);
            assertThat(order.then(20, 22).isDone()).isFalse();
            assertThat(ground.settle()).isEmpty();
            assertThat(units)
                    .allMatch(unit -> order.hasArrived(unit) && unit.body().distanceTo(20, 22) < 3);
            assertThat(legs(ground, order.loop(), 16)).containsSubsequence(0, 1, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPointInAWallOrUnderOthersIsPassedAsNearAsMayBe(boolean inFormation) {
        Ground ground = Ground.gated();
        ground.block(11, 21, 9, 3).forEach(unit -> unit.steering().stand());
        List<Unit> units = ground.block(3, 3, 2, 2);
        Order order = ground.crowd.move(units, 26.4, 4).then(12, 22).then(4, 10).formation(formation(inFormation));
        assertThat(legs(ground, order, 35)).containsExactly(0, 1, 2);
        assertThat(units).extracting(order::outcome).containsOnly(Outcome.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLinkOnTheWayIsCrossedByAll(boolean inFormation) {
        Ground ground = Ground.gated();
        ground.space.block(Shape.rectangle(26, 14, 2, 2)).link(25.5, 15.5, 28.5, 15.5, 3, "jump");
        ground.crowd.onLink("jump", (unit, link, exit, seconds) -> {
            if (seconds > 0.8) {
                ((SimpleBody) unit.body()).setPosition(exit.x(), exit.y());
            }
            return seconds > 0.8;
        });
        List<Unit> units = ground.block(18, 12, 9, 3);
        Order order = ground.crowd.move(units, 31, 15).then(34, 20).then(50, 15).formation(formation(inFormation));
        ground.settle();
        assertThat(units).allMatch(unit -> order.hasArrived(unit) && unit.body().distanceTo(50, 15) < 3);
    }

    @Test
    void aFormationGoesOnThroughAGapThatIsTooNarrowForOneWhoStands() {
        Ground ground = Ground.gated();
        List<Unit> units = ground.block(3, 13, 4, 2);
        Unit wide = ground.crowd.add(new SimpleBody(8, 5, 1.2, 4));
        wide.steering().stand();
        Order order =
                ground.crowd.move(ground.crowd.units(), 20, 15).then(40, 15).formation(Formation.BOX);
        ground.referee.play(20);
        assertThat(units).allMatch(order::hasArrived);
    }

    @Test
    void aPatrolOfTwoTeamsWithSomeStandingAllocatesNothingOnItsWay() {
        Ground ground = new Ground(300, 12, (x, y) -> false);
        ground.crowd.move(ground.block(3, 2, 20, 5), 12, 6).then(290, 6).loop();
        ground.crowd.move(ground.block(12, 3, 9, 3), 20, 6).then(290, 6).formation(Formation.WEDGE);
        ground.crowd.units().forEach(unit -> unit.setTeam("red"));
        ground.crowd.units().get(22).steering().stand();
        ground.block(30, 4, 4, 1).forEach(unit -> unit.setTeam("blue"));
        ground.referee.play(8);
        assertThat(Scenes.bytesAllocatedBy(() -> {
                    for (int tick = 0; tick < 10; tick++) {
                        ground.crowd.update(1 / 60.0);
                    }
                }))
                .isZero();
    }
}
