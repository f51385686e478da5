package dev.wits.core;

import org.jspecify.annotations.Nullable;

/** An arrow that a node declares between two nodes: a transition, a push rule or a wire. Immutable. */
public final class Link {
    /** What an arrow means. */
    public enum Kind {
        /** To a machine's initial state or a stack's bottom task. It has no source. */
        INITIAL,
        /** From one state to another. */
        TRANSITION,
        /** From any state of the declaring machine. It has no source. */
        ANY,
        /** A rule that pushes a task. It has no source. */
        PUSH,
        /** Carries messages to a suppressor, an inhibitor or an actuator. */
        WIRE,
        /** Carries the messages that make a suppressor or an inhibitor act. */
        CONTROL
    }

    /** What a transition or a push rule waits for. Later releases may add more. */
    public enum Trigger {
        /** Nothing: the arrow is a wire, marks a start, or is taken by {@link Context#goTo}. */
        NONE,
        /** A condition, which is asked in every tick. */
        CONDITION,
        /** An event, and perhaps a condition that is asked when it arrives. */
        EVENT,
        /** A time in the state. */
        TIME,
        /** A result of the state's body. */
        RESULT
    }

    private final Kind kind;
    private final Trigger trigger;
    private final @Nullable NodeInfo from;
    private final NodeInfo to;
    private final String label;

    Link(Kind kind, @Nullable NodeInfo from, NodeInfo to, String label, Trigger trigger) {
        this.kind = kind;
        this.trigger = trigger;
        this.from = from;
        this.to = to;
        this.label = label;
    }

    /** Returns what the arrow means. */
    public Kind kind() {
        return kind;
    }

    /** Returns the source, or null for the kinds that have none. */
    public @Nullable NodeInfo from() {
        return from;
    }

    /** Returns the target. A transition may lead into or out of a directly nested machine. */
    public NodeInfo to() {
        return to;
    }

    /** Returns what makes it fire, such as {@code hurt} or {@code after 2 s}, or an empty string. */
    public String label() {
        return label;
    }

    /** Returns what sort of thing makes it fire. */
    public Trigger trigger() {
        return trigger;
    }

    @Override
    public String toString() {
        return (from == null ? kind.name() : from.name()) + " -> " + to.name() + (label.isEmpty() ? "" : ": " + label);
    }
}
