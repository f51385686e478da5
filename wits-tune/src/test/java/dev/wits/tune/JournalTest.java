package dev.wits.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.formats.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    private final AtomicInteger played = new AtomicInteger();

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("run.journal");
    }

    private Tuning tuning() {
        return tuning(0);
    }

    /** The frozen sample holds this game's results, so it must never change. */
    private Tuning tuning(double ruleChange) {
        Trial trial = setup -> {
            played.incrementAndGet();
            double x = setup.get("x", 0);
            return new Metrics()
                    .with(
                            Metric.higher("h\u00f6he", "How \"high\""),
                            x * (1 - x) + (double) (setup.seed() % 3) / 7 + ruleChange);
        };
        return Tuning.of(trial)
                .vary("x", 0, 1)
                .maximize("h\u00f6he")
                .budget(60)
                .games(2)
                .threads(1)
                .journal(file());
    }

    @Test
    void aRunThatIsCutOffAtAnyByteGoesOnToTheSameEnd() throws IOException {
        String page = tuning().run().html("");
        byte[] whole = Files.readAllBytes(file());
        for (int length : new int[] {0, 9, 60, 300, whole.length / 2, whole.length - 1, whole.length}) {
            Files.write(file(), Arrays.copyOf(whole, length));
            long kept = Math.max(
                    0, IntStream.range(0, length).filter(i -> whole[i] == '\n').count() - 2);
            played.set(0);
            assertThat(tuning().run().html("")).isEqualTo(page);
            assertThat(file()).hasBinaryContent(whole);
            assertThat(played).hasValue((int) (59 - kept + Math.min(2, kept)));
        }
    }

    @Test
    void theFrozenSampleOfVersion1StillOpens() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("version-1.journal")) {
            Files.copy(sample, file());
        }
        // Its first round is the same however later rounds come to be chosen.
        Tuning tuning = tuning();
        tuning.onProgress((done, planned) -> {
            if (done == 12) {
                assertThat(played).hasValue(3);
            }
        });
        assertThat(tuning.run().best().get("x")).isCloseTo(0.5, within(0.02));
    }

    @Test
    void anEditorsMarksDoNoHarm() throws IOException {
        tuning().run();
        Files.writeString(file(), "\ufeff" + Files.readString(file()).replace("\n", "\r\n\r\n"));
        played.set(0);
        tuning().run();
        assertThat(played).hasValue(3);
    }

    @Test
    void aJournalOfAnythingElseIsRefusedAndKept() throws IOException {
        tuning().run();
        String text = Files.readString(file());
        isRefused(text, tuning().seed(2), "with seed '1' in place of '2'");
        isRefused(text, tuning().budget(90), "with plan '19 candidates of 2 games'");
        isRefused(text, tuning(0.5), "the game has changed");
        isRefused(text.replace("journal\":1", "journal\":2"), tuning(), "has version 2");
        isRefused(text.replaceFirst("\"seed\":2,", "\"seed\":"), tuning(), "run.journal:4: this line is damaged");
        isRefused("my notes", tuning(), "not a journal");
        isRefused("{\"a\": [1]}\n", tuning(), "not a journal");
    }

    private void isRefused(String text, Tuning tuning, String message) throws IOException {
        Files.writeString(file(), text);
        assertThatThrownBy(tuning::run).isInstanceOf(FormatException.class).hasMessageContaining(message);
        assertThat(Files.readString(file())).isEqualTo(text);
    }

    @Test
    void twoRunsCannotShareOne() {
        assertThatThrownBy(tuning().onProgress((done, planned) -> tuning().run())::run)
                .hasMessageContaining("another run is writing");
    }

    @Test
    void aSweepMayGrow() {
        Trial trial = setup -> {
            played.incrementAndGet();
            return new Duel().play(setup);
        };
        Sweep.of(trial).vary("aiming", 1).games(10).journal(file()).run();
        played.set(0);
        assertThat(Sweep.of(trial)
                        .vary("aiming", 1, 2)
                        .games(15)
                        .journal(file())
                        .run()
                        .rows())
                .isEqualTo(Sweep.of(new Duel())
                        .vary("aiming", 1, 2)
                        .games(15)
                        .run()
                        .rows());
        assertThat(played).hasValue(1 + 2 + 20);
    }
}
