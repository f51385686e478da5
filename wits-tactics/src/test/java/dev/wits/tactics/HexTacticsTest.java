package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.hex.HexRoute;
import dev.wits.nav.hex.HexSpace;
import dev.wits.tactics.Stage.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Senses and places on hexagons, where whole ranges and costs must come out as a player counts them. */
class HexTacticsTest {
    private static final int SIDE = 21;

    private HexSpace space;
    private Stage stage;

    private HexGrid setUp(HexLayout layout, double spacing) {
        HexGrid grid = new HexGrid(layout, SIDE, SIDE);
        space = HexSpace.yUp(grid, spacing).withOrigin(-3.3, 7.1);
        stage = new Stage(space);
        stage.tactics.setTurnBased(true);
        return grid;
    }

    private Player inTheMiddle(Perception perception) {
        return stage.guard(space.worldX(10, 10), space.worldY(10, 10), perception, idle());
    }

    private List<String> allowed(Spots<Player> spots, Player player) {
        spots.choose(player, player.mind);
        Survey survey = player.actor.survey();
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < survey.size(); i++) {
            if (survey.isAllowed(i)) {
                cells.add(space.cellX(survey.x(i), survey.y(i)) + "," + space.cellY(survey.x(i), survey.y(i)));
            }
        }
        return cells;
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void thePlacesWithinTravelAreThoseThatRoutesReachForThatCost(HexLayout layout) {
        Random random = new Random(layout.name().hashCode());
        for (double spacing : new double[] {0.7, 1, 32}) {
            HexGrid grid = setUp(layout, spacing);
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                grid.setBlocked(cell % SIDE, cell / SIDE, cell != 10 * SIDE + 10 && random.nextInt(5) == 0);
                grid.setCost(cell % SIDE, cell / SIDE, 0.5 * (1 + random.nextInt(4)));
            }
            List<String> expected = new ArrayList<>();
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                HexRoute route = new HexPathFinder(grid).find(10, 10, cell % SIDE, cell / SIDE);
                if (route.isFound() && route.cost() <= 4) {
                    expected.add(cell % SIDE + "," + cell / SIDE);
                }
            }
            assertThat(allowed(Spots.near(Stage.ME, 8 * spacing).withinTravel(4 * spacing), inTheMiddle(Stage.KEEN)))
                    .hasSizeGreaterThan(7)
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @ParameterizedTest
    @EnumSource(HexLayout.class)
    void aWholeRangeHoldsTheWholeRing(HexLayout layout) {
        for (int range = 1; range <= 6; range++) {
            setUp(layout, 1);
            Player watcher = inTheMiddle(Perception.NONE.sight(range, 360));
            layout.forEachWithin(10, 10, 7, (x, y) -> stage.thief(space.worldX(x, y), space.worldY(x, y)));
            stage.tactics.update(1);
            int cells = 1 + 3 * range * (range + 1);
            assertThat(watcher.actor.contacts()).hasSize(cells);
            assertThat(allowed(Spots.near(Stage.ME, range), watcher)).hasSize(cells);
            assertThat(allowed(Spots.near(Stage.ME, 9).atMost(range, Where.SELF), watcher))
                    .hasSize(cells);
        }
    }

    @Test
    void aThreatFollowsTheLevelsSightLine() {
        HexGrid grid = setUp(HexLayout.EVEN_COLUMNS, 2);
        grid.setBlocked(11, 10, true);
        stage.tactics.setSightLine((x, y, height, toX, toY, toHeight) -> toX >= x);
        InfluenceMap threat = stage.tactics.addInfluence("threat", 1);
        threat.addInSight(space.worldX(10, 10), space.worldY(10, 10), 1, 2 * 7);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int x = cell % SIDE;
            int y = cell / SIDE;
            boolean seen = x >= 10 && grid.distance(10, 10, x, y) <= 7 && !grid.isBlocked(x, y);
            assertThat(threat.atCell(x, y)).isEqualTo(seen ? 1 : 0);
        }
    }

    @Test
    void choosingAPlaceCostsNoTurn() {
        setUp(HexLayout.ODD_ROWS, 1);
        Player piece = stage.guard(
                space.worldX(10, 10),
                space.worldY(10, 10),
                Stage.KEEN,
                Turns.turn(sequence(
                        Spots.near(Stage.ME, 9).budget(5).find(Stage.SPOT),
                        perform("move", player -> player.flag = true))));
        Turns.take(piece.mind);
        assertThat(piece.flag).isTrue();
    }

    @Test
    void aNoiseGoesRoundAWallBySteps() {
        HexGrid grid = setUp(HexLayout.ODD_ROWS, 1);
        grid.setBlocked(11, 10, true);
        grid.setCost(11, 9, 50);
        Player listener = inTheMiddle(Perception.NONE.hearing(1));
        stage.tactics.noise(space.worldX(12, 10), space.worldY(12, 10), 2.9);
        stage.tactics.update(1);
        assertThat(listener.actor.contacts()).isEmpty();
        stage.tactics.noise(space.worldX(12, 10), space.worldY(12, 10), 3);
        stage.tactics.update(1);
        assertThat(listener.actor.contacts()).hasSize(1);
    }

    @Test
    void aSquadHearsOfEachMoveWithinOneRound() {
        setUp(HexLayout.ODD_ROWS, 1);
        Player spotter = inTheMiddle(Stage.KEEN);
        Player mate = stage.guard(space.worldX(1, 1), space.worldY(1, 1), Perception.NONE, idle());
        stage.tactics.squad("red").setDelay(0).add(spotter.actor).add(mate.actor);
        Player foe = stage.thief(0, 0);
        for (int x = 12; x < 16; x++) {
            foe.body.setPosition(space.worldX(x, 10), space.worldY(x, 10));
            stage.tactics.update(0);
            assertThat(mate.actor.target().x()).isEqualTo(foe.body.x());
        }
    }
}
