package dev.wits.tune.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.tune.ExperimentResult;
import dev.wits.tune.Metric;
import dev.wits.tune.Metrics;
import dev.wits.tune.Setup;
import dev.wits.tune.Sweep;
import dev.wits.tune.SweepResult;
import dev.wits.tune.Trial;
import dev.wits.tune.Tuning;
import dev.wits.tune.TuningResult;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final String NAME = "=a,\"b\"<img>";

    private static final class Hostile implements Trial {
        @Override
        public Metrics play(Setup setup) {
            double x = setup.get("+" + NAME, 0);
            if (x > 0.9) {
                throw new IllegalStateException(NAME);
            }
            return new Metrics().with(Metric.lower("@" + NAME, NAME), -2 - x).with(Metric.neutral("-" + NAME, NAME), 1);
        }

        @Override
        public String name() {
            return NAME;
        }

        @Override
        public List<String> brains() {
            return List.of(NAME, " -" + NAME);
        }
    }

    @Test
    void namesStayTextInTheCsvAndThePages() {
        SweepResult sweep =
                Sweep.of(new Hostile()).vary("+" + NAME, 0, 0.5, 1).games(1).run();
        assertThat(sweep.csv())
                .startsWith("brain,\"'+=a,\"\"b\"\"<img>\",games,\"'@=a,\"\"b\"\"<img>_mean\",")
                .contains("\r\n\"'=a,\"\"b\"\"<img>\",0.5,1,-2.5,,,1,,\r\n");
        SweepResult bars = Sweep.of(new Hostile()).games(1).run();
        assertThat(bars.csv()).contains("\r\n\"' -=a");
        TuningResult tuning = Tuning.of(new Hostile())
                .vary("+" + NAME, 0, 1)
                .target("@" + NAME, -2.5)
                .budget(60)
                .run();
        for (ExperimentResult findings : List.of(sweep, bars, tuning)) {
            assertThat(findings.html("wits " + NAME))
                    .contains("wits =a,&quot;b&quot;&lt;img&gt;", "<svg")
                    .doesNotContain("<img", "NaN", "<script", "http");
        }
    }

    @Test
    void aSweepsPageExplainsItself() {
        Metric hits = Metric.lower("hits", "Hits that the guard took");
        Trial trial = setup -> new Metrics().with(hits, setup.seed() == 1 ? 10 * setup.get("x", 0) : 0);
        String page = Sweep.of(trial).vary("x", 0.37, 1.9).games(3).run().html("");
        assertThat(page)
                .contains(
                        "Hits that the guard took",
                        "lower is better",
                        ">0.37</text>",
                        ">1.9</text>",
                        "<td class='best'>1.2 ")
                .doesNotContainPattern(">-\\d+</text>");
    }

    @Test
    void aLongLabelKeepsItsBrainsName() {
        String brain = "some/very/long/way/down/to/where/the/brains/are/kept/guard.yaml";
        Trial trial = setup -> new Metrics()
                .with(
                        Metric.neutral("m", ""),
                        setup.traits().size()
                                + (double) setup.seed()
                                + setup.brainFile().stream().count());
        Sweep sweep = Sweep.of(trial).brains(brain).games(2);
        List.of("awarenessGain", "awarenessDecay", "hearingRange").forEach(trait -> sweep.vary(trait, 1, 2, 3));
        assertThat(sweep.run().html("")).containsPattern("class='heading'[^>]*>[^<]*guard.yaml<");
    }

    @Test
    void anAxisCoversItsValuesInAFewRoundSteps() {
        Random random = new Random(4);
        for (int i = 0; i < 500; i++) {
            double low = random.nextGaussian() * Math.pow(10, random.nextInt(24) - 12);
            double high =
                    low + (i % 10 == 0 ? 0 : random.nextDouble() * Math.abs(low) * Math.pow(10, random.nextInt(8) - 3));
            Axis axis = Axis.covering(DoubleStream.of(low, high));
            assertThat(axis.place(low, 0, 100)).isBetween(-0.001, 100.001);
            assertThat(axis.place(high, 0, 100)).isBetween(-0.001, 100.001);
            assertThat(axis.marks()).map(axis::label).doesNotHaveDuplicates().hasSizeBetween(2, 6);
        }
    }
}
