package dev.wits.formats.brain.btcpp;

import dev.wits.core.Behavior;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node with the life cycle of BehaviorTree.CPP. There a status outlasts a run: a finished node stays finished until
 * its parent resets it, and one that passed on SKIPPED still counts as running. So each node keeps its own status in a
 * slot that outlasts its runs, and the core sees a skip as a success.
 *
 * <p>A halt can run scripts, and even a child, from the left. Only a node's own callbacks may run its children, so a
 * parent halts a node by updating it once with {@link #HALT} in the tree's signal slot, and then interrupting it.
 */
public abstract class BtNode implements Node<Object> {
    private static final int QUIET = 0;
    private static final int HALT = 1;
    private static final int SKIPPED = 2;

    /**
     * What every node is made from.
     *
     * @param top whether its parent is anything but another of these nodes
     */
    record Setup(Layout<Object> layout, List<Behavior<Object>> children, Hooks hooks, boolean top) {}

    private record Signal(Slot slot) {}

    final Child[] children;
    private final @Nullable BtNode[] kin;
    private final Hooks hooks;
    private final boolean top;
    private final Slot status;
    private final Slot signal;

    BtNode(Setup setup) {
        Layout<Object> layout = setup.layout();
        hooks = setup.hooks();
        top = setup.top();
        status = layout.slot(Lifetime.MIND);
        Signal shared = top ? null : layout.provided(Signal.class);
        signal = shared != null ? shared.slot() : layout.slot(Lifetime.MIND);
        if (shared == null) {
            layout.provide(Signal.class, new Signal(signal));
        }
        children = new Child[setup.children().size()];
        kin = new BtNode[children.length];
        for (int i = 0; i < children.length; i++) {
            children[i] = layout.child(setup.children().get(i));
            kin[i] = children[i].node() instanceof BtNode node && !node.top ? node : null;
        }
    }

    /** Does the node's own work for one tick. */
    abstract Result tick(Object agent, Context context);

    /**
     * Forgets the run, when halted.
     *
     * @param live whether children can be run; not so when something outside the tree has interrupted it
     */
    void halt(Object agent, Context context, boolean live) {}

    /** Tells whether the update that has just returned gave SKIPPED. */
    public final boolean wasSkipped(Context context) {
        return signal.get(context) == SKIPPED;
    }

    @Override
    public final Status update(Object agent, Context context) {
        if (signal.get(context) == HALT) {
            signal.set(context, QUIET);
            haltAll(agent, context, true);
            return Status.RUNNING;
        }
        Result result = execute(agent, context);
        if (result != Result.SKIPPED) {
            (top && result.isFinished() ? Result.IDLE : result).store(status, context);
        }
        signal.set(context, result == Result.SKIPPED ? SKIPPED : QUIET);
        return result == Result.RUNNING ? Status.RUNNING : Status.of(result != Result.FAILURE);
    }

    @Override
    public final void exit(Object agent, Context context, Exit exit) {
        if (top && exit == Exit.INTERRUPTED) {
            signal.set(context, QUIET);
            if (status(context) == Result.RUNNING) {
                haltAll(agent, context, false);
            }
        }
    }

    private Result execute(Object agent, Context context) {
        Result before = status(context);
        if (before == Result.RUNNING && hooks.mustStop(agent, context)) {
            haltAll(agent, context, true);
            return Result.SKIPPED;
        }
        Result result = before == Result.IDLE ? hooks.beforeStart(agent, context) : Result.IDLE;
        if (result == Result.IDLE) {
            result = tick(agent, context);
        }
        if (result.isFinished()) {
            hooks.finished(result, agent, context);
        }
        return result;
    }

    private void haltAll(Object agent, Context context, boolean live) {
        halt(agent, context, live);
        for (int i = 0; i < children.length; i++) {
            reset(i, agent, context, live);
        }
        Result.IDLE.store(status, context);
        hooks.halted(agent, context);
    }

    final Result status(Context context) {
        return Result.in(status, context);
    }

    /** Counts as running from now on, even if this tick ends in SKIPPED. */
    final void start(Context context) {
        Result.RUNNING.store(status, context);
    }

    final Result tick(int child, Context context) {
        Status result = children[child].run(context);
        return kin[child] != null && wasSkipped(context) ? Result.SKIPPED : Result.of(result);
    }

    final boolean isIdle(int child, Context context) {
        BtNode node = kin[child];
        return node != null ? node.status(context) == Result.IDLE : !children[child].isRunning(context);
    }

    /** Tells whether a child is the game's own and may take time, like a stateful action, which keeps its answer. */
    final boolean isStatefulLeaf(int child) {
        return kin[child] == null
                && !List.of("condition", "perform", "succeed", "fail")
                        .contains(children[child].info().kind());
    }

    /** Halts a child if it is running, and makes it idle. */
    final void reset(int child, Object agent, Context context) {
        reset(child, agent, context, true);
    }

    final void resetAll(Object agent, Context context) {
        for (int i = 0; i < children.length; i++) {
            reset(i, agent, context, true);
        }
    }

    private void reset(int child, Object agent, Context context, boolean live) {
        BtNode node = kin[child];
        if (node != null && node.status(context) == Result.RUNNING) {
            if (live) {
                signal.set(context, HALT);
                children[child].run(context);
            } else {
                node.haltAll(agent, context, false);
            }
        }
        if (live) {
            children[child].interrupt(context);
        }
        if (node != null) {
            Result.IDLE.store(node.status, context);
        }
    }

    /** Ticks a decorator's only child, and resets it if it has finished. */
    final Result tickOnly(Object agent, Context context) {
        Result result = tick(0, context);
        if (result.isFinished()) {
            reset(0, agent, context);
        }
        return result;
    }
}
