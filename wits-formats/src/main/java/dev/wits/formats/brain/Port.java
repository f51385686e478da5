package dev.wits.formats.brain;

import dev.wits.formats.brain.build.Fit;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.PortSpec.Allowed;
import dev.wits.formats.brain.build.PortSpec.Direction;
import dev.wits.formats.brain.build.ValueClass;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * A setting that a file may give to one of the game's nodes: a port in BehaviorTree.CPP, an attribute in gdx-ai. A file
 * that gives any other is refused. Immutable.
 */
public final class Port {
    final PortSpec spec;

    private Port(PortSpec spec) {
        this.spec = spec;
    }

    private Port(String name, Direction direction) {
        this(new PortSpec(
                Objects.requireNonNull(name, "A port needs a name."), direction, null, null, "", false, Allowed.ALL));
    }

    /** Returns a port that the node reads. */
    public static Port input(String name) {
        return new Port(name, Direction.INPUT);
    }

    /** Returns a port that names an entry for the node to write. */
    public static Port output(String name) {
        return new Port(name, Direction.OUTPUT);
    }

    /** Returns a port that names an entry for the node to read and write. */
    public static Port inout(String name) {
        return new Port(name, Direction.INOUT);
    }

    /** Returns this port with the value that applies when a file gives none, written as a file would write it. */
    public Port withDefault(String value) {
        return new Port(new PortSpec(
                spec.name(),
                spec.direction(),
                spec.type(),
                Objects.requireNonNull(value),
                spec.description(),
                spec.required(),
                spec.allowed()));
    }

    /** Returns this port with a description for editors to show. */
    public Port withDescription(String text) {
        return new Port(new PortSpec(
                spec.name(),
                spec.direction(),
                spec.type(),
                spec.otherwise(),
                Objects.requireNonNull(text),
                spec.required(),
                spec.allowed()));
    }

    /**
     * Returns this port with the type of its values, which Groot2 shows too. A fixed value or default that does not fit
     * an input is then a fault of the file, whether or not the node asks for it.
     *
     * @param type one that {@link Arguments#input} takes, where a primitive class means its box; or {@code Amount}, for
     *     {@link Arguments#amount} and {@link Arguments#count}
     */
    public Port withType(Class<?> type) {
        return new Port(spec.withType(ValueClass.of(Fit.boxed(Objects.requireNonNull(type, "The type is null.")))));
    }

    /**
     * Returns this port with the only texts that a file may give it, such as the names of the game's teams or
     * animations. Letter case counts. A name in braces is not held to them.
     *
     * @throws IllegalArgumentException if there are none
     */
    public Port oneOf(String... choices) {
        if (choices.length == 0) {
            throw new IllegalArgumentException("The port '" + spec.name() + "' has no choices. Give at least one.");
        }
        return choosing(List.of(choices));
    }

    /**
     * Returns this port with the range, both ends included, of a number that a file gives it. A name in braces, or a
     * distribution, is not held to it.
     *
     * @param min may be negative infinity
     * @param max not below {@code min}; may be positive infinity
     */
    public Port between(double min, double max) {
        if (!(min <= max && min < Double.POSITIVE_INFINITY && max > Double.NEGATIVE_INFINITY)) {
            throw new IllegalArgumentException("The port '" + spec.name() + "' cannot be from " + min + " to " + max
                    + ". Give a range that holds a number, with the lesser end first.");
        }
        Allowed old = spec.allowed();
        return new Port(spec.allowing(new Allowed(old.choices(), old.examples(), min, max)));
    }

    /** With no choices, any text will do. */
    Port choosing(List<String> choices) {
        Allowed old = spec.allowed();
        return new Port(spec.allowing(new Allowed(List.copyOf(choices), old.examples(), old.min(), old.max())));
    }

    /** Has editors offer texts that the node checks for itself. */
    Port suggesting(Collection<String> examples) {
        Allowed old = spec.allowed();
        return new Port(spec.allowing(new Allowed(old.choices(), List.copyOf(examples), old.min(), old.max())));
    }

    /** Returns this port as one that every use in a file must give, unless it has a default. */
    public Port required() {
        return new Port(spec.asRequired());
    }
}
