package dev.wits.core.plan;

import static dev.wits.core.plan.Plans.*;
import static dev.wits.core.plan.Probe.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Behavior;
import dev.wits.core.Mind;
import dev.wits.core.TickException;
import dev.wits.core.Trait;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScoringTest {
    private static Behavior<Probe> highOrLow(Consumer<ScoringBuilder<Probe, String>> settings) {
        return scoring("mood", GOAL, WATCH, s -> {
            s.option("h").consider("level", probe -> probe.level, Curve.rising(0, 10));
            s.option("l").consider("level", probe -> probe.level, Curve.falling(0, 10));
            settings.accept(s);
        });
    }

    private static String follow(Mind<Probe> mind, double... levels) {
        StringBuilder seen = new StringBuilder();
        for (double level : levels) {
            mind.agent().level = level;
            seen.append(run(mind, 1));
        }
        return seen.toString();
    }

    @Test
    void aRivalMustBeatTheMargin() {
        Mind<Probe> mind = spawn(highOrLow(s -> {}));
        assertThat(follow(mind, 4, 5.5, 5.6, 4.5)).isEqualTo("llhh");
        assertThat(mind.explain())
                .startsWith("h, since 1.5 s, because it scores 0.45, and 0.55 for l is within the margin");
        assertThat(readings(mind))
                .containsEntry("goal", "h")
                .containsEntry("score h", 0.45)
                .containsEntry("score l", 0.55);
    }

    @Test
    void commitmentStopsDithering() {
        double[] noise = new Random(1).doubles(200, 4.6, 5.4).toArray();
        assertThat(follow(spawn(highOrLow(s -> {})), noise)).matches("h+|l+");
        assertThat(follow(spawn(highOrLow(s -> s.margin(0))), noise)).contains("hlhl");
    }

    @Test
    void dwellHoldsAnOptionUnlessItScoresNothing() {
        assertThat(follow(spawn(highOrLow(s -> s.dwell(2))), 1, 9, 9, 9, 9, 0)).isEqualTo("llllhl");
    }

    @Test
    void thinksLessOftenThanTheBodyRuns() {
        Mind<Probe> mind = spawn(scoring("slow", GOAL, WATCH, s -> {
            s.option("a").consider("count", probe -> ++probe.thoughts, Curve.rising(0, 1));
            s.every(5);
        }));
        assertThat(run(mind, 100)).isEqualTo("a".repeat(100));
        assertThat(mind.agent().thoughts).isEqualTo(10);
    }

    @Test
    void aFailedOrExpiredOptionRestsAndThenComesBack() {
        Mind<Probe> mind = spawn(highOrLow(s -> {}));
        assertThat(follow(mind, 9)).isEqualTo("h");
        GOAL.markFailed(mind);
        assertThat(run(mind, 6)).isEqualTo("llllhh");
        assertThat(run(spawn(scoring("one", GOAL, WATCH, s -> s.option("a").expiresAfter(1))), 8))
                .isEqualTo("aa....aa");
    }

    @Test
    void aTraitGivesEachAgentItsTastes() {
        Trait taste = Trait.of("taste", 0);
        Mind<Probe> mind = spawn(highOrLow(s -> s.option("t").weight(taste)));
        assertThat(mind.brain().traits()).containsExactly(taste);
        assertThat(run(mind, 1)).isEqualTo("l");
        mind.set(taste, 2);
        assertThat(run(mind, 1)).isEqualTo("t");
    }

    @Test
    void badNumbersAreRefused() {
        assertThatThrownBy(() -> follow(spawn(highOrLow(s -> {})), Double.NaN))
                .isInstanceOf(TickException.class)
                .hasMessageContainingAll("probe/mood", "'level' of h gave NaN");
        assertThatThrownBy(() -> run(spawn(highOrLow(s -> s.option("x").weight(-1))), 1))
                .hasMessageContaining("weight of x is -1");
        assertThatThrownBy(() -> brain(highOrLow(s -> s.margin(-1)))).hasMessageContaining("margin is -1");
        assertThatThrownBy(() -> brain(highOrLow(s -> s.option("h")))).hasMessageContaining("'h' is declared twice");
        assertThatThrownBy(() -> Curve.rising(2, 1)).hasMessageContaining("the lower first");
    }

    @Test
    void curvesHaveTheirShapes() {
        assertThat(Curve.triangle(0, 2, 6).at(4)).isEqualTo(0.5);
        assertThat(Curve.logistic(5, 1).at(6)).isCloseTo(0.7310585786, within(1e-9));
        assertThat(Curve.logistic(5, -1).at(1_000)).isZero();
        assertThat(Curve.rising(0, 10).power(2).at(5)).isEqualTo(0.25);
        assertThat(Curve.falling(0, 10).atLeast(0.5).at(20)).isEqualTo(0.5);
    }
}
