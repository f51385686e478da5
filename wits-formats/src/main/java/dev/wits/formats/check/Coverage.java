package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Brain;
import dev.wits.core.Link;
import dev.wits.core.NodeInfo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The nodes and transitions of one brain that some scenarios reached. Each use of a part counts as a copy of its own.
 * Immutable, and safe on any thread.
 */
public final class Coverage {
    private final BrainFile file;
    private final List<NodeInfo> nodes;
    private final List<Link> transitions;
    private final BitSet reached;
    private final BitSet taken;

    private Coverage(BrainFile file, List<NodeInfo> nodes, List<Link> transitions, BitSet reached, BitSet taken) {
        this.file = file;
        this.nodes = nodes;
        this.transitions = transitions;
        this.reached = reached;
        this.taken = taken;
    }

    static Coverage of(BrainFile file, Trail trail) {
        Brain<?> brain = trail.run.mind().brain();
        List<Link> transitions = brain.nodes().stream()
                .flatMap(node -> node.links().stream())
                .filter(link -> link.kind() == Link.Kind.TRANSITION || link.kind() == Link.Kind.ANY)
                .collect(toList());
        BitSet taken = new BitSet();
        IntStream.range(0, transitions.size())
                .filter(i -> trail.taken.contains(transitions.get(i)))
                .forEach(taken::set);
        return new Coverage(file, NodePaths.ofFile(brain), transitions, trail.reached, taken);
    }

    /** Returns the name of the brain's file. */
    public String brain() {
        return file.name();
    }

    /** Tells whether another coverage is of the same file and tree, with as many nodes and transitions. */
    public boolean isOfSameBrain(Coverage other) {
        return file.isSameAs(other.file) && nodes() == other.nodes() && transitions() == other.transitions();
    }

    /**
     * Returns what either this or another reached.
     *
     * @throws IllegalArgumentException unless it is {@linkplain #isOfSameBrain of the same brain}
     */
    public Coverage plus(Coverage other) {
        if (!isOfSameBrain(other)) {
            throw new IllegalArgumentException(
                    "One coverage is of " + brain() + ", and the other of another brain, in " + other.brain() + ".");
        }
        return new Coverage(file, nodes, transitions, union(reached, other.reached), union(taken, other.taken));
    }

    /** Counts all of the brain's nodes, states and tasks included. */
    public int nodes() {
        return nodes.size();
    }

    /** Counts all of the transitions of its state machines. */
    public int transitions() {
        return transitions.size();
    }

    /** Lists the paths of the nodes that were never entered, parents first. */
    public List<String> unreachedNodes() {
        return nodes.stream().filter(this::isUnreached).map(NodePaths::of).collect(toList());
    }

    /** Lists the transitions that were never taken, each as {@code machine/from -> to: trigger}. */
    public List<String> untakenTransitions() {
        return IntStream.range(0, transitions.size())
                .filter(i -> !taken.get(i))
                .mapToObj(i -> describe(transitions.get(i)))
                .collect(toList());
    }

    /** Tells whether every node was entered and every transition taken. */
    public boolean isComplete() {
        return nodes.stream().noneMatch(this::isUnreached) && taken.cardinality() == transitions.size();
    }

    /** Returns a report for people, which names only the outermost of the nodes that were not reached. */
    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        long unreached = nodes.stream().filter(this::isUnreached).count();
        lines.add(brain() + ": the scenarios reach " + (nodes() - unreached) + " of " + nodes() + " nodes"
                + (transitions.isEmpty()
                        ? "."
                        : " and " + taken.cardinality() + " of " + transitions() + " transitions."));
        for (NodeInfo node : nodes) {
            NodeInfo parent = node.parent();
            if (isUnreached(node) && (parent == null || parent.id() == 0 || !isUnreached(parent))) {
                lines.add("  never ran    " + NodePaths.of(node)
                        + (node.children().isEmpty() ? "" : ", and all in it"));
            }
        }
        untakenTransitions().forEach(transition -> lines.add("  never taken  " + transition));
        return String.join("\n", lines);
    }

    private boolean isUnreached(NodeInfo node) {
        return !reached.get(node.id());
    }

    private static String describe(Link link) {
        NodeInfo from = link.from();
        return (from == null
                        ? "any state -> " + NodePaths.of(link.to())
                        : NodePaths.of(from) + " -> " + link.to().name())
                + (link.label().isEmpty() ? "" : ": " + link.label());
    }

    private static BitSet union(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both;
    }
}
