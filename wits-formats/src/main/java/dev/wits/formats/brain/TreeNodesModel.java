package dev.wits.formats.brain;

import dev.wits.core.Amount;
import dev.wits.formats.brain.btcpp.PaletteNames;
import dev.wits.formats.brain.build.GameRegistry.Entry;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.ValueClass;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Writes a vocabulary's nodes in the form that Groot2 imports. */
final class TreeNodesModel {
    /** The names that BehaviorTree.CPP gives its own types. */
    private static final Map<Class<?>, String> TYPES = Map.of(
            String.class,
            "std::string",
            Boolean.class,
            "bool",
            Integer.class,
            "int",
            Long.class,
            "long",
            Float.class,
            "float",
            Double.class,
            "double",
            Amount.class,
            "double");

    private TreeNodesModel() {}

    static String write(Map<String, Entry> nodes) {
        requireDistinct(nodes.keySet(), PaletteNames::node, "nodes");
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<root BTCPP_format=\"4\">\n  <TreeNodesModel>\n");
        for (Map.Entry<String, Entry> node : nodes.entrySet()) {
            Entry entry = node.getValue();
            String tag = switch (entry.role()) {
                case CONDITION -> "Condition";
                case DECORATOR -> "Decorator";
                case CONTROL -> "Control";
                default -> "Action";
            };
            xml.append("    <" + tag + " ID=\"" + PaletteNames.node(node.getKey()) + "\"");
            requireDistinct(entry.ports().keySet(), PaletteNames::port, "ports of '" + node.getKey() + "'");
            if (entry.ports().isEmpty()) {
                xml.append("/>\n");
            } else {
                xml.append(">\n");
                entry.ports().values().forEach(port -> xml.append(port(port)));
                xml.append("    </" + tag + ">\n");
            }
        }
        return xml.append("  </TreeNodesModel>\n</root>\n").toString();
    }

    private static void requireDistinct(Set<String> names, UnaryOperator<String> spelling, String sort) {
        Map<String, String> taken = new HashMap<>();
        for (String name : names) {
            String other = taken.put(spelling.apply(name), name);
            if (other != null) {
                throw new IllegalStateException("Groot2 would know both '" + other + "' and '" + name + "' as '"
                        + spelling.apply(name) + "'. Rename one of these " + sort + ".");
            }
        }
    }

    private static String port(PortSpec port) {
        String tag = port.direction().name().toLowerCase(Locale.ROOT) + "_port";
        String initial = port.otherwise();
        ValueClass type = port.type();
        return "      <" + tag + " name=\"" + PaletteNames.port(port.name()) + "\""
                + (type == null ? "" : " type=\"" + escape(TYPES.getOrDefault(type.held(), type.simpleName())) + "\"")
                + (initial == null ? "" : " default=\"" + escape(initial) + "\"")
                + (port.description().isEmpty() ? "/>" : ">" + escape(port.description()) + "</" + tag + ">") + "\n";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("\t", "&#9;")
                .replace("\n", "&#10;")
                .replace("\r", "&#13;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ");
    }
}
