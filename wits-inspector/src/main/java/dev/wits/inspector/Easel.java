package dev.wits.inspector;

import dev.wits.core.Mind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a scene's painter, and keeps its cached layers and optional groups as parts of their own. */
final class Easel {
    /** What a picture may leave out, and how it names agents. */
    interface Audience {
        boolean wantsOverlay(String label);

        boolean wantsDetailOf(Mind<?> mind);

        /** The mind's number, or -1 if it is not in the scene. */
        int idOf(Mind<?> mind);
    }

    private static final Audience NOBODY = new Audience() {
        @Override
        public boolean wantsOverlay(String label) {
            return false;
        }

        @Override
        public boolean wantsDetailOf(Mind<?> mind) {
            return false;
        }

        @Override
        public int idOf(Mind<?> mind) {
            return -1;
        }
    };

    private record Layer(String part, long version, long edition, boolean conditional) {}

    /** What the picture that is being painted shows, once it has said. */
    @Nullable
    Bounds view;

    private final Map<String, Layer> layers = new HashMap<>();
    private final FrameBuilder frame;
    private final Audience audience;
    private long layersMade;
    private long edition;
    private int groups;
    private boolean consulted;
    /** Within something that is not painted every frame, nothing may refer to a part that could be forgotten. */
    private boolean inline;

    Easel(FrameBuilder frame, Audience audience) {
        this.frame = frame;
        this.audience = audience;
    }

    /** Paints a picture that refers to nothing else. */
    static void paintAlone(JsonWriter json, Painter painter) {
        Easel easel = new Easel(new FrameBuilder(), NOBODY);
        easel.inline = true;
        easel.shapes(json, painter);
        json.requireWhole();
    }

    void paint(Painter painter) {
        view = null;
        groups = 0;
        inline = false;
        frame.put("picture", json -> shapes(json, painter));
        if (layers.size() > 256) {
            layers.values().removeIf(layer -> !frame.has(layer.part));
        }
    }

    /** The selection, the overlays or the agents have changed, so layers that depend on them are out of date. */
    void audienceChanged() {
        edition++;
    }

    Audience audience() {
        consulted = true;
        return audience;
    }

    void cached(JsonWriter json, String name, long version, Painter painter) {
        if (inline) {
            shapes(json.beginArray().value("at").value(0).value(0).value(0), painter);
            json.endArray();
            return;
        }
        Layer layer = layers.get(name);
        if (layer == null
                || layer.version != version
                || (layer.conditional && layer.edition != edition)
                || !frame.keep(layer.part)) {
            String part = layer == null ? "layer:" + layersMade++ : layer.part;
            inline = true;
            consulted = false;
            frame.put(part, inner -> shapes(inner, painter));
            inline = false;
            layer = new Layer(part, version, edition, consulted);
            layers.put(name, layer);
        }
        json.beginArray().value("layer").value(layer.part).endArray();
    }

    /** Writes a group's shapes, or the name of a part that holds them, which costs nothing while they stay the same. */
    void group(JsonWriter json, Painter painter) {
        if (inline) {
            shapes(json, painter);
        } else {
            String part = "group:" + groups++;
            frame.put(part, inner -> shapes(inner, painter));
            json.value(part);
        }
    }

    private void shapes(JsonWriter json, Painter painter) {
        painter.paint(new Canvas(json.beginArray(), this));
        json.endArray();
    }
}
