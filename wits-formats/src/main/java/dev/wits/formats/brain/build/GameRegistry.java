package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.NetworkBuilder.Actuator;
import dev.wits.core.Trait;
import dev.wits.formats.brain.Arguments;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.gdx.Permits;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The contents of a vocabulary, with the agent's type erased. */
public final class GameRegistry {
    /** A leaf or node of the game's, with its ports by name. */
    public record Entry(
            Role role,
            Map<String, PortSpec> ports,
            BiFunction<Arguments, List<Behavior<Object>>, Behavior<Object>> factory) {}

    /** One of the game's actuators. */
    public record Output(Class<?> messageType, Actuator<Object, Object> actuator) {}

    /** What the game has given to Wits' own words. */
    public final Offers offers = new Offers();

    final Map<String, Entry> nodes = new LinkedHashMap<>();
    final Map<String, Function<Place, Expression>> values = new LinkedHashMap<>();
    final Map<String, Double> constants = new LinkedHashMap<>();
    final Map<String, BiConsumer<Object, Context>> effects = new LinkedHashMap<>();
    final Map<String, Output> actuators = new LinkedHashMap<>();
    final Map<String, Declaration> variables = new LinkedHashMap<>();
    final Map<String, Event<?>> events = new LinkedHashMap<>();
    final Map<String, Permits> semaphores = new LinkedHashMap<>();

    private final List<Word> words = new ArrayList<>();

    /** The classes of the keys and events that a names file describes. */
    private final IdentityHashMap<Declaration, ValueClass> described = new IdentityHashMap<>();

    /** Wits' own words, if there is no game to say whether it has them. */
    final @Nullable Supplier<GameRegistry> library;

    /** Starts a game's names. A file may use no others. */
    public GameRegistry() {
        library = null;
    }

    /** Stands for a game of which nothing is known, except that it may have the library's words. */
    public GameRegistry(Supplier<GameRegistry> library) {
        this.library = library;
    }

    /** Lists all names in the order added. */
    public List<Word> words() {
        return Collections.unmodifiableList(words);
    }

    /** Lists a name that has just been added. */
    public void list(String name, Word.Sort sort) {
        words.add(new Word(name, sort, "", false, null));
    }

    /** Describes every word of a name, and tells whether there is one. */
    public boolean describe(String name, String text) {
        words.replaceAll(word -> word.name().equals(name) ? word.described(text, false) : word);
        return words.stream().anyMatch(word -> word.name().equals(name));
    }

    /** Describes the last word added, and marks it as one of Wits' own. */
    public void describeAsLibrary(String text) {
        words.set(words.size() - 1, words.get(words.size() - 1).described(text, true));
    }

    /** Says which class a key or event stands for, though it holds another. */
    public void describe(Declaration declaration, ValueClass type) {
        described.put(declaration, type);
    }

    /** Returns the class of a key's values, or of an event's payloads. Traits and number keys hold numbers. */
    public ValueClass classOf(Declaration declaration) {
        ValueClass known = described.get(declaration);
        return known != null
                ? known
                : declaration instanceof Key<?> key
                        ? ValueClass.of(key.type())
                        : declaration instanceof Event<?> event ? ValueClass.of(event.type()) : ValueClass.NUMBER;
    }

    /** Returns the fixed numbers by name. */
    public Map<String, Double> constants() {
        return Collections.unmodifiableMap(constants);
    }

    /** Returns the actuators by name. */
    public Map<String, Output> actuators() {
        return Collections.unmodifiableMap(actuators);
    }

    /** Returns the semaphores by name. */
    public Map<String, Permits> semaphores() {
        return Collections.unmodifiableMap(semaphores);
    }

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
        list(name, Word.Sort.CONSTANT);
    }

    /** Adds something that a hook may do. */
    public void addEffect(String name, BiConsumer<Object, Context> effect) {
        add(effects, name, effect, "effect");
    }

    /** Adds an actuator. */
    public void addActuator(String name, Class<?> messageType, Actuator<Object, Object> actuator) {
        add(actuators, name, new Output(messageType, actuator), "actuator");
        list(name, Word.Sort.ACTUATOR);
    }

    /** Adds a semaphore. */
    public void addSemaphore(String name, int permits) {
        if (permits < 0) {
            throw new IllegalArgumentException(
                    "The semaphore '" + name + "' cannot have " + permits + " permits. Give 0 or more.");
        }
        add(semaphores, name, new Permits(permits), "semaphore");
        list(name, Word.Sort.SEMAPHORE);
    }

    /** Adds a trait, key or event. */
    public void declare(Declaration declaration) {
        if (declaration instanceof Event<?> event) {
            add(events, event.name(), event, "event");
        } else {
            requireFree(values, declaration.name(), "condition, number or value");
            add(variables, declaration.name(), declaration, "trait or key");
        }
        words.add(new Word(declaration.name(), sortOf(declaration), "", false, declaration));
    }

    /** Tells what sort of word a trait, key or event is. */
    public static Word.Sort sortOf(Declaration declaration) {
        if (declaration instanceof Event) {
            return Word.Sort.EVENT;
        }
        return declaration instanceof Trait
                ? Word.Sort.TRAIT
                : declaration instanceof Key ? Word.Sort.KEY : Word.Sort.NUMBER_KEY;
    }

    private static <T> void add(Map<String, T> map, String name, T item, String sort) {
        if (isBlank(name)) {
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
