package dev.wits.editor;

import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Lets the server's threads ask something of the game, between its ticks. */
final class GameThread {
    private static final int PATIENCE_SECONDS = 5;

    private final Queue<FutureTask<?>> waiting = new ConcurrentLinkedQueue<>();

    <T> T call(Callable<T> question) throws InterruptedException {
        FutureTask<T> task = new FutureTask<>(question);
        waiting.add(task);
        try {
            try {
                return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (TimeoutException late) {
                if (waiting.remove(task)) {
                    throw new Refusal(Refusal.BUSY, "The game is not ticking. It may be stopped in a debugger.");
                }
                return task.get();
            }
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause
                    ? cause
                    : new IllegalStateException(failed.getCause());
        }
    }

    void answer() {
        for (FutureTask<?> task; (task = waiting.poll()) != null; ) {
            task.run();
        }
    }
}
