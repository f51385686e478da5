package dev.wits.core;

import dev.wits.core.internal.Cell.Use;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a user's {@link Node}. */
final class CustomPart extends Part {
    /** Set once the node has heard of its entry; an enter hook may throw before that. */
    private static final int TOLD = 0;

    final Node<Object> node;
    private final List<Child> handles;
    private final boolean hearsEvents;

    <A> CustomPart(Placement placement, Function<Layout<A>, Node<A>> factory) {
        super(placement);
        placement.cell("told", Use.PLAIN);
        Layout<A> layout = new Layout<>(placement, this);
        node = LeafPart.erased(placement, placement.require(factory.apply(layout), "the node"));
        layout.close();
        handles = layout.children;
        hearsEvents = layout.hearsEvents;
        listens = hearsEvents;
        hasLifecycle = true;
    }

    @Override
    void enter(Mind<?> mind) {
        mind.slots[base + TOLD] = 1;
        node.enter(mind.agent, mind);
    }

    @Override
    Status update(Mind<?> mind) {
        mind.at = id;
        return LeafPart.checked(node.update(mind.agent, mind));
    }

    @Override
    void exit(Mind<?> mind, Exit exit) {
        if (mind.slots[base + TOLD] != 0) {
            node.exit(mind.agent, mind, exit);
        }
    }

    @Override
    void setPaused(Mind<?> mind, boolean paused) {
        if (paused) {
            node.pause(mind.agent, mind);
        } else {
            node.resume(mind.agent, mind);
        }
    }

    @Override
    void hear(Mind<?> mind, Event<?> event) {
        super.hear(mind, event);
        if (hearsEvents) {
            mind.at = id;
            node.hear(mind.agent, mind, event);
        }
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        node.report(mind, readings);
    }

    @Override
    @Nullable
    String reason(Mind<?> mind, Part child) {
        return node.reason(mind, handles.get(child.index));
    }
}
