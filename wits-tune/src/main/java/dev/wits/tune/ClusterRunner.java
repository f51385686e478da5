package dev.wits.tune;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;

/** Cuts games into parcels for a cluster. Each is played on one thread, just as it would be here. */
final class ClusterRunner implements Runner {
    /** Enough that no slot idles for long at the end, and that a lost worker loses little. */
    private static final int PARCELS_PER_SLOT = 4;

    private static final int LARGEST_PARCEL = 250;
    private static final int MOST_GAMES_AT_ONCE = 200_000;

    private record Parcel(List<Job> jobs) implements Serializable {}

    private record Played(Job job, Outcome outcome) implements Serializable {}

    private record Receipt(List<Played> games) implements Serializable {}

    private record PlayParcel(Stage stage) implements Cluster.Work<Parcel, Receipt> {
        @Override
        public Receipt apply(Parcel parcel) {
            List<Played> games = new ArrayList<>();
            AtomicBoolean stopped = new AtomicBoolean();
            new ThreadRunner(stage::play, 1, stage.timeout(), stopped)
                    .play(parcel.jobs.iterator(), (job, outcome) -> games.add(new Played(job, outcome)));
            if (stopped.get()) {
                throw new IllegalStateException("a worker was interrupted, or too many of its games hung");
            }
            return new Receipt(games);
        }
    }

    private final Cluster cluster;
    private final PlayParcel work;
    private final AtomicBoolean stopped;

    ClusterRunner(Cluster cluster, Stage stage, AtomicBoolean stopped) {
        this.cluster = cluster;
        this.work = new PlayParcel(stage.packed());
        this.stopped = stopped;
    }

    @Override
    public void play(Iterator<Job> jobs, BiConsumer<Job, Outcome> outcomes) {
        while (!stopped.get() && jobs.hasNext()) {
            List<Job> wave = new ArrayList<>();
            while (wave.size() < MOST_GAMES_AT_ONCE && jobs.hasNext()) {
                wave.add(jobs.next());
            }
            cluster.run(
                    work,
                    parcels(wave),
                    receipt -> receipt.games.forEach(game -> outcomes.accept(game.job, game.outcome)),
                    stopped::get);
        }
    }

    private List<Parcel> parcels(List<Job> wave) {
        int size = Math.min(LARGEST_PARCEL, 1 + (wave.size() - 1) / (PARCELS_PER_SLOT * Math.max(1, cluster.slots())));
        List<Parcel> parcels = new ArrayList<>();
        for (int from = 0; from < wave.size(); from += size) {
            parcels.add(new Parcel(List.copyOf(wave.subList(from, Math.min(wave.size(), from + size)))));
        }
        return parcels;
    }
}
