package dev.wits.formats.brain.build;

import dev.wits.core.Activity;
import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Explanation;
import dev.wits.core.FuzzyBuilder;
import dev.wits.core.Mind;
import dev.wits.core.MindView;
import dev.wits.core.NetworkBuilder;
import dev.wits.core.NodeInfo;
import dev.wits.core.Wire;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.build.Settings.Entry;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.Fuzzy;
import dev.wits.formats.brain.kinds.Grammar.FuzzyState;
import dev.wits.formats.brain.kinds.Grammar.Junction;
import dev.wits.formats.brain.kinds.Grammar.Layer;
import dev.wits.formats.brain.kinds.Grammar.Network;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.wording.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The architectures in which several things run at once: fuzzy machines and subsumption networks. */
final class Blends {

    private final BuildContext build;
    /** For each layer that is being built, innermost first, the places of its emits by their nodes' names. */
    private final Deque<Map<String, Place>> openLayers = new ArrayDeque<>();

    Blends(BuildContext build) {
        this.build = build;
    }

    static void fuzzy(FuzzyBuilder<Object> fuzzy, Settings node) {
        for (Entry entry : node.entries(Fuzzy.STATES)) {
            Settings state = entry.open();
            fuzzy.state(entry.name(), state.formula(FuzzyState.DEGREE).expression()::number, state.node(AnyNode.DO));
            state.finish();
        }
        double enterAt = node.number(Fuzzy.ENTER_AT);
        Type.Range below = Fuzzy.EXIT_BELOW.type().upTo(enterAt);
        fuzzy.threshold(enterAt, node.number(Fuzzy.EXIT_BELOW, enterAt, below, "a number from 0 up to 'enterAt'"));
        if (node.flag(Fuzzy.NORMALIZE)) {
            fuzzy.normalize();
        }
    }

    Behavior<Object> emit(Scalar key, Settings node) {
        if (openLayers.isEmpty() && !build.unreached) {
            build.problems
                    .about(Basis.CONTEXT)
                    .error(key.place(), "'emit' is outside any layer", "put it in a subsumption network's layer");
        }
        Settings.Formula formula = node.formula(node.head(Type.Formula.class));
        Expression message = formula.expression();
        String name = "emit " + formula.label();
        if (!openLayers.isEmpty()) {
            openLayers.element().putIfAbsent(name, node.place(node.head(Type.Formula.class)));
        }
        return Behaviors.keepDoing(name, (agent, context) -> {
            Object value = message.value(agent, context);
            if (value != null) {
                context.emit(value);
            }
        });
    }

    void network(NetworkBuilder<Object> network, Settings node) {
        int faults = build.problems.reports();
        List<Entry> layers = node.entries(Network.LAYERS);
        Map<String, Wire<Object>> wires = new LinkedHashMap<>();
        Map<String, Map<String, Place>> emits = new HashMap<>();
        for (Entry layer : layers) {
            openLayers.push(new HashMap<>(Map.of(layer.name(), layer.field().place())));
            wires.put(layer.name(), layer(network, layer.name(), layer.open()));
            emits.put(layer.name(), openLayers.pop());
        }
        Set<String> heard = new HashSet<>();
        node.mappings(Network.WIRING).forEach(junction -> junction(junction, wires, heard));
        node.eachPair(Network.ACTUATORS, (actuator, layer) -> {
            Wire<Object> wire = wire(layer, wires, heard);
            if (wire != null) {
                network.actuator(actuator.text(), wire, actuator(actuator, emits));
            }
        });
        boolean sound = build.problems.reports() == faults && node.has(Network.ACTUATORS);
        for (Entry layer : sound ? layers : List.<Entry>of()) {
            if (!heard.contains(layer.name())) {
                build.problems
                        .about(Basis.NAME)
                        .error(
                                layer.field().place(),
                                "the messages of " + Wording.quote(layer.name()) + " lead nowhere",
                                "name it after 'by' in the wiring, below any wiring of its own, or give it to an actuator");
            }
        }
    }

    private Wire<Object> layer(NetworkBuilder<Object> network, String name, Settings layer) {
        Wire<Object> wire;
        if (layer.isVariant()) {
            wire = network.layer(name, Object.class, layer.node(Layer.DO));
        } else {
            BiPredicate<Object, Context> test =
                    layer.has(Layer.WHEN) ? layer.condition(Layer.WHEN).test() : null;
            Expression message = layer.formula(Layer.EMIT).expression();
            openLayers.element().put(name, layer.place(Layer.EMIT));
            wire = network.layer(
                    name,
                    (agent, context) ->
                            test == null || test.test(agent, context) ? message.value(agent, context) : null);
        }
        layer.finish();
        return wire;
    }

    /** A junction goes on the end of a layer's wire, so later wiring wins over earlier. */
    private void junction(Settings junction, Map<String, Wire<Object>> wires, Set<String> heard) {
        build.count(junction.place());
        boolean inhibits = junction.isVariant();
        Scalar victim = junction.name(inhibits ? Junction.INHIBIT : Junction.SUPPRESS);
        Wire<Object> input = wire(victim, wires, heard);
        Wire<Object> control = wire(junction.name(Junction.BY), wires, heard);
        Amount seconds = junction.amount(Junction.HOLD);
        junction.finish();
        if (victim != null && input != null && control != null) {
            wires.put(
                    victim.text(),
                    inhibits ? input.inhibitedBy(control, seconds) : input.suppressedBy(control, seconds));
            heard.remove(victim.text());
        }
    }

    private @Nullable Wire<Object> wire(@Nullable Scalar layer, Map<String, Wire<Object>> wires, Set<String> heard) {
        if (layer == null) {
            return null;
        }
        heard.add(build.among(layer, "layer", wires.keySet()));
        return wires.get(layer.text());
    }

    /** A message of the wrong sort is the fault of the emit that made it, and not of the actuator that refuses it. */
    private static Object convert(
            Object message, Class<?> type, Scalar actuator, Map<String, Map<String, Place>> emits, Context context) {
        try {
            return Conversion.to(type, message, actuator.text(), actuator.place());
        } catch (FormatException refused) {
            MindView view = ((Mind<?>) context).view();
            Place place = actuator.place();
            for (Explanation.Entry entry : view.explanation().entries()) {
                if (entry.kind() == Explanation.Kind.ACTUATOR && entry.subject().equals(actuator.text())) {
                    for (NodeInfo layer : entry.related()) {
                        place = innermost(layer, view, emits.getOrDefault(layer.name(), Map.of()), place);
                    }
                }
            }
            FormatException.Problem problem = refused.problems().get(0);
            throw place.fault(problem.cause(), problem.cure());
        }
    }

    private static Place innermost(NodeInfo node, MindView view, Map<String, Place> places, Place around) {
        Place place = places.getOrDefault(node.name(), around);
        for (NodeInfo child : node.children()) {
            place = view.activity(child) == Activity.RUNNING ? innermost(child, view, places, place) : place;
        }
        return place;
    }

    private NetworkBuilder.Actuator<Object, Object> actuator(Scalar name, Map<String, Map<String, Place>> emits) {
        GameRegistry.Output known = build.registry.actuators.get(name.text());
        if (known != null) {
            build.need(name.text(), Role.ACTUATOR);
            return (agent, message, context) -> known.actuator()
                    .act(
                            agent,
                            message == null ? null : convert(message, known.messageType(), name, emits, context),
                            context);
        }
        build.unknown(name, Role.ACTUATOR, build.registry.actuators.keySet());
        StandIns standIns = build.standIns;
        return (Object agent, @Nullable Object message, Context context) ->
                Objects.requireNonNull(standIns).perform(name.text(), context);
    }
}
