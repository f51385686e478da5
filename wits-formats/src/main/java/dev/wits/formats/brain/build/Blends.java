package dev.wits.formats.brain.build;

import dev.wits.core.Amount;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.FuzzyBuilder;
import dev.wits.core.NetworkBuilder;
import dev.wits.core.Wire;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.build.WitsNodes.Kind;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The architectures in which several things run at once: fuzzy machines and subsumption networks. */
final class Blends {
    private static final int MOST_WIRING = 200;

    private final BuildContext build;
    private int openLayers;

    Blends(BuildContext build) {
        this.build = build;
    }

    void addTo(Map<String, Kind> kinds) {
        kinds.put("fuzzy", (head, form) -> Behaviors.fuzzy(Entries.title(head, form), fuzzy -> fuzzy(fuzzy, form)));
        kinds.put(
                "subsumption",
                (head, form) -> Behaviors.subsumption(Entries.title(head, form), network -> network(network, form)));
        kinds.put("emit", (head, form) -> {
            if (openLayers == 0 && !build.unreached) {
                build.problems.error(
                        head.place(), "'emit' is outside any layer", "put it in a subsumption network's layer");
            }
            Expression message = build.scope.expression(form.required("emit"), ValueType.ANY);
            return Behaviors.keepDoing("emit " + Scope.label(head.value()), (agent, context) -> {
                Object value = message.value(agent, context);
                if (value != null) {
                    context.emit(value);
                }
            });
        });
    }

    private void fuzzy(FuzzyBuilder<Object> fuzzy, Form form) {
        for (Field field : Entries.of(build, form, "states")) {
            Form state = Entries.form(build, field, "state");
            Expression degree = build.scope.expression(state.required("degree"), ValueType.NUMBER);
            fuzzy.state(field.name(), degree::number, build.nodes.body(state.required("do")));
            state.finish();
        }
        double enterAt = form.number("enterAt", 0, at -> at >= 0 && at <= 1, "a number from 0 to 1");
        fuzzy.threshold(
                enterAt,
                form.number(
                        "exitBelow",
                        enterAt,
                        below -> below >= 0 && below <= enterAt,
                        "a number from 0 up to 'enterAt'"));
        if (form.flag("normalize", false)) {
            fuzzy.normalize();
        }
    }

    private void network(NetworkBuilder<Object> network, Form form) {
        int faults = build.problems.reports();
        List<Field> layers = Entries.of(build, form, "layers");
        Map<String, Wire<Object>> wires = new LinkedHashMap<>();
        layers.forEach(field -> wires.put(field.name(), layer(network, field)));
        Set<String> heard = new HashSet<>();
        List<Value> wiring = form.list("wiring");
        if (wiring.size() > MOST_WIRING) {
            throw form.place("wiring").fault("this network has over " + MOST_WIRING + " junctions", "split it");
        }
        wiring.forEach(junction -> junction(junction, wires, heard));
        for (Field field : Entries.of(build, form, "actuators")) {
            Wire<Object> wire = wire(field.value(), form, wires, heard);
            if (wire != null) {
                network.actuator(field.name(), wire, actuator(field));
            }
        }
        boolean sound = build.problems.reports() == faults && form.has("actuators");
        for (Field field : sound ? layers : List.<Field>of()) {
            if (!heard.contains(field.name())) {
                build.problems.error(
                        field.place(),
                        "the messages of " + Wording.quote(field.name()) + " lead nowhere",
                        "name it after 'by' in the wiring, below any wiring of its own, or give it to an actuator");
            }
        }
    }

    private Wire<Object> layer(NetworkBuilder<Object> network, Field field) {
        Form form = Entries.form(build, field, "layer");
        Value body = form.optional("do");
        Wire<Object> wire;
        if (body != null) {
            openLayers++;
            wire = network.layer(field.name(), Object.class, build.nodes.body(body));
            openLayers--;
        } else {
            Value when = form.optional("when");
            Expression test = when == null ? null : build.scope.expression(when, ValueType.TRUTH);
            Expression message = build.scope.expression(form.required("emit"), ValueType.ANY);
            wire = network.layer(
                    field.name(),
                    (agent, context) ->
                            test == null || test.truth(agent, context) ? message.value(agent, context) : null);
        }
        form.finish();
        return wire;
    }

    /** A junction goes on the end of a layer's wire, so later wiring wins over earlier. */
    private void junction(Value value, Map<String, Wire<Object>> wires, Set<String> heard) {
        Form form = new Form(value, "a junction", build.problems);
        build.count(form.place());
        boolean inhibits = form.has("inhibit");
        Value victim = form.required(inhibits ? "inhibit" : "suppress");
        Wire<Object> input = wire(victim, form, wires, heard);
        Wire<Object> control = wire(form.required("by"), form, wires, heard);
        Value hold = form.optional("hold");
        Amount seconds = hold == null ? Amount.of(0) : build.scope.amount(hold);
        form.finish();
        if (victim instanceof Value.Scalar name && input != null && control != null) {
            wires.put(
                    name.text(), inhibits ? input.inhibitedBy(control, seconds) : input.suppressedBy(control, seconds));
            heard.remove(name.text());
        }
    }

    private @Nullable Wire<Object> wire(
            @Nullable Value value, Form form, Map<String, Wire<Object>> wires, Set<String> heard) {
        if (value == null) {
            return null;
        }
        String name = Entries.among(build, form.scalar(value, "a layer's name"), "layer", wires.keySet());
        heard.add(name);
        return wires.get(name);
    }

    private NetworkBuilder.Actuator<Object, Object> actuator(Field field) {
        GameRegistry.Output known = build.registry.actuators.get(field.name());
        if (known != null) {
            return (agent, message, context) -> known.actuator()
                    .act(
                            agent,
                            message == null
                                    ? null
                                    : Conversion.to(known.messageType(), message, field.name(), field.place()),
                            context);
        }
        build.unknown(field.key(), Role.ACTUATOR, build.registry.actuators.keySet());
        StandIns standIns = build.standIns;
        return (Object agent, @Nullable Object message, Context context) ->
                Objects.requireNonNull(standIns).ask(field.name(), context);
    }
}
