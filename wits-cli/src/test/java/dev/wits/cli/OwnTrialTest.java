package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code sweep} and {@code tune} on a class that the command's own class path lacks. */
class OwnTrialTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException {
        Path source = Files.writeString(folder.resolve("Archer.java"), """
                package game;
                import dev.wits.tune.*;
                public class Archer implements Trial {
                    public Metrics play(Setup setup) {
                        double draw = setup.get(dev.wits.core.Trait.of("draw", 1).between(0, 10));
                        double wind = Double.parseDouble(dev.wits.formats.Source.resource("wind.txt").text(9));
                        if (draw == 10) throw new IllegalStateException("the bow broke");
                        return new Metrics().with(Metric.higher("reach", "How far"), draw * wind + setup.seed() % 2);
                    }
                    public static class Shy extends Archer { private Shy() {} }
                    public static class Plain {}
                    public static class Odd implements Trial {
                        public Metrics play(Setup setup) {
                            return new Metrics().with(Metric.higher("sum", ""), setup.get("a=b", 0) + setup.get("=c,d", 0));
                        }
                    }
                }
                """);
        Files.writeString(folder.resolve("wind.txt"), "2");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
                .isZero();
    }

    private static Run wits(String line) {
        return Run.wits(Stream.concat(Arrays.stream(line.split(" ", -1)), Stream.of("--class-path", folder))
                .toArray());
    }

    @Test
    void aSweepKeepsItsOtherRowsWhenGamesFail() {
        Run run = wits("sweep game.Archer --vary draw=1,10,3 --games 2 --json");
        assertThat(run.status()).isOne();
        assertThat(run.err())
                .contains(
                        "2 games failed",
                        "draw=10, seed 2: threw IllegalStateException: the bow broke (Archer.java:7)");
        assertThat(run.json().get("rows"))
                .map(row -> row.at("/metrics/reach/mean").asDouble())
                .containsExactly(2.5, 6.5);
        assertThat(run.json().at("/failures/0/traits/draw").asInt()).isEqualTo(10);
        assertThat(run.json().at("/meanings/reach/better").asString()).isEqualTo("higher");
    }

    @Test
    void aTraitsNameMayHoldAnEqualsSign() {
        JsonNode json = wits("sweep game.Archer.Odd --vary a=b=1,2 --set =c,d=10 --games 1 --json")
                .succeeds()
                .json();
        assertThat(json.get("rows"))
                .map(row -> row.at("/metrics/sum/mean").asDouble())
                .containsExactly(11.0, 12.0);
    }

    @Test
    void tuneHitsATargetOrSaysThatItCannot() {
        JsonNode met = wits("tune game.Archer --vary draw=0..9 --target reach=8.5 --budget 96 --games 4 --json")
                .succeeds()
                .json();
        assertThat(met.at("/best/draw").asDouble()).isCloseTo(4, within(0.05));
        assertThat(met.at("/metrics/reach").propertyNames()).containsExactly("mean", "low", "high");
        assertThat(met.at("/targets/0/verdict").asString()).isEqualTo("met");

        Run beyond = wits("tune game.Archer --vary draw=0..5:1 --target reach=30 --budget 96 --games 4");
        assertThat(beyond.status()).isOne();
        assertThat(beyond.out()).contains("out of reach").endsWith("traits:\n  draw: {default: 5, min: 0, max: 10}\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sweep game.Archr | Choose from game.Archer",
                "sweep game.Archer.Plain | implements dev.wits.tune.Trial; ",
                "sweep game.Archer.Shy | a public constructor",
                "sweep game.Archer --vary drew=1 | Choose from draw",
                "sweep game.Archer --vary draw=1..2 | 'wits tune'",
                "sweep game.Archer --set draw=10 | every game failed",
                "sweep game.Archer --agents 3 | for the arcade's games",
                "sweep game.Archer --timeout 0 | --timeout cannot be 0",
                "sweep game.Archer --spark local | needs wits-spark",
                "tune game.Archer --vary draw=0..1 | needs a range and a goal",
                "tune game.Archer --vary draw=0..1 --maximize far | choose from reach",
                "tune game.Archer --vary draw=-1..1 --maximize reach | from 0 to 10",
                "tune game.Archer --vary draw=1,2 --maximize reach | has no range",
                "tune game.Archer --vary draw=0...5 --maximize reach | has no range",
                "tune game.Archer --vary draw=0..1 --target reach=60% | a share runs from 0 to 1",
            })
    void refusesBadInputWithOneMessage(String line, String message) {
        Run run = wits(line);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).containsOnlyOnce("wits: ").contains(message).doesNotContain("\tat ");
    }
}
