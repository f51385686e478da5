package dev.wits.formats.brain;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.TickException;
import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader.Version;
import dev.wits.formats.brain.read.BrainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A brain that follows its file. Call {@link #poll} once a frame, between ticks: when the file or one that it includes
 * has been saved, minds go on with the new version, keeping their traits, their memory and the state of the nodes that
 * still exist. A broken edit leaves the old brain running, and one that fails only when it runs can be {@linkplain
 * #recover taken back}. It starts no thread; use it on the one that ticks the minds.
 *
 * @param <A> the game's own agent class
 */
public final class LiveBrain<A> {
    private static final long NANOS_BETWEEN_LOOKS = 100_000_000;
    private static final int MOST_EARLIER = 16;

    private final BrainReader<A> reader;
    private final Source file;

    /** The traits' defaults in each earlier version, by its root, which the brains made from that version share. */
    private final Map<NodeInfo, Map<String, Double>> outdated = new WeakHashMap<>();

    private Map<Source, @Nullable String> read = new HashMap<>();
    private Map<Source, @Nullable String> lastSeen;
    /** The versions to go back to, oldest first. */
    private final List<Version<A>> earlier = new ArrayList<>();

    private Version<A> current;
    /** Whether a version has been taken back, and the minds have yet to be moved off it. */
    private boolean isRecovering;
    /** Whether the file as last read is the current version. */
    private boolean isOfFile = true;

    private String error = "";
    private long lastLook;

    /** Tests replace it. */
    LongSupplier nanoTime = System::nanoTime;

    LiveBrain(BrainReader<A> reader, Source file) {
        this.reader = reader;
        this.file = file;
        current = reader.read(file, read);
        lastSeen = read;
        lastLook = System.nanoTime();
    }

    /** Returns the latest version that had no fault. Spawn new minds from this. */
    public Brain<A> brain() {
        return current.brain();
    }

    /** Returns the faults of the file as last read, one to a line, or the empty text if it had none. */
    public String error() {
        return error;
    }

    /**
     * Takes up any edit. The files are looked at ten times a second at most, and an edit counts once two looks agree,
     * so a half-written file is passed over. A mind that was spawned from an earlier version is moved at once.
     *
     * @param minds those that run an earlier version of this brain are moved to the latest, and so are those whose brain
     *     was made from one by compiling or by {@link Brain#with}, which keep the defaults that it changed. Others are
     *     left alone.
     * @return whether the file was read again or an edit was taken back, and so {@link #brain} or {@link #error} may have changed
     */
    public boolean poll(Iterable<? extends Mind<?>> minds) {
        long now = nanoTime.getAsLong();
        boolean edited = now - lastLook >= NANOS_BETWEEN_LOOKS && takeUpEdit(now);
        if (!outdated.isEmpty()) {
            minds.forEach(this::update);
        }
        boolean recovered = isRecovering;
        isRecovering = false;
        return edited || recovered;
    }

    /**
     * Takes back the edit that made a tick throw. {@link #error} then gives its file, line and column, and the next
     * {@link #poll} moves the minds to the version before it. If that one fails too, it is taken back in turn.
     *
     * @return false if there is no earlier version, or the failure is another brain's; the game must then deal with it
     */
    public boolean recover(TickException failure) {
        if (isRecovering) {
            return true;
        }
        if (!failure.path().startsWith(brain().name() + "/")) {
            return false;
        }
        if (isOfFile || error.isEmpty()) {
            error = failure.getCause() instanceof FormatException located
                    ? Objects.requireNonNull(located.getMessage())
                    : current.locator().apply(failure.path()) + ": " + failure.getMessage();
        }
        if (earlier.isEmpty()) {
            return false;
        }
        replace(earlier.remove(earlier.size() - 1));
        isOfFile = false;
        isRecovering = true;
        return true;
    }

    private void replace(Version<A> next) {
        Brain<A> old = brain();
        Map<String, Double> defaults = new HashMap<>();
        old.traits().forEach(trait -> defaults.put(trait.name(), old.defaultOf(trait)));
        outdated.put(old.nodes().get(0), defaults);
        outdated.remove(next.brain().nodes().get(0));
        current = next;
    }

    private boolean takeUpEdit(long now) {
        lastLook = now;
        Map<Source, @Nullable String> seen = look();
        boolean settled = !seen.equals(read) && seen.equals(lastSeen);
        lastSeen = seen;
        if (settled) {
            readAgain();
        }
        return settled;
    }

    /** Contents are compared, as an engine's assets have no times, and two saves may share one. */
    private Map<Source, @Nullable String> look() {
        Map<Source, @Nullable String> seen = new HashMap<>();
        for (Source source : read.keySet()) {
            try {
                seen.put(source, BrainText.read(source));
            } catch (FormatException unreadable) {
                seen.put(source, null);
            }
        }
        return seen;
    }

    private void readAgain() {
        read = new HashMap<>();
        isOfFile = false;
        try {
            Version<A> edited = reader.read(file, read);
            if (earlier.size() == MOST_EARLIER) {
                // The first is the likeliest to work.
                earlier.remove(1);
            }
            earlier.add(current);
            replace(edited);
            isOfFile = true;
            error = "";
        } catch (FormatException broken) {
            error = Objects.requireNonNull(broken.getMessage());
        } catch (RuntimeException fromTheGame) {
            // One of the game's own factories has thrown at what the file gave it.
            error = file + ": " + fromTheGame;
        }
    }

    @SuppressWarnings("unchecked") // A mind that runs a version of this brain has an agent of its class.
    private void update(Mind<?> mind) {
        Brain<?> old = mind.brain();
        Map<String, Double> defaults = outdated.get(old.nodes().get(0));
        if (defaults != null) {
            Brain<A> latest = brain();
            for (Trait trait : old.traits()) {
                if (!Double.valueOf(old.defaultOf(trait)).equals(defaults.get(trait.name()))) {
                    latest = latest.with(trait, old.defaultOf(trait));
                }
            }
            ((Mind<A>) mind).reload(latest);
        }
    }
}
