package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.core.NetworkBuilder.Actuator;
import dev.wits.formats.brain.Arguments;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.gdx.Permits;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The contents of a vocabulary, with the agent's type erased. */
public final class GameRegistry {
    /** A leaf or node of the game's, with its ports by name. */
    public record Entry(
            Role role,
            Map<String, PortSpec> ports,
            BiFunction<Arguments, List<Behavior<Object>>, Behavior<Object>> factory) {}

    record Output(Class<?> messageType, Actuator<Object, Object> actuator) {}

    final Map<String, Entry> nodes = new LinkedHashMap<>();
    final Map<String, Function<Place, Expression>> values = new LinkedHashMap<>();
    final Map<String, Double> constants = new LinkedHashMap<>();
    final Map<String, BiConsumer<Object, Context>> effects = new LinkedHashMap<>();
    final Map<String, Output> actuators = new LinkedHashMap<>();
    final Map<String, Declaration> variables = new LinkedHashMap<>();
    final Map<String, Event<?>> events = new LinkedHashMap<>();
    final Map<String, Permits> semaphores = new LinkedHashMap<>();

    /** Returns the game's nodes by name, in the order added. */
    public Map<String, Entry> nodes() {
        return Collections.unmodifiableMap(nodes);
    }

    /** Adds a leaf, decorator or control. */
    public void addNode(String name, Entry entry) {
        add(nodes, name, entry, "node");
    }

    /** Adds something that expressions read. */
    public void addValue(String name, Function<Place, Expression> value) {
        requireFree(variables, name, "trait or key");
        add(values, name, value, "condition, number or value");
    }

    /** Adds a fixed number. */
    public void addConstant(String name, double number) {
        addValue(name, place -> Dynamic.constant(place, number));
        constants.put(name, number);
    }

    /** Adds something that a hook may do. */
    public void addEffect(String name, BiConsumer<Object, Context> effect) {
        add(effects, name, effect, "effect");
    }

    /** Adds an actuator. */
    public void addActuator(String name, Class<?> messageType, Actuator<Object, Object> actuator) {
        add(actuators, name, new Output(messageType, actuator), "actuator");
    }

    /** Adds a semaphore. */
    public void addSemaphore(String name, int permits) {
        if (permits < 0) {
            throw new IllegalArgumentException(
                    "The semaphore '" + name + "' cannot have " + permits + " permits. Give 0 or more.");
        }
        add(semaphores, name, new Permits(permits), "semaphore");
    }

    /** Adds a trait, key or event. */
    public void declare(Declaration declaration) {
        if (declaration instanceof Event<?> event) {
            add(events, event.name(), event, "event");
        } else {
            requireFree(values, declaration.name(), "condition, number or value");
            add(variables, declaration.name(), declaration, "trait or key");
        }
    }

    private static <T> void add(Map<String, T> map, String name, T item, String sort) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A name in a vocabulary cannot be blank.");
        }
        requireFree(map, name, sort);
        map.put(name, item);
    }

    private static void requireFree(Map<String, ?> map, String name, String sort) {
        if (map.containsKey(name)) {
            throw new IllegalArgumentException(
                    "The vocabulary has a " + sort + " called '" + name + "' already. Give each its own name.");
        }
    }
}
