package dev.wits.inspector;

import dev.wits.inspector.extension.Extension;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Does the inspector's work between ticks, on the game's thread: takes the page's requests and makes the frames. */
final class Director {
    private static final int REQUESTS_PER_TICK = 256;
    private static final int MOST_SETUPS = 64;
    private static final String STOPPED = "The recording has stopped";

    final Playback playback = new Playback();
    final List<Extension> extensions = new CopyOnWriteArrayList<>();

    @Nullable
    Server server;

    @Nullable
    Stage stage;

    volatile String error = "";

    private final FrameBuilder frame = new FrameBuilder();
    /** By the titles of the scenes that were shown before, oldest first. */
    private final Map<String, Stage.Setup> setups = new LinkedHashMap<>();

    private @Nullable Recorder recorder;
    private @Nullable IOException recordingFailure;
    private @Nullable GalleryCards gallery;
    private long tick;
    private long capturedTick;
    private boolean sceneIsNew;
    private boolean frameIsStale;
    private boolean statusIsStale;
    private boolean watched;
    private String errorSent = "";
    private String bannerSent = "";
    /** What the game's own callbacks last threw, and the tick until which the banner says so. */
    private String trouble = "";

    private long troubleUntil;

    void show(Scene scene) {
        Stage next = new Stage(scene, frame, this::noteTrouble);
        if (stage != null) {
            stage.agents.rest();
            setups.put(stage.title(), stage.setup());
        }
        Stage.Setup earlier = setups.remove(next.title());
        if (earlier != null) {
            next.takeUp(earlier);
        }
        if (setups.size() > MOST_SETUPS) {
            setups.remove(setups.keySet().iterator().next());
        }
        frame.clear();
        stage = next;
        tick = 0;
        trouble = "";
        playback.resume();
        sceneIsNew = true;
        frameIsStale = true;
        statusIsStale = true;
    }

    void offer(Gallery gallery) {
        this.gallery = new GalleryCards(gallery);
        sendGallery();
    }

    void serve(Server server) {
        this.server = server;
        frame.resend();
        sendGallery();
    }

    void setPaused(boolean paused) {
        if (paused) {
            playback.pause("");
        } else {
            playback.resume();
        }
        statusIsStale = true;
    }

    boolean isRecording() {
        return recorder != null;
    }

    void record(Recorder recorder) {
        this.recorder = recorder;
        if (error.startsWith(STOPPED)) {
            error = "";
        }
        frame.resend();
        frameIsStale = true;
    }

    /** Starts listening to the minds at once, so that a recording misses nothing of their first tick. */
    void follow() {
        Stage shown = stage;
        if (shown != null && recorder != null) {
            guard(() -> shown.refresh(true, true));
        }
    }

    /** The scene's agents, kept up to date even while nothing is captured. */
    List<Roster.Agent> currentAgents() {
        Stage shown = stage;
        if (shown == null) {
            return List.of();
        }
        if (!watched && recorder == null) {
            guard(() -> shown.agents.refreshRoster(false));
        }
        return shown.agents.roster.agents();
    }

    /** Applies what the page asked for, and shows the result even if no tick follows. */
    void beforeTick() {
        if (server != null) {
            listen(server);
            for (int i = 0; i < extensions.size(); i++) {
                guard(extensions.get(i)::betweenTicks);
            }
        }
        boolean mayIdle = tick == 0 || playback.mayIdle();
        if (mayIdle && (frameIsStale || !error.equals(errorSent) || (stage != null && stage.hasChanged()))) {
            capture(true);
        }
        sendStatus();
    }

    void afterTick() {
        tick++;
        String hit = stage == null ? null : stage.agents.takeHit();
        if (hit != null && watched) {
            playback.pause(hit);
            statusIsStale = true;
        }
        if (watched || (recorder != null && recorder.wants(tick))) {
            capture(frameIsStale);
        }
        sendStatus();
    }

    /** The game's tick has thrown. This may be the last frame, and the one that the recording is for. */
    void afterFailure(Throwable failure) {
        tick++;
        complain(failure);
        frame.mark("failure", -1, -1, trouble);
        capture(true);
        write(Recorder::flush);
    }

    private void listen(Server server) {
        boolean wasWatched = watched;
        watched = server.isWatched();
        if (watched != wasWatched) {
            frameIsStale = true;
            statusIsStale = true;
        }
        for (int i = 0; i < REQUESTS_PER_TICK; i++) {
            Request request = server.nextRequest();
            if (request == null) {
                break;
            }
            guard(() -> apply(request));
            frameIsStale = true;
            statusIsStale = true;
        }
        if (gallery != null && gallery.needsPainting()) {
            guard(gallery::paintNext);
            sendGallery();
        }
        if (!watched && statusIsStale && stage != null) {
            guard(stage::releaseKeys);
            if (recorder == null) {
                stage.agents.rest();
            }
        }
        // A game with a window of its own must not stay frozen for a tab that will never come back.
        boolean mayWait = gallery != null || (stage != null && stage.isPlayedOnThePage());
        if (!watched && !mayWait && !playback.isUsual() && server.isDeserted()) {
            playback.reset();
            statusIsStale = true;
        }
    }

    private void apply(Request request) {
        switch (request.action()) {
            case PAUSE -> playback.pause("");
            case RESUME -> playback.resume();
            case STEP -> playback.step();
            case SPEED -> playback.setSpeed(request.x());
            case GALLERY -> {
                if (gallery != null) {
                    gallery.wantThumbnails();
                }
            }
            case CHOOSE -> {
                if (gallery != null) {
                    playback.reset();
                    gallery.choose((int) request.x());
                }
            }
            default -> {
                if (stage != null) {
                    stage.apply(request);
                }
            }
        }
    }

    private void capture(boolean lookAfresh) {
        Stage shown = stage;
        if (!watched && recorder == null) {
            return;
        }
        if (shown != null) {
            guard(() -> statusIsStale |= shown.refresh(lookAfresh, recorder != null));
            guard(shown::captureScene);
            guard(shown::captureAgents);
            guard(shown::captureWorld);
        }
        errorSent = error;
        String banner = !errorSent.isEmpty() ? errorSent : tick < troubleUntil ? trouble : "";
        if (!banner.equals(bannerSent) || sceneIsNew || frame.isRollCall()) {
            frame.put("error", json -> json.value(banner));
            bannerSent = banner;
        }
        Frame built = frame.build(tick, sceneIsNew);
        capturedTick = tick;
        sceneIsNew = false;
        frameIsStale = false;
        if (server != null) {
            server.feed.add(built);
        }
        if (shown != null) {
            write(open -> open.add(built));
        }
    }

    private void sendStatus() {
        if (statusIsStale && server != null) {
            JsonWriter json = new JsonWriter().beginObject();
            playback.write(json);
            json.name("hasScene").value(stage != null);
            if (stage != null) {
                stage.writeStatus(json);
            }
            server.feed.notice("status", json.endObject().toBytes());
        }
        statusIsStale = false;
    }

    private void sendGallery() {
        if (gallery != null && server != null) {
            server.feed.notice("gallery", gallery.toJson());
        }
    }

    /** A mistake in a painter or a control belongs on the page. It must not stop the game, even if it is an Error. */
    private void guard(Runnable callback) {
        try {
            callback.run();
        } catch (Throwable failure) {
            noteTrouble(failure);
        }
    }

    private void noteTrouble(Throwable failure) {
        if (trouble.isEmpty()) {
            log(failure);
        }
        complain(failure);
    }

    private static void log(Throwable failure) {
        try {
            System.getLogger(Inspector.class.getName())
                    .log(System.Logger.Level.WARNING, "A callback of the inspector failed", failure);
        } catch (Throwable unprintable) {
            System.err.println("Wits inspector: a callback failed: " + Texts.withPlace(failure));
        }
    }

    private void complain(Throwable failure) {
        trouble = Texts.withPlace(failure);
        troubleUntil = tick + 600;
    }

    private interface Writing {
        void to(Recorder recorder) throws IOException;
    }

    /** A full disk or the limit of size ends the recording, and the game goes on. */
    private void write(Writing writing) {
        Recorder open = recorder;
        if (open == null) {
            return;
        }
        try {
            writing.to(open);
            if (!open.limitMet().isEmpty()) {
                endRecording(open);
            }
        } catch (IOException failure) {
            recordingFailure = failure;
            endRecording(open);
            announce(STOPPED + ": " + failure.getMessage());
        }
    }

    private void endRecording(Recorder open) {
        recorder = null;
        statusIsStale = true;
        try {
            open.finish();
        } catch (IOException failure) {
            recordingFailure = Objects.requireNonNullElse(recordingFailure, failure);
        }
        if (!open.limitMet().isEmpty()) {
            announce(STOPPED + " at tick " + tick + ", at its limit of " + open.limitMet()
                    + ". The ticks before that can be replayed.");
        }
        if (stage != null && !watched) {
            stage.agents.rest();
        }
    }

    private void announce(String news) {
        error = news;
        System.err.println("Wits inspector: " + news);
    }

    void close() throws IOException {
        if (recorder != null && (frameIsStale || capturedTick != tick)) {
            capture(true);
        }
        watched = false;
        if (recorder != null) {
            endRecording(recorder);
        }
        if (stage != null) {
            stage.agents.rest();
        }
        if (server != null) {
            server.close();
            server = null;
        }
        IOException failure = recordingFailure;
        recordingFailure = null;
        if (failure != null) {
            throw failure;
        }
    }
}
