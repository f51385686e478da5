package dev.wits.core;

import dev.wits.core.Explanation.Entry;
import dev.wits.core.Explanation.Kind;
import dev.wits.core.internal.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out an {@link Explanation}: an entry for each running leaf, and after it one for each decision around it. */
final class Explainer {
    private final Mind<?> mind;
    private final MindView view;
    private final List<Entry> entries = new ArrayList<>();

    /** The decisions that an earlier leaf has given already. */
    private final Set<Part> told = new HashSet<>();

    private Explainer(Mind<?> mind, MindView view) {
        this.mind = mind;
        this.view = view;
    }

    static Explanation explain(Mind<?> mind, MindView view) {
        Explainer explainer = new Explainer(mind, view);
        Part root = mind.brain.program.root;
        if (root.isEntered(mind)) {
            explainer.visit(root);
        } else if (mind.cursor < 0) {
            explainer.add(Kind.IDLE, root, mind.clock, null, awaited(root));
        } else {
            explainer.tellFinished(root.parts[mind.cursor]);
        }
        return new Explanation(explainer.entries);
    }

    /** An agent whose every branch is guarded stands idle, and its author will want to know what it lacks. */
    private static List<NodeInfo> awaited(Part root) {
        List<NodeInfo> guards = new ArrayList<>();
        for (Part branch : root instanceof PriorityPart ? root.children : new Part[] {root}) {
            if (!(branch instanceof GuardPart)) {
                return List.of();
            }
            guards.add(branch.info);
        }
        return guards;
    }

    /** A tree of instant leaves is never running between ticks, and still has something to tell. */
    private void tellFinished(Part leaf) {
        String reason = null;
        for (Part part = leaf; reason == null && part.parent != null; part = part.parent) {
            if (part.parent instanceof PriorityPart priority) {
                reason = priority.standingReason(part, " was true");
            } else if (part.parent instanceof GuardPart guard) {
                reason = guard.check.label() + " was true";
            }
        }
        add(Kind.FINISHED, leaf, mind.clock, reason, List.of());
    }

    private void visit(Part part) {
        int entriesBefore = entries.size();
        List<Part> running = new ArrayList<>();
        List<Part> paused = new ArrayList<>();
        for (Part child : part.children) {
            Activity activity = MindView.activity(mind, child);
            if (activity == Activity.PAUSED) {
                paused.add(child);
            } else if (activity == Activity.RUNNING && child instanceof ActuatorPart actuator) {
                tell(Kind.ACTUATOR, child, actuator.senders(mind));
            } else if (activity == Activity.RUNNING && !(child instanceof WirePart && child.children.length == 0)) {
                running.add(child);
            }
        }
        running.forEach(this::visit);
        if (entries.size() == entriesBefore) {
            tell(Kind.RUNNING, part, List.of());
        }
        if (part instanceof StackPart && !paused.isEmpty()) {
            paused.sort((a, b) -> Integer.compare(((TaskPart) b).height(mind), ((TaskPart) a).height(mind)));
            List<NodeInfo> tasks = new ArrayList<>();
            paused.forEach(task -> tasks.add(task.info));
            add(Kind.PAUSED, part, mind.clock, null, tasks);
        }
    }

    /** The leaf takes the innermost decision as its own. Each state around it is named, whether or not it has a reason. */
    private void tell(Kind kind, Part leaf, List<NodeInfo> related) {
        Part decided = leaf;
        // A state whose cause is not known, as after loading into an edited brain, must not borrow an earlier one.
        while (decided.parent != null && decided.info.role != Role.STATE && view.reason(decided.info) == null) {
            decided = decided.parent;
        }
        String ownReason = view.reason(decided.info);
        add(kind, leaf, (ownReason == null ? leaf : decided).turnTime(mind), ownReason, related);
        String subject = entries.get(entries.size() - 1).subject();
        for (Part part = leaf; part != null; part = part.parent) {
            String reason = part.id >= decided.id ? null : view.reason(part.info);
            boolean isHiddenState =
                    part.info.role == Role.STATE && !part.info.name().equalsIgnoreCase(subject);
            if (told.add(part) && (reason != null || isHiddenState)) {
                add(Kind.WITHIN, part, part.turnTime(mind), reason, List.of());
            }
        }
    }

    private void add(Kind kind, Part part, long ticks, @Nullable String reason, List<NodeInfo> related) {
        String subject = switch (kind) {
            case RUNNING -> holdsItsChildBack(part) ? "wait before " + Titles.of(part.children[0]) : subject(part);
            case FINISHED -> subject(part);
            case WITHIN -> Titles.of(part);
            default -> part.info.name();
        };
        entries.add(new Entry(kind, part.info, subject, Clock.seconds(ticks), reason, related));
    }

    private static boolean holdsItsChildBack(Part innermost) {
        return innermost.info.role == Role.TIMER && innermost.children.length == 1;
    }

    /** A leaf without a name, such as a bare idle, goes by the state or task whose body it is. */
    private static String subject(Part leaf) {
        Part parent = leaf.parent;
        boolean isBody = parent instanceof StatePart || parent instanceof TaskPart || parent instanceof DegreePart;
        return isBody && parent != null && Titles.isUnnamed(leaf) ? parent.info.name() : Titles.of(leaf);
    }
}
