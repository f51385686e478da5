package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.inspector.Roster.Agent;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A scene while it is on show: passes the viewer's input to it, and turns it into the parts of a frame. */
final class Stage implements Easel.Audience {
    final Agents agents;

    private final Scene scene;
    private final FrameBuilder frame;
    private final Consumer<Throwable> onTrouble;
    private final Easel easel;
    private final Map<String, Boolean> overlays = new LinkedHashMap<>();
    private final Set<String> heldKeys = new LinkedHashSet<>();
    private @Nullable List<Control> controlsSent;
    private String noteSent = "";
    private boolean recording;

    Stage(Scene scene, FrameBuilder frame, Consumer<Throwable> onTrouble) {
        this.onTrouble = onTrouble;
        this.scene = scene;
        this.frame = frame;
        this.easel = new Easel(frame, this);
        this.agents = new Agents(new Roster(Objects.requireNonNullElse(scene.minds, List.of()), scene.namer));
    }

    /** What the viewer has set up for watching a game, which outlasts its scene. */
    record Setup(Map<String, Boolean> overlays, Breakpoints breakpoints, int place) {}

    String title() {
        return scene.title;
    }

    Setup setup() {
        return new Setup(overlays, agents.breakpoints(), agents.selectedPlace());
    }

    void takeUp(Setup setup) {
        overlays.putAll(setup.overlays);
        agents.takeUp(setup.breakpoints, setup.place);
    }

    void apply(Request request) {
        switch (request.action()) {
            case SELECT -> agents.select((int) request.x());
            case PEEK -> agents.peek(request.text());
            case BREAKPOINT -> agents.setBreakpoint(request.name(), request.isOn());
            case WATCH -> agents.setValueBreakpoint(request.text(), request.isOn());
            case TRAIT, TRAIT_FOR_ALL ->
                agents.setTrait(
                        request.name(),
                        request.text().equals("reset") ? OptionalDouble.empty() : OptionalDouble.of(request.x()),
                        request.action() == Request.Action.TRAIT_FOR_ALL);
            case KEY -> key(request.name(), request.isOn());
            case HOT_KEY -> hotKey(request.name());
            case POINTER -> pointer(request);
            case OVERLAY -> {
                overlays.replace(request.name(), request.isOn());
                easel.audienceChanged();
            }
            case CONTROL -> {
                if (request.x() >= 0 && request.x() < scene.controls.size()) {
                    scene.controls.get((int) request.x()).change.accept(request.text());
                }
            }
            default -> throw new IllegalArgumentException(request.action() + " is not for a scene");
        }
    }

    private void key(String name, boolean down) {
        if (scene.keyListener != null && scene.keys.contains(name)) {
            if (down) {
                heldKeys.add(name);
            } else {
                heldKeys.remove(name);
            }
            scene.keyListener.key(name, down);
        }
    }

    private void hotKey(String name) {
        for (Control control : scene.controls) {
            if (control.press(name)) {
                return;
            }
        }
    }

    private void pointer(Request request) {
        for (Scene.Pointer stage : Scene.Pointer.values()) {
            if (scene.pointerListener != null
                    && stage.name().toLowerCase(Locale.ROOT).equals(request.name())) {
                scene.pointerListener.pointer(stage, request.x(), request.y());
            }
        }
    }

    /** Whether the page is where the game is played, so that no one is kept waiting while it is away. */
    boolean isPlayedOnThePage() {
        return scene.keyListener != null || scene.pointerListener != null;
    }

    /** The last tab has gone, and can no longer say when its keys come up. */
    void releaseKeys() {
        List.copyOf(heldKeys).forEach(name -> key(name, false));
    }

    /** Returns whether the agents, or the choice among them, have changed. */
    boolean refresh(boolean now, boolean recording) {
        this.recording = recording;
        boolean changed = agents.refresh(now, recording);
        if (changed) {
            easel.audienceChanged();
        }
        return changed;
    }

    /** Whether the game has changed the scene or a followed brain since the last frame, as it may even while paused. */
    boolean hasChanged() {
        return sceneIsStale() || agents.hasReplaced();
    }

    private boolean sceneIsStale() {
        return !scene.controls.equals(controlsSent) || !noteSent.equals(scene.note);
    }

    void captureScene() {
        if (sceneIsStale() || frame.isRollCall()) {
            frame.put("scene", this::writeScene);
            controlsSent = List.copyOf(scene.controls);
            noteSent = scene.note;
        }
        frame.put("controls", json -> {
            json.beginArray();
            scene.controls.forEach(control -> writeValue(json, control));
            json.endArray();
        });
    }

    /** One broken getter should not hide the other controls. Each is asked before anything is written for it. */
    private void writeValue(JsonWriter json, Control control) {
        try {
            control.value.accept(json);
        } catch (Throwable failure) {
            json.value(null);
            onTrouble.accept(failure);
        }
    }

    void captureAgents() {
        if (scene.minds != null) {
            agents.capture(frame);
        }
    }

    void captureWorld() {
        if (scene.painter != null) {
            easel.paint(scene.painter);
        }
    }

    private void writeScene(JsonWriter json) {
        json.beginObject().name("title").value(scene.title).name("note").value(scene.note);
        json.name("pointer").value(scene.pointerListener != null).name("keys").beginArray();
        scene.keys.forEach(json::value);
        json.endArray().name("controls").beginArray();
        for (Control control : scene.controls) {
            json.beginObject().name("kind").value(control.kind).name("label").value(control.label);
            control.details.accept(json);
            json.name("keys").beginArray();
            control.keys.forEach(json::value);
            json.endArray().endObject();
            if (control.isOverlay()) {
                overlays.putIfAbsent(control.label, control.isShownAtFirst());
            }
        }
        json.endArray().endObject();
    }

    void writeStatus(JsonWriter json) {
        agents.writeStatus(json);
        json.name("overlays").beginObject();
        overlays.forEach((label, shown) -> json.name(label).value(shown));
        json.endObject();
    }

    @Override
    public boolean wantsOverlay(String label) {
        return recording || overlays.getOrDefault(label, true);
    }

    @Override
    public boolean wantsDetailOf(Mind<?> mind) {
        Agent agent = agents.roster.of(mind);
        return agent != null && agents.isFollowed(agent);
    }

    @Override
    public int idOf(Mind<?> mind) {
        Agent agent = agents.roster.of(mind);
        return agent == null ? -1 : agent.id();
    }
}
