package dev.wits.cli;

import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MoveCommandTest {
    private static final String SMALL = """
            {
              "seconds": 20, "rate": 30,
              "map": ["....#....", ".........", "....#...."],
              "orders": [
                {"to": [7.5, 1.5], "units": [[0.5, 0.5, 0.3, 3], [0.5, 2.5, 0.4, 2]]},
                {"units": [[4.5, 1.5, 0.3, 3]]}
              ]
            }
            """;

    @TempDir
    Path folder;

    private Path scene(String text) throws IOException {
        return Files.writeString(folder.resolve("scene.json"), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"swap", "idle-row", "one-lane", "circle", "blocks", "gap", "head-on", "head-on-in-gap"})
    void theStandardScenesAreSolved(String name) {
        Path scene = Path.of("../wits-bench/src/main/resources/dev/wits/bench/scenes", name + ".json");
        JsonNode result = wits("move", scene, "--json").succeeds().json();
        assertThat(result.get("solved").asBoolean()).as(result.toString()).isTrue();
    }

    @Test
    void theManualsScenesAreSolvedAndDrawn() throws IOException {
        assertThat(Files.readString(Path.of("../docs/command.md")).replace("\r\n", "\n"))
                .contains(SMALL);
        assertThat(wits("move", scene("\uFEFF" + SMALL.replace("\n", "\r\n")))
                        .succeeds()
                        .out())
                .contains("Solved: 3 of 3 units arrived");
        Path picture = folder.resolve("trails.png");
        assertThat(wits("move", "../examples/scenes/bridge.json", "--png", picture)
                        .succeeds()
                        .out())
                .contains("Solved: 49 of 49");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(400);
    }

    /** The sample is frozen. Never change it. */
    @Test
    void aSceneOfVersion1PlaysAndALaterOneIsRefused() throws IOException {
        Path sample = Path.of("src/test/resources/scene-version-1.json");
        assertThat(wits("move", sample).succeeds().out()).contains("Solved: 4 of 4");
        Path later = scene(Files.readString(sample).replace("\"witsScene\": 1", "\"witsScene\": 2, \"wind\": 3"));
        assertThat(wits("move", later).err()).contains("scene.json:2:16: the scene has version 2", "use a newer Wits");
    }

    @Test
    void theTraceHasEveryUnitAtEveryTickAndBearsOutTheVerdict() throws IOException {
        Path trace = folder.resolve("trace.csv");
        Path heap = scene(SMALL.replace("[0.5, 2.5, 0.4, 2]", "[0.8, 0.5, 0.4, 2]"));
        JsonNode result =
                wits("move", heap, "--trace", trace, "--json").succeeds().json();
        List<String> lines = Files.readAllLines(trace);
        assertThat(lines).hasSize(1 + 3 * 601);
        assertThat(lines.get(0)).isEqualTo("tick,unit,x,y");
        assertThat(lines.get(1)).matches("0,0,0\\.50*,0\\.50*");
        String[] last = lines.get(lines.size() - 3).split(",", -1);
        assertThat(last).startsWith("600", "0");
        assertThat(Math.hypot(Double.parseDouble(last[2]) - 7.5, Double.parseDouble(last[3]) - 1.5))
                .isLessThan(1.3);
        assertThat(result.get("worstOverlap").asDouble()).isCloseTo(0.4 / 0.6, within(1e-9));
        assertThat(result.get("solved").asBoolean()).isFalse();
    }

    @Test
    void theStatusIsOneIfSomeoneDoesNotArrive() throws IOException {
        Run run = wits(
                "move", scene(SMALL.replace("\".........\"", "\"...#.....\"").replace("....#", "...##")), "--json");
        assertThat(run.status()).isOne();
        assertThat(run.json().get("arrived").asInt()).isOne();
        assertThat(run.json().get("stragglers").toString()).isEqualTo("[0,1]");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 0.9})
    void aWideUnitUsesAGapOfTwoCells(double radius) throws IOException {
        String text = """
                {"seconds": 20, "rate": 30,
                 "map": [".....#.....", ".....#.....", "...........", "...........", ".....#....."],
                 "orders": [{"to": [9, 1.5], "units": [[1.5, 1.5, %s, 3]]}]}
                """.formatted(radius);
        assertThat(wits("move", scene(text)).succeeds().out()).contains("Solved");
    }

    @Test
    void unitsOnOneSpotPartAndArrive() throws IOException {
        wits("move", scene(SMALL.replace("[0.5, 2.5, 0.4, 2]", "[0.5, 0.5, 0.3, 3]")))
                .succeeds();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [4.5, 1.5,   | [4.5, 0.5,      | 6 | in a wall
            [7.5, 1.5]   | [70, 1.5]       | 5 | off the map
            [7.5, 1.5]   | [NaN, 1.5]      | 5 | NaN
            0.4, 2]      | -0.4, 2]        | 5 | radius of unit 1
            0.4, 2]      | 0.4]            | 5 | unit 1
            "rate": 30   | "rate": 0       | 2 | 'rate'
            "rate": 30   | "rates": 30     | 2 | 'rate'
            "........."  | "........"      | 3 | row 1 of the map has 8 cells
            """)
    void aMistakeIsNamedWithItsLine(String right, String wrong, int line, String words) throws IOException {
        wits("move", scene(SMALL.replace(right, wrong))).isRefused("scene.json:" + line, words);
    }

    @Test
    void theTraceMayNotReplaceTheScene() throws IOException {
        Path scene = scene(SMALL);
        wits("move", scene, "--trace", scene).isRefused("would overwrite the scene itself");
        assertThat(scene).hasContent(SMALL);
    }
}
