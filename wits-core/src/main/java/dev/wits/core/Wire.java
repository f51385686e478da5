package dev.wits.core;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The output of a layer, a suppressor or an inhibitor, while a network is being declared. In each tick it carries one
 * message or none. Wires are immutable: use the one that {@link #suppressedBy} or {@link #inhibitedBy} returns. In
 * {@code a.suppressedBy(b).suppressedBy(c)}, the later wiring wins.
 *
 * @param <M> the message type
 */
public final class Wire<M> {
    final NetworkBuilder<?> network;

    /** The layer whose messages pass when nothing interferes. */
    final String origin;

    final String kind;
    final String name;

    /** Both null for a layer. */
    final @Nullable Wire<?> input;

    final @Nullable Wire<?> control;
    final Amount hold;
    final @Nullable Function<Placement, Part> layer;

    Wire(NetworkBuilder<?> network, String name, Function<Placement, Part> layer) {
        this.network = network;
        this.origin = name;
        this.kind = "layer";
        this.name = name;
        this.input = null;
        this.control = null;
        this.hold = Amount.of(0);
        this.layer = layer;
    }

    private Wire(Wire<M> input, boolean suppresses, @Nullable Wire<?> control, Amount hold) {
        this.network = input.network;
        this.origin = input.origin;
        this.kind = suppresses ? JunctionPart.SUPPRESSOR : JunctionPart.INHIBITOR;
        this.name = (control == null ? "null" : control.origin) + (suppresses ? " suppresses " : " inhibits ") + origin;
        this.input = input;
        this.control = control;
        this.hold = hold;
        this.layer = null;
    }

    /** Returns a wire that carries the other's message when there is one, and this wire's is lost; else this wire's. */
    public Wire<M> suppressedBy(Wire<? extends M> other) {
        return suppressedBy(other, 0);
    }

    /** Suppresses, and keeps this wire silent for some seconds after the other's last message, which is not repeated. */
    public Wire<M> suppressedBy(Wire<? extends M> other, double holdSeconds) {
        return suppressedBy(other, Amount.of(holdSeconds));
    }

    /** Suppresses, with a hold time that is read at each of the other's messages. */
    public Wire<M> suppressedBy(Wire<? extends M> other, Amount holdSeconds) {
        return network.addJunction(new Wire<>(this, true, other, holdSeconds));
    }

    /** Returns a wire that carries nothing while the other carries any message; else this wire's message. */
    public Wire<M> inhibitedBy(Wire<?> other) {
        return inhibitedBy(other, 0);
    }

    /** Inhibits, and keeps this wire silent for some seconds after the other's last message. */
    public Wire<M> inhibitedBy(Wire<?> other, double holdSeconds) {
        return inhibitedBy(other, Amount.of(holdSeconds));
    }

    /** Inhibits, with a hold time that is read at each of the other's messages. */
    public Wire<M> inhibitedBy(Wire<?> other, Amount holdSeconds) {
        return network.addJunction(new Wire<>(this, false, other, holdSeconds));
    }
}
