package dev.wits.inspector;

import static java.util.stream.Collectors.joining;

import dev.wits.core.Activity;
import dev.wits.core.Explanation;
import dev.wits.core.Explanation.Entry;
import dev.wits.core.Explanation.Kind;
import dev.wits.core.Mind;
import dev.wits.core.MindView;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a mind is doing, in a few names for a list or a timeline.
 *
 * @param deeds one for each thing that it does at the same time
 */
record Doing(List<Deed> deeds) {
    static final Doing UNKNOWN = new Doing(List.of());

    /** Far more than a row can show, where a wide parallel has thousands. */
    private static final int MOST_SENT = 100;

    /**
     * One thing being done.
     *
     * @param trail the states around it from the outside in, and then its own name
     * @param source what drives it, if it is an actuator
     */
    record Strand(List<String> trail, @Nullable String source) {}

    /**
     * A strand, and the node that does it.
     *
     * @param reason why, for what can change with no node starting: an actuator's source, or the leaf that ran last
     */
    record Deed(Strand strand, NodeInfo node, @Nullable String reason) {
        String name() {
            return strand.trail.get(strand.trail.size() - 1);
        }
    }

    List<Strand> strands() {
        return deeds.stream().map(Deed::strand).toList();
    }

    /** Looks at a mind that is not followed. */
    static Doing of(Mind<?> mind) {
        try {
            return of(mind, mind.view().explanation());
        } catch (Throwable failure) {
            return called(Texts.threw("a node's reason", failure), mind);
        }
    }

    private static Doing called(String name, Mind<?> mind) {
        NodeInfo root = mind.brain().nodes().get(0);
        return new Doing(List.of(new Deed(new Strand(List.of(name), null), root, null)));
    }

    /** The running states, tasks, fuzzy states and goals name it best. A brain with none is named by its explanation. */
    static Doing of(Mind<?> mind, Explanation explanation) {
        List<Deed> deeds = new ArrayList<>();
        gather(mind.view(), mind.brain().nodes().get(0), List.of(), deeds);
        if (!deeds.isEmpty()) {
            return new Doing(deeds);
        }
        for (Entry entry : explanation.entries()) {
            if (entry.kind() == Kind.RUNNING || entry.kind() == Kind.FINISHED || entry.kind() == Kind.ACTUATOR) {
                Strand strand =
                        new Strand(List.of(entry.subject()), entry.kind() == Kind.ACTUATOR ? source(entry) : null);
                String reason = entry.kind() == Kind.RUNNING ? null : Objects.requireNonNullElse(entry.reason(), "");
                deeds.add(new Deed(strand, entry.node(), reason));
            }
        }
        return deeds.isEmpty() ? called("idle", mind) : new Doing(deeds);
    }

    private static String source(Entry actuator) {
        return actuator.related().isEmpty()
                ? "no message"
                : actuator.related().get(0).name();
    }

    private static boolean isChoice(NodeInfo node) {
        return node.role() == Role.STATE || node.role() == Role.GOAL;
    }

    private static void gather(MindView view, NodeInfo node, List<String> above, List<Deed> innermost) {
        if (view.activity(node) != Activity.RUNNING || node.role() == Role.NETWORK) {
            return;
        }
        // A goal adds to a state's name. Alone, it would hide what is being done about it.
        boolean isLoneGoal = node.role() == Role.GOAL && above.isEmpty() && innermost.isEmpty();
        boolean isNamed = isChoice(node) && !isLoneGoal;
        int found = innermost.size();
        List<String> trail = above;
        if (isNamed) {
            trail = new ArrayList<>(above);
            trail.add(node.name());
        }
        for (NodeInfo child : node.children()) {
            // Only the first of several things that run at once says where they all are.
            gather(view, child, innermost.size() == found ? trail : List.of(), innermost);
        }
        if (isNamed && innermost.size() == found) {
            innermost.add(new Deed(new Strand(trail, null), node, null));
        }
    }

    /** The strands in words: {@code fight › aim + steer: dodge}. */
    String what() {
        return strands().stream()
                .map(strand -> String.join(" › ", strand.trail) + (strand.source == null ? "" : ": " + strand.source))
                .collect(joining(" + "));
    }

    void writeStrands(JsonWriter json) {
        json.beginArray();
        for (Strand strand : strands().subList(0, Math.min(deeds.size(), MOST_SENT))) {
            json.beginObject().name("trail").beginArray();
            strand.trail.forEach(json::value);
            json.endArray();
            if (strand.source != null) {
                json.name("source").value(strand.source);
            }
            json.endObject();
        }
        json.endArray();
    }
}
