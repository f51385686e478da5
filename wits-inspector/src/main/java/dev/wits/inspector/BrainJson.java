package dev.wits.inspector;

import dev.wits.core.Brain;
import dev.wits.core.Link;
import dev.wits.core.NodeInfo;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;

/** Sends each brain's structure once, however many minds run it. */
final class BrainJson {
    /** By root, which brains that differ only in their traits share. */
    private final Map<NodeInfo, String> parts = new WeakHashMap<>();

    private long made;

    /** Returns the name of the part that holds the brain. */
    String put(FrameBuilder frame, Brain<?> brain) {
        String part = parts.computeIfAbsent(brain.nodes().get(0), root -> "brain:" + made++);
        if (!frame.keep(part)) {
            frame.put(part, json -> write(json, brain));
        }
        return part;
    }

    static void write(JsonWriter json, Brain<?> brain) {
        json.beginObject().name("name").value(brain.name()).name("nodes").beginArray();
        for (NodeInfo node : brain.nodes()) {
            NodeInfo parent = node.parent();
            json.beginObject().name("id").value(node.id()).name("parent").value(parent == null ? -1 : parent.id());
            json.name("kind").value(node.kind()).name("name").value(node.name());
            json.name("detail").value(node.detail()).name("path").value(node.path());
            json.name("role").value(node.role().name().toLowerCase(Locale.ROOT));
            writeSetting(json.name("settings"), node.settings());
            json.name("children").beginArray();
            node.children().forEach(child -> json.value(child.id()));
            json.endArray().name("links").beginArray();
            node.links().forEach(link -> write(json, link));
            json.endArray().endObject();
        }
        json.endArray().endObject();
    }

    private static void writeSetting(JsonWriter json, Object value) {
        if (value instanceof Map<?, ?> entries) {
            json.beginObject();
            entries.forEach((name, each) -> writeSetting(json.name(name.toString()), each));
            json.endObject();
        } else if (value instanceof List<?> items) {
            json.beginArray();
            items.forEach(each -> writeSetting(json, each));
            json.endArray();
        } else if (value instanceof Double number) {
            json.exact(number);
        } else if (value instanceof Boolean flag) {
            json.value(flag.booleanValue());
        } else {
            json.value(value.toString());
        }
    }

    private static void write(JsonWriter json, Link link) {
        NodeInfo from = link.from();
        json.beginObject().name("from");
        if (from == null) {
            json.value(null);
        } else {
            json.value(from.id());
        }
        json.name("to").value(link.to().id()).name("label").value(link.label());
        json.name("trigger").value(link.trigger().name().toLowerCase(Locale.ROOT));
        json.name("kind").value(link.kind().name().toLowerCase(Locale.ROOT)).endObject();
    }
}
