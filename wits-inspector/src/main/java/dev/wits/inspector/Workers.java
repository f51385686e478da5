package dev.wits.inspector;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * The server's threads. The JDK's server has no time limits, so a client that stops reading or writing would keep its
 * thread for ever. Each new request therefore interrupts those that are stalled, which closes their connections.
 */
final class Workers implements Executor {
    private static final long STALLED_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final ExecutorService threads;
    private final LongSupplier nanoTime;
    private final Map<Thread, Long> lastProgress = new HashMap<>();

    Workers(int most, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        threads = new ThreadPoolExecutor(0, most, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), Workers::daemon);
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "wits-inspector");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable task) {
        interruptStalled();
        threads.execute(() -> {
            noteProgress();
            try {
                task.run();
            } finally {
                forget();
            }
        });
    }

    private synchronized void interruptStalled() {
        lastProgress.forEach((thread, time) -> {
            if (nanoTime.getAsLong() - time > STALLED_NANOS) {
                thread.interrupt();
            }
        });
    }

    private synchronized void noteProgress() {
        lastProgress.put(Thread.currentThread(), nanoTime.getAsLong());
    }

    private synchronized void forget() {
        lastProgress.remove(Thread.currentThread());
    }

    /** Returns a stream for a long answer, in which each write that gets through counts as progress. */
    OutputStream patient(OutputStream body) {
        return new FilterOutputStream(body) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
                noteProgress();
            }
        };
    }

    void close() {
        threads.shutdownNow();
    }
}
