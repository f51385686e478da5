package dev.wits.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void name() {
        file = folder.resolve("yard.witsrec");
    }

    private byte[] record(Yard yard, int ticks) throws IOException {
        try (Inspector inspector = new Inspector().show(yard.scene()).record(file)) {
            while (yard.ticks < ticks) {
                inspector.tick(yard::step);
            }
        }
        return Files.readAllBytes(file);
    }

    @Test
    void holdsEveryTickInFewBytesAndTheSameOnesEachTime() throws IOException {
        Yard yard = new Yard(3);
        byte[] bytes = record(yard, 900);
        Seen seen = Seen.in(file);
        assertThat(Recording.read(file).isComplete()).isTrue();
        assertThat(seen.ticks).isEqualTo(LongStream.rangeClosed(0, 900).boxed().toList());
        assertThat(seen.marks("decision")).contains("west ← far fence became true");
        assertThat(seen.part("why:2").asString()).isEqualTo(yard.minds.get(2).explain());
        assertThat(seen.part("memory:2").toString()).isEqualTo("[[\"laps\",1],[\"goal\",\"hen fence\"]]");
        assertThat(seen.part("picture").toString())
                .as("hidden overlays are kept")
                .contains("Feed");
        assertThat(bytes.length).isLessThan(900 * 100);
        assertThat(record(new Yard(3), 900)).isEqualTo(bytes);
    }

    @Test
    void whatNeverChangesOutlastsTheSweepsOfUnusedParts() throws IOException {
        Yard yard = new Yard(1);
        yard.minds.get(0).set(Yard.PACE, 0);
        record(yard, 2000);
        assertThat(Seen.lines(Recording.read(file))).noneMatch(line -> line.endsWith(",null]"));
    }

    @Test
    void aGameThatOnlyTicksItsMindsIsRecordedTickForTick() throws IOException {
        Yard yard = new Yard(40);
        try (Inspector inspector = new Inspector()) {
            inspector.show(yard.scene()).record(file);
            while (yard.ticks < 200) {
                if (yard.ticks % 3 == 2) {
                    yard.minds.remove(yard.ticks % 2 == 0 ? 0 : yard.minds.size() - 1);
                    yard.minds.add(yard.minds.size() / 2, yard.brain.spawn(new Yard.Hen(), yard.ticks));
                }
                yard.step();
            }
        }
        assertThat(Seen.in(file).tick()).isEqualTo(200);
    }

    @Test
    void mindsOnSeveralThreadsAreNotReadWithoutTick() throws IOException, InterruptedException {
        Yard yard = new Yard(2);
        try (Inspector inspector = new Inspector()) {
            inspector.show(yard.scene()).record(file);
            yard.step();
            Thread worker = new Thread(yard::step);
            worker.start();
            worker.join();
            yard.step();
        }
        assertThat(Seen.in(file).ticks).containsExactly(1L);
    }

    @Test
    void aFileCutAnywhereOpensUpToItsLastWholeFrame() throws IOException {
        Yard yard = new Yard(1);
        long[] ends = new long[6];
        try (Inspector inspector = new Inspector().show(yard.scene()).record(file)) {
            for (int tick = 1; tick < ends.length; tick++) {
                inspector.tick(yard::step);
                ends[tick] = Files.size(file);
            }
            assertThat(Recording.read(file).frames()).as("while it is open").isEqualTo(ends.length);
        }
        byte[] whole = Files.readAllBytes(file);
        List<String> all = Seen.lines(Recording.read(file));
        for (int size = (int) ends[1], tick = 1; size <= ends[ends.length - 1]; size++) {
            tick += tick + 1 < ends.length && size >= ends[tick + 1] ? 1 : 0;
            Recording cut = Recording.read(Files.write(file, Arrays.copyOf(whole, size)));
            assertThat(cut.isComplete()).isFalse();
            // The last few bytes of a frame only pad it, so it may be whole a little early.
            assertThat(cut.frames()).isBetween(tick + 1, tick + 2);
            assertThat(Seen.lines(cut)).isEqualTo(all.subList(0, Seen.lines(cut).size()));
        }
    }

    @Test
    void damageNeverShowsAWrongFrame() throws IOException {
        byte[] whole = record(new Yard(2), 100);
        List<String> all = Seen.lines(Recording.read(file));
        Random random = new Random(4);
        int opened = 0;
        for (int trial = 0; trial < 200; trial++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                Recording recording = Recording.read(Files.write(file, damaged));
                List<String> lines = Seen.lines(recording);
                assertThat(lines).isEqualTo(all.subList(0, lines.size()));
                assertThat(recording.isComplete()).isEqualTo(lines.equals(all));
                opened++;
            } catch (IOException refused) {
                assertThat(refused).hasMessageStartingWith(file + ": this ");
            }
        }
        assertThat(opened).isGreaterThan(100);
    }

    @Test
    void theTickThatThrowsIsTheLastFrame() throws IOException {
        Yard yard = new Yard(1);
        try (Inspector inspector = new Inspector().show(yard.scene()).record(file)) {
            inspector.tick(yard::step);
            assertThatThrownBy(() -> inspector.tick(() -> yard.hen(5))).isInstanceOf(IndexOutOfBoundsException.class);
            Seen seen = Seen.in(file);
            assertThat(seen.tick()).isEqualTo(2);
            assertThat(seen.marks("failure")).singleElement().asString().contains("IndexOutOfBounds");
        }
    }

    @Test
    void aCrowdIsRecordedEveryFewTicksAndToItsEnd() throws IOException {
        record(new Yard(10_000), 30);
        Seen seen = Seen.in(file);
        assertThat(seen.ticks).containsExactly(0L, 8L, 16L, 24L, 30L);
        assertThat(seen.part("minds")).hasSize(Agents.RECORDED_OF_CROWD);
    }

    @Test
    void refusesWhatItCannotShow() throws IOException {
        assertThatThrownBy(() -> Recording.read(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> Recording.read(Files.writeString(file, ""))).hasMessageContaining("not a Wits");
        assertThatThrownBy(() -> Recording.read(Files.writeString(file, "hi"))).hasMessageContaining("not a Wits");
        assertThatThrownBy(() -> Recording.read(gzip("a map\n"))).hasMessageContaining("not a Wits");
        assertThatThrownBy(() -> Recording.read(gzip("[\"wits-recording\",4]\n")))
                .hasMessageContaining("version 4");
        assertThatThrownBy(() -> Recording.read(gzip("[\"wits-recording\",1]\n")))
                .hasMessageContaining("no whole");
    }

    private Path gzip(String text) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(text.getBytes(UTF_8));
        }
        return file;
    }

    @Test
    void aPlaceThatCannotBeWrittenFailsAtOnce() {
        assertThatThrownBy(() -> new Inspector().record(folder.resolve("missing/yard.witsrec")))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("missing");
    }

    @Test
    void aFullDiskEndsTheRecordingButNotTheGame() throws IOException {
        Director director = new Director();
        director.show(new Yard(1).scene());
        director.record(new Recorder(
                new OutputStream() {
                    private int room = 200;

                    @Override
                    public void write(int value) throws IOException {
                        if (room-- <= 0) {
                            throw new IOException("No space left on device");
                        }
                    }
                },
                RecordingLimits.USUAL));
        director.afterTick();
        director.afterTick();
        assertThat(director.error).isEqualTo("The recording has stopped: No space left on device");
        assertThatThrownBy(director::close).hasMessage("No space left on device");
    }

    @Test
    void aVersionOneFileStillOpens() throws IOException {
        Path sample = Path.of(System.getProperty("wits.root"), "wits-inspector/src/test/resources/version-1.witsrec");
        assertThat(Recording.read(sample).isComplete()).isTrue();
        Seen seen = Seen.in(sample);
        assertThat(seen.tick()).isEqualTo(240);
        assertThat(seen.part("scene").get("title").asString()).isEqualTo(Yard.HOSTILE + " yard");
    }
}
