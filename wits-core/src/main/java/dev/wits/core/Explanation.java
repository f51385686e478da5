package dev.wits.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a mind's state into words: a line for each running leaf, and under it a line for each decision around it. */
final class Explanation {
    private final Mind<?> mind;
    private final MindView view;
    private final List<String> lines = new ArrayList<>();

    /** The decisions that an earlier leaf has given already. */
    private final Set<Part> told = new HashSet<>();

    private Explanation(Mind<?> mind) {
        this.mind = mind;
        this.view = mind.view();
    }

    static String of(Mind<?> mind) {
        Program program = mind.brain.program;
        if (!program.root.isEntered(mind)) {
            return mind.cursor < 0
                    ? "nothing runs; the next tick starts at the root" + awaited(program.root)
                    : finished(mind);
        }
        Explanation explanation = new Explanation(mind);
        explanation.visit(program.root);
        return String.join("\n", explanation.lines);
    }

    /** An agent whose every branch is guarded stands idle, and its author will want to know what it lacks. */
    private static String awaited(Part root) {
        List<String> labels = new ArrayList<>();
        for (Part branch : root instanceof PriorityPart ? root.children : new Part[] {root}) {
            if (!(branch instanceof GuardPart guard)) {
                return "";
            }
            labels.add(guard.check.label());
        }
        return ", which needs " + String.join(" or ", labels);
    }

    /** A tree of instant leaves is never running between ticks, and still has something to tell. */
    private static String finished(Mind<?> mind) {
        Part leaf = mind.brain.program.parts[mind.cursor];
        String reason = null;
        for (Part part = leaf; reason == null && part.parent != null; part = part.parent) {
            if (part.parent instanceof PriorityPart priority) {
                reason = priority.standingReason(part, " was true");
            } else if (part.parent instanceof GuardPart guard) {
                reason = guard.check.label() + " was true";
            }
        }
        return subject(leaf) + " ran last, at " + Words.moment(mind.clock) + because(reason);
    }

    private void visit(Part part) {
        int linesBefore = lines.size();
        List<Part> running = new ArrayList<>();
        List<Part> paused = new ArrayList<>();
        for (Part child : part.children) {
            Activity activity = MindView.activity(mind, child);
            if (activity == Activity.PAUSED) {
                paused.add(child);
            } else if (activity == Activity.RUNNING && child instanceof ActuatorPart) {
                tell(child);
            } else if (activity == Activity.RUNNING && !(child instanceof WirePart && child.children.length == 0)) {
                running.add(child);
            }
        }
        running.forEach(this::visit);
        if (lines.size() == linesBefore) {
            tell(part);
        }
        if (part instanceof StackPart && !paused.isEmpty()) {
            paused.sort((a, b) -> Integer.compare(((TaskPart) b).height(mind), ((TaskPart) a).height(mind)));
            List<String> names = new ArrayList<>();
            paused.forEach(task -> names.add(task.info.name()));
            lines.add("  paused below it: " + Words.list(names));
        }
    }

    private void tell(Part leaf) {
        String subject = leaf instanceof ActuatorPart actuator ? actuator.describe(mind) : subject(leaf);
        boolean first = true;
        for (Part part = leaf; part != null; part = part.parent) {
            String reason = view.reason(part.info);
            if (reason == null) {
                continue;
            }
            boolean isNew = told.add(part);
            if (first || isNew) {
                lines.add((first ? subject : "  in " + title(part)) + since(part) + because(reason));
            }
            first = false;
        }
        if (first) {
            lines.add(subject + since(leaf));
        }
    }

    private String since(Part part) {
        return ", since " + Words.moment(part.turnTime(mind));
    }

    private static String because(@Nullable String reason) {
        return reason == null ? "" : ", because " + reason;
    }

    /** A leaf without a name, such as a bare idle, goes by the state or task whose body it is. */
    private static String subject(Part leaf) {
        Part parent = leaf.parent;
        boolean isBody = parent instanceof StatePart || parent instanceof TaskPart || parent instanceof DegreePart;
        return isBody && parent != null && isUnnamed(leaf) ? parent.info.name() : title(leaf);
    }

    /** A guard is named after its condition, and a bare decorator after its kind, so look below them for a name. */
    private static String title(Part part) {
        Part named = part;
        while (named.children.length == 1 && (named instanceof GuardPart || isUnnamed(named))) {
            named = named.children[0];
        }
        NodeInfo info = isUnnamed(named) && !isUnnamed(part) ? part.info : named.info;
        return info.name().equals("wait") && !info.detail().isEmpty() ? "wait " + info.detail() : info.name();
    }

    private static boolean isUnnamed(Part part) {
        return part.info.name().equals(part.info.kind());
    }
}
