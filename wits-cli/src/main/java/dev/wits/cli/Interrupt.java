package dev.wits.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets long work wind up in good order when the user presses Ctrl-C. */
final class Interrupt {
    private static final int SECONDS_TO_WIND_UP = 30;

    private Interrupt() {}

    /** Runs the work. If the process is told to end meanwhile, it calls {@code stop} and waits for the work to return. */
    static void whileRunning(Runnable stop, Runnable work) {
        CountDownLatch returned = new CountDownLatch(1);
        Thread hook = new Thread(() -> {
            stop.run();
            try {
                returned.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS);
            } catch (InterruptedException impatient) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            work.run();
        } finally {
            returned.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException alreadyEnding) {
                // The hook is running, and has just been released.
            }
        }
    }
}
