package dev.wits.formats.brain.build;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.formats.brain.build.Scope.Condition;
import dev.wits.formats.brain.build.WitsNodes.Kind;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.script.Variable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The composites, decorators and leaves of behaviour trees. Each key is the name of the core's factory. */
final class Trees {
    /** The decorators whose key holds a setting, and whose child stands under "do". */
    static final Set<String> WRAPPERS = Set.of(
            "when", "until", "repeat", "retry", "repeatFor", "timeout", "delay", "cooldown", "cooldownAfterSuccess");

    private final BuildContext build;

    Trees(BuildContext build) {
        this.build = build;
    }

    void addTo(Map<String, Kind> kinds) {
        kinds.put("sequence", composite(Behaviors::sequence));
        kinds.put("selector", composite(Behaviors::selector));
        kinds.put("priority", composite(Behaviors::priority));
        kinds.put("parallel", this::parallel);
        kinds.put("random", this::random);
        kinds.put("race", composite(Behaviors::race));
        kinds.put("regions", composite(Behaviors::regions));
        kinds.put("reactiveSequence", composite(Behaviors::reactiveSequence));
        kinds.put("reactiveSelector", composite(Behaviors::reactiveSelector));
        kinds.put("rememberingSequence", composite(Behaviors::rememberingSequence));
        kinds.put("rememberingSelector", composite(Behaviors::rememberingSelector));

        kinds.put("invert", plain(Behaviors::invert));
        kinds.put("forceSuccess", plain(Behaviors::forceSuccess));
        kinds.put("forceFailure", plain(Behaviors::forceFailure));
        kinds.put("forever", plain(Behaviors::forever));
        kinds.put("untilSuccess", plain(Behaviors::untilSuccess));
        kinds.put("untilFailure", plain(Behaviors::untilFailure));
        kinds.put("once", plain(Behaviors::once));

        kinds.put("when", conditional((test, child) -> Behaviors.when(test.label(), test.test(), child)));
        kinds.put("until", conditional((test, child) -> Behaviors.until(test.label(), test.test(), child)));
        kinds.put("repeat", counted(Behaviors::repeat));
        kinds.put("retry", counted(Behaviors::retry));
        kinds.put("repeatFor", timed(Behaviors::repeatFor));
        kinds.put("timeout", timed(Behaviors::timeout));
        kinds.put("delay", timed(Behaviors::delay));
        kinds.put("cooldown", timed(Behaviors::cooldown));
        kinds.put("cooldownAfterSuccess", timed(Behaviors::cooldownAfterSuccess));

        kinds.put("condition", (head, form) -> {
            Condition condition = build.scope.condition(form.required(head.name()));
            return Behaviors.condition(condition.label(), condition.test());
        });
        kinds.put("wait", (head, form) -> Behaviors.waitFor(build.scope.amount(form.required(head.name()))));
        kinds.put("waitUntil", (head, form) -> {
            Condition condition = build.scope.condition(form.required(head.name()));
            return Behaviors.waitUntil(condition.label(), condition.test());
        });
        kinds.put("waitFor", this::waitForEvent);
        kinds.put("send", (head, form) -> Behaviors.send(build.scope.event(head.value())));
        kinds.put(
                "set",
                (head, form) ->
                        Behaviors.perform(Scope.label(head.value()), build.nodes.effects.assigning(head.value())));
    }

    private Kind composite(Function<Behavior<Object>[], Behavior<Object>> factory) {
        return (head, form) -> factory.apply(WitsNodes.array(build.nodes.children(head.key(), head.value(), false)));
    }

    private Kind plain(UnaryOperator<Behavior<Object>> factory) {
        return (head, form) -> factory.apply(build.nodes.body(form.required(head.name())));
    }

    private Kind conditional(BiFunction<Condition, Behavior<Object>, Behavior<Object>> factory) {
        return (head, form) -> factory.apply(build.scope.condition(form.required(head.name())), child(form));
    }

    private Kind counted(BiFunction<Integer, Behavior<Object>, Behavior<Object>> factory) {
        return (head, form) -> {
            form.required(head.name());
            return factory.apply(whole(form, head.name(), 1, 0, Integer.MAX_VALUE), child(form));
        };
    }

    private Kind timed(BiFunction<Amount, Behavior<Object>, Behavior<Object>> factory) {
        return (head, form) -> factory.apply(build.scope.amount(form.required(head.name())), child(form));
    }

    private Behavior<Object> child(Form form) {
        return build.nodes.body(form.required("do"));
    }

    static int whole(Form form, String key, int otherwise, int least, int most) {
        return (int) form.number(
                key,
                otherwise,
                number -> number >= least && number <= most && number == Math.rint(number),
                "a whole number, "
                        + (most == Integer.MAX_VALUE ? least + " or more" : "from " + least + " to " + most));
    }

    private Behavior<Object> parallel(Field head, Form form) {
        List<Behavior<Object>> children = build.nodes.children(head.key(), head.value(), false);
        return Behaviors.parallel(
                whole(form, "successes", children.size(), 1, children.size()), WitsNodes.array(children));
    }

    private Behavior<Object> random(Field head, Form form) {
        Behavior<Object>[] children = WitsNodes.array(build.nodes.children(head.key(), head.value(), true));
        Value every = form.optional("every");
        return every == null ? Behaviors.random(children) : Behaviors.randomEvery(build.scope.amount(every), children);
    }

    private Behavior<Object> waitForEvent(Field head, Form form) {
        Event<?> event = build.scope.event(head.value());
        Value into = form.optional("into");
        Variable variable = into == null ? null : new WitsBindings(build).destination("into", into);
        if (into == null || variable == null) {
            return Behaviors.waitFor(event);
        }
        return keepingPayload(event, variable, into);
    }

    /** The core stores a payload under a key of the event's own type; a file's variable may be of any. */
    private static Behavior<Object> keepingPayload(Event<?> event, Variable variable, Value into) {
        return Behaviors.custom("waitFor", "wait for " + event, layout -> {
            layout.hearEvents();
            layout.declare(event);
            Slot heard = layout.slot(Lifetime.RUN);
            return new Node<Object>() {
                @Override
                public void hear(Object agent, Context context, Event<?> delivered) {
                    if (delivered.is(event)) {
                        variable.set(context, context.payload(event), into.place());
                        heard.set(context, 1);
                    }
                }

                @Override
                public Status update(Object agent, Context context) {
                    return heard.get(context) == 0 ? Status.RUNNING : Status.SUCCESS;
                }
            };
        });
    }
}
