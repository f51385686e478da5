package dev.wits.core.plan;

import static dev.wits.core.Behaviors.*;
import static dev.wits.core.plan.Plans.*;
import static dev.wits.core.plan.Probe.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.BrainException;
import dev.wits.core.Hooks;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private static Behavior<Probe> abc(Behavior<Probe> body, Consumer<TimetableBuilder<Probe, String>> settings) {
        return timetable("abc", GOAL, body, t -> {
            t.goal("a").expiresAfter(1);
            t.goal("b").expiresAfter(2);
            t.goal("c").expiresAfter(1);
            settings.accept(t);
        });
    }

    @Test
    void goesThroughTheListOnceAndTheBodyCarriesOn() {
        Mind<Probe> mind = spawn(abc(WATCH, t -> {}));
        assertThat(run(mind, 11)).isEqualTo("aabbbbcc...");
        assertThat(mind.explain()).isEqualTo("watch, since 0.5 s, because the plan has no goal: the list has ended");
    }

    @Test
    void loops() {
        assertThat(run(spawn(abc(WATCH, TimetableBuilder::loop)), 11)).isEqualTo("aabbbbccaab");
    }

    @Test
    void anAnswerEndsTheTurnAndAFailedGoalRests() {
        Mind<Probe> mind = spawn(abc(WATCH, t -> {
            t.loop();
            t.retryAfter(4);
        }));
        assertThat(run(mind, 1)).isEqualTo("a");
        GOAL.markFailed(mind);
        assertThat(run(mind, 1)).isEqualTo("b");
        GOAL.markReached(mind);
        assertThat(run(mind, 10)).isEqualTo("ccbbbbccaa");
    }

    @Test
    void keepingTimeWaitsOutAnEarlyFinish() {
        Mind<Probe> mind = spawn(abc(WATCH, TimetableBuilder::keepTime));
        assertThat(run(mind, 3)).isEqualTo("aab");
        GOAL.markReached(mind);
        assertThat(run(mind, 6)).isEqualTo("...cc.");
    }

    @Test
    void keepingTimeDoesNotDriftWithAnAwkwardStep() {
        Mind<Probe> mind = spawn(abc(WATCH, t -> {
            t.loop();
            t.keepTime();
        }));
        for (int tick = 0; tick < 5_000; tick++) {
            mind.tick(0.07);
            double inRound = (tick * 0.07 + 0.001) % 4;
            assertThat(GOAL.get(mind)).isEqualTo(inRound < 1 ? "a" : inRound < 3 ? "b" : "c");
        }
    }

    @Test
    void aSecondIsExactlyAsManyTicksAsTheFrameRate() {
        for (int rate : new int[] {30, 60, 144}) {
            Mind<Probe> mind = spawn(abc(WATCH, t -> {}));
            for (int tick = 0; tick <= rate; tick++) {
                mind.tick(1f / rate);
            }
            assertThat(mind.agent().seen).hasToString("a".repeat(rate) + "b");
        }
    }

    @Test
    void drawsGoalsAndTimesAtRandom() {
        String seen = run(
                spawn(timetable("any", GOAL, WATCH, t -> {
                    for (String goal : "a b c".split(" ", -1)) {
                        t.goal(goal).expiresAfter(Amount.between(1, 3));
                    }
                    t.atRandom();
                })),
                2_000);
        assertThat(seen).contains("ab", "ac", "ba", "bc", "ca", "cb", "baaab", "baaaaaab");
        assertThat(seen).doesNotContain(".", "aaaaaaa", "bab");
    }

    @Test
    void aFreshGoalFollowsItsPredictionAtThePlansPace() {
        Mind<Probe> mind = spawn(timetable("hunt", GOAL, WATCH, t -> {
            t.goal("count", probe -> probe.thoughts == 3 ? null : "" + probe.thoughts++)
                    .keepFresh();
            t.goal("z");
            t.every(1.5);
        }));
        assertThat(run(mind, 11)).isEqualTo("000111222zz");
    }

    @Test
    void anInterruptionStartsItAfreshUnlessItRemembers() {
        for (boolean remembers : new boolean[] {false, true}) {
            Mind<Probe> mind = spawn(priority(
                    when("alarm", probe -> probe.has("alarm"), WATCH),
                    abc(WATCH, remembers ? TimetableBuilder::remember : t -> {})));
            assertThat(run(mind, 3)).isEqualTo("aab");
            mind.agent().facts.add("alarm");
            assertThat(run(mind, 9)).isEqualTo(".........");
            mind.agent().facts.clear();
            assertThat(run(mind, 4)).isEqualTo(remembers ? "bbbc" : "aabb");
        }
    }

    @Test
    void reportsTheBodysStatusAndSurvivesABodyThatFinishesInEveryTick() {
        Behavior<Probe> glance = perform("glance", (probe, context) -> probe.seen.append(GOAL.getOr(context, ".")));
        Mind<Probe> mind = spawn(abc(glance, t -> {}));
        assertThat(run(mind, 11)).isEqualTo("aabbbbcc.aa");
        assertThat(mind.tick(0.5)).isEqualTo(Status.SUCCESS);
        assertThat(GOAL.get(mind)).isNull();
        assertThat(spawn(abc(fail(), t -> {})).tick(0.5)).isEqualTo(Status.FAILURE);
        assertThat(run(spawn(sequence(abc(glance, t -> {}), waitFor(1))), 12)).isEqualTo("aaaa");
    }

    @Test
    void workAnswersEachGoalAndStartsAfreshForTheNext() {
        Behavior<Probe> work = Hooks.onEnter(probe -> probe.seen.append('>'), race(WATCH, waitFor(1)));
        assertThat(run(spawn(abc(priority(workOn(GOAL, work), WATCH), t -> {})), 9))
                .isEqualTo(">aa>bbb>cc..");
    }

    @Test
    void workNeedsNoPlan() {
        Mind<Probe> mind = spawn(priority(workOn(GOAL, "x", race(WATCH, waitFor(0.5))), WATCH));
        mind.set(GOAL.key(), "x");
        assertThat(run(mind, 4)).isEqualTo("xx..");
    }

    @Test
    void mistakesNameTheNode() {
        assertThatThrownBy(() -> brain(timetable("empty", GOAL, WATCH, t -> {})))
                .isInstanceOf(BrainException.class)
                .hasMessageContainingAll("probe/empty", "no goal to offer");
        assertThatThrownBy(() -> brain(abc(abc(WATCH, t -> {}), t -> {}))).hasMessageContaining("a goal of its own");
        assertThatThrownBy(() -> brain(abc(WATCH, t -> t.goal("d").expiresAfter(-1))))
                .hasMessageContainingAll("probe/abc/d", "0 or more");
        assertThatThrownBy(() -> brain(abc(WATCH, t -> t.every(Double.NaN)))).hasMessageContaining("0 or more");
        assertThatThrownBy(() -> brain(abc(WATCH, t -> t.goal(null)))).hasMessageContaining("this goal is null");
        assertThatThrownBy(() -> brain(abc(WATCH, t -> t.serves(GOAL)))).hasMessageContaining("its own goal");
        assertThatThrownBy(() -> brain(abc(WATCH, t -> {
                    t.goal("d");
                    t.keepTime();
                })))
                .hasMessageContaining("d never expires");
    }

    @Test
    void theInterceptIsTheFirstMomentWithinReach() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            double x = random.nextDouble(-9, 9);
            double y = random.nextDouble(-9, 9);
            double velocityX = random.nextDouble(-3, 3);
            double velocityY = random.nextDouble(-3, 3);
            double speed = trial % 3 == 0 ? Math.hypot(velocityX, velocityY) : random.nextDouble(4);
            double first = 0;
            while (first < 30 && Math.hypot(x + velocityX * first, y + velocityY * first) > speed * first) {
                first += 0.01;
            }
            assertThat(Math.min(30, timeToIntercept(x, y, velocityX, velocityY, speed)))
                    .isCloseTo(first, within(0.011));
        }
        assertThat(timeToIntercept(0, 0, 1, 1, 0)).isZero();
        assertThat(timeToIntercept(1, 0, 0, 0, 0)).isInfinite();
    }
}
