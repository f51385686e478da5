package dev.wits.formats.brain;

import dev.wits.formats.brain.build.Role;
import java.util.Collection;
import java.util.List;

/** Writes a vocabulary's nodes in the form that Groot2 imports. */
final class TreeNodesModel {
    record Entry(String name, Role role, List<Port> ports) {}

    private TreeNodesModel() {}

    static String write(Collection<Entry> entries) {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<root BTCPP_format=\"4\">\n  <TreeNodesModel>\n");
        for (Entry entry : entries) {
            String tag = switch (entry.role()) {
                case CONDITION -> "Condition";
                case DECORATOR -> "Decorator";
                case CONTROL -> "Control";
                default -> "Action";
            };
            xml.append("    <" + tag + " ID=\"" + escape(entry.name()) + "\"");
            if (entry.ports().isEmpty()) {
                xml.append("/>\n");
            } else {
                xml.append(">\n");
                entry.ports().forEach(port -> xml.append(port(port)));
                xml.append("    </" + tag + ">\n");
            }
        }
        return xml.append("  </TreeNodesModel>\n</root>\n").toString();
    }

    private static String port(Port port) {
        String tag = port.direction() + "_port";
        String initial = port.defaultValue();
        return "      <" + tag + " name=\"" + escape(port.name()) + "\""
                + (initial == null ? "" : " default=\"" + escape(initial) + "\"")
                + (port.description().isEmpty() ? "/>" : ">" + escape(port.description()) + "</" + tag + ">") + "\n";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replaceAll("\\p{Cc}", " ");
    }
}
