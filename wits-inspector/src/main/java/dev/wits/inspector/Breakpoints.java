package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The viewer's breakpoints, on nodes by their paths and on values, as they bear on the one agent that is selected. */
final class Breakpoints {
    private static final int MOST_NODES = 1000;
    private static final int MOST_VALUES = 50;

    /**
     * A reason to stop.
     *
     * @param node its id, or -1 for a value
     * @param what the words that follow the agent's name
     */
    record Hit(int node, String what) {}

    private final Set<String> paths = new LinkedHashSet<>();
    private final Map<String, ValueBreakpoint> values = new LinkedHashMap<>();
    /** The members of networks that have a breakpoint, and whether each had an effect in the tick before. */
    private final Map<NodeInfo, Boolean> members = new HashMap<>();

    private @Nullable Hit entry;

    void setOnNode(String path, boolean set) {
        if (!set) {
            paths.remove(path);
        } else if (paths.size() < MOST_NODES) {
            paths.add(path);
        }
    }

    void setOnValue(String key, boolean set) {
        if (!set) {
            values.remove(key);
        } else if (values.size() < MOST_VALUES) {
            values.put(key, new ValueBreakpoint(key));
        }
    }

    boolean isEmpty() {
        return paths.isEmpty() && values.isEmpty();
    }

    /** Turns to a mind as it stands, so that only what happens from now on stops the game. */
    void start(Mind<?> mind, NotedValues noted) {
        entry = null;
        findMembers(mind);
        values.values().forEach(value -> value.start(mind, noted));
    }

    void findMembers(Mind<?> mind) {
        members.clear();
        for (int id = 0; !paths.isEmpty() && id < mind.brain().nodes().size(); id++) {
            NodeInfo node = mind.brain().nodes().get(id);
            if (Wiring.isMember(node) && paths.contains(node.path())) {
                members.put(node, Wiring.acts(mind.view(), node));
            }
        }
    }

    /** Hears that a node was entered or resumed. */
    void reached(NodeInfo node, String verb) {
        if (entry == null && !paths.isEmpty() && !Wiring.isMember(node) && paths.contains(node.path())) {
            entry = new Hit(node.id(), " " + verb + " " + node.name());
        }
    }

    /** Returns the first reason to stop after a tick, if there is one. */
    @Nullable
    Hit look(Mind<?> mind, NotedValues noted) {
        Hit hit = entry;
        entry = null;
        for (Map.Entry<NodeInfo, Boolean> member : members.entrySet()) {
            NodeInfo node = member.getKey();
            boolean acts = Wiring.acts(mind.view(), node);
            if (!member.setValue(acts) && acts && (hit == null || node.id() < hit.node)) {
                hit = new Hit(
                        node.id(),
                        ": " + node.name() + (node.role() == Role.ACTUATOR ? " got a message" : " took over"));
            }
        }
        for (ValueBreakpoint value : values.values()) {
            String change = value.look(mind, noted);
            hit = hit == null && change != null ? new Hit(-1, ": " + change) : hit;
        }
        return hit;
    }

    void write(JsonWriter json) {
        json.name("breakpoints").beginArray();
        paths.forEach(json::value);
        json.endArray().name("watches").beginArray();
        values.keySet().forEach(json::value);
        json.endArray();
    }
}
