package dev.wits.motion.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.Navigator.Outcome;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Shape;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a fight asks of a crowd: units that stand, go back to their places, meet enemies and are built over. */
class BattleTest {
    /** Has a lane one cell wide, at y from 5 to 6 and x from 10 to 30. */
    private static Ground lane() {
        return new Ground(40, 11, (x, y) -> x >= 10 && x < 30 && y != 5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneThatStandsKeepsItsGroundAndItsOrder(boolean inFormation) {
        Ground ground = lane();
        Unit rifle = ground.add(12, 5.5, 4);
        Order order = ground.crowd.move(rifle, 36, 5.5).formation(inFormation ? Formation.LINE : null);
        ground.referee.play(2);
        rifle.steering().add(1, 0, 1).stand().add(0, 1, 1).keepOffWalls(ground.space, 0.3);
        ground.referee.play(0.5);
        double x = rifle.body().x();
        Unit pusher = ground.add(12, 5.5, 4).setPriority(9);
        Order pushing = ground.crowd.move(pusher, 38, 2);
        ground.referee.play(30);
        assertThat(rifle.body().distanceTo(x, 5.5)).isLessThan(0.05);
        assertThat(rifle.state()).isEqualTo(Unit.State.STANDING);
        assertThat(pushing.outcome(pusher)).isEqualTo(Outcome.STUCK);
        assertThat(order.outcome(rifle)).isNull();

        rifle.steering().clear();
        assertThat(ground.settle()).isEmpty();
        assertThat(rifle.body().distanceTo(36, 5.5)).isLessThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneThatIsDrawnAwayGoesBackToItsPlace(boolean inFormation) {
        Ground ground = Ground.gated();
        List<Unit> units = ground.block(3, 13, 4, 2);
        Order order = ground.crowd.move(units, 20, 15).formation(inFormation ? Formation.LINE : null);
        ground.settle();
        Unit chaser = units.get(1);
        double x = chaser.body().x();
        double y = chaser.body().y();
        for (int tick = 0; tick < 400; tick++) {
            chaser.steering().clear().seek(30, chaser.body().x() < 29 ? 15 : 3, 1);
            ground.referee.step();
        }
        assertThat(chaser.body().distanceTo(30, 3)).isLessThan(1);

        chaser.steering().clear();
        ground.referee.play(1);
        assertThat(chaser.state()).isEqualTo(Unit.State.RETURNING);
        assertThat(order.isDone()).isTrue();
        assertThat(ground.settle()).isEmpty();
        assertThat(chaser.body().distanceTo(x, y)).isLessThan(0.1);
    }

    @Test
    void oneWithNoOrderStaysWhereItsWishesLeaveIt() {
        Ground ground = Ground.open();
        Unit unit = ground.add(5, 5, 4);
        unit.steering().add(1, 0, 1);
        ground.referee.play(2);
        unit.steering().clear();
        ground.settle();
        assertThat(unit.body().x()).isGreaterThan(12);
    }

    @Test
    void aUnitMakesWayForFriendsAndNeutralsButNotForEnemies() {
        for (String team : new String[] {"red", null, "blue"}) {
            Ground ground = lane();
            Unit sentry = ground.add(20, 5.5, 4).setTeam("red");
            Unit walker = ground.add(15, 5.5, 4).setTeam(team);
            Order order = ground.crowd.move(walker, 37, 5.5).stuckAfter(15);
            ground.referee.play(14);
            if ("blue".equals(team)) {
                assertThat(order.outcome(walker)).isNull();
                ground.referee.play(5);
                assertThat(order.outcome(walker)).isEqualTo(Outcome.STUCK);
                assertThat(sentry.body().distanceTo(20, 5.5)).isLessThan(0.05);
            } else {
                assertThat(order.hasArrived(walker)).isTrue();
            }
        }
    }

    @Test
    void enemiesInTheOpenGoRoundEachOther() {
        Ground ground = Ground.open();
        List<Unit> row = ground.block(30, 13, 5, 1);
        row.forEach(unit -> unit.setTeam("green"));
        List<Unit> red = ground.block(10, 14, 9, 3);
        List<Unit> blue = ground.block(44, 14, 9, 3);
        red.forEach(unit -> unit.setTeam("red"));
        blue.forEach(unit -> unit.setTeam("blue"));
        Order east = ground.crowd.move(red, 56, 15);
        Order west = ground.crowd.move(blue, 5, 15);
        assertThat(ground.settle()).isEmpty();
        assertThat(red).allMatch(east::hasArrived);
        assertThat(blue).allMatch(west::hasArrived);
        assertThat(row).allMatch(unit -> unit.body().distanceTo(30, 13 + row.indexOf(unit)) < 0.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 11})
    void thoseUnderANewBuildingArePutOutAtItsNearestSideAndGoOn(int side) {
        Ground ground = Ground.open();
        double half = side / 2.0;
        Unit idler = ground.add(20.95, 15.5, 4);
        Unit tank = ground.crowd.add(new SimpleBody(20.5, 15.1, 0.7, 4));
        Order order = ground.crowd.move(tank, 50, 15);
        SimpleBody building = new SimpleBody(20.5, 15.5, 0.1, 0);
        ground.crowd.add(building);
        ground.space.block(Shape.rectangle(20.5 - half, 15.5 - half, side, side));
        ground.crowd.update(1 / 60.0);
        for (Unit unit : List.of(idler, tank)) {
            double out = Math.max(
                            Math.abs(unit.body().x() - 20.5),
                            Math.abs(unit.body().y() - 15.5))
                    - half;
            assertThat(out).isBetween(unit.body().radius() - 0.05, 1.6);
        }
        assertThat(idler.body().x()).isGreaterThan(20.5 + half);
        ground.settle();
        assertThat(order.hasArrived(tank)).isTrue();
        assertThat(building.distanceTo(20.5, 15.5)).isLessThan(0.5);
    }

    @Test
    void oneThatIsWedgedBetweenTwoWallsIsPutOutToo() {
        Ground ground = lane();
        Unit tank = ground.crowd.add(new SimpleBody(25.5, 5.5, 0.7, 4));
        ground.crowd.update(1 / 60.0);
        assertThat(tank.body().x()).isBetween(30.6, 32.0);
    }

    @Test
    void whatIsSetCanBeRead() {
        Ground ground = Ground.open();
        Unit unit = ground.add(3, 3, 4)
                .setPriority(2)
                .setMakesWay(false)
                .setSolid(false)
                .setTeam("red");
        unit.setMass(7).setResponseTime(0.2).setKinds(Set.of("door"));
        assertThat(List.of(unit.priority(), unit.makesWay(), unit.isSolid(), unit.team()))
                .isEqualTo(List.of(2, false, false, "red"));
        assertThat(List.of(unit.mass(), unit.responseTime(), unit.kinds()))
                .isEqualTo(List.of(7.0, 0.2, Set.of("door")));
        assertThat(ground.crowd.unitOf(unit.body())).isSameAs(unit);
        ground.crowd.remove(unit);
        assertThat(ground.crowd.unitOf(unit.body())).isNull();
    }
}
