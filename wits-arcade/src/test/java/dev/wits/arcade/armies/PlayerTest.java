package dev.wits.arcade.armies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Simulation;
import dev.wits.inspector.Scene.Pointer;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Door;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The game as a person plays it. */
class PlayerTest {
    private final Simulation run = Simulation.start(Armies.GAME.settings());
    private final Armies game = (Armies) run.world();
    private final Company pikes = company("Blue pikes");
    private final Company horse = company("Blue horse");
    private final Gate bridge = game.gates.get(0);

    @BeforeEach
    void dismissTheCaptains() {
        game.player.usesCaptains = false;
    }

    @Test
    void aClickSelectsATroopAndAPennantItsCompany() {
        click(pikes.troops.get(5));
        assertThat(game.player.selection()).containsExactly(pikes.troops.get(5));
        click(horse.captain());
        assertThat(game.player.selection()).isEqualTo(horse.troops);
        game.key("ShiftLeft", true);
        click(company("Red rams").captain());
        assertThat(game.player.selection()).hasSize(6 + 3);
        game.key("ShiftLeft", false);
        click(pikes.captain());
        assertThat(game.player.selection()).isEqualTo(pikes.troops);
    }

    @Test
    void aBoxSelectsFromBothArmiesAndGivesNoOrder() {
        click(pikes.captain());
        game.pointer(Pointer.DOWN, 70, 12);
        game.pointer(Pointer.DRAG, 30, 8);
        game.pointer(Pointer.UP, -3, 5);
        assertThat(game.player.selection()).hasSize(12).allMatch(troop -> troop.kind == Kind.HORSE);
        assertThat(game.troops).noneMatch(Troop::isUnderWay);
    }

    @Test
    void theSelectionForcesGatesAndHaltsInItsFormation() {
        click(pikes.captain());
        game.player.choose(Drill.COLUMN);
        click(Site.CASTLE.x, Site.CASTLE.y);
        assertThat(game.troops).filteredOn(Troop::isUnderWay).isEqualTo(pikes.troops);
        playUntilAllRest();
        assertThat(game.gates.get(1).timesForced).isOne();
        assertThat(pikes.troops).allMatch(troop -> troop.outcome() == Outcome.ARRIVED);
        assertThat(extent(pikes.troops, troop -> troop.body.x())).isGreaterThan(10);
        assertThat(extent(pikes.troops, troop -> troop.body.y())).isLessThan(3);

        game.player.choose(Drill.RING);
        playUntilAllRest();
        assertThat(pikes.troops)
                .allSatisfy(troop -> assertThat(troop.body.distanceTo(Site.CASTLE.x, Site.CASTLE.y))
                        .isBetween(1.7, 2.2));
    }

    @Test
    void onlyFootTroopsFitTheLanes() {
        game.player.select(troop -> troop.side == Side.BLUE);
        click(Site.ISLAND.x, Site.ISLAND.y);
        playUntilAllRest();
        assertThat(game.player.selection())
                .allMatch(troop -> Site.ISLAND.admits(troop.kind) == (troop.outcome() == Outcome.ARRIVED));
    }

    @Test
    void aBarredGateSendsTroopsAnotherWay() {
        click(bridge.door.x(), bridge.door.y());
        assertThat(bridge.isOpen()).isTrue();
        click(bridge.door.x(), bridge.door.y());
        click(horse.captain());
        click(Site.EAST_BANK.x, Site.EAST_BANK.y);
        playUntilAllRest();
        assertThat(bridge.door.state()).isEqualTo(Door.State.LOCKED);
        assertThat(game.gates).map(gate -> gate.timesForced).containsExactly(0, 1, 1);
        assertThat(horse.troops).allMatch(troop -> troop.standsAt(Site.EAST_BANK));
    }

    @Test
    void aGateIsNotBarredOnAnyone() {
        click(horse.captain());
        click(Site.EAST_BANK.x, Site.EAST_BANK.y);
        playUntil(() ->
                horse.troops.stream().anyMatch(troop -> bridge.distanceTo(troop.body.x(), troop.body.y()) == 0));
        click(bridge.door.x(), bridge.door.y());
        run.tick();
        assertThat(bridge.isOpen()).isTrue();
        playUntil(() -> bridge.door.state() == Door.State.LOCKED);
        assertThat(horse.troops)
                .allMatch(troop -> bridge.distanceTo(troop.body.x(), troop.body.y()) > troop.kind.radius);
    }

    @Test
    void aCaptainLeavesThePlayersTroopsAloneAndLaterTakesThemBack() {
        game.player.usesCaptains = true;
        Troop scout = pikes.troops.get(5);
        click(scout);
        click(3, 17);
        playUntil(() -> !scout.isUnderWay());
        run.runUntil(run.ticks() + Troop.DETACHED_TICKS - 10L);
        assertThat(scout.body.distanceTo(3, 17)).isLessThan(0.5);
        assertThat(pikes.captain().body.x()).isGreaterThan(19);
        run.runUntil(run.ticks() + 60L);
        assertThat(scout.unit.order()).isNotNull().isSameAs(pikes.captain().unit.order());
    }

    private Company company(String name) {
        return game.companies.stream()
                .filter(company -> company.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void click(Troop troop) {
        click(troop.body.x(), troop.body.y());
    }

    private void click(double x, double y) {
        game.pointer(Pointer.DOWN, x, y);
        game.pointer(Pointer.UP, x, y);
    }

    private void playUntilAllRest() {
        playUntil(() -> game.troops.stream().noneMatch(Troop::isUnderWay));
    }

    private void playUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            assertThat(run.isFinished()).as("out of time").isFalse();
            run.tick();
        }
    }

    private static double extent(List<Troop> troops, ToDoubleFunction<Troop> coordinate) {
        DoubleSummaryStatistics range = troops.stream().mapToDouble(coordinate).summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
