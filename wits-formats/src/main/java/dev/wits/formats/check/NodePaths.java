package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Brain;
import dev.wits.core.NodeInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the nodes of a dry run's brain by the names that a scenario has for them. */
final class NodePaths {
    /** Starts the name of a setting that marks a node as a part, for a part that has a name of its own keeps it. */
    static final String PART = "is the part ";

    private final Map<String, List<NodeInfo>> byName = new LinkedHashMap<>();

    NodePaths(Brain<?> brain) {
        for (NodeInfo node : ofFile(brain)) {
            namesOf(node)
                    .forEach(name -> byName.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(node));
        }
    }

    private static List<String> namesOf(NodeInfo node) {
        Stream<String> parts = node.settings().keySet().stream()
                .filter(setting -> setting.startsWith(PART))
                .map(setting -> setting.substring(PART.length()));
        return Stream.concat(Stream.of(node.name()), parts).distinct().collect(toList());
    }

    /** Lists the nodes below the dry run's own. */
    static List<NodeInfo> ofFile(Brain<?> brain) {
        return brain.nodes().subList(1, brain.nodes().size());
    }

    /** Returns a node's path from the file's root. */
    static String of(NodeInfo node) {
        NodeInfo root = node;
        while (root.parent() != null) {
            root = root.parent();
        }
        return node.path().substring(root.path().length() + 1);
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** Takes a name; a whole path; or a name after those of some nodes above it, as in {@code chase/walkTo}. */
    List<NodeInfo> find(String path) {
        if (byName.containsKey(path)) {
            return byName.get(path);
        }
        List<String> names = List.of(path.split("/", -1));
        List<NodeInfo> inside = byName.getOrDefault(strip(names.get(names.size() - 1)), List.of()).stream()
                .filter(node -> isInside(node, names))
                .collect(toList());
        return !inside.isEmpty()
                ? inside
                : byName.values().stream()
                        .flatMap(List::stream)
                        .filter(node -> of(node).equals(path))
                        .collect(toList());
    }

    private static boolean isInside(NodeInfo node, List<String> names) {
        int next = names.size() - 2;
        for (NodeInfo above = node.parent(); above != null && next >= 0; above = above.parent()) {
            next -= namesOf(above).contains(strip(names.get(next))) ? 1 : 0;
        }
        return next < 0;
    }
}
