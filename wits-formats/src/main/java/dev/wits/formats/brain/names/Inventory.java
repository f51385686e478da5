package dev.wits.formats.brain.names;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Declaration;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.Offers;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word;
import dev.wits.formats.brain.names.Names.Entry;
import dev.wits.formats.brain.names.Names.Offered;
import dev.wits.formats.brain.names.Names.PortUse;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes stock of a game's vocabulary. */
public final class Inventory {
    private static final double ENDLESS = Double.POSITIVE_INFINITY;

    private final GameRegistry registry;

    private Inventory(GameRegistry registry) {
        this.registry = registry;
    }

    /** Describes all that a vocabulary holds now. */
    public static Names of(GameRegistry registry) {
        Inventory inventory = new Inventory(registry);
        Offers offers = registry.offers;
        List<Entry> shared = offers.shared.stream()
                .map(key -> inventory.entry(new Word(key.name(), GameRegistry.sortOf(key), "", false, key)))
                .collect(toList());
        return new Names(
                registry.words().stream().map(inventory::entry).collect(toList()),
                new Offered(
                        List.copyOf(offers.formations),
                        List.copyOf(offers.maps),
                        List.copyOf(offers.scorers),
                        List.copyOf(offers.places),
                        shared));
    }

    private Entry entry(Word word) {
        Declaration declared = word.declaration();
        if (declared instanceof Trait trait) {
            return plain(word, null, trait.defaultValue(), trait.min(), trait.max());
        }
        if (declared instanceof NumberKey key) {
            // Only a mind tells how a key starts.
            return numbered(
                    word,
                    Brain.of("new", Object.class, Behaviors.idle())
                            .spawn(this, 0)
                            .get(key));
        }
        if (declared != null) {
            return typed(word, registry.classOf(declared));
        }
        String name = word.name();
        return switch (word.sort()) {
            case CONSTANT ->
                numbered(word, Objects.requireNonNull(registry.constants().get(name)));
            case SEMAPHORE ->
                numbered(
                        word,
                        Objects.requireNonNull(registry.semaphores().get(name)).count());
            case ACTUATOR ->
                typed(
                        word,
                        ValueClass.of(
                                Objects.requireNonNull(registry.actuators().get(name))
                                        .messageType()));
            case LEAF, DECORATOR, CONTROL ->
                node(word, Objects.requireNonNull(registry.nodes().get(name)));
            default -> numbered(word, 0);
        };
    }

    /** The library's words need no probing, since whoever reads the file has their code. */
    private static Entry node(Word word, GameRegistry.Entry node) {
        FactoryProbe probe = new FactoryProbe(node);
        List<PortUse> ports = word.library()
                ? node.ports().values().stream()
                        .map(port -> new PortUse(port, false, Set.of()))
                        .collect(toList())
                : probe.ports();
        return new Entry(
                word.name(),
                word.sort(),
                word.description(),
                word.library(),
                ports,
                probe.hasOwnRules(),
                null,
                0,
                -ENDLESS,
                ENDLESS);
    }

    private static Entry typed(Word word, ValueClass type) {
        return plain(word, type, 0, -ENDLESS, ENDLESS);
    }

    private static Entry numbered(Word word, double number) {
        return plain(word, null, number, -ENDLESS, ENDLESS);
    }

    private static Entry plain(Word word, @Nullable ValueClass type, double number, double min, double max) {
        return new Entry(
                word.name(), word.sort(), word.description(), word.library(), List.of(), false, type, number, min, max);
    }
}
