package dev.wits.core.plan;

import static dev.wits.core.Behaviors.*;
import static dev.wits.core.plan.Plans.*;
import static dev.wits.core.plan.Probe.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Behavior;
import dev.wits.core.Mind;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SearchTest {
    /** Steps: f fetches an axe, c chops with it, s gathers sticks, d delivers. */
    static Behavior<Probe> wood(Behavior<Probe> body, Consumer<SearchBuilder<Probe, String>> settings) {
        return search("wood", GOAL, body, p -> {
            for (String fact : List.of("shed", "axe", "wood", "done")) {
                p.fact(fact, probe -> probe.has(fact));
            }
            p.step("f").needs("shed").gives("axe").cost(probe -> 1 + probe.level);
            p.step("c").needs("axe").gives("wood").cost(2);
            p.step("d").needs("wood").takes("wood").gives("done");
            p.want("done");
            settings.accept(p);
        });
    }

    static void sticks(SearchBuilder<Probe, String> p) {
        p.step("s").gives("wood").cost(8);
    }

    static Mind<Probe> withShed(Behavior<Probe> root) {
        Mind<Probe> mind = spawn(root);
        mind.agent().facts.add("shed");
        return mind;
    }

    @Test
    void costsEqualBruteForceAtAnyBudget() {
        int solved = 0;
        int longPlans = 0;
        for (int seed = 0; seed < 2_000; seed++) {
            Puzzle puzzle = new Puzzle(seed);
            double cheapest = puzzle.cheapestByBruteForce();
            Mind<Puzzle.World> mind = puzzle.brain(seed % 3 == 0 ? 3 : 1_000).spawn(new Puzzle.World(puzzle.start), 1);
            for (int tick = 0; tick < 200; tick++) {
                mind.tick(0.001);
                longPlans += tick == 0 && readings(mind).containsKey("step 4") ? 1 : 0;
            }
            String why = (String) readings(mind).get("no goal");
            if (cheapest < Double.POSITIVE_INFINITY) {
                solved++;
                assertThat(mind.agent().spent).as("seed %d", seed).isCloseTo(cheapest, within(1e-9));
                assertThat(why).as("seed %d", seed).endsWith("already");
            } else {
                assertThat(mind.agent().state).isEqualTo(puzzle.start);
                assertThat(why).as("seed %d", seed).matches("(it cannot get|no order of steps gives) (not )?'\\d'.*");
            }
        }
        assertThat(solved).isBetween(700, 1_700);
        assertThat(longPlans).isGreaterThan(50);
    }

    @Test
    void reportsItsStepsAndMovesOnWhenTheWorldShowsAStepDone() {
        Mind<Probe> mind = withShed(wood(WATCH, p -> {}));
        assertThat(run(mind, 2)).isEqualTo("ff");
        mind.agent().facts.add("axe");
        assertThat(run(mind, 2)).isEqualTo("cc");
        assertThat(readings(mind))
                .containsEntry("step 1", "f")
                .containsEntry("step 3", "d")
                .containsEntry("at step", 2.0)
                .containsEntry("cost", 4.0)
                .containsEntry("fact axe", 1.0);
        assertThat(mind.explain()).startsWith("c, since 1.5 s, because it is step 2 of 3 towards 'done'");
        mind.agent().facts.add("done");
        assertThat(run(mind, 2)).isEqualTo("..");
        mind.agent().facts.remove("done");
        assertThat(run(mind, 1)).isEqualTo("c");
    }

    @Test
    void costsMayDependOnTheAgent() {
        Mind<Probe> far = withShed(wood(WATCH, SearchTest::sticks));
        far.agent().level = 6;
        assertThat(run(far, 1)).isEqualTo("s");
        assertThat(run(withShed(wood(WATCH, SearchTest::sticks)), 1)).isEqualTo("f");
    }

    @Test
    void plansAgainWhenTheWorldBreaksThePlan() {
        Mind<Probe> mind = withShed(wood(WATCH, SearchTest::sticks));
        mind.agent().facts.add("axe");
        assertThat(run(mind, 1)).isEqualTo("c");
        mind.agent().facts.remove("axe");
        assertThat(run(mind, 1)).isEqualTo("f");
        mind.agent().facts.remove("shed");
        assertThat(run(mind, 1)).isEqualTo("s");
    }

    @Test
    void aStepMayUseUpWhatItNeedsWhileItIsUnderWay() {
        Mind<Probe> mind = spawn(wood(WATCH, p -> {}));
        mind.agent().facts.add("wood");
        assertThat(run(mind, 1)).isEqualTo("d");
        mind.agent().facts.remove("wood");
        assertThat(run(mind, 3)).isEqualTo("ddd");
    }

    @Test
    void goesRoundAFailedStepOrWaitsToTryItAgain() {
        Mind<Probe> mind = withShed(wood(WATCH, SearchTest::sticks));
        run(mind, 1);
        GOAL.markFailed(mind);
        assertThat(run(mind, 2)).isEqualTo("ss");

        mind = withShed(wood(WATCH, p -> {}));
        run(mind, 1);
        GOAL.markFailed(mind);
        assertThat(run(mind, 1)).isEqualTo(".");
        assertThat(mind.explain()).endsWith("c needs 'axe', which comes from f, which is ruled out for now");
        assertThat(run(mind, 5)).isEqualTo("...ff");
    }

    @Test
    void anImpossibleAimNamesTheConditionAtTheRoot() {
        Mind<Probe> mind = spawn(wood(WATCH, p -> {}));
        assertThat(run(mind, 1)).isEqualTo(".");
        assertThat(readings(mind))
                .containsEntry("states explored", 0.0)
                .containsEntry(
                        "no goal",
                        "it cannot get 'done', for which d needs 'wood', for which c needs 'axe',"
                                + " for which f needs 'shed', which no step gives");
        mind.agent().facts.add("shed");
        assertThat(run(mind, 1)).isEqualTo("f");

        Mind<Probe> circular = spawn(wood(WATCH, p -> p.step("b").needs("wood").gives("shed")));
        run(circular, 1);
        assertThat(circular.explain()).endsWith("b needs 'wood', which goes round in a circle");
    }

    /** Each of the two wanted facts undoes the other, and the switches make the world huge. */
    private static Behavior<Probe> seesaw(int switches) {
        return search("seesaw", GOAL, WATCH, p -> {
            p.fact("left", probe -> false);
            p.fact("right", probe -> false);
            for (int i = 0; i < switches; i++) {
                p.fact(i, probe -> false);
                p.step("switch " + i).gives(i);
                p.step("left " + i).needs(i).gives("left").takes("right");
            }
            p.step("right").gives("right").takes("left");
            p.want("left", "right");
            p.budget(100);
            p.limit(950);
        });
    }

    @Test
    void conflictingAimsAreNamed() {
        Mind<Probe> mind = spawn(seesaw(2));
        run(mind, 1);
        assertThat(readings(mind)).containsEntry("no goal", "no order of steps gives 'left' together with 'right'");
    }

    @Test
    void aHugeSearchKeepsToItsBudgetAndEndsAtItsLimit() {
        Mind<Probe> mind = spawn(seesaw(62));
        for (int tick = 1; tick < 10; tick++) {
            assertThat(run(mind, 1)).isEqualTo(".");
            assertThat(readings(mind))
                    .containsEntry("states explored", 100.0 * tick)
                    .containsEntry("no goal", "it is still searching");
        }
        run(mind, 1);
        assertThat(readings(mind)).containsEntry("no goal", "it gave up after 950 states, still lacking 'left'");
    }

    @Test
    void anInnerPlanAnswersTheOuterOne() {
        Goal<String> job = Goal.of("job", String.class);
        Behavior<Probe> body = priority(workOn(job, "wood", wood(WATCH, p -> p.serves(job))), WATCH);
        Mind<Probe> mind = spawn(scoring("jobs", job, body, s -> {
            s.option("wood").consider("done", probe -> probe.has("done") ? 1 : 0, Curve.falling(0, 1));
            s.option("rest").weight(0.1);
        }));
        run(mind, 2);
        assertThat(job.get(mind)).isEqualTo("rest");
        mind.agent().facts.add("shed");
        assertThat(run(mind, 4)).isEqualTo("..ff");
        assertThat(job.get(mind)).isEqualTo("wood");
    }

    @Test
    void aServingPlanStartsAfreshForEachOuterGoal() {
        Goal<String> room = Goal.of("room", String.class);
        Behavior<Probe> chores = timetable("chores", GOAL, WATCH, t -> {
            t.goal("sweep", (probe, context) -> room.get(context)).expiresAfter(0.5);
            t.goal("-");
            t.serves(room);
        });
        Mind<Probe> mind = spawn(timetable("rooms", room, chores, t -> {
            t.goal("1").expiresAfter(1.5);
            t.goal("2");
            t.goal("3");
        }));
        assertThat(run(mind, 6)).isEqualTo("1--2--");
        GOAL.markReached(mind);
        assertThat(run(mind, 3)).isEqualTo(".3-");
    }

    @Test
    void mistakesSayHowToMendThem() {
        assertThatThrownBy(() -> brain(wood(WATCH, p -> p.step("x").needs("ax").gives("wood"))))
                .hasMessageContainingAll("probe/wood", "'ax' is not a fact", "shed, axe, wood, done");
        assertThatThrownBy(() -> brain(wood(WATCH, p -> p.step("x")))).hasMessageContaining("x has no effect");
        assertThatThrownBy(() -> brain(wood(WATCH, p -> p.wantNot("done"))))
                .hasMessageContaining("both true and false");
        assertThatThrownBy(() -> brain(wood(WATCH, p -> p.step("x").gives("axe").cost(-1))))
                .hasMessageContaining("x costs -1");
        assertThatThrownBy(() -> brain(wood(WATCH, p -> p.budget(0)))).hasMessageContaining("budget is 0");
        assertThatThrownBy(() -> brain(wood(WATCH, p -> p.limit(100_001)))).hasMessageContaining("1 to 100,000");
        assertThatThrownBy(() -> brain(seesaw(63))).hasMessageContaining("more than 64 facts");
        Mind<Probe> mind = spawn(wood(WATCH, p -> {}));
        mind.agent().level = Double.NaN;
        assertThatThrownBy(() -> run(mind, 1)).hasMessageContainingAll("probe/wood", "f costs NaN");
    }
}
