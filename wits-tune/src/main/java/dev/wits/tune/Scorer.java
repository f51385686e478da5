package dev.wits.tune;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns orders into rows: it takes what the journal has, has the rest played, and keeps the record of a whole run. */
final class Scorer implements AutoCloseable {
    private final Runner runner;
    private final @Nullable Journal journal;
    private final Function<double[], Estimate> estimator;
    private final Runnable afterEachGame;
    private final Map<String, Metric> metrics = new LinkedHashMap<>();
    private final List<FailedGame> failures = new ArrayList<>();
    private long failed;
    private long played;

    Scorer(Runner runner, @Nullable Journal journal, Function<double[], Estimate> estimator, Runnable afterEachGame) {
        this.estimator = estimator;
        this.runner = runner;
        this.journal = journal;
        this.afterEachGame = afterEachGame;
    }

    /** Returns a row for each order, in order, or fewer if the run is stopped. A row may have no game that counts. */
    List<Row> play(List<Tally.Order> orders) {
        Batch batch = new Batch(orders);
        runner.play(batch, (job, outcome) -> {
            if (journal != null) {
                journal.add(job, outcome);
            }
            batch.count(job, outcome);
        });
        List<Row> rows = new ArrayList<>();
        for (Tally.Summary summary : batch.finished.values()) {
            summary.metrics().forEach(metric -> metrics.putIfAbsent(metric.name(), metric));
            failures.addAll(summary.failures());
            failed += summary.failed();
            played += summary.failed() + summary.row().games();
            rows.add(summary.row());
        }
        return rows;
    }

    List<Metric> metrics() {
        return List.copyOf(metrics.values());
    }

    List<FailedGame> failures() {
        return List.copyOf(failures);
    }

    long failed() {
        return failed;
    }

    long played() {
        return played;
    }

    @Override
    public void close() {
        if (journal != null) {
            journal.close();
        }
    }

    /** Hands out the games that are still wanted, a row at a time. */
    private final class Batch implements Iterator<Job> {
        private final List<Tally.Order> orders;
        private final Map<Integer, Tally> underWay = new HashMap<>();
        private final Map<Integer, Tally.Summary> finished = new TreeMap<>();
        private int row;
        private int game;
        private @Nullable Job next;

        Batch(List<Tally.Order> orders) {
            this.orders = orders;
        }

        @Override
        public boolean hasNext() {
            while (next == null && row < orders.size()) {
                Tally.Order order = orders.get(row);
                if (game == order.games() || finished.containsKey(row)) {
                    row++;
                    game = 0;
                    continue;
                }
                Job job = new Job(row, order.candidate(), order.firstSeed() + game++);
                Outcome known = journal == null ? null : journal.find(job);
                if (known == null) {
                    next = job;
                } else {
                    count(job, known);
                }
            }
            return next != null;
        }

        @Override
        public Job next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Job job = requireNonNull(next);
            next = null;
            return job;
        }

        void count(Job job, Outcome outcome) {
            if (!finished.containsKey(job.row())) {
                Tally tally = underWay.computeIfAbsent(job.row(), index -> new Tally(orders.get(index)));
                if (tally.add(job.seed(), outcome)) {
                    underWay.remove(job.row());
                    finished.put(job.row(), tally.summary(estimator));
                }
                afterEachGame.run();
            }
        }
    }
}
