package dev.wits.cli;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.tune.Experiment;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin with the flags for playing many games without a display. */
final class BatchOptions {
    static final int MAX_GAMES = 1_000_000;
    private static final int MAX_THREADS = 1_024;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Stop a game after this many ticks, at 60 to the second. Each game has its own default.")
    private @Nullable Integer ticks;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core. Results do not change.")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    int threads() {
        return GameOptions.count("--threads", threads, MAX_THREADS);
    }

    /** Roughly the memory that the result of a game like this one takes. */
    static double bytesOfResult(Simulation game) {
        return 200 + 54 * game.result().metrics().size();
    }

    /** Returns how many games like one that has just been started to play at once: fewer if memory is short. */
    int threadsFor(Simulation started, long games) {
        try {
            return Heap.jobsThatFit((int) Math.min(threads(), games));
        } finally {
            Reference.reachabilityFence(started);
        }
    }

    void applyTicks(Experiment<?> experiment) {
        if (ticks != null) {
            experiment.ticks(ticks);
        }
    }

    Settings apply(Settings settings) {
        return ticks == null ? settings : settings.withTicks(ticks);
    }
}
