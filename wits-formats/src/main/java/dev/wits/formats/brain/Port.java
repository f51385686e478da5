package dev.wits.formats.brain;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A setting that a file may give to one of the game's nodes: a port in BehaviorTree.CPP, an attribute in gdx-ai. A file
 * that gives any other is refused. Immutable.
 */
public final class Port {
    private final String name;
    private final String direction;
    private final @Nullable String defaultValue;
    private final String description;

    private Port(String name, String direction, @Nullable String defaultValue, String description) {
        this.name = Objects.requireNonNull(name, "A port needs a name.");
        this.direction = direction;
        this.defaultValue = defaultValue;
        this.description = description;
    }

    /** Returns a port that the node reads. */
    public static Port input(String name) {
        return new Port(name, "input", null, "");
    }

    /** Returns a port that names an entry for the node to write. */
    public static Port output(String name) {
        return new Port(name, "output", null, "");
    }

    /** Returns a port that names an entry for the node to read and write. */
    public static Port inout(String name) {
        return new Port(name, "inout", null, "");
    }

    /** Returns this port with the value that applies when a file gives none, written as a file would write it. */
    public Port withDefault(String value) {
        return new Port(name, direction, Objects.requireNonNull(value), description);
    }

    /** Returns this port with a description for Groot2 to show. */
    public Port withDescription(String text) {
        return new Port(name, direction, defaultValue, Objects.requireNonNull(text));
    }

    String name() {
        return name;
    }

    String direction() {
        return direction;
    }

    @Nullable
    String defaultValue() {
        return defaultValue;
    }

    String description() {
        return description;
    }
}
