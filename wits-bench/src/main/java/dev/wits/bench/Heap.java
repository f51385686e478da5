package dev.wits.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Measures memory. */
final class Heap {
    private Heap() {}

    /** The bytes that {@code work} allocates on this thread: the least of three runs, so set-up is left out. */
    static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 3; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    /** The bytes kept alive by what {@code maker} returns. Make megabytes: the figure is good to some kilobytes. */
    static long retainedBy(Supplier<?> maker) {
        long before = live();
        Object kept = maker.get();
        long after = live();
        Reference.reachabilityFence(kept);
        return after - before;
    }

    private static long live() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
