package dev.wits.formats.brain.names;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Declaration;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.brain.build.FileArguments;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.Registries;
import dev.wits.formats.brain.build.StandIns;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.names.Names.Entry;
import dev.wits.formats.brain.names.Names.PortUse;
import dev.wits.formats.brain.names.Names.Read;
import dev.wits.formats.brain.script.Dynamic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes a vocabulary that refuses the files that the game's does, and in which stand-ins play every part. */
public final class Understudy {
    private final Vocabulary<Object> vocabulary = Vocabulary.of(Object.class);
    private final GameRegistry registry = Registries.of(vocabulary);
    private final StandIns standIns;
    private final boolean forTicking;
    private final Map<String, GameRegistry.Entry> library;

    private Understudy(Names names, StandIns standIns, boolean forTicking) {
        this.standIns = standIns;
        this.forTicking = forTicking;
        library = Library.nodes(
                names.offered(),
                names.offered().shared().stream().map(this::declaration).collect(toList()));
        names.words().forEach(this::add);
    }

    /**
     * Makes the vocabulary.
     *
     * @param forTicking if not, the library's words are built as they really are, so that the engine checks them too
     */
    public static GameRegistry of(Names names, StandIns standIns, boolean forTicking) {
        return new Understudy(names, standIns, forTicking).registry;
    }

    private void add(Entry word) {
        String name = word.name();
        switch (word.sort()) {
            case LEAF, DECORATOR, CONTROL -> addNode(word);
            case CONDITION -> vocabulary.condition(name, (agent, context) -> standIns.ask(name, context));
            case EFFECT -> vocabulary.effect(name, (agent, context) -> standIns.perform(name, context));
            case NUMBER ->
                vocabulary.number(name, agent -> Objects.requireNonNullElse(Dynamic.toNumber(value(name)), 0.0));
            case VALUE -> vocabulary.value(name, agent -> value(name));
            case CONSTANT -> vocabulary.constant(name, word.number());
            case ACTUATOR ->
                vocabulary.actuator(name, Object.class, (agent, message, context) -> standIns.perform(name, context));
            case SEMAPHORE -> vocabulary.semaphore(name, (int) word.number());
            case TRAIT, NUMBER_KEY, KEY, EVENT -> vocabulary.declare(declaration(word));
        }
    }

    private Object value(String name) {
        return Objects.requireNonNullElse(standIns.value(name), 0.0);
    }

    private Declaration declaration(Entry word) {
        ValueClass type = word.type();
        if (type == null) {
            return word.sort() == Sort.TRAIT
                    ? Trait.of(word.name(), word.number()).between(word.min(), word.max())
                    : NumberKey.of(word.name(), word.number());
        }
        Declaration declared =
                word.sort() == Sort.KEY ? Key.of(word.name(), type.held()) : Event.of(word.name(), type.held());
        registry.describe(declared, type);
        return declared;
    }

    private void addNode(Entry word) {
        Map<String, PortSpec> ports = new LinkedHashMap<>();
        for (PortUse port : word.ports()) {
            ports.put(port.spec().name(), port.inferred() ? port.spec().withType(null) : port.spec());
        }
        GameRegistry.Entry real = word.library() ? library.get(word.name()) : null;
        // A game that uses another release of Wits may have other ports.
        boolean isReal = real != null
                && real.role() == word.sort().role()
                && real.ports().keySet().equals(ports.keySet());
        registry.addNode(word.name(), new GameRegistry.Entry(word.sort().role(), ports, (arguments, children) -> {
            if (real != null && isReal) {
                Behavior<Object> built = real.factory().apply(arguments, children);
                return forTicking ? standIn(word, children) : built;
            }
            word.ports().forEach(port -> ask((FileArguments) arguments, port));
            return standIn(word, children);
        }));
    }

    private Behavior<Object> standIn(Entry word, List<Behavior<Object>> children) {
        return children.isEmpty() ? standIns.leaf(word.name()) : standIns.node(word.name(), children);
    }

    /** Asks for a port as the game's factory does, which notes what does not fit. */
    private static void ask(FileArguments arguments, PortUse port) {
        String name = port.spec().name();
        ValueClass type = Objects.requireNonNullElse(port.spec().type(), ValueClass.ANY);
        for (Read way : Read.values()) {
            if (port.reads().contains(way) && arguments.has(name)) {
                Object unused = switch (way) {
                    case FIXED -> arguments.fixed(name, type);
                    case AMOUNT -> arguments.amount(name);
                    case COUNT -> arguments.count(name);
                    case INPUT -> arguments.input(name, type);
                    case OUTPUT -> arguments.output(name);
                };
            }
        }
    }
}
