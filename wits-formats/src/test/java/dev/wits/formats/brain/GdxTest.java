package dev.wits.formats.brain;

import static dev.wits.formats.brain.Samples.gdx;
import static dev.wits.formats.brain.Samples.inMemory;
import static dev.wits.formats.brain.Samples.run;
import static dev.wits.formats.brain.Samples.trial;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.ai.btree.utils.DistributionAdapters;
import com.badlogic.gdx.ai.utils.random.Distribution;
import com.badlogic.gdx.ai.utils.random.FloatDistribution;
import com.badlogic.gdx.ai.utils.random.IntegerDistribution;
import com.badlogic.gdx.math.MathUtils;
import dev.wits.core.Amount;
import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.gdx.Distributions;
import dev.wits.formats.check.DryRun;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tasks of gdx-ai that no recorded trace covers, and its defects that Wits leaves out. */
class GdxTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uniform,3 | true
            uniform,1,2 | true
            triangular,1,5,2 | true
            constant,4 | true
            uniform,3 | false
            uniform, 2.5, 5.5 | false
            triangular,2 | false
            triangular,2.5,5.5 | false
            triangular,0,10,1 | false
            gaussian,3,0.5 | false
            """)
    void distributionsMatchGdxAisOwn(String text, boolean whole) {
        MathUtils.random.setSeed(1);
        Class<? extends Distribution> type = whole ? IntegerDistribution.class : FloatDistribution.class;
        Distribution theirs = new DistributionAdapters().toDistribution(text, type);
        Amount ours = Distributions.parse(new Scalar(Place.startOf("a"), text), whole);
        Mind<Object> mind = Brain.of("a", Object.class, Behaviors.idle()).spawn(this, 1);
        double[] expected = moments(theirs::nextDouble);
        double[] actual = moments(() -> ours.get(mind));
        assertThat(actual).containsExactly(expected, within(0.03 * (1 + expected[1])));
    }

    private static double[] moments(DoubleSupplier source) {
        double[] sample = DoubleStream.generate(source).limit(20_000).toArray();
        double mean = DoubleStream.of(sample).average().orElseThrow();
        return new double[] {
            mean,
            Math.sqrt(DoubleStream.of(sample)
                    .map(x -> (x - mean) * (x - mean))
                    .average()
                    .orElseThrow())
        };
    }

    @Test
    void aRandomBranchTriesEachChildOnceInEveryOrder() {
        DryRun trial = trial(gdx("randomSelector\n  x.A\n  x.B\n  x.C"), "x.A=F", "x.B=F", "x.C=F");
        Map<String, Integer> orders = new HashMap<>();
        for (int i = 0; i < 1200; i++) {
            orders.merge(run(trial, 1), 1, Integer::sum);
        }
        assertThat(orders).hasSize(6).containsKey("F:x.C,x.A,x.B");
        assertThat(orders.values()).allMatch(count -> count > 150 && count < 250);
        assertThat(run(gdx("randomSequence\n  x.A\n  x.B"), 3, "x.A=RS", "x.B=RS"))
                .isIn("R:x.A R:x.A,x.B S:x.B", "R:x.B R:x.B,x.A S:x.A");
    }

    @Test
    void randomSucceedsByChanceAfterItsChild() {
        String results = run(trial(gdx("random success:.2")), 1000);
        assertThat(results.chars().filter(c -> c == 'S').count()).isBetween(160L, 240L);
        assertThat(run(gdx("random success:1\n  x.A"), 2, "x.A=RF")).isEqualTo("R:x.A S:x.A");
    }

    @Test
    void itsDefectsAreLeftOut() {
        assertThat(run(gdx("repeat times:0\n  x.A"), 1)).isEqualTo("S");
        assertThat(trial(gdx("repeat\n  untilFail\n    x.A")).tick(0).updated()).hasSize(1000);
        String joined = "parallel policy:\"SELECTOR\" orchestrator:\"join\"\n  sequence\n    x.A\n  x.B";
        assertThat(run(gdx(joined), 3, "x.A=RF", "x.B=F")).isEqualTo("R:x.A,x.B F:x.A R:x.A,x.B");
        String cancelled =
                "dynamicGuardSelector\n  (x.G) x.H\n  dynamicGuardSelector\n    sequence\n      x.A\n      x.B";
        assertThat(run(gdx(cancelled), 3, "x.G=FS", "x.B=R")).isEqualTo("R:x.G,x.A,x.B S:x.G,x.H!x.B R:x.G,x.A,x.B");
        assertThat(run(gdx("subtree name:\"s\"\n  (x.G) x.A\nroot\n  $s"), 2, "x.G=FS"))
                .isEqualTo("F:x.G S:x.G,x.A");
    }

    @Test
    void aGuardThatKeepsRunningIsALocatedFault() {
        assertThatThrownBy(() -> trial(gdx("sequence\n  (x.G) x.A"), "x.G=R").tick(0))
                .hasMessageStartingWith("a.tree:2:4: this guard is still running");
    }

    @Test
    void includesAreAssetPathsAndKeepTheirOwnNames() {
        Map<String, String> files = Map.of(
                "assets/ai/main.tree",
                        "import go:\"x.Walk\"\nsubtree name:\"s\"\n go\nroot\n sequence\n  $s\n  include subtree:\"ai/other.tree\" lazy:true",
                "assets/ai/other.tree",
                        "import go:\"x.Run\" seq:\"com.badlogic.gdx.ai.btree.branch.Sequence\"\nsubtree name:\"s\"\n go\nroot\n seq\n  $s");
        assertThat(run(inMemory("assets/ai/main.tree", files), 1)).isEqualTo("S:go,x.Run");
    }

    @Test
    void aSemaphoreIsSharedFreedAndClaimedAgainAfterALoad() {
        Vocabulary<Object> names =
                Vocabulary.of(Object.class).leaf("Walk", Behaviors.idle()).semaphore("yard", 1);
        Brain<Object> brain =
                new BrainReader<>(names).read(gdx("import walk:\"x.Walk\"\nsemaphoreGuard name:\"yard\"\n  walk"));
        Mind<Object> first = brain.spawn("first", 1);
        Mind<Object> second = brain.spawn("second", 2);
        assertThat(first.tick(0)).isEqualTo(Status.RUNNING);
        assertThat(second.tick(0)).isEqualTo(Status.FAILURE);
        byte[] save = first.save();
        first.stop();
        Mind<Object> loaded = brain.spawn("loaded", 1);
        loaded.load(save);
        assertThat(loaded.tick(0)).isEqualTo(Status.RUNNING);
        assertThat(second.tick(0)).isEqualTo(Status.FAILURE);
        loaded.stop();
        assertThat(second.tick(0)).isEqualTo(Status.RUNNING);
    }

    @Test
    void longCountedLoopsEndInOneStepUnlessHuge() {
        assertThat(run(gdx("repeat times:50\n repeat times:50\n  success"), 1)).isEqualTo("S");
        assertThat(run(gdx("repeat times:2000000000\n success"), 1)).isEqualTo("R");
    }
}
