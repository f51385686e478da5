package dev.wits.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares the layers, wiring and actuators of a {@linkplain Behaviors#subsumption subsumption network}. Layers only
 * read the agent and emit messages; actuators change it. Each layer has a random stream of its own, tied to its name.
 * Messages last one tick and are never saved; enum constants make the cheapest ones.
 *
 * @param <A> the agent class
 */
public final class NetworkBuilder<A> {
    /**
     * An actuator that sees the context.
     *
     * @param <A> the agent class
     * @param <M> the message type
     */
    @FunctionalInterface
    public interface Actuator<A, M> {
        /** Acts on this tick's message, which is null if the wire carries none. */
        void act(A agent, @Nullable M message, Context context);
    }

    record Output(String name, Wire<?> wire, Actuator<?, ?> actuator) {}

    final List<Wire<?>> layers = new ArrayList<>();
    final List<Wire<?>> junctions = new ArrayList<>();
    final List<Output> outputs = new ArrayList<>();

    NetworkBuilder() {}

    /** Adds a layer whose function returns this tick's message, or null for none. */
    public <M> Wire<M> layer(String name, Function<A, @Nullable M> function) {
        return addLayer(name, placement -> LayerPart.of(placement, function));
    }

    /** Adds a layer whose function sees the context. */
    public <M> Wire<M> layer(String name, BiFunction<A, Context, @Nullable M> function) {
        return addLayer(name, placement -> LayerPart.of(placement, function));
    }

    /**
     * Adds a layer that runs any behaviour, whose leaves call {@link Context#emit}. The behaviour starts again in the
     * tick after it finishes.
     */
    public <M> Wire<M> layer(String name, Class<M> messageType, Behavior<? super A> body) {
        return addLayer(name, placement -> LayerPart.of(placement, messageType, body));
    }

    /** Adds an actuator. It runs in every tick, after all layers, with the wire's message or with null. */
    public <M> void actuator(String name, Wire<M> wire, BiConsumer<A, @Nullable M> actuator) {
        Actuator<A, M> adapted = (agent, message, context) -> actuator.accept(agent, message);
        outputs.add(new Output(name, wire, adapted));
    }

    /** Adds an actuator that sees the context. In a network inside a layer, it may {@link Context#emit} outward. */
    public <M> void actuator(String name, Wire<M> wire, Actuator<A, M> actuator) {
        outputs.add(new Output(name, wire, actuator));
    }

    private <M> Wire<M> addLayer(String name, Function<Placement, Part> factory) {
        Wire<M> wire = new Wire<>(this, name, factory);
        layers.add(wire);
        return wire;
    }

    <M> Wire<M> addJunction(Wire<M> wire) {
        junctions.add(wire);
        return wire;
    }
}
