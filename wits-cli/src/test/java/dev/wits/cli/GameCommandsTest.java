package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code sim}, {@code sweep} and {@code play}. */
class GameCommandsTest {
    @TempDir
    Path folder;

    /** Runs a line of words, in which {@code ~name} is a file in the test's folder. */
    private Run wits(String line) {
        List<String> words = new ArrayList<>();
        for (String word : line.split(" ", -1)) {
            words.add(word.startsWith("~") ? folder.resolve(word.substring(1)).toString() : word);
        }
        return Run.wits(words.toArray());
    }

    private JsonNode games(String flags) {
        return wits("sim ai-man --json " + flags).succeeds().json().get("games");
    }

    @Test
    void playsConsecutiveSeedsAlikeOnAnyNumberOfThreads() {
        JsonNode games = games("--brain tree --seed 5 --games 3 --ticks 500 --threads 1");
        assertThat(games("--brain tree --seed 5 --games 3 --ticks 500 --threads 2"))
                .isEqualTo(games);
        assertThat(games("--brain TREE --seed 7 --ticks 500").get(0)).isEqualTo(games.get(2));
        assertThat(games.get(0).propertyNames()).containsExactly("seed", "ticks", "hash", "metrics");
        assertThat(games.get(0).get("metrics").propertyNames())
                .contains("score", "pellets", "deaths", "ghostsEaten", "levels", "stuckTicks");
    }

    @Test
    void printsATableAndTheMeans() {
        assertThat(wits("sim ai-man --games 12 --ticks 300").succeeds().out())
                .contains("AI-Man, brain fsm", "ghostsEaten", "and 2 more", "over 12 games");
    }

    @Test
    void aSaveHoldsItsMapAndSettings() throws IOException {
        Path maze = Files.writeString(folder.resolve("m.txt"), "#######\n#P...O#\n#.###.#\n#....G#\n#######\n");
        String flags = "--map ~m.txt --brain stack --seed 4 --agents 2 --set speed=0.4 --ticks 900";
        JsonNode whole = games(flags);
        assertThat(games(flags + " --save-at 250 ~a.sav")).isEqualTo(whole);
        assertThat(games(flags + " --load ~a.sav")).isEqualTo(whole);
        JsonNode shorter = games(flags.replace("900", "400"));
        Files.delete(maze);
        assertThat(games("--load ~a.sav --save-at 300 ~a.sav")).isEqualTo(whole);
        assertThat(games("--load ~a.sav --ticks 400")).isEqualTo(shorter);

        wits("sim ai-man --load ~a.sav --seed 9").isRefused("saved with another seed");
        wits("sim ai-man --load ~a.sav --ticks 100").isRefused("saved at tick 300");
        wits("sim ai-man --load ~a.sav --games 2").isRefused("one game");
    }

    @Test
    void aSaveHoldsItsBrainFileAndWhatThatIncludes() throws IOException {
        String hunt = "wits: 1\nparts:\n  hunt: {priority: [{when: at home, do: leave home}, to the player]}\n";
        Path parts = Files.writeString(folder.resolve("parts.yaml"), hunt);
        Path brain =
                Files.writeString(folder.resolve("b.yaml"), "wits: 1\nname: b\ninclude: [parts.yaml]\nbrain: hunt\n");
        JsonNode whole = games("--brain ~b.yaml --ticks 600 --save-at 250 ~a.sav");
        assertThat(games("--brain ~./b.yaml --load ~a.sav")).isEqualTo(whole);

        Files.writeString(parts, hunt.replace("to the player", "evade"));
        assertThat(games("--load ~a.sav --save-at 300 ~a.sav")).isEqualTo(whole);
        wits("sim ai-man --brain ~b.yaml --load ~a.sav").isRefused("saved with another brain");
        Files.delete(parts);
        Files.delete(brain);
        assertThat(games("--load ~a.sav")).isEqualTo(whole);
    }

    @Test
    void noOutputOverwritesAnInput() throws IOException {
        String text = "#####\n#P.G#\n#####\n";
        Path maze = Files.writeString(folder.resolve("m.txt"), text);
        Files.writeString(folder.resolve("b.yaml"), "wits: 1\nbrain: evade\n");
        games("--ticks 5 --save-at 5 ~a.sav");
        for (String line : List.of(
                "sim ai-man --map ~m.txt --save-at 5 ~./m.txt",
                "sim ai-man --map ~m.txt --record ~m.txt",
                "sim ai-man --brain ~b.yaml --save-at 5 ~b.yaml",
                "sim ai-man --load ~a.sav --record ~a.sav",
                "sweep ai-man --map ~m.txt --csv ~m.txt",
                "sweep ai-man --brain ~b.yaml --html ~b.yaml")) {
            wits(line).isRefused("would overwrite");
        }
        assertThat(maze).hasContent(text);
    }

    @Test
    void warnsOfATraitThatTheBrainLacks() {
        assertThat(wits("sim ai-man --ticks 1 --set range=3").err()).contains("'range' belongs to other brains");
        assertThat(wits("sim ai-man --ticks 1 --set range=3 --brain fuzzy").err())
                .isEmpty();
    }

    @Test
    void recordingChangesNothing() throws IOException {
        assertThat(games("--ticks 200 --record ~a.rec")).isEqualTo(games("--ticks 200"));
        assertThat(Files.size(folder.resolve("a.rec"))).isGreaterThan(1_000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "sim aiman | did you mean 'ai-man'",
                "sim ai-man --brain bt | fsm, hfsm, stack, fuzzy, tree, subsumption",
                "sim ai-man --set sped=1 | speed, lookahead, courage, range",
                "sim ai-man --set speed=9 | from 0.3 to 1.2",
                "sim ai-man --set speed=NaN | give a number",
                "sim ai-man --set speed | has no value",
                "sim ai-man --walls X | how to read --map",
                "sim ai-man --games 0 | --games cannot be 0",
                "sim ai-man --threads 0 | --threads cannot be 0",
                "sim ai-man --ticks -1 | --ticks 0 or more",
                "sim ai-man --agents 5000 | from 1 to 1000",
                "sim ai-man --ticks 10 --save-at 11 ~a | from 0 to 10",
                "sim ai-man --save-at 5 ~no/a | there is no folder",
                "sim ai-man --map ~no-player.txt | no player start",
                "sim ai-man --load ~no-player.txt | not a saved game",
                "sweep ai-man --vary speed=1,x | cannot be 'x'",
                "sweep ai-man --vary speed=1 --set speed=1 | given twice",
                "sweep ai-man --csv ~no/a.csv | there is no folder",
                "play ai-man --port 70000 | no port 70000",
                "play --map ~no-player.txt | no player start",
            })
    void refusesBadInputWithOneMessage(String line, String message) throws IOException {
        Files.writeString(folder.resolve("no-player.txt"), "#####\n#..G#\n#####\n");
        wits(line).isRefused(message);
    }

    @Test
    void sweepsEveryCombinationIntoJsonCsvAndAPage() throws IOException {
        JsonNode rows = wits("sweep ai-man --brain fsm,tree --vary speed=0.5,1 --vary courage=0,2,4 --games 2"
                        + " --ticks 600 --csv ~a.csv --html ~a.html --json")
                .succeeds()
                .json()
                .get("rows");
        assertThat(rows).hasSize(12);
        assertThat(rows.get(11).get("traits").get("courage").asDouble()).isEqualTo(4);
        assertThat(rows.get(11).get("metrics").get("score").propertyNames()).containsExactly("mean", "low", "high");
        assertThat(Files.readAllLines(folder.resolve("a.csv"))).hasSize(13);
        assertThat(folder.resolve("a.html")).content(StandardCharsets.UTF_8).contains("score against courage");
        assertThat(wits("sweep ai-man --games 1 --ticks 100").succeeds().out().lines())
                .hasSize(8);
    }

    @Test
    void anInterruptedSweepKeepsItsFinishedRows() throws Exception {
        Path csv = folder.resolve("a.csv");
        String values = IntStream.rangeClosed(0, 5_000).mapToObj(i -> i + "e-3").collect(Collectors.joining(","));
        Path maze = Files.writeString(folder.resolve("m.txt"), "########\n#P...#.#\n########\n");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Wits.class.getName(),
                        "sweep",
                        "ai-man",
                        "--map=" + maze,
                        "--vary=courage=" + values,
                        "--games=1",
                        "--ticks=100000",
                        "--csv=" + csv)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assumeTrue(process.supportsNormalTermination(), "needs signals");
            // The maze's warning is printed just before the games start.
            assertThat(process.errorReader().readLine()).contains("warning");
            Duration enough = work(process).plusMillis(1_500);
            while (work(process).compareTo(enough) < 0) {
                Thread.sleep(20);
            }
            process.toHandle().destroy();
            assertThat(process.errorReader().readLine()).matches("wits: stopped with \\d+ of 5001 rows finished");
            process.waitFor();
            assertThat(Files.readAllLines(csv)).hasSizeBetween(2, 5_001);
        } finally {
            process.destroyForcibly();
        }
    }

    /** Processor time, which measures progress even on a busy machine. */
    private static Duration work(Process process) {
        return process.info().totalCpuDuration().orElseThrow();
    }
}
