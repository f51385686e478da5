package dev.wits.formats.brain.build;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.History;
import dev.wits.core.MachineBuilder;
import dev.wits.core.StackBuilder;
import dev.wits.core.StateBuilder;
import dev.wits.core.Status;
import dev.wits.core.TaskBuilder;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.build.Scope.Condition;
import dev.wits.formats.brain.build.WitsNodes.Kind;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** State machines and stack machines. */
final class Machines {
    private final BuildContext build;

    /** Transitions may cross nested machines, so targets are checked when the outermost is complete. */
    private final Set<String> states = new LinkedHashSet<>();

    private final List<Scalar> targets = new ArrayList<>();
    private int open;

    Machines(BuildContext build) {
        this.build = build;
    }

    void addTo(Map<String, Kind> kinds) {
        kinds.put(
                "machine",
                (head, form) -> Behaviors.machine(Entries.title(head, form), machine -> machine(machine, form)));
        kinds.put("stack", (head, form) -> Behaviors.stack(Entries.title(head, form), stack -> stack(stack, form)));
        kinds.put("goTo", (head, form) -> {
            String state = target(head.value(), form);
            if (open == 0 && !build.unreached) {
                build.problems.error(head.place(), "'goTo' is outside any machine", "put it in a state");
            }
            return Behaviors.perform("go to " + state, (agent, context) -> context.goTo(state));
        });
    }

    private void machine(MachineBuilder<Object> machine, Form form) {
        open++;
        List<Field> fields = Entries.of(build, form, "states");
        fields.forEach(field -> state(machine, field));
        Value initial = form.optional("initial");
        if (initial != null) {
            machine.initial(
                    Entries.among(build, form.scalar(initial, "a state's name"), "state", Entries.names(fields)));
        }
        Value dwell = form.optional("dwell");
        if (dwell != null) {
            machine.dwell(build.scope.amount(dwell));
        }
        form.list("fromAnyState").forEach(transition -> fromAnyState(machine, transition));
        if (--open == 0) {
            // A part that nothing uses may be meant for a machine that is not there.
            if (!build.unreached) {
                targets.forEach(target -> Entries.among(build, target, "state", states));
            }
            targets.clear();
            states.clear();
        }
    }

    private void state(MachineBuilder<Object> machine, Field field) {
        states.add(field.name());
        Form form = Entries.form(build, field, "state");
        String result = form.choice("final", "", "success", "failure");
        StateBuilder<Object> state;
        if (!result.isEmpty()) {
            state = machine.finalState(field.name(), Status.of(result.equals("success")));
        } else {
            Value body = form.optional("do");
            state = body == null ? machine.state(field.name()) : machine.state(field.name(), build.nodes.body(body));
            form.list("transitions").forEach(transition -> transition(state, transition, body != null));
            form.list("leadsTo").forEach(target -> state.leadsTo(target(target, form)));
            Value dwell = form.optional("dwell");
            if (dwell != null) {
                state.dwell(build.scope.amount(dwell));
            }
        }
        BiConsumer<Object, Context> onEnter = build.nodes.effects.read(form, "onEnter");
        if (onEnter != null) {
            state.onEnter(onEnter);
        }
        BiConsumer<Object, Context> onExit = build.nodes.effects.read(form, "onExit");
        if (onExit != null) {
            state.onExit(onExit);
        }
        form.finish();
    }

    private void transition(StateBuilder<Object> state, Value value, boolean hasBody) {
        Form form = new Form(value, "a transition", build.problems);
        Object target = destination(form);
        Value event = form.optional("on");
        Value test = form.optional("when");
        Value after = form.optional("after");
        String result = form.choice("result", "", "success", "failure", "any");
        int faults = build.problems.reports();
        form.finish();
        long triggers = Stream.of(event != null || test != null, after != null, form.has("result"))
                .filter(given -> given)
                .count();
        if (triggers != 1 && build.problems.reports() == faults && value instanceof Value.Fields) {
            build.problems.error(
                    form.place(),
                    "a transition needs one trigger, and has " + triggers,
                    "give it 'when', 'on' (with or without 'when'), 'after' or 'result'");
        }
        Condition condition = test == null ? null : build.scope.condition(test);
        if (event != null && condition != null) {
            state.on(build.scope.event(event), condition.label(), condition.test(), target);
        } else if (event != null) {
            state.on(build.scope.event(event), target);
        } else if (condition != null) {
            state.when(condition.label(), condition.test(), target);
        } else if (after != null) {
            state.after(build.scope.amount(after), target);
        } else if (!result.isEmpty() && !hasBody) {
            build.problems.error(
                    form.place("result"), "this state has no 'do', and so no result", "give it one, or use 'after'");
        } else {
            switch (result) {
                case "success" -> state.whenSucceeded(target);
                case "failure" -> state.whenFailed(target);
                default -> state.whenDone(target);
            }
        }
    }

    private void fromAnyState(MachineBuilder<Object> machine, Value value) {
        Form form = new Form(value, "a transition from any state", build.problems);
        Object target = destination(form);
        Value event = form.optional("on");
        if (event != null) {
            machine.fromAnyState(build.scope.event(event), target);
        } else {
            Condition condition = build.scope.condition(form.required("when"));
            machine.fromAnyState(condition.label(), condition.test(), target);
        }
        form.finish();
    }

    private Object destination(Form form) {
        build.charge(form.place(), 1);
        Value to = form.required("to");
        String state = to == null ? "?" : target(to, form);
        return switch (form.choice("history", "", "shallow", "deep")) {
            case "shallow" -> History.shallow(state);
            case "deep" -> History.deep(state);
            default -> state;
        };
    }

    private String target(Value value, Form form) {
        Scalar name = form.scalar(value, "a state's name");
        build.charge(name.place(), 1);
        if (open > 0 && value instanceof Scalar) {
            targets.add(name);
        }
        return name.text();
    }

    /** The first task is the bottom one. */
    private void stack(StackBuilder<Object> stack, Form form) {
        List<Field> fields = Entries.of(build, form, "tasks");
        Set<String> names = Entries.names(fields);
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            Form task = Entries.form(build, field, i == 0 ? "bottom task" : "task");
            Behavior<Object> body = build.nodes.body(task.required("do"));
            if (i == 0) {
                stack.bottom(field.name(), body);
                task.finish();
            } else {
                rules(stack.task(field.name(), body), task, field, names);
            }
        }
    }

    private void rules(TaskBuilder<Object> task, Form form, Field field, Set<String> names) {
        for (Value value : form.list("pushWhen")) {
            Condition condition = build.scope.condition(value);
            task.pushWhen(condition.label(), condition.test());
        }
        form.list("pushOn").forEach(event -> task.pushOn(build.scope.event(event)));
        for (Value value : form.list("keepWhile")) {
            Condition condition = build.scope.condition(value);
            task.keepWhile(condition.label(), condition.test());
        }
        form.list("onlyOver")
                .forEach(
                        name -> task.onlyOver(Entries.among(build, form.scalar(name, "a task's name"), "task", names)));
        int faults = build.problems.reports();
        form.finish();
        if (form.list("pushWhen").isEmpty() && form.list("pushOn").isEmpty() && build.problems.reports() == faults) {
            build.problems.error(
                    field.place(),
                    "nothing pushes the task " + Wording.quote(field.name()),
                    "give it 'pushWhen' or 'pushOn'");
        }
    }
}
