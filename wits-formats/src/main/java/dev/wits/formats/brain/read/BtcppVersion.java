package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.btcpp.BtKind;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;

/** Tells version 3 from 4. Version 4 only warns of a missing BTCPP_format, so its absence proves nothing. */
final class BtcppVersion {
    private BtcppVersion() {}

    /** Returns 3 or 4; the given version when the file shows neither. */
    static int of(Element root, int otherwise, Problems problems) {
        Scalar format = root.attribute("BTCPP_format");
        if (format != null) {
            String text = strip(format.text());
            if (text.matches("[34](\\.[\\d.]*)?")) {
                return text.charAt(0) - '0';
            }
            problems.error(format.place(), "BTCPP_format cannot be " + Wording.quote(text), "write 4, or 3");
        }
        List<Element> nodes = new ArrayList<>();
        root.children("BehaviorTree").forEach(tree -> tree.flatten(nodes));
        if (nodes.stream().anyMatch(BtcppVersion::hasScripts)) {
            return 4;
        }
        if (nodes.stream().anyMatch(BtcppVersion::isOld)) {
            return 3;
        }
        return nodes.stream().anyMatch(BtcppVersion::isNew) ? 4 : otherwise;
    }

    private static boolean hasScripts(Element node) {
        return node.attributes().containsKey("_autoremap")
                || BtKind.SCRIPTS.stream().anyMatch(node.attributes()::containsKey);
    }

    private static boolean isOld(Element node) {
        String id = BtcppImporter.idOf(node);
        return id.equals("SequenceStar")
                || node.tag().equals("SubTreePlus")
                || (BtKind.named(id, 3) != null && BtKind.named(id, 4) == null)
                || node.attributes().containsKey("__shared_blackboard")
                || (id.equals("Parallel")
                        && node.attributes().keySet().stream().anyMatch(key -> key.endsWith("threshold")));
    }

    /** A version 3 tree may have a Sleep or Script of its own, so the ports must match as well as the name. */
    private static boolean isNew(Element node) {
        String id = BtcppImporter.idOf(node);
        if (node.attributes().keySet().stream().anyMatch(port -> node.text(port).matches("\\{(=|@.+)\\}"))
                || (id.equals("SetBlackboard") && node.text("output_key").startsWith("@"))) {
            return true;
        }
        if (node.tag().equals("SubTree")) {
            return node.attributes().keySet().stream()
                    .anyMatch(port -> node.text(port).startsWith("{"));
        }
        BtKind kind = BtKind.named(id, 4);
        if (kind == null || BtKind.named(id, 3) != null) {
            return id.equals("Parallel") && node.attributes().keySet().stream().anyMatch(key -> key.endsWith("_count"));
        }
        List<String> ports = node.attributes().keySet().stream()
                .filter(key -> !key.equals("ID") && !key.equals("name"))
                .collect(toList());
        return kind.ports().containsAll(ports)
                && (!ports.isEmpty() || !node.children().isEmpty());
    }
}
