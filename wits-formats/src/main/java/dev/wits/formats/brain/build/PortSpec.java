package dev.wits.formats.brain.build;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game has said of one port of its node.
 *
 * @param type null if the game gives none
 * @param otherwise the default as a file would write it, or null
 * @param required whether a file must give a value, if there is no default
 */
public record PortSpec(
        String name,
        Direction direction,
        @Nullable ValueClass type,
        @Nullable String otherwise,
        String description,
        boolean required,
        Allowed allowed) {
    /** Whether the node reads the port, or writes the entry that it names, or both. */
    public enum Direction {
        INPUT,
        OUTPUT,
        INOUT
    }

    /**
     * What a fixed value may be, beyond its type.
     *
     * @param choices the only texts, or none for any
     * @param examples texts for an editor to offer
     */
    public record Allowed(List<String> choices, List<String> examples, double min, double max) {
        /** Allows every value. */
        public static final Allowed ALL =
                new Allowed(List.of(), List.of(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        boolean isRanged() {
            return Double.isFinite(min) || Double.isFinite(max);
        }
    }

    /** Returns this port with another type. */
    public PortSpec withType(@Nullable ValueClass other) {
        return new PortSpec(name, direction, other, otherwise, description, required, allowed);
    }

    /** Returns this port as one that a file must give. */
    public PortSpec asRequired() {
        return new PortSpec(name, direction, type, otherwise, description, true, allowed);
    }

    /** Returns this port with other bounds on its values. */
    public PortSpec allowing(Allowed other) {
        return new PortSpec(name, direction, type, otherwise, description, required, other);
    }
}
