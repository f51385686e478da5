package dev.wits.core.observe;

import dev.wits.core.Exit;
import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import dev.wits.core.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Warns when a state, task or branch is cut short again and again in favour of its siblings. Work that finishes by
 * itself is never thrashing. Add one detector to each mind: {@code mind.addListener(new ThrashDetector(log::add))}.
 */
public final class ThrashDetector implements MindListener {
    private final int times;
    private final double seconds;
    private final Consumer<ThrashWarning> handler;

    /** By node id: the times of its latest interruptions, oldest first, or null before the first. */
    private double[] @Nullable [] interruptions = new double[0][];

    private double[] lastTurn = {};
    private double[] quietUntil = {};

    /** The nodes that were interrupted in this tick while their parents were not. */
    private final List<NodeInfo> cutShort = new ArrayList<>();

    private @Nullable Mind<?> watched;

    /** Warns when one node is interrupted 4 times within a second. */
    public ThrashDetector(Consumer<ThrashWarning> handler) {
        this(4, 1, handler);
    }

    /**
     * Warns when one node is interrupted this many times (2 or more) within this many seconds, and then not again about
     * that parent for as long. The handler is called at the end of the tick, on its thread.
     */
    public ThrashDetector(int times, double seconds, Consumer<ThrashWarning> handler) {
        if (times < 2 || !(seconds > 0)) {
            throw new IllegalArgumentException("Cannot watch for " + times + " interruptions in " + seconds
                    + " s. Give 2 or more, and a positive time.");
        }
        this.times = times;
        this.seconds = seconds;
        this.handler = handler;
    }

    @Override
    public void entered(Mind<?> mind, NodeInfo node) {
        attach(mind);
        lastTurn[node.id()] = mind.now();
    }

    @Override
    public void resumed(Mind<?> mind, NodeInfo node) {
        entered(mind, node);
    }

    @Override
    public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
        // The children went only because this node did.
        while (!cutShort.isEmpty() && cutShort.get(cutShort.size() - 1).parent() == node) {
            cutShort.remove(cutShort.size() - 1);
        }
        if (exit == Exit.INTERRUPTED && node.parent() != null) {
            cutShort.add(node);
        }
    }

    @Override
    public void ticked(Mind<?> mind, Status status) {
        attach(mind);
        for (int i = 0; i < cutShort.size(); i++) {
            count(cutShort.get(i), mind.now());
        }
        cutShort.clear();
    }

    @Override
    public void failed(Mind<?> mind, Throwable failure) {
        cutShort.clear();
    }

    @Override
    public void replaced(Mind<?> mind) {
        int nodes = mind.brain().nodes().size();
        watched = mind;
        cutShort.clear();
        interruptions = new double[nodes][];
        lastTurn = never(nodes);
        quietUntil = never(nodes);
    }

    private void attach(Mind<?> mind) {
        if (watched == null || lastTurn.length != mind.brain().nodes().size()) {
            replaced(mind);
        } else if (watched != mind) {
            throw new IllegalStateException("This thrash detector watches another mind. Make one for each mind.");
        }
    }

    private void count(NodeInfo node, double now) {
        double[] latest = interruptions[node.id()];
        if (latest == null) {
            latest = never(times);
            interruptions[node.id()] = latest;
        }
        System.arraycopy(latest, 1, latest, 0, times - 1);
        latest[times - 1] = now;
        NodeInfo chooser = node.parent();
        if (chooser == null || now - latest[0] > seconds || now < quietUntil[chooser.id()]) {
            return;
        }
        boolean alone = chooser.role() == Role.FUZZY;
        List<NodeInfo> flipping = new ArrayList<>();
        for (NodeInfo sibling : chooser.children()) {
            if (sibling == node || (!alone && lastTurn[sibling.id()] >= latest[1])) {
                flipping.add(sibling);
            }
        }
        // A state that only restarts itself is no dithering.
        if (alone || flipping.size() > 1) {
            quietUntil[chooser.id()] = now + seconds;
            handler.accept(new ThrashWarning(chooser, flipping, times, now - latest[0], now));
        }
    }

    private static double[] never(int length) {
        double[] moments = new double[length];
        Arrays.fill(moments, Double.NEGATIVE_INFINITY);
        return moments;
    }
}
