package dev.wits.arcade;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Shares numbered jobs among threads. Jobs start in order, so the early ones finish first. */
public final class Batch {
    private Batch() {}

    /** Runs jobs 0 to {@code count - 1} and waits for them. If one throws, no more start, and its exception is thrown. */
    public static void run(int count, int threads, IntConsumer job) {
        AtomicInteger next = new AtomicInteger();
        AtomicBoolean failed = new AtomicBoolean();
        Runnable worker = () -> {
            try {
                for (int index = next.getAndIncrement();
                        index < count && !failed.get();
                        index = next.getAndIncrement()) {
                    job.accept(index);
                }
            } catch (RuntimeException | Error failure) {
                failed.set(true);
                throw failure;
            }
        };
        List<CompletableFuture<Void>> workers = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, count); i++) {
            workers.add(CompletableFuture.runAsync(worker, task -> new Thread(task, "wits-games").start()));
        }
        try {
            CompletableFuture.allOf(workers.toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }
}
