package dev.wits.inspector;

import java.net.URI;
import java.nio.file.Path;

/** Shows a running game in the browser, records it, or both. Use it from the game's thread. */
public final class Inspector implements AutoCloseable {
    /** Makes an inspector that neither serves nor records yet. */
    public Inspector() {}

    /** Serves the page on loopback, on this port or a free one if it is busy or 0, and returns its address. */
    public URI serve(int port) {
        throw new UnsupportedOperationException("serving");
    }

    /** Opens the page in a browser, and returns false if the machine has none. */
    public boolean openBrowser() {
        return false;
    }

    /** Records every tick from now until {@link #close}. */
    public Inspector record(Path file) {
        throw new UnsupportedOperationException("recording");
    }

    /** Replaces what is shown, and starts a new timeline. */
    public Inspector show(Scene scene) {
        return this;
    }

    /** Gives the page a gallery. */
    public Inspector offer(Gallery gallery) {
        return this;
    }

    /** Shows a banner until it is replaced; an empty message removes it. Any thread may call this. */
    public void showError(String message) {}

    /** Applies what the page asked for, then runs the game's step unless paused or slowed. Never blocks. */
    public void tick(Runnable step) {
        step.run();
    }

    /** Calls {@link #tick} at a steady rate, until the inspector is closed or the thread is interrupted. */
    public void run(double ticksPerSecond, Runnable step) {
        throw new UnsupportedOperationException("running");
    }

    @Override
    public void close() {}
}
