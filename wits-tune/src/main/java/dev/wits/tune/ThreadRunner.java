package dev.wits.tune;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays on this machine's threads. Java cannot end a thread, so one that overruns is interrupted, left and replaced. */
final class ThreadRunner implements Runner {
    /** With this many threads stuck for good, the machine is of no more use, and the run stops. */
    static final int MOST_STUCK = 32;

    private static final int MILLISECONDS_BETWEEN_LOOKS = 20;

    private final Function<Job, Outcome> game;
    private final int threads;
    private final Duration timeout;
    private final AtomicBoolean stopped;
    private final List<Thread> stuck = new ArrayList<>();

    ThreadRunner(Function<Job, Outcome> game, int threads, Duration timeout, AtomicBoolean stopped) {
        this.game = game;
        this.threads = threads;
        this.timeout = timeout;
        this.stopped = stopped;
    }

    @Override
    public void play(Iterator<Job> jobs, BiConsumer<Job, Outcome> outcomes) {
        new Shift(jobs, outcomes).supervise();
    }

    /** Threads that spin for ever slow the others down, which must not make those look hung as well. */
    private double nanosAllowed() {
        long spinning = stuck.stream()
                .filter(thread -> thread.getState() == Thread.State.RUNNABLE)
                .count();
        double slowdown = (double) (spinning + threads) / Math.max(threads, Runtime.getRuntime().availableProcessors());
        return 1e6 * (double) timeout.toMillis() * Math.max(1, slowdown);
    }

    private record Turn(Job job, long started) {}

    private final class Shift {
        private final Iterator<Job> jobs;
        private final BiConsumer<Job, Outcome> outcomes;

        /** A thread that is not listed has been dismissed, and nothing more is taken from it. */
        private final Map<Thread, Turn> turns = new HashMap<>();

        private final Set<Integer> hungRows = new HashSet<>();
        private @Nullable Throwable failure;

        Shift(Iterator<Job> jobs, BiConsumer<Job, Outcome> outcomes) {
            this.jobs = jobs;
            this.outcomes = outcomes;
        }

        synchronized void supervise() {
            try {
                for (int i = 0; i < threads; i++) {
                    hire();
                }
                while (!turns.isEmpty() && !stopped.get() && failure == null) {
                    wait(MILLISECONDS_BETWEEN_LOOKS);
                    dismissOverrunners();
                }
            } catch (InterruptedException interrupted) {
                stopped.set(true);
                Thread.currentThread().interrupt();
            } finally {
                turns.keySet().forEach(Thread::interrupt);
                turns.clear();
            }
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
        }

        private void dismissOverrunners() {
            double allowed = nanosAllowed();
            Map.copyOf(turns).forEach((thread, turn) -> {
                if ((double) (System.nanoTime() - turn.started) > allowed) {
                    turns.remove(thread);
                    thread.interrupt();
                    hungRows.add(turn.job.row());
                    outcomes.accept(turn.job, Outcome.hungAfter(timeout));
                    stuck.removeIf(old -> !old.isAlive());
                    stuck.add(thread);
                    if (stuck.size() >= Math.max(MOST_STUCK, 2 * threads)) {
                        stopped.set(true);
                    }
                    hire();
                }
            });
        }

        private void hire() {
            Job first = next();
            if (first != null) {
                Thread thread = new Thread(() -> work(first), "wits-games");
                thread.setDaemon(true);
                thread.setUncaughtExceptionHandler((dead, thrown) -> fail(thrown));
                turns.put(thread, new Turn(first, System.nanoTime()));
                thread.start();
            }
        }

        private @Nullable Job next() {
            while (!stopped.get() && jobs.hasNext()) {
                Job job = jobs.next();
                if (!hungRows.contains(job.row())) {
                    return job;
                }
            }
            return null;
        }

        private synchronized void fail(Throwable thrown) {
            failure = thrown;
        }

        private void work(Job first) {
            Job job = first;
            while (job != null) {
                job = handIn(job, game.apply(job));
            }
        }

        private synchronized @Nullable Job handIn(Job done, Outcome outcome) {
            if (turns.remove(Thread.currentThread()) == null) {
                return null;
            }
            // A trial may leave the flag set, which would close the journal's file and spoil the next game.
            Thread.interrupted();
            try {
                outcomes.accept(done, outcome);
                Job job = next();
                if (job != null) {
                    turns.put(Thread.currentThread(), new Turn(job, System.nanoTime()));
                    return job;
                }
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
            }
            notifyAll();
            return null;
        }
    }
}
