package dev.wits.formats.brain.names;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.formats.brain.Arguments;
import dev.wits.formats.brain.build.Fit;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.Role;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.names.Names.PortUse;
import dev.wits.formats.brain.names.Names.Read;
import dev.wits.motion.Point;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Learns what a node demands of its ports by calling its factory with made-up settings. Most games declare a port by
 * name alone, and say that it is a required whole number only by asking for one.
 */
final class FactoryProbe {
    /** One port that takes the given constant of its enum, or the given truth value. */
    private record Choice(String port, int index) {}

    private static final Choice FIRST = new Choice("", 0);
    private static final int MOST_CHOICES = 64;

    private final GameRegistry.Entry node;
    private final Map<String, Set<Read>> reads = new HashMap<>();
    private final Map<String, Set<ValueClass>> types = new HashMap<>();
    private final List<Choice> choices = new ArrayList<>(List.of(FIRST));
    private boolean ownRules;

    FactoryProbe(GameRegistry.Entry node) {
        this.node = node;
    }

    /** A port is required if the node asks for it in its absence, whatever the switches among the others say. */
    List<PortUse> ports() {
        if (node.ports().isEmpty()) {
            return List.of();
        }
        // A call may turn up more choices.
        for (int i = 0; i < choices.size(); i++) {
            call("", choices.get(i));
        }
        Set<String> required = new HashSet<>();
        for (PortSpec port : node.ports().values()) {
            if (port.otherwise() == null && !port.required()) {
                long demands = List.copyOf(choices).stream()
                        .filter(choice -> call(port.name(), choice))
                        .count();
                if (demands == choices.size()) {
                    required.add(port.name());
                } else {
                    ownRules |= demands > 0;
                }
            }
        }
        return node.ports().values().stream()
                .map(port -> use(required.contains(port.name()) ? port.asRequired() : port))
                .collect(toList());
    }

    /** Tells whether {@link #ports} found that the node refuses more than they can say. */
    boolean hasOwnRules() {
        return ownRules;
    }

    private PortUse use(PortSpec port) {
        Set<Read> ways = reads.getOrDefault(port.name(), Set.of());
        List<ValueClass> asked = List.copyOf(types.getOrDefault(port.name(), Set.of()));
        if (port.type() != null || asked.isEmpty()) {
            return new PortUse(port, false, ways);
        }
        ownRules |= asked.size() > 1;
        return asked.size() > 1
                ? new PortUse(port, false, Set.of())
                : new PortUse(port.withType(asked.get(0)), true, ways);
    }

    /** Tells whether the factory insisted on the absent port. */
    private boolean call(String absent, Choice choice) {
        MadeUp arguments = new MadeUp(absent, choice);
        boolean hasChild = node.role() == Role.DECORATOR || node.role() == Role.CONTROL;
        try {
            Behavior<Object> unused = node.factory().apply(arguments, hasChild ? List.of(Behaviors.idle()) : List.of());
        } catch (RuntimeException refused) {
            ownRules = true;
        }
        return arguments.insisted;
    }

    private final class MadeUp implements Arguments {
        private final String absent;
        private final Choice choice;
        boolean insisted;

        MadeUp(String absent, Choice choice) {
            this.absent = absent;
            this.choice = choice;
        }

        @Override
        public boolean has(String port) {
            return !port.equals(absent);
        }

        @Override
        public <T> T fixed(String port, Class<T> asked) {
            Class<T> type = Fit.boxed(asked);
            ValueClass described = ValueClass.of(type);
            note(port, Read.FIXED, described);
            insisted |= !has(port);
            List<String> texts = texts(spec(port), described);
            for (int i = 1; i < texts.size() && choices.size() < MOST_CHOICES; i++) {
                if (!choices.contains(new Choice(port, i))) {
                    choices.add(new Choice(port, i));
                }
            }
            int index = choice.port().equals(port) ? choice.index() % texts.size() : 0;
            return type.cast(described.convert(texts.get(index), port, Place.startOf(port)));
        }

        /** Lists every value of a port that has few, and otherwise one that it allows. */
        private static List<String> texts(PortSpec port, ValueClass type) {
            List<String> constants = type.constants();
            if (!port.allowed().choices().isEmpty()) {
                return port.allowed().choices();
            }
            if (constants != null || type.is(Boolean.class)) {
                return constants != null ? constants : List.of("false", "true");
            }
            String otherwise = port.otherwise();
            if (otherwise != null && (type.is(String.class) || Literals.number(otherwise) != null)) {
                return List.of(otherwise);
            }
            double number =
                    Math.max(port.allowed().min(), Math.min(port.allowed().max(), 1));
            return List.of(type.is(Point.class) ? "1, 1" : Literals.text(number));
        }

        @Override
        public Amount amount(String port) {
            return number(port, Read.AMOUNT);
        }

        @Override
        public Amount count(String port) {
            return number(port, Read.COUNT);
        }

        private Amount number(String port, Read way) {
            note(port, way, ValueClass.of(Amount.class));
            insisted |= !has(port);
            return Amount.of(1);
        }

        @Override
        public <T> Function<Context, @Nullable T> input(String port, Class<T> type) {
            note(port, Read.INPUT, ValueClass.of(Fit.boxed(type)));
            return context -> null;
        }

        @Override
        public BiConsumer<Context, @Nullable Object> output(String port) {
            note(port, Read.OUTPUT, null);
            return (context, value) -> {};
        }

        private void note(String port, Read way, @Nullable ValueClass type) {
            reads.computeIfAbsent(spec(port).name(), unused -> EnumSet.noneOf(Read.class))
                    .add(way);
            if (type != null) {
                types.computeIfAbsent(port, unused -> new HashSet<>()).add(type);
            }
        }

        private PortSpec spec(String port) {
            return Objects.requireNonNull(node.ports().get(port), port);
        }
    }
}
