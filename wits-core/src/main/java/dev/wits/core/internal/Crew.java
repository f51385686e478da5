package dev.wits.core.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Splits a frame's places into batches for the calling thread and an executor. What callbacks ask of the scheduler is
 * kept batch by batch and done afterwards in order, which is the order that one thread would have given.
 */
public final class Crew {
    /** Enough that a slow batch does not leave the other threads idle for long. */
    private static final int BATCHES_PER_THREAD = 8;

    /** Fewer places than this are not worth waking a thread for. */
    private static final int SMALLEST_BATCH = 16;

    /** Must not throw. */
    public interface Work {
        void run(int from, int to);
    }

    /** One frame's share-out. A helper that starts late finds its own shift finished, and cannot disturb a later one. */
    private final class Shift {
        final AtomicInteger nextBatch = new AtomicInteger();
        final int places;
        final int batches;

        Shift(int places, int batches) {
            this.places = places;
            this.batches = batches;
        }

        void run() {
            for (int batch = nextBatch.getAndIncrement(); batch < batches; batch = nextBatch.getAndIncrement()) {
                sharedRequests.set(requests.get(batch));
                try {
                    work.run((int) ((long) places * batch / batches), (int) ((long) places * (batch + 1) / batches));
                } finally {
                    sharedRequests.remove();
                }
            }
        }
    }

    /**
     * Holds its own lock while it works. Once every batch is taken, whoever gets that lock knows that this helper has done its
     * last. TeaVM has no latch or semaphore, and a call of {@code wait} would make it compile every caller as a coroutine.
     */
    private static final class Helper implements Runnable {
        private @Nullable Shift shift;

        Helper(Shift shift) {
            this.shift = shift;
        }

        @Override
        public synchronized void run() {
            if (shift != null) {
                shift.run();
            }
        }

        synchronized void dismiss() {
            shift = null;
        }
    }

    private final Work work;
    private final List<List<Runnable>> requests = new ArrayList<>(List.of(new ArrayList<>()));

    @SuppressWarnings("ThreadLocalUsage") // Each scheduler has its own, and it is removed after each batch.
    private final ThreadLocal<@Nullable List<Runnable>> sharedRequests = new ThreadLocal<>();

    private Executor executor = Runnable::run;
    private int threads = 1;

    /** The thread that called for the frame, while minds are ticking. */
    private volatile @Nullable Thread leader;

    private boolean shared;

    public Crew(Work work) {
        this.work = work;
    }

    public void hire(Executor newExecutor, int newThreads) {
        executor = newExecutor;
        threads = newThreads;
    }

    public void nowOrAfterFrame(Runnable request) {
        Thread working = leader;
        if (working == null) {
            request.run();
            return;
        }
        List<Runnable> list =
                shared ? sharedRequests.get() : working.equals(Thread.currentThread()) ? requests.get(0) : null;
        if (list == null) {
            throw new IllegalStateException(
                    "Another thread used the scheduler during a frame. Hand the request to the game's thread.");
        }
        list.add(request);
    }

    public void work(int places) {
        int batches = threads == 1
                ? 1
                : (int) Math.max(1, Math.min((long) threads * BATCHES_PER_THREAD, places / SMALLEST_BATCH));
        shared = batches > 1;
        leader = Thread.currentThread();
        try {
            if (shared) {
                share(new Shift(places, batches));
            } else {
                work.run(0, places);
            }
        } finally {
            leader = null;
            grantRequests(batches);
        }
    }

    private void grantRequests(int batches) {
        for (int batch = 0; batch < batches; batch++) {
            List<Runnable> list = requests.get(batch);
            for (int i = 0; i < list.size(); i++) {
                list.get(i).run();
            }
            list.clear();
        }
    }

    private void share(Shift shift) {
        while (requests.size() < shift.batches) {
            requests.add(new ArrayList<>());
        }
        Helper[] helpers = new Helper[Math.min(threads, shift.batches) - 1];
        Arrays.setAll(helpers, unused -> new Helper(shift));
        try {
            for (Helper helper : helpers) {
                executor.execute(helper);
            }
        } catch (RuntimeException thrown) {
            // If it is busy or shut down, the calling thread does what is left, with the same result.
            // TeaVM lacks that exception, and can compile a test for it but not a catch.
            if (!(thrown instanceof RejectedExecutionException)) {
                throw thrown;
            }
        } finally {
            // Whatever else the executor throws, a helper may be at work already.
            shift.run();
            for (Helper helper : helpers) {
                helper.dismiss();
            }
        }
    }
}
