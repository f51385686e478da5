package dev.wits.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.tune.Row;
import dev.wits.tune.Sweep;
import dev.wits.tune.SweepResult;
import dev.wits.tune.Tuning;
import dev.wits.tune.TuningResult;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 10, unit = TimeUnit.MINUTES)
class SparkClusterTest {
    private static final List<Path> GAME = List.of(Path.of("target", "test-classes"));

    @TempDir
    Path folder;

    private Path brain;
    private Path map;

    private void writeFiles() throws IOException {
        brain = Files.writeString(
                folder.resolve("sentry.yaml"), "wits: 1\ninclude: senses.yaml\nbrain: [wait: sight]\n");
        Files.writeString(folder.resolve("senses.yaml"), "wits: 1\ntraits: {sight: 1}\n");
        map = Files.writeString(folder.resolve("map.txt"), "..........\n");
    }

    private Sweep sweep() {
        return Sweep.of(new Sentry())
                .brains(brain.toString())
                .map(map)
                .vary("sight", 1, 3, 5, 7, 9)
                .games(12)
                .timeout(Duration.ofMinutes(10));
    }

    private Tuning tuning() {
        return Tuning.of(new Sentry())
                .brain(brain.toString())
                .map(map)
                .vary("sight", 0, 8)
                .maximize("catches")
                .games(4)
                .budget(120);
    }

    private static List<Object> all(SweepResult sweep, TuningResult tuning) {
        return List.of(sweep.rows(), sweep.failures(), tuning.rows(), tuning.best(), tuning.confirmed());
    }

    @Test
    void rowsAndTunedValuesAreTheSameOnThreadsInLocalModeAndOnAClusterThatLosesAWorker() throws Exception {
        writeFiles();
        Path watch = Files.createDirectory(folder.resolve("watch"));
        try (Standalone standalone = new Standalone(folder, 2)) {
            SweepResult rows = sweep().threads(1).run();
            TuningResult tuned = tuning().threads(1).run();
            assertThat(rows.rows()).map(Row::games).containsExactly(12, 12, 12, 12, 11);
            assertThat(tuned.best().get("sight")).isCloseTo(5, within(1.0));
            List<Object> expected = all(rows, tuned);
            assertThat(all(sweep().threads(2).run(), tuning().threads(2).run())).isEqualTo(expected);

            try (SparkCluster spark = SparkCluster.connect("local[2]", GAME)) {
                assertThat(all(
                                sweep().cluster(spark).run(),
                                tuning().cluster(spark).run()))
                        .isEqualTo(expected);
            }

            standalone.awaitWorkers();
            System.setProperty(
                    "spark.executor.extraJavaOptions", Standalone.QUICK_START + " -D" + Sentry.WATCH + "=" + watch);
            System.setProperty("spark.wits.workerTimeout", "10min");
            try (SparkCluster spark = SparkCluster.connect(standalone.url(), GAME)) {
                CompletableFuture<SweepResult> underWay = CompletableFuture.supplyAsync(
                        () -> sweep().cluster(spark).run());
                while (list(watch).size() < 2 && !underWay.isDone()) {
                    Thread.sleep(50);
                }
                assertThat(underWay).isNotDone();
                standalone.killWorkerOf(Long.parseLong(list(watch).get(0)));
                // The games that are left, and those that are played again, must make do with what was sent.
                for (String file : List.of("sentry.yaml", "senses.yaml", "map.txt")) {
                    Files.delete(folder.resolve(file));
                }
                Files.createFile(watch.resolve("gate"));
                SweepResult survived = underWay.get();
                writeFiles();
                assertThat(all(survived, tuning().cluster(spark).run())).isEqualTo(expected);
                assertThat(standalone.alive()).isEqualTo(2);
            }
        }
    }

    private static List<String> list(Path watch) throws IOException {
        try (Stream<Path> files = Files.list(watch)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    @Test
    void aMasterThatIsMisspeltOrDownGetsOneMessage() throws IOException {
        for (String wrong :
                List.of("", "locl", "local[0]", "127.0.0.1:7077", "spark://127.0.0.1", "spark://127.0.0.1:70000")) {
            assertThatThrownBy(() -> SparkCluster.connect(wrong, List.of()))
                    .hasMessageContaining("give spark://HOST:PORT");
        }
        // A socket that is bound and does not listen keeps the port ours, and refuses.
        try (Socket held = new Socket()) {
            held.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertThatThrownBy(() -> SparkCluster.connect("spark://127.0.0.1:" + held.getLocalPort(), List.of()))
                    .hasMessageContaining("no Spark master answers at 127.0.0.1:" + held.getLocalPort());
        }
    }
}
