package dev.wits.tune;

import static java.util.Objects.requireNonNull;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file of every game that a run has played. A run is deterministic, so it goes on by starting again and looking games
 * up here, and no state of the search is stored. Games that failed are left out, and so get another chance.
 */
final class Journal implements AutoCloseable {
    private static final String VERSION_KEY = "wits-journal";
    private static final int VERSION = 1;
    private static final int LONGEST_LINE = 16 << 20;
    private static final String START_AFRESH = "name another journal, or delete this one to start afresh";

    private final Source source;
    private final FileChannel file;
    private final Map<String, Metric> metrics = new HashMap<>();
    private final Map<Candidate, Map<Long, Outcome>> games = new HashMap<>();

    /** The first game and the last, which are played again to see that the game is still the same. */
    private final List<Job> samples = new ArrayList<>();

    private boolean hasHeader;

    private Journal(Source source, FileChannel file) {
        this.source = source;
        this.file = file;
    }

    /**
     * Opens a journal, or starts one. A file that is refused is left as it was.
     *
     * @param identity what makes this run differ from another, under names that a message can use
     * @param replayer plays a few of the old games again
     */
    static Journal open(Path path, Map<String, String> identity, Runner replayer) {
        Source source = Source.file(path);
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw source.problem(0, 0, "a journal must be an ordinary file", "name one");
        }
        try {
            Journal journal = new Journal(
                    source,
                    FileChannel.open(
                            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE));
            try {
                journal.resume(identity, replayer);
                return journal;
            } catch (IOException | RuntimeException failure) {
                journal.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw unwritable(source, failure);
        }
    }

    private void resume(Map<String, String> identity, Runner replayer) throws IOException {
        lock();
        byte[] header = JournalLines.header(VERSION_KEY, VERSION, identity);
        // Closing this stream would close the file.
        InputStream in = new BufferedInputStream(Channels.newInputStream(file));
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long whole = 0;
        int number = 1;
        for (int next = in.read(); next >= 0; next = in.read()) {
            line.write(next);
            if (next == '\n') {
                read(line.toByteArray(), number++, identity);
                whole += line.size();
                line.reset();
            } else if (line.size() > LONGEST_LINE) {
                throw damaged(number, "it is too long");
            }
        }
        // What is left was torn by a kill, unless it is all there is and no start of our own first line.
        if (!hasHeader && line.size() > 0 && Arrays.mismatch(line.toByteArray(), header) != line.size()) {
            read(line.toByteArray(), number, identity);
            hasHeader = false;
        }
        replayer.play(samples.iterator(), this::compare);
        file.truncate(whole).position(whole);
        if (!hasHeader) {
            write(header);
        }
    }

    private void lock() throws IOException {
        boolean locked;
        try {
            locked = file.tryLock() != null;
        } catch (OverlappingFileLockException heldHere) {
            locked = false;
        }
        if (!locked) {
            throw source.problem(0, 0, "another run is writing this journal", "wait for it, or name another");
        }
    }

    private void read(byte[] bytes, int number, Map<String, String> identity) {
        try {
            JournalLines.read(bytes).ifPresent(line -> {
                if (!hasHeader) {
                    checkHeader(line, identity);
                } else if (line.texts().containsKey("metric")) {
                    Metric.Better better = Metric.Better.valueOf(line.text("better"));
                    metrics.put(line.text("metric"), new Metric(line.text("metric"), line.text("meaning"), better));
                } else {
                    remember(line);
                }
            });
        } catch (IllegalArgumentException fault) {
            throw damaged(number, Wording.reason(fault));
        }
    }

    private FormatException damaged(int line, String cause) {
        return hasHeader
                ? source.problem(line, 0, "this line is damaged: " + cause, "delete it, and its game is played again")
                : source.problem(
                        0, 0, "this is not a journal of Wits", "name a journal, or a file that does not exist");
    }

    private void checkHeader(JournalLines.Line line, Map<String, String> identity) {
        int version = Integer.parseInt(line.text(VERSION_KEY));
        if (version != VERSION) {
            throw source.problem(
                    0,
                    0,
                    "this journal has version " + version + ", and this Wits reads " + VERSION,
                    "use the Wits that wrote it");
        }
        identity.forEach((name, wanted) -> {
            String found = line.texts().getOrDefault(name, "");
            if (!found.equals(wanted)) {
                throw source.problem(
                        0,
                        0,
                        "this is the journal of another run, with " + name + " " + Wording.quote(found)
                                + " in place of " + Wording.quote(wanted),
                        "repeat that run, " + START_AFRESH);
            }
        });
        hasHeader = true;
    }

    private void remember(JournalLines.Line line) {
        Metrics values = new Metrics();
        line.numbers("metrics").forEach((name, value) -> {
            Metric metric = metrics.get(name);
            if (metric == null) {
                throw new IllegalArgumentException("no earlier line describes the metric " + Wording.quote(name));
            }
            values.with(metric, value);
        });
        Job job = new Job(
                0, new Candidate(line.text("brain"), line.numbers("traits")), Long.parseLong(line.text("seed")));
        games.computeIfAbsent(job.candidate(), unused -> new HashMap<>()).put(job.seed(), Outcome.of(values));
        if (samples.size() == 2) {
            samples.remove(1);
        }
        samples.add(job);
    }

    private void compare(Job job, Outcome now) {
        if (!now.byName().equals(requireNonNull(find(job)).byName())) {
            Candidate candidate = job.candidate();
            String change = Objects.requireNonNullElse(now.fault(), "now gives other metrics");
            throw source.problem(
                    0,
                    0,
                    "the game has changed since this journal was written, or does not follow from its seed ("
                            + new FailedGame(candidate.brain(), candidate.traits(), job.seed(), change) + ")",
                    START_AFRESH);
        }
    }

    /** Returns a game that an earlier run played. */
    @Nullable
    Outcome find(Job job) {
        return games.getOrDefault(job.candidate(), Map.of()).get(job.seed());
    }

    /** Hands a game to the system at once, so that a kill cannot lose it. */
    void add(Job job, Outcome outcome) {
        if (outcome.fault() == null) {
            for (Metric metric : outcome.metrics()) {
                if (metrics.putIfAbsent(metric.name(), metric) == null) {
                    write(JournalLines.metric(metric));
                }
            }
            write(JournalLines.game(job, outcome));
        }
    }

    private void write(byte[] line) {
        try {
            ByteBuffer rest = ByteBuffer.wrap(line);
            while (rest.hasRemaining()) {
                file.write(rest);
            }
        } catch (IOException failure) {
            throw unwritable(source, failure);
        }
    }

    private static FormatException unwritable(Source source, IOException failure) {
        return source.problem(0, 0, "cannot be written: " + Wording.reason(failure), "choose another place");
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw unwritable(source, failure);
        }
    }
}
