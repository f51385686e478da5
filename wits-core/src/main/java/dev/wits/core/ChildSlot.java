package dev.wits.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A custom node's place for one of its children, or none, in each mind. If an edit removes that child, it restarts. */
public final class ChildSlot {
    private final SlotAddress address;
    private final List<Child> children;

    ChildSlot(SlotAddress address, List<Child> children) {
        this.address = address;
        this.children = children;
    }

    /** Returns the child, or null. */
    public @Nullable Child get(Context context) {
        int stored = address.isReadable(context) ? context.slots[address.slot()] : 0;
        return stored == 0 ? null : children.get(stored - 1);
    }

    /** Stores one of the node's own children, or null. */
    public void set(Context context, @Nullable Child child) {
        address.requireWritable(context);
        if (child != null && child.info().parent() != address.part().info) {
            throw new IllegalArgumentException(child.info() + " is not a child of " + address.part().info + ".");
        }
        context.slots[address.slot()] = child == null ? 0 : child.index() + 1;
    }
}
