package dev.wits.formats.brain;

import static dev.wits.tactics.Where.TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.wits.formats.brain.Yard.Guard;
import dev.wits.motion.Point;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Survey;
import dev.wits.tactics.Where;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SpotWordsTest {
    private static final Spots<Guard> NEAR = Spots.near(Guard::actor, 8);
    private static final Where PEN = Where.named("21, 5", (actor, context) -> Point.of(21, 5));

    private final Yard yard = new Yard();

    static Stream<Arguments> queries() {
        Spots.Scorer<Guard> shade = (guard, context, spot) -> guard.shadeAt(spot.x(), spot.y());
        return Stream.of(
                arguments(
                        "radius: '{reach}', spacing: 2",
                        Spots.near(Guard::actor, 3).spacing(2)),
                arguments("around: '{lastKnown}', inner: 2, radius: 4", Spots.around(Guard::actor, TARGET, 2, 4)),
                arguments(
                        "radius: 8, hidden: true, quick: 2",
                        NEAR.hiddenFrom(TARGET).quickToReach(2)),
                arguments(
                        "radius: 8, inSight: true, far: 3",
                        NEAR.inSightOf(TARGET).farFrom(TARGET, 3)),
                arguments(
                        "radius: 8, atLeast: 2, atMost: 3",
                        NEAR.atLeast(2, TARGET).atMost(3, TARGET)),
                arguments(
                        "radius: 8, flank: 2, travel: 5",
                        NEAR.flanking(TARGET, 2).withinTravel(5)),
                arguments("radius: 8, from: '21, 5', close: 2", NEAR.closeTo(PEN, 2)),
                arguments(
                        "around: '21, 5', radius: 1, outOfReach: true",
                        Spots.around(Guard::actor, PEN, 0, 1).evenOutOfReach()),
                arguments("radius: 8, hiddenFromFoes: true", NEAR.hiddenFromFoes()),
                arguments("radius: 8, seek: danger * 2", NEAR.seeking("danger", 2)),
                arguments(
                        "radius: 8, avoid: danger, prefer: 'shade*0.5, shade'",
                        NEAR.avoiding("danger", 1).score("shade", 0.5, shade).score("shade", 1, shade)),
                arguments("radius: 8, require: shade", NEAR.filter("shade", (guard, context, spot) -> spot.x() < 4)),
                arguments(
                        "among: crates, hidden: true",
                        Spots.among(Guard::actor, guard -> Yard.CRATES).hiddenFrom(TARGET)));
    }

    @ParameterizedTest
    @MethodSource("queries")
    void aFileJudgesEachCandidateAsJavaDoes(String ports, Spots<Guard> inJava) {
        Guard guard =
                yard.add(5.5, 5.5, "waitUntil: hasTarget, findSpot: {into: '{spot}', budget: 9999, " + ports + "}");
        yard.danger.add(3.5, 3.5, 1, 4);
        yard.thief.makeNoise(1);
        yard.tactics.update(0);
        guard.mind.tick(0);
        List<String> inFile = verdicts(guard.actor.survey());

        assertThat(guard.done).isTrue();
        assertThat(inJava.choose(guard, guard.mind)).isEqualTo(guard.mind.get(Yard.SPOT));
        assertThat(inFile).isEqualTo(verdicts(guard.actor.survey()));
    }

    private static List<String> verdicts(Survey survey) {
        return IntStream.range(0, survey.size())
                .mapToObj(i -> survey.x(i) + "," + survey.y(i) + " " + survey.score(i) + " " + survey.verdict(i))
                .toList();
    }

    @Test
    void explanationsUseTheFilesNames() {
        Guard guard = yard.add(5.5, 5.5, """
                set: "a = '8.5, 5.5'", findSpot: {into: b, around: '{a}', radius: '{reach * 2}', from: '{a}', hidden: true}""");
        guard.mind.tick(0);
        assertThat(guard.mind.brain().nodes())
                .anyMatch(node -> node.detail().equals("within reach * 2 of a, hidden from a"));
        assertThat(verdicts(guard.actor.survey())).anyMatch(verdict -> verdict.endsWith("not hidden from a"));
    }

    @Test
    void aBudgetSpreadsTheChoiceOverTicks() {
        Guard guard = yard.add(5.5, 5.5, "findSpot: {into: a, radius: 4, prefer: shade, budget: 5}");
        yard.play(0.3);
        assertThat(guard.done).isFalse();
        yard.play(2);
        assertThat(guard.recall("a")).isEqualTo("3.5,8.5");
    }

    @Test
    void aFileReadsWhyThereWasNoPlace() {
        Guard guard = yard.add(5.5, 5.5, """
                invert: {findSpot: {into: a, radius: 4, hidden: true}}, condition: spotOutcome == 'NO_POINT',
                invert: {findSpot: {into: a, around: '22, 5', radius: 1}}, condition: spotOutcome == 'ALL_REJECTED'""");
        yard.play(0.5);
        assertThat(guard.done).isTrue();
    }

    @Test
    void claimsKeepGuardsApart() {
        String node = "{claimSpot: {into: a, around: '5.5, 5.5', radius: 5, from: '5.5, 5.5', close: 1, apart: 3},"
                + " do: {sequence: [walkTo: '{a}', idle]}}";
        Guard first = yard.add(1.5, 1.5, node);
        Guard second = yard.add(2.5, 1.5, node);
        yard.play(4);
        assertThat(first.body.distanceTo(second.body.x(), second.body.y())).isBetween(2.6, 3.4);
    }

    @Test
    void aSweepRoundTheGuardItselfComesToAnEnd() {
        Guard guard = yard.add(8.5, 5.5, "{sweep: {into: a, from: '{ownPlace}', range: 10}, do: {walkTo: '{a}'}}");
        double furthest = 0;
        for (int step = 0; step < 150 && !guard.done; step++) {
            yard.play(0.2);
            furthest = Math.max(furthest, guard.body.x());
        }
        assertThat(guard.done).isTrue();
        assertThat(furthest).isGreaterThan(10);
    }
}
