package dev.wits.core;

import static dev.wits.core.Behaviors.cooldown;
import static dev.wits.core.Behaviors.cooldownAfterSuccess;
import static dev.wits.core.Behaviors.delay;
import static dev.wits.core.Behaviors.fail;
import static dev.wits.core.Behaviors.forceFailure;
import static dev.wits.core.Behaviors.forceSuccess;
import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.invert;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.once;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.race;
import static dev.wits.core.Behaviors.random;
import static dev.wits.core.Behaviors.randomEvery;
import static dev.wits.core.Behaviors.reactiveSequence;
import static dev.wits.core.Behaviors.rememberingSequence;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.repeatFor;
import static dev.wits.core.Behaviors.retry;
import static dev.wits.core.Behaviors.selector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.succeed;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.until;
import static dev.wits.core.Behaviors.untilFailure;
import static dev.wits.core.Behaviors.untilSuccess;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.weighted;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Puppet.knows;
import static dev.wits.core.Puppet.leaf;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Puppet.statuses;
import static dev.wits.core.Puppet.step;
import static dev.wits.core.Puppet.tick;
import static dev.wits.core.Status.FAILURE;
import static dev.wits.core.Status.RUNNING;
import static dev.wits.core.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeTest {
    /** Runs the behaviour unless "alarm" is true. */
    private static Mind<Puppet> interruptible(Behavior<Puppet> behavior) {
        return mind(priority(when("alarm", knows("alarm"), idle()), behavior));
    }

    @Test
    void priorityExitsTheOldChildBeforeItEntersTheNew() {
        Mind<Puppet> mind = mind(priority(when("hurt", knows("hurt"), leaf("flee", "R")), leaf("walk", "R")));
        assertThat(step(mind)).isEqualTo("+walk walk");
        assertThat(step(mind, "hurt")).isEqualTo("!walk +flee flee");
        assertThat(step(mind)).isEqualTo("!flee +walk walk");
    }

    @Test
    void priorityReportsTheChosenChildAndFailsWithoutOne() {
        Mind<Puppet> mind = mind(priority(when("a", knows("a"), fail()), when("b", knows("b"), succeed())));
        assertThat(List.of(tick(mind, "a", "b"), tick(mind, "b"), tick(mind)))
                .containsExactly(FAILURE, SUCCESS, FAILURE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGuardIsAskedOnceAndBeforeItsChildEnters(boolean underPriority) {
        Predicate<Puppet> pick = puppet -> {
            puppet.say("pick");
            return knows("target").test(puppet);
        };
        Behavior<Puppet> guarded = when("target", pick, leaf("hit", "R"));
        Mind<Puppet> mind = mind(underPriority ? priority(guarded) : guarded);
        assertThat(step(mind)).isEqualTo("pick");
        assertThat(step(mind, "target")).isEqualTo("pick +hit hit");
        assertThat(step(mind)).isEqualTo("pick !hit");
    }

    @Test
    void aReactiveSequenceInterruptsItsActionWhenItsCheckStartsToRun() {
        Mind<Puppet> mind = mind(reactiveSequence(leaf("check", "SRS"), leaf("act", "R")));
        assertThat(step(mind)).isEqualTo("+check check -check +act act");
        assertThat(step(mind)).isEqualTo("+check check !act");
        assertThat(step(mind)).isEqualTo("check -check +act act");
    }

    @Test
    void anInterruptedRetryGetsAllItsTriesAgain() {
        Mind<Puppet> mind = interruptible(retry(3, leaf("try", "FFRFFF")));
        assertThat(step(mind)).isEqualTo("+try try -try +try try -try +try try");
        assertThat(step(mind, "alarm")).isEqualTo("!try");
        assertThat(tick(mind)).isEqualTo(FAILURE);
        assertThat(mind.agent().drain()).isEqualTo("+try try -try +try try -try +try try -try");
    }

    @Test
    void anInterruptedDelayStartsWhole() {
        Mind<Puppet> mind = interruptible(delay(4, succeed()));
        assertThat(statuses(mind, 3)).isEqualTo("RRR");
        tick(mind, "alarm");
        assertThat(statuses(mind, 5)).isEqualTo("RRRRS");
    }

    @ParameterizedTest
    @CsvSource({"false, +a a -a +b b", "true, +b b"})
    void onlyARememberingSequenceGoesOnWhereItWasInterrupted(boolean remembers, String afterwards) {
        Behavior<Puppet> a = leaf("a", "S");
        Behavior<Puppet> b = leaf("b", "R");
        Mind<Puppet> mind = interruptible(remembers ? rememberingSequence(a, b, idle()) : sequence(a, b, idle()));
        step(mind);
        step(mind, "alarm");
        assertThat(step(mind)).isEqualTo(afterwards);
        mind.reset();
        assertThat(step(mind)).isEqualTo("!b +a a -a +b b");
    }

    @Test
    void aParallelsSecondRunEqualsItsFirst() {
        Mind<Puppet> mind = mind(parallel(leaf("a", "RS"), leaf("b", "RRS")));
        List<String> first = List.of(step(mind), step(mind), step(mind));
        assertThat(first).containsExactly("+a a +b b", "a -a b", "b -b");
        assertThat(List.of(step(mind), step(mind), step(mind))).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"1, S", "2, RRS", "3, RRRRRS"})
    void aParallelSucceedsAtItsThreshold(int needed, String expected) {
        Mind<Puppet> mind = mind(parallel(needed, waitFor(2), waitFor(5), waitFor(0)));
        assertThat(statuses(mind, expected.length())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"3, F", "2, RRF", "1, RRRRRF"})
    void aParallelFailsWhenItsThresholdIsOutOfReach(int needed, String expected) {
        Mind<Puppet> mind = mind(parallel(needed, invert(waitFor(2)), invert(waitFor(5)), invert(waitFor(0))));
        assertThat(statuses(mind, expected.length())).isEqualTo(expected);
    }

    @Test
    void stoppingAParallelOrTheMindExitsEachChildOnce() {
        Mind<Puppet> mind = interruptible(parallel(leaf("a", "R"), leaf("done", "S"), leaf("b", "R")));
        step(mind);
        assertThat(step(mind, "alarm")).isEqualTo("!b !a");
        step(mind);
        mind.stop();
        mind.stop();
        assertThat(mind.agent().drain()).isEqualTo("!b !a");
    }

    @Test
    void aRaceEndsWithTheFirstToFinish() {
        Mind<Puppet> mind = mind(race(leaf("slow", "R"), leaf("quick", "RF")));
        assertThat(statuses(mind, 2)).isEqualTo("RF");
        assertThat(mind.agent().drain()).endsWith("-quick !slow");
    }

    @Test
    void aSelectorsFailedChildHearsNothingMore() {
        Mind<Puppet> mind = mind(selector(leaf("first", "F"), leaf("second", "R")));
        step(mind);
        for (int i = 0; i < 10; i++) {
            assertThat(step(mind)).isEqualTo("second");
        }
    }

    @Test
    void onceStaysDoneAfterAnInterruption() {
        Mind<Puppet> mind = interruptible(sequence(once(leaf("greet", "S")), leaf("walk", "R")));
        step(mind);
        step(mind, "alarm");
        assertThat(step(mind)).isEqualTo("+walk walk");
    }

    @Test
    void anInterruptedAttackStillCoolsDownUnlessToldOtherwise() {
        Mind<Puppet> holds = interruptible(cooldown(3, leaf("attack", "R")));
        Mind<Puppet> clears = interruptible(cooldownAfterSuccess(3, leaf("attack", "R")));
        for (Mind<Puppet> mind : List.of(holds, clears)) {
            step(mind);
            step(mind, "alarm");
        }
        assertThat(statuses(holds, 3)).isEqualTo("FFR");
        assertThat(statuses(clears, 1)).isEqualTo("R");
    }

    @Test
    void priorityPassesOverABranchThatIsCoolingDown() {
        Mind<Puppet> mind =
                mind(priority(when("near", knows("near"), cooldown(2, leaf("hit", "S"))), leaf("chase", "R")));
        assertThat(step(mind, "near")).isEqualTo("+hit hit -hit");
        assertThat(step(mind, "near")).isEqualTo("+chase chase");
        assertThat(step(mind, "near")).isEqualTo("!chase +hit hit -hit");
    }

    static Stream<UnaryOperator<Behavior<Puppet>>> decorators() {
        return Stream.of(
                child -> invert(child),
                child -> forceSuccess(child),
                child -> forceFailure(child),
                child -> repeat(3, child),
                child -> retry(3, child),
                child -> forever(child),
                child -> repeatFor(9, child),
                child -> until("never", puppet -> false, child),
                child -> untilSuccess(child),
                child -> untilFailure(child),
                child -> timeout(9, child),
                child -> delay(0, child),
                child -> cooldown(9, child),
                child -> once(child),
                child -> when("always", puppet -> true, child),
                child -> random(child),
                child -> machine("m", m -> m.state("only", child)),
                child -> stack("s", s -> s.bottom("only", child)),
                child -> fuzzy("f", f -> f.state("only", puppet -> 1, child)),
                child -> subsumption("n", n -> n.actuator("out", n.layer("only", String.class, child), (p, m) -> {})));
    }

    @ParameterizedTest
    @MethodSource("decorators")
    void aRunningLeafUnderAnythingIsToldOfAnInterruptionOnce(UnaryOperator<Behavior<Puppet>> decorator) {
        Mind<Puppet> mind = interruptible(decorator.apply(leaf("a", "R")));
        assertThat(step(mind)).isEqualTo("+a a");
        assertThat(step(mind)).isEqualTo("a");
        assertThat(step(mind, "alarm")).isEqualTo("!a");
        assertThat(step(mind, "alarm")).isEmpty();
    }

    @Test
    @Timeout(60)
    void endlessLoopsOverInstantLeavesYield() {
        assertThat(statuses(mind(forever(succeed())), 2)).isEqualTo("RR");
        assertThat(statuses(mind(untilFailure(succeed())), 2)).isEqualTo("RR");
        assertThat(statuses(mind(untilSuccess(fail())), 2)).isEqualTo("RR");
        assertThat(statuses(mind(repeat(Integer.MAX_VALUE, succeed())), 2)).isEqualTo("RR");
        assertThat(statuses(mind(repeat(25_000, succeed())), 3)).isEqualTo("RRS");
        Behavior<Puppet> nested = repeat(1_000, repeat(1_000, repeat(1_000, repeat(1_000, succeed()))));
        assertThat(statuses(mind(nested), 2)).isEqualTo("RR");
    }

    @Test
    @SuppressWarnings({"unchecked", "rawtypes"})
    void aSequenceOfTenThousandChildrenRunsAndSaves() {
        Behavior<Puppet>[] children = new Behavior[10_000];
        Arrays.fill(children, succeed());
        children[9_000] = waitFor(1);
        Mind<Puppet> mind = mind(sequence(children));
        assertThat(tick(mind)).isEqualTo(RUNNING);
        mind.loadExactly(mind.save());
        assertThat(tick(mind)).isEqualTo(SUCCESS);
    }

    @Test
    void timersEndOnTime() {
        assertThat(statuses(mind(timeout(2, idle())), 3)).isEqualTo("RRF");
        assertThat(statuses(mind(repeatFor(2, fail())), 3)).isEqualTo("RRS");
        assertThat(statuses(mind(timeout(2, waitFor(1))), 2)).isEqualTo("RS");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aSecondTakesTheSameTicksAfterThirtyDays(int rate) {
        for (double step : new double[] {1.0 / rate, 1f / rate}) {
            Mind<Puppet> mind = mind(waitFor(1));
            for (double headStart : new double[] {0, 30 * 86_400}) {
                mind.tick(headStart);
                int ticks = 1;
                while (mind.tick(step) == RUNNING) {
                    ticks++;
                }
                assertThat(ticks).isEqualTo(rate);
            }
        }
    }

    @Test
    void randomChoiceFollowsTheWeights() {
        Mind<Puppet> mind = mind(random(weighted(3, succeed()), weighted(0, idle()), fail()));
        String results = statuses(mind, 8_000);
        assertThat(results).doesNotContain("R");
        assertThat(results.chars().filter(letter -> letter == 'S').count()).isBetween(5_850L, 6_150L);
    }

    @Test
    void aRandomChoiceIsKeptUntilItsPeriodIsOver() {
        Mind<Puppet> mind = mind(randomEvery(10, leaf("a", "R"), leaf("b", "R")));
        Set<Integer> changes = new TreeSet<>();
        for (int second = 0; second < 200; second++) {
            if (step(mind).contains("+")) {
                changes.add(second);
            }
        }
        assertThat(changes).hasSizeBetween(5, 16).allMatch(second -> second % 10 == 0);
    }

    @Test
    void theGeneratorIsSplitMix64() {
        Mind<Puppet> mind = Brain.of("test", Puppet.class, idle()).spawn(new Puppet(), 0);
        SplittableRandom reference = new SplittableRandom(0);
        for (int i = 0; i < 100; i++) {
            assertThat(mind.random()).isEqualTo(reference.nextDouble());
        }
    }
}
