package dev.wits.tune;

import static java.util.Objects.requireNonNull;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.wording.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The choices that a {@link Sweep} and a {@link Tuning} share. One thread sets it up and runs it, and any may {@link
 * #stop} it. A bad choice throws an {@link IllegalArgumentException} whose message is fit to show, at once or at the
 * start of the run. Results depend on neither the threads, the cluster nor the journal.
 *
 * @param <E> the subclass, so that calls chain
 */
public abstract sealed class Experiment<E extends Experiment<E>> permits Sweep, Tuning {
    private static final int MOST_THREADS = 1_024;
    private static final int MOST_GAMES_IN_A_ROW = 1_000_000;
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(365);
    private static final String DEFAULT_BRAIN = "default";

    /** Hears how far a run has got. */
    @FunctionalInterface
    public interface ProgressListener {
        /** Is called after each game, by one thread at a time. Games from the journal count too. */
        void played(long done, long planned);
    }

    final Trial trial;
    final AtomicBoolean stopped = new AtomicBoolean();
    long seed = 1;

    /** 0 until it is chosen. */
    int games;

    private final Map<String, Double> fixed = new LinkedHashMap<>();
    private final Set<String> traitNames = new HashSet<>();
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    private Duration timeout = Duration.ofMinutes(1);
    private ProgressListener listener = (done, planned) -> {};
    private @Nullable String map;
    private @Nullable Integer ticks;
    private @Nullable Path journal;
    private @Nullable Cluster cluster;

    Experiment(Trial trial) {
        this.trial = requireNonNull(trial, "trial");
    }

    abstract E self();

    abstract Estimate estimate(double[] samples);

    /** Gives a trait one value in every game. */
    public final E set(String trait, double value) {
        claim(trait, value);
        fixed.put(trait, value);
        return self();
    }

    /** Sets the games that each combination of values plays, from 1 to 1,000,000. */
    public final E games(int each) {
        games = count("games", each, MOST_GAMES_IN_A_ROW);
        return self();
    }

    /** Sets the first game's seed, from which the others count up. The default is 1. */
    public final E seed(long first) {
        seed = first;
        return self();
    }

    /** Chooses the file that {@link Setup#mapFile} gives. */
    public final E map(Path file) {
        map = file.toString();
        return self();
    }

    /** Chooses the number, from 0, that {@link Setup#ticks} gives. */
    public final E ticks(int most) {
        if (most < 0) {
            throw new IllegalArgumentException("a game cannot last " + most + " ticks; give 0 or more");
        }
        ticks = most;
        return self();
    }

    /** Sets how many games this machine plays at once, from 1 to 1,024. The default is one for each core. */
    public final E threads(int count) {
        threads = count("threads", count, MOST_THREADS);
        return self();
    }

    /** Sets how long a game may take before it counts as hung, from a millisecond to a year. The default is a minute. */
    public final E timeout(Duration limit) {
        if (limit.compareTo(Duration.ofMillis(1)) < 0 || limit.compareTo(LONGEST_TIMEOUT) > 0) {
            throw new IllegalArgumentException("a timeout must be from a millisecond to a year");
        }
        timeout = limit;
        return self();
    }

    /** Writes each game to a file as it ends. The same run with the same file goes on from where it was stopped. */
    public final E journal(Path file) {
        journal = file;
        return self();
    }

    /** Plays on a cluster. The trial must be serializable, or of a public class with a constructor that takes nothing. */
    public final E cluster(Cluster machines) {
        cluster = machines;
        return self();
    }

    /** Sets who hears of the run's progress. */
    public final E onProgress(ProgressListener hearer) {
        listener = hearer;
        return self();
    }

    /** Makes the run, and any later one, return soon with what is finished. Games under way are interrupted. */
    public final void stop() {
        stopped.set(true);
    }

    static int count(String what, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException("there cannot be " + value + " " + what + "; give from 1 to " + most);
        }
        return value;
    }

    /** Refuses a trait that has its values already, or a value that is no number. */
    final void claim(String trait, double... values) {
        if (values.length == 0 || !Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException(
                    "the trait " + Wording.quote(trait) + " needs finite numbers, such as 1.5");
        }
        if (!traitNames.add(trait)) {
            throw new IllegalArgumentException(
                    "the trait " + Wording.quote(trait) + " is given twice; give all its values in one place");
        }
    }

    final List<String> ownBrains() {
        return trial.brains().isEmpty() ? List.of(DEFAULT_BRAIN) : trial.brains();
    }

    final Map<String, Double> fixed() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(fixed));
    }

    final Stage stage(List<String> brains) {
        Set<String> files = new HashSet<>();
        for (String brain : brains) {
            if (ownBrains().contains(brain)) {
                continue;
            }
            if (brain.matches("(?s).*[./\\\\].*") || Files.isRegularFile(Path.of(brain))) {
                files.add(brain);
            } else if (!trial.brains().isEmpty()) {
                throw new IllegalArgumentException(trial.name() + " has no brain " + Wording.quote(brain) + "; "
                        + Wording.choose(brain, trial.brains()));
            }
        }
        return new Stage(trial, files, map, ticks, new KeptFiles(), timeout);
    }

    final Rehearsal rehearse(Stage stage, List<String> brains) {
        Rehearsal rehearsal = new Rehearsal(stage, stopped);
        brains.forEach(brain -> rehearsal.play(brain, !ownBrains().contains(brain), seed));
        rehearsal.checkWorld();
        fixed.forEach(rehearsal::checkTrait);
        return rehearsal;
    }

    /** Opens the journal and gets ready to play. The plan holds all else that a journal must agree with. */
    final Scorer start(Stage stage, long planned, Map<String, String> plan) {
        Runner here = new ThreadRunner(stage::play, threads, timeout, stopped);
        Runner runner = cluster == null ? here : new ClusterRunner(cluster, stage, stopped);
        Map<String, String> identity = new LinkedHashMap<>();
        identity.put("game", trial.name());
        identity.putAll(new TreeMap<>(plan));
        identity.put(
                "set",
                new TreeMap<>(fixed)
                        .entrySet().stream()
                                .map(entry -> entry.getKey() + "=" + Numbers.plain(entry.getValue()))
                                .collect(Collectors.joining(" ")));
        identity.put("seed", Long.toString(seed));
        identity.put("ticks", Objects.toString(ticks, ""));
        identity.put("files", stage.files().fingerprint());
        identity.put("version", trial.version());
        AtomicLong done = new AtomicLong();
        return new Scorer(
                runner,
                journal == null || stopped.get() ? null : Journal.open(journal, identity, here),
                this::estimate,
                () -> listener.played(done.incrementAndGet(), planned));
    }
}
