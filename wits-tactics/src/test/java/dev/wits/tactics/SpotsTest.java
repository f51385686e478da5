package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.tactics.Stage.KEEN;
import static dev.wits.tactics.Stage.ME;
import static dev.wits.tactics.Stage.SPOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Key;
import dev.wits.core.Status;
import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.tactics.Stage.Player;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpotsTest {
    private static final Key<Point> FOE = Point.key("foe");
    private static final Where THE_FOE = Where.key(FOE);

    @Test
    void theChoiceIsThatOfAPlainLoopWhateverTheBudget() {
        Random random = new Random(1);
        int found = 0;
        for (int round = 0; round < 120; round++) {
            Stage stage = new Stage(Stage.randomGrid(random, 20, 0.2));
            Point me = stage.openPoint(random);
            Point foe = stage.openPoint(random);
            double radius = 2 + 7 * random.nextDouble();
            double travel = 3 + 9 * random.nextDouble();
            double[] weights = random.doubles(3).toArray();
            boolean hide = round % 2 == 0;
            Spots<Player> near = Spots.near(ME, radius).withinTravel(travel).atLeast(2, THE_FOE);
            Spots<Player> spots = (hide ? near.hiddenFrom(THE_FOE) : near.inSightOf(THE_FOE))
                    .closeTo(THE_FOE, weights[0])
                    .quickToReach(weights[1])
                    .score("eastern", weights[2], (player, context, spot) -> spot.x() / 20);
            Player guard = stage.guard(
                    me.x(), me.y(), KEEN, spots.budget(1 + random.nextInt(300)).find(SPOT));
            guard.mind.set(FOE, foe);
            double[][] ways = Stage.naiveWays(stage.grid(), (int) me.x(), (int) me.y(), 2);
            Point best = null;
            double most = -1;
            for (int cell = 0; cell < 400; cell++) {
                int row = cell / 20;
                double x = cell % 20 + 0.5;
                double y = row + 0.5;
                double toFoe = Math.hypot(x - foe.x(), y - foe.y());
                boolean shows = false;
                for (int side = hide ? -1 : 0; side <= (hide ? 1 : 0); side++) {
                    double share = 0.3 * side / toFoe;
                    shows |= Stage.naiveSight(
                            stage.grid(), foe.x(), foe.y(), x - (y - foe.y()) * share, y + (x - foe.x()) * share);
                }
                double way = ways[cell % 20][row];
                double score = weights[0] * (1 - toFoe / (radius + guard.body.distanceTo(foe.x(), foe.y())))
                        + weights[1] * (1 - way / travel)
                        + weights[2] * x / 20;
                if (guard.body.distanceTo(x, y) <= radius
                        && way <= travel
                        && toFoe >= 2
                        && shows != hide
                        && score > most) {
                    most = score;
                    best = Point.of(x, y);
                }
            }
            Status status;
            do {
                guard.mind.load(guard.mind.save());
                status = guard.mind.tick(0.1);
            } while (status == Status.RUNNING);
            assertThat(guard.mind.get(SPOT)).as("round %d", round).isEqualTo(best);
            assertThat(status).isEqualTo(Status.of(best != null));
            assertThat(spots.choose(guard, guard.mind)).isEqualTo(best);
            found += best == null ? 0 : 1;
        }
        assertThat(found).isBetween(50, 110);
    }

    @Test
    void aTickMakesNoMoreChecksThanItsBudget() {
        Stage stage = new Stage(new Grid(30, 30));
        Player guard = stage.guard(
                15.5,
                15.5,
                KEEN,
                Spots.near(ME, 10)
                        .filter("noted", (player, context, spot) -> player.log.add(""))
                        .budget(40)
                        .find(SPOT));
        int checks = 0;
        while (guard.mind.tick(0.1) == Status.RUNNING) {
            assertThat(guard.log).hasSizeLessThanOrEqualTo(40);
            checks += guard.log.size();
            guard.log.clear();
        }
        assertThat(checks).isEqualTo(317);
    }

    @Test
    void theSurveySaysWhyEachCandidateLost() {
        Stage stage = new Stage("....#..", "....#..");
        Player guard = stage.guard(
                0.5,
                0.5,
                KEEN,
                Spots.near(ME, 9)
                        .atLeast(1.5, THE_FOE)
                        .farFrom(THE_FOE, 1)
                        .score("northern", 5, (player, context, spot) -> spot.y() < 1 ? 1 : 0)
                        .find(SPOT));
        guard.mind.set(FOE, Point.of(0.5, 0.5));
        guard.mind.tick(0);
        Survey survey = guard.actor.survey();
        assertThat(IntStream.range(0, survey.size()).mapToObj(survey::verdict))
                .startsWith(
                        "not far enough from foe",
                        "not far enough from foe",
                        "less far from foe",
                        "chosen",
                        "not within reach")
                .contains("less northern");
        assertThat(survey.score(survey.chosen())).isCloseTo(5 + 3 / 9.0, within(1e-9));
    }

    @Test
    void aQueryWithNoAnswerFailsEmptiesItsKeyAndSaysWhy() {
        Map<Spots.Outcome, Spots<Player>> queries = Map.of(
                Spots.Outcome.NO_POINT, Spots.near(ME, 3).hiddenFrom(Where.TARGET),
                Spots.Outcome.NO_CANDIDATE, Spots.around(ME, Where.SELF, 50, 60),
                Spots.Outcome.ALL_REJECTED, Spots.near(ME, 3).hiddenFrom(Where.SELF));
        queries.forEach((outcome, spots) -> {
            Player guard = new Stage("....").guard(0.5, 0.5, KEEN, spots.claim(SPOT, idle()));
            guard.mind.set(SPOT, Point.of(1, 1));
            assertThat(guard.mind.tick(0)).isEqualTo(Status.FAILURE);
            assertThat(guard.mind.get(SPOT)).isNull();
            assertThat(guard.mind.get(Spots.OUTCOME)).isEqualTo(outcome);
            assertThat(IntStream.range(0, guard.actor.survey().size()).filter(guard.actor.survey()::isAllowed))
                    .isEmpty();
        });
    }

    @Test
    void thoseWhoWantOnePlaceEndApartAndTheLastFindsNone() {
        for (boolean turnBased : new boolean[] {false, true}) {
            Stage stage = new Stage(".......");
            stage.tactics.setTurnBased(turnBased);
            for (int i = 0; i < 5; i++) {
                stage.guard(0.5, 0.5, KEEN, Spots.near(ME, 9).apart(2).claim(SPOT, idle()));
            }
            stage.play(turnBased ? Stage.FRAME : 0.5);
            assertThat(stage.players)
                    .map(player -> player.mind.get(SPOT))
                    .containsExactly(
                            Point.of(0.5, 0.5), Point.of(2.5, 0.5), Point.of(4.5, 0.5), Point.of(6.5, 0.5), null);
            assertThat(stage.players.get(1).mind.explain()).contains("2.50,0.50 was the best of 7 spots");
        }
    }

    @Test
    void flankersGoToTheOtherSideFromTheirSquadAndOutOfDanger() {
        Stage stage = new Stage(new Grid(21, 21));
        Player mate = stage.listener(10.5, 8.5, KEEN);
        Player guard = stage.listener(4.5, 10.5, KEEN);
        stage.thief(10.5, 10.5);
        Spots<Player> flank = Spots.around(ME, Where.TARGET, 4, 4).flanking(Where.TARGET, 1);
        stage.play(0.1);
        assertThat(flank.choose(guard, guard.mind)).isEqualTo(Point.of(14.5, 10.5));
        stage.tactics.squad("watch").add(mate.actor).add(guard.actor);
        assertThat(flank.choose(guard, guard.mind)).isEqualTo(Point.of(10.5, 14.5));
        stage.tactics.addInfluence("fire", 9).add(9, 14, 1, 6);
        assertThat(flank.avoiding("fire", 3).choose(guard, guard.mind)).isEqualTo(Point.of(14.5, 10.5));
    }

    @Test
    void travelIsMeasuredOnAnySpaceAndThroughTheDoorsThatTheActorMayOpen() {
        Spots<Player> east = Spots.near(ME, 9).score("eastern", 1, (player, context, spot) -> spot.x());
        Player routed = new Stage(new OpaqueSpace(GridSpace.yDown(Grid.of("...#.."), 1))).listener(0.5, 0.5, KEEN);
        assertThat(east.choose(routed, routed.mind)).isEqualTo(Point.of(2.5, 0.5));
        assertThat(east.evenOutOfReach().choose(routed, routed.mind)).isEqualTo(Point.of(5.5, 0.5));
        Stage stage = new Stage("......");
        stage.door(3, 0);
        Player guard = stage.listener(0.5, 0.5, KEEN);
        assertThat(east.choose(guard, guard.mind)).isEqualTo(Point.of(5.5, 0.5));
        guard.actor.setMovement(Movement.EIGHT_WAY.withKinds(Set.of()));
        assertThat(east.choose(guard, guard.mind)).isEqualTo(Point.of(2.5, 0.5));
    }

    @Test
    void aHugeAreaIsThinnedAndAScoreThatIsNoNumberIsRefused() {
        Player guard = new Stage(new Grid(400, 400)).listener(200.5, 200.5, KEEN);
        assertThat(Spots.near(ME, 1e12).choose(guard, guard.mind)).isEqualTo(Point.of(200.5, 200.5));
        Spots.near(ME, 190).evenOutOfReach().choose(guard, guard.mind);
        assertThat(guard.actor.survey().size()).isBetween(2000, 4096);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Spots.near(ME, 1)
                        .score("odd", 1, (player, context, spot) -> Double.NaN)
                        .choose(guard, guard.mind))
                .withMessageContaining("'odd' is NaN");
    }
}
