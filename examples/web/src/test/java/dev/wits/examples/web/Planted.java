package dev.wits.examples.web;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Calls that the check must find, though no program reaches them. */
public class Planted {
    public Planted() {
        new Semaphore(0).release();
    }

    public static void main(String[] arguments) {}

    protected void missingMethod(Thread thread) {
        thread.setContextClassLoader(null);
    }

    public Consumer<ProcessBuilder> missingReference() {
        return ProcessBuilder::inheritIO;
    }

    public boolean missingException(Runnable task) {
        try {
            task.run();
            return true;
        } catch (RejectedExecutionException refusal) {
            return false;
        }
    }

    public double roundsOtherwise(double value) {
        return Math.rint(value);
    }
}
