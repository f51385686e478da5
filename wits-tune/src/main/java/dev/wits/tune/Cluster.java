package dev.wits.tune;

import java.io.Serializable;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Other machines that can play games. {@code wits-spark} has one; scheduling and retrying are the cluster's business. */
public interface Cluster {
    /** Work that travels by Java serialization, as do its items and results. Doing an item twice is harmless. */
    @FunctionalInterface
    interface Work<T, R> extends Serializable {
        /** Does one item, on a thread whose context class loader has the trial's classes. */
        R apply(T item);
    }

    /** Returns how many items the cluster can work on at once, as far as it knows. */
    int slots();

    /**
     * Does every item, and returns when all are done or soon after {@code stopped} turns true.
     *
     * @param results takes each item's result once, as it arrives, on the calling thread
     */
    <T extends Serializable, R extends Serializable> void run(
            Work<T, R> work, List<T> items, Consumer<R> results, BooleanSupplier stopped);
}
