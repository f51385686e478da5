package dev.wits.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Shell;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BenchCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... arguments) {
        Suite sums = settings -> {
            settings.progress().accept("adding");
            return List.of(
                    Row.versus("sum", "abacus", "ns", 2, 7).withTarget(3),
                    Row.alone("sum-allocation", "bytes", 16).withTarget(0));
        };
        Suite wrong = settings -> {
            WrongAnswer.check("1 + 1", 2, 3, 0.5);
            return List.of();
        };
        Suite maps =
                settings -> List.of(Row.alone("maps", "count", settings.maps().size()));
        return Shell.run(
                new CommandLine(new BenchCommand(Map.of("sums", sums, "wrong", wrong, "maps", maps))),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                arguments);
    }

    @Test
    void jsonIsAloneOnStandardOutput() {
        assertThat(run("sums", "--json")).isZero();
        JsonNode results = JsonMapper.shared().readTree(out.toString()).get("results");
        assertThat(results.get(0).get("ratio").asDouble()).isEqualTo(3.5);
        assertThat(results.get(0).get("peer").asString()).isEqualTo("abacus");
        assertThat(results.get(1).get("ratio").isNull()).isTrue();
    }

    @Test
    void theTableSaysWhichTargetsAreMet() {
        assertThat(run("Sums")).isZero();
        assertThat(out.toString()).containsPattern("3.5x +3x +met").containsPattern("16 +<= 0 +MISSED");
    }

    @Test
    void differentAnswersStopTheRun() {
        assertThat(run("wrong")).isEqualTo(1);
        assertThat(err.toString()).contains("1 + 1: Wits says 2.0, but the peer says 3.0");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void finishedSuitesOutliveAWrongAnswer() {
        assertThat(run("sums", "wrong")).isEqualTo(1);
        assertThat(out.toString()).contains("3.5x");
    }

    @Test
    void theChartHasABarForEachRatio(@TempDir Path folder) throws Exception {
        Path chart = folder.resolve("chart.svg");
        assertThat(run("sums", "--chart", chart.toString())).isZero();
        Document picture =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(chart.toFile());
        assertThat(picture.getDocumentElement().getTextContent())
                .contains("vs abacus", "3.5×")
                .doesNotContain("sum-allocation");
        assertThat(run("sums", "--chart", folder.resolve("absent/chart.svg").toString()))
                .isEqualTo(2);
        assertThat(err.toString()).containsOnlyOnce("adding");
    }

    @Test
    void aSavedRunIsReportedAsItWas(@TempDir Path folder) throws IOException {
        run("sums", "--json");
        String json = out.toString().replace("Java ", "Another Java ");
        Path saved = Files.writeString(folder.resolve("run.json"), json);
        out.getBuffer().setLength(0);
        assertThat(run("--from", saved.toString(), "--json")).isZero();
        assertThat(out.toString()).isEqualTo(json);
        assertThat(run("sums", "--from", saved.toString())).isEqualTo(2);
    }

    @Test
    void aRunThatIsCutShortOrForeignGetsOneLine(@TempDir Path folder) throws IOException {
        String whole = "{'machine':'m','results':[{'name':'a','unit':'s','ours':1}]}";
        List<String> texts = new ArrayList<>(List.of(
                "[]",
                "{}",
                whole + whole,
                whole.replace("1", "'1'"),
                whole.replace("'a'", "[]"),
                whole.replace("[{", "[1,{")));
        for (int end = 0; end < whole.length(); end++) {
            texts.add(whole.substring(0, end));
        }
        for (String text : texts) {
            Path saved = Files.writeString(folder.resolve("run.json"), text.replace('\'', '"'));
            assertThat(run("--from", saved.toString())).as(text).isEqualTo(2);
        }
        assertThat(err.toString().lines()).hasSameSizeAs(texts).allMatch(line -> line.contains("run.json"));
    }

    @Test
    void rowsSayWhatTheyMeasure(@TempDir Path folder) throws IOException {
        Path saved = Files.writeString(
                folder.resolve("run.json"),
                "{'machine':'m','results':[{'name':'gap-short','unit':'units','ours':0}]}".replace('\'', '"'));
        String definition = "The units that end short of their goal in the scene gap.";
        run("--from", saved.toString(), "--json");
        assertThat(JsonMapper.shared()
                        .readTree(out.toString())
                        .at("/results/0/definition")
                        .asString())
                .isEqualTo(definition);
        run("--from", saved.toString());
        assertThat(out.toString()).contains("gap-short  " + definition);
    }

    @Test
    void aPageGetsNewFiguresAndKeepsItsProse(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), """
                Measured on: a slate.

                | Row | What is measured | Unit | Wits | Against | Ratio | Target |
                |---|---|---|--:|---|--:|---|
                | `sum` | old |
                | `product` | old |

                | `sum` | in another table |
                """);
        assertThat(run("sums", "--markdown", page.toString())).isZero();
        String updated = Files.readString(page);
        assertThat(updated)
                .startsWith("Measured on: Java ")
                .containsSubsequence(
                        "| `sum` |  | ns | 2 | abacus: 7 | 3.5 | ratio 3 |",
                        "| `product` | old |",
                        "| `sum` | in another table |",
                        "| `sum-allocation` |  | bytes | 16 |  |  | at most 0, **missed** |");
        assertThat(err.toString()).contains("keep their old figures: product");
        run("sums", "--markdown", page.toString());
        assertThat(page).content().isEqualTo(updated);
    }

    @Test
    void theManualDefinesEveryRowInTheCommandsWords() throws IOException {
        String page = Files.readString(Path.of("../docs/benchmarks.md"));
        assertThat(Pattern.compile("(?m)^\\| `([^`]+)` \\| ([^|]*) \\|")
                        .matcher(page)
                        .results())
                .allSatisfy(row -> assertThat(row.group(2)).isEqualTo(Definitions.of(row.group(1))));
        assertThat(Files.readAllLines(Path.of("src/main/resources/dev/wits/bench/definitions.properties")))
                .filteredOn(line -> line.contains(" = "))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(page)
                        .containsPattern(
                                "\\| `" + line.substring(0, line.indexOf(' ')).replace("*", ".+") + "` \\|"));
    }

    @Test
    void badUsageGetsOneLine(@TempDir Path empty) {
        assertThat(run("sums", "nothing")).isEqualTo(2);
        assertThat(run("--fast")).isEqualTo(2);
        assertThat(run("maps", "--maps", empty.resolve("absent").toString())).isEqualTo(2);
        assertThat(run("maps", "--maps", empty.toString())).isEqualTo(2);
        assertThat(err.toString())
                .hasLineCount(4)
                .contains("no suite 'nothing'", "--fast", "no such folder", "no .map files");
    }

    @Test
    void generatedMapsHaveWallsAndJourneysBetweenFreeCells() {
        for (BenchMap map : GeneratedMaps.all()) {
            assertThat(map.walls().cardinality() / (double) (map.width() * map.height()))
                    .as(map.name())
                    .isBetween(0.1, 0.8);
            assertThat(map.sample(50))
                    .hasSize(50)
                    .noneMatch(q -> map.isBlocked(q.fromX(), q.fromY()) || map.isBlocked(q.toX(), q.toY()));
        }
    }
}
