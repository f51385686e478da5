package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.Scenes;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Door;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    @Test
    void thirtyComeToRestOnOneSpotAndASlowPasserByStartsNoLastingShoves() {
        Ground ground = Ground.open();
        Unit slow = ground.add(15, 15, 1);
        List<Unit> thirty = ground.block(3, 3, 30, 6);
        Order order = ground.crowd.move(thirty, 30, 15);
        assertThat(ground.settle()).isEmpty();
        assertThat(thirty).allMatch(order::hasArrived);

        Order past = ground.crowd.move(slow, 45, 15);
        while (slow.body().x() < 36 && ground.referee.seconds < 100) {
            ground.referee.step();
        }
        ground.referee.play(4);
        assertThat(thirty)
                .allMatch(unit ->
                        unit.state() == Unit.State.RESTING && unit.body().distanceTo(30, 15) < 4);
        assertThat(ground.settle()).isEmpty();
        assertThat(past.hasArrived(slow)).isTrue();
    }

    @Test
    void anIdleRowAcrossACorridorMakesWayAndComesBack() {
        Ground ground = new Ground(30, 3, (x, y) -> false);
        List<Unit> row = ground.block(15, 0.5, 3, 1);
        Unit mover = ground.add(2, 1.5, 3);
        Order order = ground.crowd.move(mover, 28, 1.5);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.hasArrived(mover)).isTrue();
        for (int i = 0; i < 3; i++) {
            assertThat(row.get(i).body().distanceTo(15, 0.5 + i)).isLessThan(0.1);
        }
    }

    @Test
    void anIdlerBesideAWallIsNotDrivenAlongIt() {
        Ground ground = Ground.open();
        Unit idler = ground.add(10, 0.4, 4);
        Order order = ground.crowd.move(ground.add(2, 0.5, 4), 30, 0.5);
        while (!order.isDone()) {
            ground.referee.step();
            assertThat(idler.body().distanceTo(10, 0.4)).isLessThan(2.5);
        }
        assertThat(order.hasArrived(order.leader())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1.2, 4, 5.5, 6})
    void aMoverGoesRoundARowThatHoldsItsGroundBesideAWall(double y) {
        Ground ground = Ground.open();
        List<Unit> row = ground.block(15, 0.5, 9, 1);
        row.forEach(unit -> unit.setMakesWay(false));
        Unit mover = ground.add(5, y, 4);
        Order order = ground.crowd.move(mover, 25, y);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.outcome(mover)).isEqualTo(Outcome.ARRIVED);
        assertThat(row).allMatch(unit -> Math.abs(unit.body().x() - 15) < 0.01);
    }

    @Test
    void aMoverThatARowShutsOutSaysSoAndStops() {
        Ground ground = new Ground(30, 5, (x, y) -> false);
        ground.block(15, 0.5, 5, 1).forEach(unit -> unit.setMakesWay(false));
        Unit mover = ground.add(2, 2.2, 3);
        Order order = ground.crowd.move(mover, 28, 2.2);
        ground.referee.play(20);
        assertThat(order.outcome(mover)).isEqualTo(Outcome.STUCK);
        assertThat(mover.toString()).endsWith(": resting, sent to 28.00,2.20: stuck");
        assertThat(ground.settle()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 10, 15})
    void twoInALaneWithNoWayOutPassAtASideLane(int side) {
        Ground ground = new Ground(21, 3, (x, y) -> y > 0 && x != side);
        Order east = ground.crowd.move(ground.add(0.5, 0.5, 3), 20.5, 0.5);
        Order west = ground.crowd.move(ground.add(20.5, 0.5, 3), 0.5, 0.5);
        assertThat(ground.settle()).isEmpty();
        assertThat(List.of(east, west)).allMatch(order -> order.hasArrived(order.leader()));
    }

    @Test
    void aPackedRoomOfIdlersComesToRestSoonAfterItIsCrossed() {
        Ground ground = new Ground(30, 8, (x, y) -> false);
        ground.block(10.5, 0.5, 80, 10);
        Order order = ground.crowd.move(ground.block(2, 3, 4, 2), 27, 4);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.units()).allMatch(order::hasArrived);
        assertThat(ground.referee.lastMove).isLessThan(35);
    }

    @Test
    void aRouteForDrawingLeadsToTheGoalThroughNoWall() {
        Ground ground = Ground.gated();
        Order order = ground.crowd.move(ground.block(18, 8, 20, 4), 50, 25);
        ground.referee.play(2.5);
        for (Unit unit : order.units()) {
            double[] route = unit.route();
            assertThat(route).startsWith(unit.body().x(), unit.body().y()).endsWith(50, 25);
            for (int at = 0; at + 2 < route.length; at += 2) {
                assertThat(ground.space.canSweep(route[at], route[at + 1], route[at + 2], route[at + 3], 0))
                        .isTrue();
            }
        }
    }

    @Test
    void aGroupThatRoundsACornerPressesNobodyIntoTheWall() {
        Ground ground = new Ground(30, 30, (x, y) -> x < 20 && y >= 12 && y < 18);
        ground.add(20.4, 12, 1).setMass(0.01);
        Order order = ground.crowd.move(ground.block(3, 2, 60, 8), 8, 24);
        assertThat(ground.settle()).isEmpty();
        assertThat(order.units()).allMatch(order::hasArrived);
        assertThat(ground.referee.worstInWall).isLessThan(1e-6);
    }

    @Test
    void theLighterOfTwoSwervesMore() {
        Ground ground = Ground.open();
        Unit light = ground.add(10, 15, 3).setMass(1);
        Unit heavy = ground.add(30, 15, 3).setMass(20);
        ground.crowd.move(light, 30, 15);
        ground.crowd.move(heavy, 10, 15);
        while (light.body().x() < heavy.body().x()) {
            ground.referee.step();
        }
        assertThat(Math.abs(light.body().y() - 15))
                .isGreaterThan(1.5 * Math.abs(heavy.body().y() - 15));
    }

    @Test
    void theHigherPriorityHasASingleLaneFirst() {
        for (int favoured = 0; favoured < 2; favoured++) {
            Ground ground = new Ground(30, 9, (x, y) -> x >= 8 && x < 22 && y != 4);
            List<Order> orders = List.of(
                    ground.crowd.move(ground.add(4, 4.5, 3), 27, 2), ground.crowd.move(ground.add(26, 4.5, 3), 3, 2));
            orders.get(favoured).leader().setPriority(1);
            ground.referee.play(10);
            assertThat(orders.get(favoured).isDone()).isTrue();
            assertThat(orders.get(1 - favoured).isDone()).isFalse();
            assertThat(ground.settle()).isEmpty();
            assertThat(orders).allMatch(order -> order.hasArrived(order.leader()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void tripsOfBrainsQueueThroughAGateFromBothSidesWithoutFailing(int gate) {
        Ground ground = new Ground(40, 20, (x, y) -> x >= 18 && x < 22 && (y < 9 || y >= 9 + gate));
        List<Unit> units = new ArrayList<>(ground.block(5, 3, 15, 1));
        units.addAll(ground.block(35, 3, 15, 1));
        List<Mind<Navigator>> minds = new ArrayList<>();
        for (Unit unit : units) {
            double x = 40 - unit.body().x();
            double y = unit.body().y();
            Brain<Navigator> brain =
                    Brain.of("b", Navigator.class, Navigator.<Navigator>goTo("cross", it -> it, it -> x, it -> y));
            minds.add(brain.spawn(new Navigator(unit.steering(), ground.crowd.routes()), 1));
        }
        while (!minds.isEmpty() && ground.referee.seconds < 90) {
            units.forEach(unit -> unit.steering().clear());
            minds.removeIf(mind -> {
                Status status = mind.tick(1 / 60.0);
                assertThat(status).as("at %s s", ground.referee.seconds).isNotEqualTo(Status.FAILURE);
                return status == Status.SUCCESS;
            });
            ground.referee.step();
        }
        assertThat(minds).isEmpty();
        assertThat(ground.referee.worstOverlap).isLessThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOrderOpensDoorsAndCrossesLinks(boolean inFormation) {
        Ground ground = new Ground(64, 30, (x, y) -> (x == 20 && (y < 14 || y > 15)) || (x >= 40 && x < 43));
        Door door = ground.space.door(Shape.rectangle(20, 14, 1, 2));
        ground.space.link(38.5, 5.5, 44.5, 5.5, 3, "jump");
        Order blocked = ground.crowd.move(ground.block(3, 10, 12, 3), 55, 15);
        ground.settle();
        assertThat(blocked.units()).allMatch(unit -> blocked.outcome(unit) == Outcome.NEAREST);

        ground.crowd.onDoor(Door.DEFAULT_KIND, (unit, shut, seconds) -> {
            if (seconds > 1) {
                shut.open();
            }
        });
        ground.crowd.onLink("jump", (unit, link, exit, seconds) -> {
            ((SimpleBody) unit.body()).setPosition(exit.x(), exit.y());
            return seconds > 0.2;
        });
        Order order = ground.crowd.move(blocked.units(), 55, 15).formation(inFormation ? Formation.BOX : null);
        ground.settle();
        assertThat(door.state()).isEqualTo(Door.State.OPEN);
        assertThat(order.units())
                .hasSize(12)
                .allMatch(unit -> order.hasArrived(unit) && unit.body().distanceTo(55, 15) < 4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOrderGoesOnAfterABriefBlockageAndRoundALastingOne(boolean inFormation) {
        Formation formation = inFormation ? Formation.BOX : null;
        Ground ground = Ground.gated();
        Door gate = ground.space.door(Shape.rectangle(26, 14, 2, 2)).open();
        Order order = ground.crowd.move(ground.block(18, 12, 12, 3), 55, 15).formation(formation);
        ground.referee.play(0.5);
        gate.lock();
        ground.referee.play(2.5);
        gate.open();
        ground.settle();
        assertThat(order.units()).allMatch(order::hasArrived);

        Order back = ground.crowd.move(order.units(), 10, 15).formation(formation);
        ground.referee.play(2);
        gate.lock();
        ground.space.open(Shape.rectangle(26, 0, 2, 2));
        ground.settle();
        assertThat(back.units()).hasSize(12).allMatch(back::hasArrived);
    }

    @Test
    void unitsOnOneSpotPartAndOneInAWallGetsOut() {
        Ground ground = Ground.gated();
        for (int i = 0; i < 20; i++) {
            ground.add(10, 10, 4);
        }
        ground.add(26.4, 5, 4);
        Order order = ground.crowd.move(ground.crowd.units(), 15, 20);
        ground.referee.play(3);
        ground.referee.worstOverlap = 0;
        ground.referee.worstInWall = 0;
        ground.referee.worstSpeed = 0;
        assertThat(ground.settle()).isEmpty();
        assertThat(order.units()).allMatch(order::hasArrived);
    }

    @Test
    void aGoalOffTheMapOrInAWallIsNeared() {
        Ground ground = Ground.gated();
        List<Unit> units = ground.block(3, 10, 8, 3);
        for (double[] goal : new double[][] {{-500, 10, 0, 10}, {26.4, 5, 26, 5}}) {
            Order order = ground.crowd.move(units, goal[0], goal[1]);
            assertThat(ground.settle()).isEmpty();
            assertThat(units)
                    .allMatch(unit -> order.outcome(unit) == Outcome.NEAREST
                            && unit.body().distanceTo(goal[2], goal[3]) < 3.5);
        }
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        Ground ground = new Ground(600, 12, (x, y) -> false);
        ground.crowd.move(ground.block(3, 2, 40, 5), 590, 6);
        ground.crowd.move(ground.block(12, 3, 9, 3), 590, 6).formation(Formation.WEDGE);
        for (int x = 30; x < 200; x += 6) {
            ground.crowd.move(ground.block(x, 4, 4, 1), 2, 6);
        }
        ground.referee.play(8);
        assertThat(Scenes.bytesAllocatedBy(() -> {
                    for (int tick = 0; tick < 10; tick++) {
                        ground.crowd.update(1 / 60.0);
                    }
                }))
                .isZero();
        assertThat(ground.crowd.units()).anyMatch(unit -> unit.state() == Unit.State.WAITING);
    }

    @Test
    void mistakesAreNamed() {
        Ground ground = Ground.open();
        Unit unit = ground.add(3, 3, 4);
        assertThatThrownBy(() -> ground.crowd.move(unit, Double.NaN, 3)).hasMessageContaining("sent to NaN");
        assertThatThrownBy(() -> ground.crowd.update(Double.NaN)).hasMessageContaining("time step");
        assertThatThrownBy(() -> ground.crowd.add(unit.body())).hasMessageContaining("in this crowd already");
        ground.crowd.remove(unit);
        assertThatThrownBy(() -> ground.crowd.move(unit, 5, 5)).hasMessageContaining("has been removed");
    }
}
