package dev.wits.core;

import static dev.wits.core.Status.RUNNING;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** A listener that fails on any breach of the lifecycle. It goes by paths, so that it can follow a reload. */
final class Auditor implements MindListener {
    private static final Set<String> ONE_AT_A_TIME =
            Set.of("machine", "priority", "sequence", "selector", "rememberingSequence", "random");

    final Set<String> open = new HashSet<>();
    final Set<String> kindsEntered = new TreeSet<>();
    private final Set<String> paused = new HashSet<>();

    @Override
    public void entered(Mind<?> mind, NodeInfo node) {
        NodeInfo parent = node.parent();
        if (parent != null) {
            require(open.contains(parent.path()) && !paused.contains(parent.path()), "its parent is not running", node);
            require(!ONE_AT_A_TIME.contains(parent.kind()) || openChildren(parent) == 0, "a sibling is entered", node);
        }
        require(open.add(node.path()), "entered twice", node);
        kindsEntered.add(node.kind());
    }

    @Override
    public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
        require(open.remove(node.path()), "exited without entering", node);
        require(openChildren(node) == 0, "exited before a child", node);
        paused.remove(node.path());
    }

    @Override
    public void paused(Mind<?> mind, NodeInfo node) {
        require(open.contains(node.path()) && paused.add(node.path()), "paused while not running", node);
    }

    @Override
    public void resumed(Mind<?> mind, NodeInfo node) {
        require(paused.remove(node.path()), "resumed while not paused", node);
    }

    @Override
    public void ticked(Mind<?> mind, Status status) {
        require(
                open.isEmpty() == (status != RUNNING),
                "the status belies what is entered",
                mind.brain().nodes().get(0));
        MindView view = mind.view();
        for (NodeInfo node : mind.brain().nodes()) {
            String path = node.path();
            Activity heard =
                    paused.contains(path) ? Activity.PAUSED : open.contains(path) ? Activity.RUNNING : Activity.IDLE;
            require(view.activity(node) == heard, "the view disagrees with the listener", node);
            if (node.kind().equals("stack") && heard == Activity.RUNNING) {
                long running = node.children().stream()
                        .filter(task -> view.activity(task) == Activity.RUNNING)
                        .count();
                require(running == 1, "not exactly one task runs", node);
            }
        }
    }

    private long openChildren(NodeInfo node) {
        return node.children().stream()
                .filter(child -> open.contains(child.path()))
                .count();
    }

    private static void require(boolean holds, String breach, NodeInfo node) {
        if (!holds) {
            throw new AssertionError(node + ": " + breach);
        }
    }
}
