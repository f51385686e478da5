package dev.wits.inspector;

import dev.wits.core.Activity;
import dev.wits.core.Link;
import dev.wits.core.MindView;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every member of a subsumption network runs all the time, so what counts is whether it has an effect. */
final class Wiring {
    private Wiring() {}

    static boolean isMember(NodeInfo node) {
        NodeInfo parent = node.parent();
        return parent != null && parent.role() == Role.NETWORK;
    }

    /** Whether a junction blocks, an actuator gets a message, or a layer's message drives an actuator or holds one off. */
    static boolean acts(MindView view, NodeInfo member) {
        if (view.activity(member) != Activity.RUNNING) {
            return false;
        }
        if (member.role() == Role.JUNCTION) {
            return blocks(view, member);
        }
        if (ReadingsOf.find(view, member, "message") == null) {
            return false;
        }
        NodeInfo network = Objects.requireNonNull(member.parent());
        for (NodeInfo end : network.children()) {
            for (NodeInfo at = end; end.role() == Role.ACTUATOR && at != null; at = source(view, network, at)) {
                if (at.equals(member)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean blocks(MindView view, NodeInfo node) {
        return Double.valueOf(1).equals(ReadingsOf.find(view, node, "blocking"));
    }

    private static @Nullable NodeInfo source(MindView view, NodeInfo network, NodeInfo node) {
        Link.Kind wanted = blocks(view, node) ? Link.Kind.CONTROL : Link.Kind.WIRE;
        for (Link link : network.links()) {
            if (link.to().equals(node) && link.kind() == wanted) {
                return link.from();
            }
        }
        return null;
    }
}
