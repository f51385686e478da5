package dev.wits.core;

import dev.wits.core.internal.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a mind's present state, node by node, and changes nothing. Use it on the mind's thread, between ticks or from a
 * listener. Nodes come from {@code mind.brain().nodes()}.
 */
public final class MindView {
    private final Mind<?> mind;

    MindView(Mind<?> mind) {
        this.mind = mind;
    }

    /** Returns whether the node is idle, running or paused. */
    public Activity activity(NodeInfo node) {
        return activity(mind, partOf(node));
    }

    static Activity activity(Mind<?> mind, Part part) {
        return !part.isEntered(mind) ? Activity.IDLE : part.isPaused(mind) ? Activity.PAUSED : Activity.RUNNING;
    }

    /** Returns the game time in seconds at which the node was entered, or NaN if it is idle. */
    public double since(NodeInfo node) {
        Part part = partOf(node);
        return part.isEntered(mind) ? Clock.seconds(mind.getLong(part.startSlot)) : Double.NaN;
    }

    /** Returns why the parent chose this entered node, such as {@code hurt became true}, or null. */
    public @Nullable String reason(NodeInfo node) {
        Part part = partOf(node);
        Part parent = part.parent;
        if (parent == null || !part.isEntered(mind)) {
            return null;
        }
        KeptReasons beforeEdit = mind.extras == null ? null : mind.extras.keptReasons;
        String kept = beforeEdit == null ? null : beforeEdit.of(mind, part);
        return kept != null ? kept : askAs(parent, () -> parent.reason(mind, part));
    }

    /** Returns what runs now, since when, and why: the data behind {@link Mind#explain()}. */
    public Explanation explanation() {
        return Explainer.explain(mind, this);
    }

    /**
     * Reports the node's own values: {@code degree} for a fuzzy state; {@code depth}, from 0, for a task on a stack;
     * {@code message} for a layer, junction or actuator that has one, and {@code blocking} (0 or 1) and {@code lost} for
     * a junction; {@code seconds left} for a timer; {@code runs} for a repeat; {@code dwell left} for a state
     * that may not be left yet; and whatever a custom node reports.
     */
    public void readings(NodeInfo node, Readings readings) {
        Part part = partOf(node);
        if (part.isEntered(mind) || part.reportsWhileIdle()) {
            askAs(part, () -> {
                part.report(mind, readings);
                return null;
            });
        }
    }

    /** Returns the brain's traits, then any others that are set, or were used while a listener was attached. */
    public List<Trait> traits() {
        Map<String, Trait> traits = new LinkedHashMap<>();
        mind.brain.traits().forEach(trait -> traits.put(trait.name, trait));
        for (Memory.Item item : Memory.items(mind)) {
            if (item.trait() != null) {
                traits.putIfAbsent(item.name(), item.trait());
            }
        }
        if (mind.extras != null) {
            mind.extras.metTraits().forEach(trait -> traits.putIfAbsent(trait.name, trait));
        }
        return Collections.unmodifiableList(new ArrayList<>(traits.values()));
    }

    /** Returns a copy of the memory by key name: the numbers, then the other values, each in order of name. */
    public Map<String, Object> memory() {
        Map<String, Object> memory = new LinkedHashMap<>();
        for (Memory.Item item : Memory.items(mind)) {
            if (item.sort() != Directory.Sort.TRAIT) {
                memory.put(item.name(), item.value());
            }
        }
        return memory;
    }

    /** Lets a custom node see itself as the caller, and leaves a tick in progress as it was. */
    private @Nullable String askAs(Part part, Supplier<@Nullable String> question) {
        int at = mind.at;
        int flags = mind.flags & (Context.VIEWED | Context.EXITING);
        mind.at = part.id;
        mind.flags = (mind.flags | Context.VIEWED) & ~Context.EXITING;
        try {
            return question.get();
        } finally {
            mind.at = at;
            mind.flags = (mind.flags & ~Context.VIEWED) | flags;
        }
    }

    private Part partOf(NodeInfo node) {
        Part[] parts = mind.brain.program.parts;
        if (node.id() >= parts.length || parts[node.id()].info != node) {
            throw new IllegalArgumentException(
                    "The node " + node + " is not of this mind's brain. Take nodes from mind.brain().nodes().");
        }
        return parts[node.id()];
    }
}
