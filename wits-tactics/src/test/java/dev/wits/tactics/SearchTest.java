package dev.wits.tactics;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitUntil;
import static dev.wits.tactics.Stage.ME;
import static dev.wits.tactics.Stage.SPOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Status;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.tactics.Stage.Player;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchTest {
    private static final Perception EYES =
            Perception.NONE.sight(6, 100).hearing(99).memory(999);
    private static final Behavior<Player> SWEEP = sequence(
            waitUntil("alarm", player -> player.actor.target() != null),
            Search.sweep(ME, Where.TARGET, 10, SPOT, Stage.WALK),
            keepDoing("done", player -> player.flag = true));

    /** Returns the seconds until the searchers are done. */
    private static double search(Stage stage, Point start, int searchers) {
        for (int i = 0; i < searchers; i++) {
            stage.tactics.squad("watch").add(stage.guard(start.x(), start.y(), EYES, SWEEP).actor);
        }
        stage.tactics.noise(start.x(), start.y(), 1);
        while (stage.players.stream().anyMatch(player -> !player.flag)) {
            stage.frame(Stage.FRAME);
            assertThat(stage.tactics.now()).isLessThan(200);
        }
        return stage.tactics.now();
    }

    @Test
    void everyPlaceWithinTheWalkComesIntoViewAndASquadIsQuicker() {
        double[] seconds = new double[2];
        for (int round = 0; round < 24; round++) {
            Random random = new Random(round / 2);
            Stage stage = new Stage(Stage.randomGrid(random, 24, 0.22));
            Point start = stage.openPoint(random);
            double[][] ways = Stage.naiveWays(stage.grid(), (int) start.x(), (int) start.y(), 2);
            Set<Actor> hiders = new HashSet<>();
            for (int cell = 0; cell < 24 * 24; cell++) {
                int row = cell / 24;
                if (ways[cell % 24][row] > 0 && ways[cell % 24][row] <= 9) {
                    hiders.add(stage.tactics.add("", "mice", new SimpleBody(cell % 24 + 0.5, row + 0.5, 0, 0)));
                }
            }
            // The mice stay unseen, so that they never become the target. Asking about one proves that it was in a
            // cone.
            stage.tactics.setVisibility((observer, target) -> {
                if (stage.space.canSweep(observer.x(), observer.y(), target.x(), target.y(), 0)) {
                    hiders.remove(target);
                }
                return 0;
            });
            seconds[round % 2] += search(stage, start, 1 + 2 * (round % 2));
            assertThat(hiders).as("round %d", round).isEmpty();
        }
        assertThat(seconds[1]).isLessThan(0.6 * seconds[0]);
    }

    @Test
    void itGoesFirstTheWayThatTheTargetWasGoing() {
        for (int way : new int[] {-1, 1}) {
            Stage stage = new Stage(".".repeat(21), "#".repeat(10) + "." + "#".repeat(10));
            Player guard = stage.guard(10.5, 1.5, EYES.sight(3, 100), SWEEP);
            guard.actor.setFacing(0, -1);
            Player thief = stage.thief(10.5, 0.5);
            thief.body.setVelocity(way, 0);
            stage.tactics.update(0);
            thief.actor.setVisibility(0);
            stage.play(2);
            assertThat((guard.body.x() - 10.5) * way).isGreaterThan(3);
            assertThat(guard.actor.searchPoints()).isNotEmpty();
            assertThat(guard.mind.explain()).contains("places left");
        }
    }

    @Test
    void itEndsThoughTheSearcherCannotMoveAndFailsWithNoLead() {
        Stage stage = new Stage(new Grid(9, 9));
        Player guard = stage.guard(
                0.5,
                0.5,
                Perception.NONE,
                Search.sweep(ME, Where.key(Point.key("lead")), Amount.of(3), SPOT, Behaviors.fail()));
        assertThat(guard.mind.tick(0.1)).isEqualTo(Status.FAILURE);
        guard.mind.set(Point.key("lead"), Point.of(5.5, 5.5));
        assertThat(IntStream.range(0, 30).mapToObj(tick -> guard.mind.tick(0.1)))
                .endsWith(Status.RUNNING, Status.SUCCESS);
        assertThat(guard.actor.searchPoints()).isEmpty();
    }

    @Test
    void whatAMateSeesCountsOnlyOnceTheyAreInTouch() {
        Stage stage = new Stage(".".repeat(12));
        Player searcher = stage.guard(
                0.5, 0.5, EYES.sight(0, 0), Search.sweep(ME, Where.SELF, Amount.of(10), SPOT, Behaviors.idle()));
        Player mate = stage.listener(7.5, 0.5, EYES.hearing(0));
        stage.tactics.squad("watch").add(searcher.actor).add(mate.actor).setSharing(false);
        stage.tactics.noise(1, 0.5, 1);
        stage.play(1);
        assertThat(searcher.actor.searchPoints()).hasSize(2 * 11);
        searcher.actor.radio();
        stage.play(1);
        assertThat(searcher.actor.searchPoints()).hasSize(2 * 7);
    }

    @Test
    void itWorksOnASpaceThatIsNoGrid() {
        Stage stage = new Stage(new OpaqueSpace(GridSpace.yDown(Grid.of("...#...", "...#...", "......."), 1)));
        search(stage, Point.of(0.5, 0.5), 1);
        assertThat(stage.players.get(0).body.x()).isGreaterThan(3);
    }
}
