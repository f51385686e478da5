package dev.wits.cli;

import java.io.PrintWriter;

/** A progress bar that appears once work has taken a moment, and is wiped when closed. Any thread may step it. */
public final class Progress implements AutoCloseable {
    private static final long REDRAW_NANOS = 200_000_000;
    private static final int WIDTH = 30;
    private static final long NANOS_BEFORE_FORECAST = 3_000_000_000L;

    private final PrintWriter err;
    private final boolean visible;
    private final String label;
    private long total;
    private long done;
    private long drawnAt = System.nanoTime();
    private int drawnLength;

    /** The pace is measured from the first drawing, since games from a journal take no time. */
    private long firstDrawnAt;

    private long doneWhenFirstDrawn;

    Progress(PrintWriter err, boolean visible, String label, long total) {
        this.err = err;
        this.visible = visible;
        this.label = label;
        this.total = Math.max(1, total);
    }

    /** Counts one more piece of work as done. */
    public synchronized void step() {
        show(done + 1, total);
    }

    /** Shows so much done, out of a total that may not have been known at the start. */
    synchronized void show(long count, long outOf) {
        total = Math.max(1, outOf);
        done = Math.min(total, count);
        if (visible && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            drawnAt = System.nanoTime();
            if (drawnLength == 0) {
                firstDrawnAt = drawnAt;
                doneWhenFirstDrawn = done;
            }
            int filled = (int) (WIDTH * done / total);
            String line = label + " [" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + "/" + total
                    + forecast();
            drawnLength = Math.max(drawnLength, line.length());
            err.print("\r" + line + " ".repeat(drawnLength - line.length()));
            err.flush();
        }
    }

    private String forecast() {
        long nanos = drawnAt - firstDrawnAt;
        if (nanos < NANOS_BEFORE_FORECAST || done == doneWhenFirstDrawn) {
            return "";
        }
        long seconds =
                Math.round((double) nanos / 1e9 * (double) (total - done) / (double) (done - doneWhenFirstDrawn));
        return ", about "
                + (seconds < 100 ? seconds + " s" : seconds < 6_000 ? seconds / 60 + " min" : seconds / 3_600 + " h")
                + " left";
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
