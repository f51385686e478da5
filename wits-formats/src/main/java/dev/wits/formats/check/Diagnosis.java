package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Activity;
import dev.wits.core.Exit;
import dev.wits.core.Explanation;
import dev.wits.core.Link;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says why a mind is not doing what a scenario expects. */
final class Diagnosis {
    private static final int MOST_LINES = 12;
    private static final int MOST_NODES = 3;

    private final Trail trail;

    Diagnosis(Trail trail) {
        this.trail = trail;
    }

    static String time(double seconds) {
        return Numbers.rounded(seconds, 3) + " s";
    }

    /** Returns lines on what runs, on what keeps the missing nodes out, and on what the brain was told. */
    List<String> explain(List<NodeInfo> missing) {
        List<String> lines = new ArrayList<>(List.of("What runs:"));
        trail.run.mind().view().explanation().entries().stream()
                .filter(entry -> entry.node().parent() != null || entry.kind() == Explanation.Kind.IDLE)
                .limit(MOST_LINES)
                .forEach(entry -> lines.add("  " + entry));
        List<String> obstacles = missing.stream()
                .map(this::obstacle)
                .distinct()
                .limit(MOST_NODES)
                .collect(toList());
        if (!obstacles.isEmpty()) {
            lines.add("Why not:");
            obstacles.forEach(obstacle -> lines.add("  " + obstacle));
        }
        if (!trail.run.game.read.isEmpty()) {
            lines.add("In that tick the brain read: "
                    + trail.run.game.read.entrySet().stream()
                            .limit(MOST_LINES)
                            .map(read -> read.getKey() + " = "
                                    + (read.getValue() == null ? "0 (never set)" : Expectation.shown(read.getValue())))
                            .collect(Collectors.joining(", ")));
        }
        if (!trail.run.game.sentBeforeStart.isEmpty()) {
            lines.add("No state had started when " + String.join(", ", trail.run.game.sentBeforeStart)
                    + " arrived. To have one hear it, send it in a later step.");
        }
        return lines;
    }

    /** Looks at the outermost node on the way down that is not entered. */
    private String obstacle(NodeInfo wanted) {
        NodeInfo outer = wanted;
        NodeInfo parent = Objects.requireNonNull(wanted.parent());
        while (parent.parent() != null && trail.activity(parent) == Activity.IDLE) {
            outer = parent;
            parent = parent.parent();
        }
        String subject = Wording.quote(outer.name());
        String way = outer.equals(wanted) ? subject : "it lies in " + subject + ", which";
        return way + " " + past(outer) + rule(outer, parent);
    }

    private String past(NodeInfo node) {
        Trail.End end = trail.lastEnds.get(node);
        if (end == null) {
            return "has never started";
        }
        String verb = end.exit() == Exit.SUCCESS ? "succeeded" : end.exit() == Exit.FAILURE ? "failed" : "was left";
        return verb + " at " + time(end.time());
    }

    private String rule(NodeInfo node, NodeInfo parent) {
        NodeInfo rival = parent.children().stream()
                .filter(child -> trail.activity(child) == Activity.RUNNING)
                .findFirst()
                .orElse(null);
        if (parent.role() == Role.MACHINE || parent.role() == Role.STACK) {
            return waysIn(node, rival);
        }
        String before = rival != null && rival.id() < node.id() ? Wording.quote(rival.name()) : null;
        if (before != null && (parent.role() == Role.PRIORITY || parent.role() == Role.SELECTOR)) {
            return "; " + before + " comes before it, and has not given way";
        }
        if (before != null && parent.role() == Role.SEQUENCE) {
            return "; " + before + " must succeed first";
        }
        return node.role() == Role.GUARD && node.settings().get("condition") instanceof String condition
                ? "; " + (condition.equals(node.name()) ? "that condition" : Wording.quote(condition)) + " must hold"
                : "";
    }

    private String waysIn(NodeInfo state, @Nullable NodeInfo current) {
        List<String> open = trail.run.mind().brain().nodes().stream()
                .flatMap(node -> node.links().stream())
                .filter(link -> link.to().equals(state) && link.kind() != Link.Kind.INITIAL)
                .filter(link -> link.from() == null || trail.activity(link.from()) != Activity.IDLE)
                .map(link -> link.label().isEmpty() ? "a goTo" : Wording.quote(link.label()))
                .limit(MOST_LINES)
                .collect(toList());
        String here = current == null ? "here" : Wording.quote(current.name());
        return open.isEmpty()
                ? "; no rule leads to it from " + here
                : "; from " + here + " the way to it is " + String.join(" or ", open);
    }
}
