package dev.wits.formats.brain;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.NetworkBuilder.Actuator;
import dev.wits.formats.brain.build.Fit;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.Registries;
import dev.wits.formats.brain.build.Word;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.script.Dynamic;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Terms;
import dev.wits.formats.wording.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The names that a game lets its brain files use. A file can reach nothing else, and never causes a class to be loaded.
 * Fill it on one thread; after that any number of threads may read files with it. Every method that adds a name returns
 * this vocabulary, and throws {@code IllegalArgumentException} if the name is blank or taken.
 *
 * @param <A> the game's own agent class
 */
public final class Vocabulary<A> {
    static {
        Registries.openWith(vocabulary -> vocabulary.registry);
    }

    final Class<A> agentType;
    final GameRegistry registry = new GameRegistry();

    private Vocabulary(Class<A> agentType) {
        this.agentType = Fit.boxed(Objects.requireNonNull(agentType, "The agent class is null."));
    }

    /** Starts an empty vocabulary for agents of a class. */
    public static <A> Vocabulary<A> of(Class<A> agentType) {
        return new Vocabulary<>(agentType);
    }

    /** Adds a behaviour, under its own name, as a leaf. It may be a single action or a whole machine. */
    public Vocabulary<A> leaf(Behavior<? super A> behavior) {
        return leaf(behavior.name(), behavior);
    }

    /** Adds a behaviour as a leaf, under the given name. */
    public Vocabulary<A> leaf(String name, Behavior<? super A> behavior) {
        Objects.requireNonNull(behavior, "The behaviour is null.");
        return node(name, Sort.LEAF, (arguments, children) -> behavior);
    }

    /** Adds a leaf that takes settings. The factory is called for each use in a file, while the file is read. */
    public Vocabulary<A> leaf(String name, Function<Arguments, Behavior<A>> factory, Port... ports) {
        return node(name, Sort.LEAF, (arguments, children) -> factory.apply(arguments), ports);
    }

    /** Adds a node of the game's own that has one child. */
    public Vocabulary<A> decorator(
            String name, BiFunction<Arguments, Behavior<A>, Behavior<A>> factory, Port... ports) {
        return node(name, Sort.DECORATOR, (arguments, children) -> factory.apply(arguments, children.get(0)), ports);
    }

    /** Adds a node of the game's own that has one child or more. {@link Behaviors#custom} makes such behaviours. */
    public Vocabulary<A> control(
            String name, BiFunction<Arguments, List<Behavior<A>>, Behavior<A>> factory, Port... ports) {
        return node(name, Sort.CONTROL, factory::apply, ports);
    }

    /** Adds a test, for conditions and as a leaf. */
    public Vocabulary<A> condition(String name, Predicate<A> test) {
        registry.addValue(name, place -> new Terms.GameTest(erased(test)));
        return node(name, Sort.CONDITION, (arguments, children) -> Behaviors.condition(name, test));
    }

    /** Adds a test that sees the context. */
    public Vocabulary<A> condition(String name, BiPredicate<A, Context> test) {
        registry.addValue(name, place -> new Terms.ContextTest(erased(test)));
        return node(name, Sort.CONDITION, (arguments, children) -> Behaviors.condition(name, test));
    }

    /** Adds something that is done at once, for hooks such as {@code onEnter} and as a leaf that succeeds. */
    public Vocabulary<A> effect(String name, Consumer<A> effect) {
        node(name, Sort.EFFECT, (arguments, children) -> Behaviors.perform(name, effect));
        Consumer<Object> plain = erased(effect);
        registry.addEffect(name, (agent, context) -> plain.accept(agent));
        return this;
    }

    /** Adds an effect that sees the context. */
    public Vocabulary<A> effect(String name, BiConsumer<A, Context> effect) {
        node(name, Sort.EFFECT, (arguments, children) -> Behaviors.perform(name, effect));
        registry.addEffect(name, erased(effect));
        return this;
    }

    /** Adds a number that expressions may read, such as a distance or a fuzzy degree. */
    public Vocabulary<A> number(String name, ToDoubleFunction<A> number) {
        registry.addValue(name, place -> new Terms.GameNumber(erased(number)));
        registry.list(name, Sort.NUMBER);
        return this;
    }

    /** Adds a number whose function sees the context. */
    public Vocabulary<A> number(String name, ToDoubleBiFunction<A, Context> number) {
        registry.addValue(name, place -> new Terms.ContextNumber(erased(number)));
        registry.list(name, Sort.NUMBER);
        return this;
    }

    /** Adds a fixed number, such as one of the enum constants that a BehaviorTree.CPP program registers. */
    public Vocabulary<A> constant(String name, double number) {
        registry.addConstant(name, number);
        return this;
    }

    /** Adds a value of any other type, such as a text, an enum constant, a goal or a layer's message. Null is none. */
    public Vocabulary<A> value(String name, Function<A, @Nullable Object> value) {
        return value(name, (agent, context) -> value.apply(agent));
    }

    /** Adds a value whose function sees the context. */
    public Vocabulary<A> value(String name, BiFunction<A, Context, @Nullable Object> value) {
        Dynamic.Source source = (agent, context) -> value.apply(agentType.cast(agent), context);
        registry.addValue(name, place -> new Dynamic(place, name, Expression.ValueType.ANY, source));
        registry.list(name, Sort.VALUE);
        return this;
    }

    /**
     * Adds an actuator for subsumption networks.
     *
     * @param messageType what it takes; a text or number that a file emits is converted, to an enum constant too
     */
    public <M> Vocabulary<A> actuator(String name, Class<M> messageType, BiConsumer<A, @Nullable M> actuator) {
        return actuator(name, messageType, (agent, message, context) -> actuator.accept(agent, message));
    }

    /** Adds an actuator that sees the context. */
    public <M> Vocabulary<A> actuator(String name, Class<M> messageType, Actuator<A, M> actuator) {
        Class<M> boxed = Fit.boxed(messageType);
        registry.addActuator(
                name,
                boxed,
                (agent, message, context) -> actuator.act(agentType.cast(agent), boxed.cast(message), context));
        return this;
    }

    /**
     * Adds traits, keys and events under their own names. A key is also the entry of that name on a BehaviorTree.CPP
     * tree's top blackboard. A file may give a trait another default.
     */
    public Vocabulary<A> declare(Declaration... declarations) {
        for (Declaration declaration : declarations) {
            registry.declare(declaration);
        }
        return this;
    }

    /**
     * Adds a semaphore for gdx-ai's {@code semaphoreGuard}. All minds whose brains were read with this vocabulary share
     * it, so their runs depend on the order in which they tick. Stop a mind before dropping it, to free its permit.
     */
    public Vocabulary<A> semaphore(String name, int permits) {
        registry.addSemaphore(name, permits);
        return this;
    }

    /**
     * Says what a name that has been added means, for editors to show. {@link dev.wits.formats.check.GameNames} writes
     * it out.
     *
     * @throws IllegalArgumentException if nothing has that name
     */
    public Vocabulary<A> describe(String name, String description) {
        if (!registry.describe(name, Objects.requireNonNull(description, "The description is null."))) {
            List<String> names = registry.words().stream().map(Word::name).collect(toList());
            throw new IllegalArgumentException("The vocabulary has nothing called " + Wording.quote(name) + "; "
                    + Wording.closest(name, names)
                            .map(near -> "did you mean " + Wording.quote(near) + "?")
                            .orElse("add it before you describe it."));
        }
        return this;
    }

    /** Describes the name that was added last, as one of the library's own. */
    Vocabulary<A> meaning(String description) {
        registry.describeAsLibrary(description);
        return this;
    }

    /**
     * Returns an XML file that lists the leaves and nodes with their ports, for Groot2 to import as its palette. A name
     * that Groot2 forbids is respelt, as {@code at home} is to {@code at_home}, and trees may use either spelling.
     *
     * @throws IllegalStateException if two names would be spelt alike
     */
    public String toTreeNodesModel() {
        return TreeNodesModel.write(registry.nodes());
    }

    @SuppressWarnings("unchecked") // A brain passes its nodes agents of its own class only.
    private Vocabulary<A> node(
            String name, Sort sort, BiFunction<Arguments, List<Behavior<A>>, Behavior<?>> factory, Port... ports) {
        Map<String, PortSpec> specs = new LinkedHashMap<>();
        for (Port port : ports) {
            specs.put(port.spec.name(), port.spec);
        }
        registry.addNode(name, new GameRegistry.Entry(sort.role(), specs, (arguments, children) ->
                (Behavior<Object>) factory.apply(arguments, (List<Behavior<A>>) (List<?>) children)));
        registry.list(name, sort);
        return this;
    }

    /** An adapter would cost a second call. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A brain only passes agents of its own class.
    private static <F> F erased(Object function) {
        return (F) function;
    }
}
