package dev.wits.cli;

import java.io.PrintWriter;

/** A progress bar that appears once work has taken a moment, and is wiped when closed. Any thread may step it. */
public final class Progress implements AutoCloseable {
    private static final long REDRAW_NANOS = 200_000_000;
    private static final int WIDTH = 30;

    private final PrintWriter err;
    private final boolean visible;
    private final String label;
    private final long total;
    private long done;
    private long drawnAt = System.nanoTime();
    private int drawnLength;

    Progress(PrintWriter err, boolean visible, String label, long total) {
        this.err = err;
        this.visible = visible;
        this.label = label;
        this.total = Math.max(1, total);
    }

    /** Counts one more piece of work as done. */
    public synchronized void step() {
        done = Math.min(total, done + 1);
        if (visible && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            int filled = (int) (WIDTH * done / total);
            String line = label + " [" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + "/" + total;
            err.print("\r" + line);
            err.flush();
            drawnLength = line.length();
            drawnAt = System.nanoTime();
        }
    }

    @Override
    public synchronized void close() {
        if (drawnLength > 0) {
            err.print("\r" + " ".repeat(drawnLength) + "\r");
            err.flush();
            drawnLength = 0;
        }
    }
}
