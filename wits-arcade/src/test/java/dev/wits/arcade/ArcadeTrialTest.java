package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.tune.Row;
import dev.wits.tune.Sweep;
import dev.wits.tune.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArcadeTrialTest {
    private static final Settings SETTINGS = Catalog.game("ai-man").settings().withTicks(300);

    private static List<Row> rows(Trial trial) {
        return Sweep.of(trial).brains(trial.brains().toArray(String[]::new)).vary("speed", 0.5, 1).seed(10).games(2).run().rows();
    }

    @Test
    void rowsAreTheMeansOfSingleGames() {
        double mean = LongStream.of(10, 11)
                .mapToObj(SETTINGS.withBrain("tree").withTrait("speed", 0.5)::withSeed)
                .mapToDouble(settings -> Simulation.start(settings).run().metrics().get("ghostDistance").doubleValue())
                .average()
                .orElseThrow();
        Row row = rows(new ArcadeTrial(List.of(SETTINGS, SETTINGS.withBrain("tree")))).get(2);
        assertThat(row.metric("ghostDistance").mean()).isEqualTo(mean);
    }

    @Test
    void itTravelsWithItsBrainFile(@TempDir Path folder) throws IOException, ClassNotFoundException {
        Path file = Files.copy(Path.of(System.getProperty("wits.root", ".."), "examples/brains/ai-man/tree.yaml"), folder.resolve("tree.yaml"));
        Trial trial = new ArcadeTrial(List.of(SETTINGS.withBrainFile(file.toString()), SETTINGS));
        Files.delete(file);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(trial);
        }
        Trial copy = (Trial) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(rows(copy)).hasSize(4).isEqualTo(rows(trial));
    }

    @Test
    void everyGameSaysWhatItsMetricsMean() {
        for (Game game : Catalog.games()) {
            if (!game.isBrowserOnly()) {
                assertThat(Simulation.start(game.settings()).result().metrics().keySet())
                        .as(game.id())
                        .noneMatch(name -> game.metric(name).meaning().isEmpty());
            }
        }
    }
}
