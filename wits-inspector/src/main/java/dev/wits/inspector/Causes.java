package dev.wits.inspector;

import dev.wits.core.Activity;
import dev.wits.core.Mind;
import dev.wits.core.MindView;
import dev.wits.core.NodeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds why what a mind does has changed: by the reason of what has just started, and never of what merely goes on. */
final class Causes {
    /** What ran at the look before, and when each was entered. */
    private Map<NodeInfo, Double> ran = new HashMap<>();

    private Map<NodeInfo, Double> runs = new HashMap<>();
    private @Nullable NodeInfo root;
    private boolean hasAnotherBrain;

    /** Notes what runs now. Call it whenever that may have changed. */
    void look(Mind<?> mind) {
        NodeInfo present = mind.brain().nodes().get(0);
        hasAnotherBrain = root != null && !root.equals(present);
        root = present;
        Map<NodeInfo, Double> spare = ran;
        ran = runs;
        runs = spare;
        runs.clear();
        gather(mind.view(), present);
    }

    private void gather(MindView view, NodeInfo node) {
        if (view.activity(node) == Activity.RUNNING) {
            runs.put(node, view.since(node));
            node.children().forEach(child -> gather(view, child));
        }
    }

    /** The things that differ between the last two looks, each with the words for its cause. */
    List<Doing.Deed> changes(Doing before, Doing now) {
        List<Doing.Deed> changes = new ArrayList<>();
        for (Doing.Deed deed : now.deeds()) {
            boolean isNew = deed.reason() == null
                    ? hasJustStarted(deed.node())
                    : !before.strands().contains(deed.strand());
            if (isNew) {
                changes.add(deed);
            }
        }
        return changes;
    }

    /** Returns the cause of a change of doing, or an empty text if nothing chose it. */
    String of(MindView view, Doing before, Doing now) {
        if (hasAnotherBrain) {
            return "its brain was replaced";
        }
        Map<String, String> subjects = new LinkedHashMap<>();
        for (Doing.Deed deed : changes(before, now)) {
            String cause = deed.reason() != null ? deed.reason() : outermostReason(view, deed.node());
            if (!cause.isEmpty()) {
                subjects.putIfAbsent(cause, deed.name());
            }
        }
        List<String> causes = new ArrayList<>();
        subjects.forEach((cause, name) -> causes.add(subjects.size() == 1 ? cause : name + ": " + cause));
        return causes.isEmpty() && now.deeds().size() < before.deeds().size()
                ? ending(before)
                : String.join("; ", causes);
    }

    private String ending(Doing before) {
        for (Doing.Deed deed : before.deeds()) {
            if (ran.containsKey(deed.node()) && !runs.containsKey(deed.node())) {
                return deed.name() + " ended";
            }
        }
        return "";
    }

    private boolean hasJustStarted(NodeInfo node) {
        return runs.containsKey(node) && !Objects.equals(runs.get(node), ran.get(node));
    }

    /** Of nodes that started together, the outermost one that was chosen brought the others along. */
    private String outermostReason(MindView view, NodeInfo node) {
        String cause = "";
        for (NodeInfo each = node; each != null && hasJustStarted(each); each = each.parent()) {
            cause = Objects.requireNonNullElse(view.reason(each), cause);
        }
        return cause;
    }
}
