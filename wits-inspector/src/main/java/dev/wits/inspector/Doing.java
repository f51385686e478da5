package dev.wits.inspector;

import dev.wits.core.Activity;
import dev.wits.core.Mind;
import dev.wits.core.MindView;
import dev.wits.core.NodeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a mind is doing, in a few words for a list or a timeline.
 *
 * @param cause why, or an empty string
 * @param node the node that says most about it, or -1
 */
record Doing(String what, String cause, int node) {
    private static final Set<String> CHOICES = Set.of("state", "final", "task", "degree", "goal");
    private static final Pattern HEADLINE =
            Pattern.compile("^(\\S.*?)(?:, since | ran last, at )\\d.*?(?:, because (.*))?$", Pattern.MULTILINE);

    static Doing of(Mind<?> mind) {
        return of(mind, mind.explain());
    }

    /** The running states, tasks, fuzzy states and goals name it best. A brain with none is named by its explanation. */
    static Doing of(Mind<?> mind, String explanation) {
        MindView view = mind.view();
        List<String> names = new ArrayList<>();
        List<NodeInfo> innermost = new ArrayList<>();
        gather(view, mind.brain().nodes().get(0), "", names, innermost);
        if (!innermost.isEmpty()) {
            NodeInfo latest = innermost.get(0);
            for (NodeInfo node : innermost) {
                latest = view.since(node) > view.since(latest) ? node : latest;
            }
            return new Doing(String.join(" + ", names), cause(view, latest), latest.id());
        }
        String cause = "";
        for (Matcher line = HEADLINE.matcher(explanation); line.find(); ) {
            names.add(line.group(1));
            cause = cause.isEmpty() ? Objects.requireNonNullElse(line.group(2), "") : cause;
        }
        return new Doing(names.isEmpty() ? "idle" : String.join(" + ", names), cause, -1);
    }

    /** When nested states were entered together, the outermost one's reason is the cause of all. */
    private static String cause(MindView view, NodeInfo node) {
        String cause = "";
        for (NodeInfo each = node; each != null && view.since(each) == view.since(node); each = each.parent()) {
            cause = CHOICES.contains(each.kind()) ? Objects.requireNonNullElse(view.reason(each), cause) : cause;
        }
        return cause;
    }

    private static void gather(
            MindView view, NodeInfo node, String above, List<String> names, List<NodeInfo> innermost) {
        if (view.activity(node) != Activity.RUNNING || node.kind().equals("subsumption")) {
            return;
        }
        // A goal adds to a state's name. Alone, it would hide what is being done about it.
        boolean isLoneGoal = node.kind().equals("goal") && above.isEmpty() && innermost.isEmpty();
        boolean isChoice = CHOICES.contains(node.kind()) && !isLoneGoal;
        int found = innermost.size();
        String trail = isChoice ? above + node.name() + " › " : above;
        for (NodeInfo child : node.children()) {
            // Only the first of several things that run at once says where they all are.
            gather(view, child, innermost.size() == found ? trail : "", names, innermost);
        }
        if (isChoice && innermost.size() == found) {
            names.add(above + node.name());
            innermost.add(node);
        }
    }
}
