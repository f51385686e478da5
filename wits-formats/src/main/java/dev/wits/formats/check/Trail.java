package dev.wits.formats.check;

import dev.wits.core.Activity;
import dev.wits.core.Exit;
import dev.wits.core.Link;
import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.NodeInfo;
import dev.wits.formats.check.DryRun.RootStatus;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ticks a dry run, and keeps what it has done: in all, and in the present step. */
final class Trail implements MindListener {
    /** How and when a node's run ended. */
    record End(Exit exit, double time) {}

    final DryRun run;
    final BitSet reached = new BitSet();
    final Set<Link> taken = new HashSet<>();
    final Map<NodeInfo, End> lastEnds = new HashMap<>();
    RootStatus status = RootStatus.RUNNING;
    int ticks;

    private final double seconds;
    private final BitSet inStep = new BitSet();
    private final Set<String> calledInStep = new HashSet<>();

    Trail(DryRun run, double seconds) {
        this.run = run;
        this.seconds = seconds;
    }

    void startStep() {
        inStep.clear();
        calledInStep.clear();
    }

    void tick() {
        ticks++;
        DryRun.Tick tick = run.tick(seconds);
        status = tick.status();
        calledInStep.addAll(tick.updated());
    }

    double now() {
        return ticks * seconds;
    }

    NodeInfo node(int id) {
        return run.mind().brain().nodes().get(id);
    }

    Activity activity(NodeInfo node) {
        return run.mind().view().activity(node);
    }

    /** Tells whether one of the nodes has run in this step, or the game's word of that name was called. */
    boolean ranInStep(String name, List<Integer> nodes) {
        return calledInStep.contains(name)
                || nodes.stream().anyMatch(id -> inStep.get(id) || activity(node(id)) == Activity.RUNNING);
    }

    @Override
    public void entered(Mind<?> mind, NodeInfo node) {
        reached.set(node.id());
        inStep.set(node.id());
    }

    @Override
    public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
        lastEnds.put(node, new End(exit, now()));
        if (exit != Exit.INTERRUPTED) {
            inStep.set(node.id());
        }
    }

    @Override
    public void moved(Mind<?> mind, NodeInfo from, NodeInfo to, @Nullable Link link) {
        if (link != null) {
            taken.add(link);
        }
    }
}
