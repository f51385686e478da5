package dev.wits.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTest {
    private static final Metric SUM = Metric.higher("sum", "x and the seed");
    private static final Trait X = Trait.of("x", 1).between(0, 9);
    private static final Trial ADDER = setup -> new Metrics().with(SUM, setup.get(X) + (double) setup.seed());

    @Test
    void rowsAreTheMeansOfTheirSeedsWithTheLastTraitChangingFastest() {
        Trial trial = setup ->
                new Metrics().with(SUM, setup.get(X) * setup.get("y", 0) + setup.get("z", 0) + (double) setup.seed());
        SweepResult result = Sweep.of(trial)
                .vary("x", 1, 2)
                .vary("y", 10, 20, 10)
                .set("z", 100)
                .seed(4)
                .games(3)
                .run();
        assertThat(result.rows()).map(row -> row.metric("sum").mean()).containsExactly(115.0, 125.0, 125.0, 145.0);
        assertThat(result.best(SUM)).map(Row::traits).containsExactly(Map.of("x", 2.0, "y", 20.0));
        assertThat(result.best(Metric.lower("sum", "")))
                .containsExactly(result.rows().get(0));
        assertThat(result.best(Metric.neutral("sum", ""))).isEmpty();
    }

    @Test
    void rowsAreTheSameHoweverTheWorkIsSplit() {
        SweepResult result =
                Sweep.of(new Duel()).vary("aiming", 0.2, 1, 2, 4).games(200).run();
        for (Row row : result.rows()) {
            // So many shots, each with its chance, fit in five seconds.
            double aim = row.traits().get("aiming");
            double chance = 1 - Math.pow(2 / (2 + aim * aim), Math.floor(4.9 / aim));
            assertThat(row.metric("won").mean()).isCloseTo(chance, within(0.12));
        }
        Supplier<Sweep> again =
                () -> Sweep.of(new Duel()).vary("aiming", 0.2, 1, 2, 4).games(200);
        assertThat(again.get().threads(1).run().rows()).isEqualTo(result.rows());
        assertThat(again.get().threads(5).run().rows()).isEqualTo(result.rows());
        assertThat(again.get().cluster(new CopyingCluster()).run().rows()).isEqualTo(result.rows());
    }

    @Test
    void gamesThatFailAreReportedAndTheRestAreKept() {
        Trial trial = setup -> {
            double x = setup.get(X);
            if (x == 2 || (x == 1 && setup.seed() == 1)) {
                throw new AssertionError("no\nway");
            }
            return x == 4
                    ? null
                    : new Metrics().with(SUM, x == 3 && setup.seed() == 2 ? Double.NaN : (double) setup.seed());
        };
        SweepResult result = Sweep.of(trial).vary("x", 1, 2, 3, 4, 5).games(2).run();
        assertThat(result.isComplete()).isTrue();
        assertThat(result.csv().lines())
                .startsWith("brain,x,games,sum_mean,sum_low,sum_high", "default,1,1,2,,", "default,3,1,1,,")
                .hasSize(4);
        assertThat(result.failureCount()).isEqualTo(6);
        assertThat(result.failures().get(0).toString())
                .startsWith("brain default, x=1, seed 1: threw AssertionError: no way (SweepTest.java:");
        assertThat(result.failures())
                .map(FailedGame::toString)
                .contains(
                        "brain default, x=3, seed 2: gave NaN for 'sum'",
                        "brain default, x=4, seed 1: gave no metrics");
    }

    @Test
    void aFaultInsideWitsIsPlacedAtTheGamesOwnLine() {
        Trial trial = setup -> {
            if (setup.get(X) == 2) {
                setup.get("", 0);
            }
            return ADDER.play(setup);
        };
        assertThat(Sweep.of(trial).vary("x", 1, 2).games(1).run().failures())
                .singleElement()
                .asString()
                .contains("(SweepTest.java:");
    }

    /** The other games take no time, and the one that hangs never ends, so a slow machine changes nothing. */
    @Test
    void aGameThatHangsEndsItsRowAlone() {
        Semaphore release = new Semaphore(0);
        Trial trial = setup -> {
            if (setup.get(X) == 2 && setup.seed() == 3) {
                release.acquireUninterruptibly();
            }
            return ADDER.play(setup);
        };
        Sweep.of(ADDER).run();
        SweepResult result = Sweep.of(trial)
                .vary("x", 2, 3)
                .games(6)
                .threads(2)
                .timeout(Duration.ofMillis(1_500))
                .run();
        release.release();
        assertThat(result.rows()).map(Row::games).containsExactly(2, 6);
        assertThat(result.failures())
                .map(FailedGame::toString)
                .containsExactly(
                        "brain default, x=2, seed 3: did not end within 1.5 s, so its later seeds were left out");
    }

    @Test
    void stoppingKeepsTheFinishedRowsAlone() {
        Sweep sweep = Sweep.of(ADDER).vary("x", 1, 2, 3, 4).games(3).threads(1);
        SweepResult result = sweep.onProgress((done, planned) -> {
                    if (done == 8 && planned == 12) {
                        sweep.stop();
                    }
                })
                .run();
        assertThat(result.isComplete()).isFalse();
        assertThat(result.rows())
                .isEqualTo(Sweep.of(ADDER).vary("x", 1, 2).games(3).run().rows());
        assertThat(result.html("")).contains("2 of 4 combinations");
    }

    @Test
    void aMetricThatSomeGamesLeaveOutIsTheMeanOfTheOthers() {
        Metric late = Metric.neutral("late", "");
        Trial trial = setup -> (double) setup.seed() > setup.get(X)
                ? ADDER.play(setup).with(late, (double) setup.seed())
                : ADDER.play(setup);
        SweepResult result = Sweep.of(trial).vary("x", 9, 2).games(4).run();
        assertThat(result.rows().get(1).metric("late").mean()).isEqualTo(3.5);
        assertThat(result.csv().lines().toList().get(1)).endsWith(",,,");
        assertThat(result.html("")).contains("<td>-</td>").doesNotContain("NaN");
    }

    @Test
    void filesAreReadOnceAndTravelWithTheTrial(@TempDir Path folder) throws IOException {
        Path brain = Files.writeString(folder.resolve("brain.txt"), "four");
        Path map = Files.writeString(folder.resolve("map.txt"), "##");
        Trial trial = (Trial & Serializable) setup -> {
            int size = setup.brainFile().orElseThrow().text(9).length()
                    * setup.mapFile().orElseThrow().text(9).length();
            Files.deleteIfExists(Path.of(setup.brain()));
            return new Metrics().with(SUM, size + setup.ticks(0));
        };
        Sweep sweep =
                Sweep.of(trial).brains(brain.toString()).map(map).ticks(100).cluster(new CopyingCluster());
        assertThat(sweep.run().rows().get(0).metric("sum").mean()).isEqualTo(108);
        assertThatThrownBy(sweep::run).isInstanceOf(FormatException.class).hasMessageContaining("brain.txt");
    }

    @Test
    void choicesThatTheTrialWouldIgnoreAreRefused() {
        Map<String, UnaryOperator<Sweep>> wrong = Map.of(
                "no trait 'xx'; choose from x", sweep -> sweep.vary("xx", 1),
                "cannot be 10; give a number from 0 to 9", sweep -> sweep.set("x", 10),
                "given twice", sweep -> sweep.set("x", 1).vary("x", 2),
                "needs finite numbers", sweep -> sweep.vary("x", Double.NaN),
                "no brain 'clever'", sweep -> sweep.brains("clever"),
                "takes no brain file", sweep -> sweep.brains("a.yaml"),
                "takes no map", sweep -> sweep.map(Path.of("a.txt")),
                "takes no number of ticks", sweep -> sweep.ticks(5),
                "cannot be sent to a cluster", sweep -> sweep.cluster(new CopyingCluster()),
                "200000 combinations",
                        sweep -> sweep.vary(
                                "x",
                                IntStream.range(0, 200_000).asDoubleStream().toArray()));
        wrong.forEach((message, choice) -> assertThatThrownBy(
                        () -> choice.apply(Sweep.of(ADDER)).run())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message));
    }
}
