package dev.wits.inspector;

import dev.wits.core.MindView;
import dev.wits.core.NodeInfo;
import dev.wits.core.Readings;
import org.jspecify.annotations.Nullable;

/** Picks one of a node's readings. */
final class ReadingsOf implements Readings {
    private final String wanted;
    private @Nullable Object found;

    private ReadingsOf(String wanted) {
        this.wanted = wanted;
    }

    /** Returns a {@code Double} or a text, or null if the node does not report it now. */
    static @Nullable Object find(MindView view, NodeInfo node, String name) {
        ReadingsOf readings = new ReadingsOf(name);
        try {
            view.readings(node, readings);
        } catch (Throwable failure) {
            // The node's own line on the page tells of it.
            return null;
        }
        return readings.found;
    }

    @Override
    public void number(String name, double value) {
        found = wanted.equals(name) ? Double.valueOf(value) : found;
    }

    @Override
    public void text(String name, String value) {
        found = wanted.equals(name) ? value : found;
    }
}
