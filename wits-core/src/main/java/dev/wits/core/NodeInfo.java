package dev.wits.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One placement of a behaviour in a brain, for diagrams, listeners and inspectors. Immutable once the brain exists. */
public final class NodeInfo {
    private final int id;
    private final @Nullable NodeInfo parent;
    private final String kind;
    private final String name;
    private final String brainName;

    /** The name, escaped, and numbered if a sibling has it too. */
    final String segment;

    final List<NodeInfo> children = new ArrayList<>(0);
    final List<Link> links = new ArrayList<>(0);
    final Map<String, Object> settings = new LinkedHashMap<>(0);
    String detail = "";
    Role role = Role.ACTION;

    NodeInfo(int id, @Nullable NodeInfo parent, String kind, String name, String segment, String brainName) {
        this.id = id;
        this.parent = parent;
        this.kind = kind;
        this.name = name;
        this.segment = segment;
        this.brainName = brainName;
    }

    /** Returns this node's index in {@link Brain#nodes()}: 0 for the root, parents before children. */
    public int id() {
        return id;
    }

    /** Returns the parent, or null for the root. */
    public @Nullable NodeInfo parent() {
        return parent;
    }

    /** Returns the children in order. */
    public List<NodeInfo> children() {
        return Collections.unmodifiableList(children);
    }

    /**
     * Returns what sort of node this is. For a tree node or a leaf it is the name of its factory in {@link Behaviors},
     * such as {@code sequence}. A {@code machine} holds {@code state} and {@code final} nodes, a {@code stack} holds
     * {@code task} nodes, a {@code fuzzy} machine holds {@code degree} nodes, and a {@code subsumption} network holds
     * {@code layer}, {@code suppressor}, {@code inhibitor} and {@code actuator} nodes. A state, task, degree or layer
     * has its body as its only child, if it has one. Custom nodes bring their own kinds.
     */
    public String kind() {
        return kind;
    }

    /** Returns the name that the user gave, or else the kind. */
    public String name() {
        return name;
    }

    /** Returns what the node does, in the few terms that a tool needs to draw or describe it. */
    public Role role() {
        return role;
    }

    /**
     * Returns the node's settings by name, as plain data: a {@code Double}, {@code Boolean} or {@code String}, or a list
     * or map of those. An {@link Amount} that is not fixed is a map of one entry: {@code between} with a list of two
     * numbers, {@code trait} or {@code key} with a name, or {@code computed} with a description. The manual's page on
     * tools lists the settings of the built-in kinds.
     */
    public Map<String, Object> settings() {
        return Collections.unmodifiableMap(settings);
    }

    /** Returns the settings that matter most in words for people, such as {@code 0.5 s}, or an empty string. */
    public String detail() {
        return detail;
    }

    /** Returns the transitions, push rules or wires that this node declares between nodes. */
    public List<Link> links() {
        return Collections.unmodifiableList(links);
    }

    /**
     * Returns the brain's name and the names from the root down, joined by slashes: {@code guard/priority/hurt/flee}.
     * The second sibling of one name ends in {@code #2}. Saves match nodes by path, so names keep old saves working.
     */
    public String path() {
        return brainName + "/" + key();
    }

    /** The path without the brain's name. */
    String key() {
        List<String> segments = new ArrayList<>();
        for (NodeInfo node = this; node != null; node = node.parent) {
            segments.add(node.segment);
        }
        Collections.reverse(segments);
        return String.join("/", segments);
    }

    @Override
    public String toString() {
        return path();
    }
}
