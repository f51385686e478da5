package dev.wits.arcade.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.arcade.aiman.AiMan;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final Settings SETTINGS =
            AiMan.GAME.settings().withTicks(600).withSeed(10);

    private static Sweep sweep() {
        return new Sweep(List.of(SETTINGS, SETTINGS.withBrain("tree")), Map.of("speed", List.of(0.5, 1.0)), 3);
    }

    @Test
    void rowsAreTheMeansOfSingleGamesHoweverTheWorkIsSplit() {
        List<Row> rows = sweep().run(1, () -> {});
        assertThat(sweep().run(3, () -> {})).isEqualTo(rows);
        assertThat(rows)
                .map(row -> row.cells().subList(0, 2).toString())
                .containsExactly("[fsm, 0.5]", "[fsm, 1]", "[tree, 0.5]", "[tree, 1]");
        double mean = LongStream.of(10, 11, 12)
                .mapToObj(SETTINGS.withBrain("tree").withTrait("speed", 0.5)::withSeed)
                .mapToInt(settings ->
                        Simulation.start(settings).run().metrics().get("score").intValue())
                .average()
                .orElseThrow();
        assertThat(rows.get(2).metrics().get("score").mean()).isEqualTo(mean);
    }

    @Test
    void stoppingKeepsTheFinishedRowsAlone() {
        Sweep sweep = sweep();
        AtomicInteger games = new AtomicInteger();
        List<Row> rows = sweep.run(1, () -> {
            if (games.incrementAndGet() == 8) {
                sweep.stop();
            }
        });
        assertThat(rows).isEqualTo(sweep().run(1, () -> {}).subList(0, 2));
        assertThat(Report.of(SETTINGS, rows, 4)).contains("2 of 4 combinations");
    }

    @Test
    void theIntervalIsStudents() {
        // The standard error is the root of a half, and the tables give t = 2.776 for four degrees of freedom.
        Estimate estimate = Estimate.of(new double[] {1, 2, 3, 4, 5});
        assertThat(estimate.high() - 3).isCloseTo(2.776 * Math.sqrt(0.5), within(0.001));
        assertThat(estimate.brief()).isEqualTo("3.0 \u00b1 2.0");
        assertThat(Estimate.of(new double[] {7}).low()).isNaN();
    }

    @Test
    void nineteenIntervalsInTwentyHoldTheTrueMean() {
        Random random = new Random(3);
        int held = 0;
        for (int i = 0; i < 2_000; i++) {
            Estimate estimate =
                    Estimate.of(new double[] {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()});
            held += estimate.low() < 0 && estimate.high() > 0 ? 1 : 0;
        }
        assertThat(held).isBetween(1_870, 1_930);
    }

    @Test
    void namesStayTextInTheCsvAndThePage() {
        List<Row> rows = List.of(
                new Row("=a,\"b\"<img>", Map.of("speed", 0.5), 1, Map.of("score", Estimate.of(new double[] {-2}))),
                new Row("fsm", Map.of("speed", 1.0), 2, Map.of("score", new Estimate(2, 1, 3))));
        assertThat(Csv.of(rows).lines())
                .containsExactly(
                        "brain,speed,games,score_mean,score_low,score_high",
                        "\"'=a,\"\"b\"\"<img>\",0.5,1,-2,,",
                        "fsm,1,2,2,1,3");
        assertThat(Report.of(SETTINGS, rows, 2))
                .contains("&lt;img&gt;", "<svg")
                .doesNotContain("<img", "NaN", "<script", "http");
    }

    @Test
    void anAxisCoversItsValuesInAFewRoundSteps() {
        Random random = new Random(4);
        for (int i = 0; i < 500; i++) {
            double low = random.nextGaussian() * Math.pow(10, random.nextInt(8) - 3);
            double high = low + (i % 10 == 0 ? 0 : random.nextDouble() * Math.pow(10, random.nextInt(8) - 3));
            Axis axis = Axis.covering(List.of(new Estimate(low, low, high)));
            assertThat(axis.place(low, 0, 100)).isBetween(-0.001, 100.001);
            assertThat(axis.place(high, 0, 100)).isBetween(-0.001, 100.001);
            assertThat(axis.marks()).map(axis::label).doesNotHaveDuplicates().hasSizeBetween(2, 6);
        }
    }

    @Test
    void refusesASweepOverTheLimit() {
        List<Double> many = Collections.nCopies(1_000, 1.0);
        assertThatThrownBy(() -> new Sweep(List.of(SETTINGS), Map.of("speed", many, "range", many), 1))
                .hasMessageContaining("1000000 combinations");
    }
}
