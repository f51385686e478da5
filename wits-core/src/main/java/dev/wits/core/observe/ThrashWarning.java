package dev.wits.core.observe;

import dev.wits.core.NodeInfo;
import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Says that a mind keeps changing its choice at one node. Immutable. */
public final class ThrashWarning {
    private final NodeInfo chooser;
    private final List<NodeInfo> flipping;
    private final int times;
    private final double span;
    private final double time;

    ThrashWarning(NodeInfo chooser, List<NodeInfo> flipping, int times, double span, double time) {
        this.chooser = chooser;
        this.flipping = List.copyOf(flipping);
        this.times = times;
        this.span = span;
        this.time = time;
    }

    /** Returns the machine, stack or tree node that cannot make up its mind. */
    public NodeInfo chooser() {
        return chooser;
    }

    /** Returns the states, tasks or branches that take turns, in the order of declaration. */
    public List<NodeInfo> flipping() {
        return flipping;
    }

    /** Returns the mind's game time at the warning, in seconds. */
    public double time() {
        return time;
    }

    /** Returns the warning in plain words, with the usual cure. */
    public String message() {
        List<String> names = new ArrayList<>();
        flipping.forEach(node -> names.add(node.name()));
        String last = names.remove(names.size() - 1);
        String what = names.isEmpty()
                ? "switches " + last + " on and off"
                : "flips between " + String.join(", ", names) + " and " + last;
        String cure = switch (chooser.kind()) {
            case "machine" -> "Give the states a dwell time, or leave a gap between their conditions.";
            case "fuzzy" -> "Leave a gap between its two thresholds.";
            default -> "Leave a gap between the conditions for starting and for stopping.";
        };
        return chooser.path() + " " + what + ": " + times + " times in " + Numbers.fixed(span, 2) + " s, at "
                + Numbers.fixed(time, 1) + " s. " + cure;
    }

    @Override
    public String toString() {
        return message();
    }
}
