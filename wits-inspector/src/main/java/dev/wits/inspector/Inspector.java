package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.inspector.extension.Extension;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shows a running game in the browser, records it, or both.
 *
 * <p>{@link #attach} is all that a game needs. The inspector then works at the end of each round of mind ticks, and a
 * pause holds the game's thread there, as a debugger would. A game with a window to keep drawing, with minds on several
 * threads, or with times when it has no minds, should also pass its update to {@link #tick}, which never blocks.
 *
 * <p>Use an inspector from the game's thread, except for {@link #showError}. Whatever the page changes reaches the game
 * on that thread, between ticks. Watching changes no decision. With no tab open and no recording, nothing is captured.
 * What a painter, a control, a name or a {@code toString} throws is shown on the page, and never reaches the game.
 */
public final class Inspector implements AutoCloseable {
    private static final int USUAL_PORT = 7417;
    private static final long HOLD_NANOS = TimeUnit.SECONDS.toNanos(1) / 60;
    /** After a longer stall, {@link #run} gives up on the lost time instead of racing through it. */
    private static final long LONGEST_CATCH_UP_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Director director = new Director();
    private @Nullable Pacer pacer = new Pacer(this::roundEnded, director::afterFailure);
    private @Nullable Recording replayed;
    private @Nullable Path recordingFile;
    private volatile boolean closed;

    /** Makes an inspector that neither serves nor records yet. */
    public Inspector() {}

    /** Shows these minds, as for {@link Scene#minds(Iterable)}. See {@link #attach(Scene)}. */
    public static Inspector attach(Iterable<? extends Mind<?>> minds) {
        return attach(new Scene("Inspector").minds(minds));
    }

    /** Shows a scene on port 7417, or a free one if that is busy, and prints the page's address on standard error. */
    public static Inspector attach(Scene scene) {
        Inspector inspector = new Inspector().show(scene);
        URI address = inspector.serve(USUAL_PORT);
        String busy = address.getPort() == USUAL_PORT ? "" : " (port " + USUAL_PORT + " is busy)";
        System.err.println("Wits inspector" + busy + ": " + address);
        return inspector;
    }

    /** Makes an inspector whose page, once it is {@linkplain #serve served}, plays a recording. */
    public static Inspector replay(Recording recording) {
        Inspector inspector = new Inspector();
        inspector.replayed = recording;
        return inspector;
    }

    /**
     * Serves the page to this machine only, on threads that do not keep the process alive.
     *
     * @param port from 1 to 65535, or 0 for any; if it is busy, a free one is taken
     * @return the page's address, which holds this run's secret token
     * @throws UncheckedIOException if no port can be opened
     */
    public URI serve(int port) {
        requireOpen();
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("there is no port " + port + "; give 1 to 65535, or 0 for any");
        }
        if (director.server != null) {
            throw new IllegalStateException("this inspector already serves " + address());
        }
        try {
            director.serve(new Server(port, replayed, director.extensions));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return address();
    }

    /** Returns the page's address, once it is served. */
    public URI address() {
        if (director.server == null) {
            throw new IllegalStateException("this inspector serves no page; call serve first");
        }
        return director.server.address();
    }

    /** Opens the served page in the user's browser. Returns false if the machine has no display or no browser. */
    public boolean openBrowser() {
        return Browser.open(address());
    }

    /**
     * Records from now until {@link #close} or the end of the process, replacing the file. Each frame is written as it
     * happens, so a crash loses none. If writing fails, the game goes on and {@link #close} reports it. At {@linkplain
     * Recording#endsAtLimit the limit of size} the file is closed, and the game goes on. The page and standard error
     * tell of either at once.
     *
     * @throws UncheckedIOException if the file cannot be opened
     */
    public Inspector record(Path file) {
        requireOpen();
        if (director.isRecording()) {
            throw new IllegalStateException("this inspector already records to " + recordingFile);
        }
        try {
            OutputStream out = Files.newOutputStream(file);
            try {
                director.record(new Recorder(out, RecordingLimits.USUAL));
            } catch (IOException failure) {
                out.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(unwritable(file, failure));
        }
        recordingFile = file;
        if (pacer != null) {
            director.follow();
        }
        return this;
    }

    /**
     * Replaces what is shown, ends a pause and starts a new timeline. A scene with the title of an earlier one gets
     * back the viewer's breakpoints, overlays and place in the list of agents.
     */
    public Inspector show(Scene scene) {
        director.show(scene);
        if (pacer != null) {
            director.follow();
            pace();
        }
        return this;
    }

    /** Gives the page a gallery. The page opens on it until a scene is shown. */
    public Inspector offer(Gallery gallery) {
        director.offer(gallery);
        return this;
    }

    /**
     * Adds one of Wits' optional modules to the page, which a tab shows once it is loaded again. A game asks that module
     * instead, as with {@code Editor.attach}.
     */
    public Inspector extend(Extension extension) {
        requireOpen();
        if (director.extensions.stream().anyMatch(other -> other.name().equals(extension.name()))) {
            throw new IllegalStateException("this inspector has the " + extension.name() + " already");
        }
        director.extensions.add(extension);
        return this;
    }

    /** Returns the mind that the viewer has selected, or null if the scene has none. */
    public @Nullable Mind<?> selected() {
        Roster.Agent agent = director.stage == null ? null : director.stage.agents.selected();
        return agent == null ? null : agent.mind();
    }

    /** Pauses or resumes the game, as the page's button does. Use it for a game that cannot go on for now. */
    public void setPaused(boolean paused) {
        director.setPaused(paused);
    }

    /** Shows a banner, such as a failed reload's message, until it is replaced. An empty message removes it. */
    public void showError(String message) {
        director.error = Objects.requireNonNullElse(message, "");
    }

    /**
     * Applies what the page asked for, runs the game's step, and captures the result. The step does not run while
     * paused, runs on only some calls when slowed, and runs several times when sped up. This never blocks, so call it
     * once for each frame of a render loop. What the step throws is recorded and thrown on.
     */
    public void tick(Runnable step) {
        stopPacing();
        director.beforeTick();
        for (int due = director.playback.stepsDue(); due > 0; due--) {
            try {
                step.run();
            } catch (Throwable failure) {
                director.afterFailure(failure);
                throw failure;
            }
            director.afterTick();
            if (director.playback.isPaused()) {
                return;
            }
        }
    }

    /** Calls {@link #tick} at a steady rate, until the inspector is closed or the thread is interrupted. */
    public void run(double ticksPerSecond, Runnable step) {
        run(ticksPerSecond, step, () -> {});
    }

    /** The same, with a chore that is done before each call even while paused, such as polling a brain file. */
    public void run(double ticksPerSecond, Runnable step, Runnable chore) {
        if (!(ticksPerSecond >= 0.001 && ticksPerSecond <= 1e6)) {
            throw new IllegalArgumentException(
                    "cannot run at " + ticksPerSecond + " ticks a second; give 0.001 to 1,000,000");
        }
        long period = Math.round(1e9 / ticksPerSecond);
        long next = System.nanoTime();
        while (isRunning()) {
            long early = next - System.nanoTime();
            if (early > 0) {
                LockSupport.parkNanos(early);
            } else {
                next += period + Math.max(0, -early - LONGEST_CATCH_UP_NANOS);
                chore.run();
                tick(step);
            }
        }
    }

    /**
     * Stops serving, ends the recording and leaves the minds as they were. Closing again does nothing.
     *
     * @throws UncheckedIOException if the recording could not be written in full
     */
    @Override
    public void close() {
        closed = true;
        stopPacing();
        try {
            director.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(unwritable(recordingFile, failure));
        }
    }

    private static IOException unwritable(@Nullable Path file, IOException failure) {
        return failure instanceof FileSystemException
                ? failure
                : new IOException(file + ": cannot write the recording: " + failure.getMessage(), failure);
    }

    /** With no step of the game's to withhold, pausing and slowing mean not returning to it yet. */
    private void roundEnded() {
        director.afterTick();
        director.beforeTick();
        while (director.playback.stepsDue() == 0 && isRunning()) {
            LockSupport.parkNanos(HOLD_NANOS);
            director.beforeTick();
        }
        pace();
    }

    private void pace() {
        if (pacer != null) {
            pacer.listenTo(director.currentAgents());
        }
    }

    private void stopPacing() {
        if (pacer != null) {
            pacer.listenTo(List.of());
            pacer = null;
        }
    }

    private boolean isRunning() {
        return !closed && !Thread.currentThread().isInterrupted();
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("this inspector is closed; make a new one");
        }
    }
}
