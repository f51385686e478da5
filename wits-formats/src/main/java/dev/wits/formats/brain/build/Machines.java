package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.core.History;
import dev.wits.core.MachineBuilder;
import dev.wits.core.StackBuilder;
import dev.wits.core.StateBuilder;
import dev.wits.core.Status;
import dev.wits.core.TaskBuilder;
import dev.wits.formats.brain.build.Scope.Condition;
import dev.wits.formats.brain.build.Settings.Entry;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.Machine;
import dev.wits.formats.brain.kinds.Grammar.Stack;
import dev.wits.formats.brain.kinds.Grammar.State;
import dev.wits.formats.brain.kinds.Grammar.Task;
import dev.wits.formats.brain.kinds.Grammar.Transition;
import dev.wits.formats.brain.kinds.Grammar.Tree;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** State machines and stack machines. */
final class Machines {
    private final BuildContext build;

    /** Transitions may cross nested machines, so targets are checked when the outermost is complete. */
    private final Set<String> states = new LinkedHashSet<>();

    private final List<Scalar> targets = new ArrayList<>();
    private int open;

    /** The 'leadsTo' of the state whose body is being built. */
    private List<String> leadsTo = List.of();

    Machines(BuildContext build) {
        this.build = build;
    }

    Behavior<Object> goTo(Scalar key, Settings node) {
        String state = target(node.name(node.head(Type.Name.class)));
        if (open == 0 && !build.unreached) {
            build.problems
                    .about(Basis.CONTEXT)
                    .error(key.place(), "'goTo' is outside any machine", "put it in a state");
        }
        if (!leadsTo.isEmpty() && !leadsTo.contains(state)) {
            build.problems.warn(
                    node.place(node.head(Type.Name.class)),
                    "this state's 'leadsTo' does not have " + Wording.quote(state),
                    "add it there, or " + Wording.choose(state, leadsTo));
        }
        return Behaviors.perform("go to " + state, (agent, context) -> context.goTo(state));
    }

    void machine(MachineBuilder<Object> machine, Settings node) {
        open++;
        List<Entry> entries = node.entries(Machine.STATES);
        entries.forEach(entry -> state(machine, entry.name(), entry.open()));
        Scalar initial = node.name(Machine.INITIAL);
        if (initial != null) {
            machine.initial(build.among(initial, "state", Entry.names(entries)));
        }
        node.ifGiven(Machine.DWELL, machine::dwell);
        node.mappings(Machine.FROM_ANY_STATE).forEach(transition -> fromAnyState(machine, transition));
        if (--open == 0) {
            // A part that nothing uses may be meant for a machine that is not there.
            if (!build.unreached) {
                targets.forEach(target -> build.among(target, "state", states));
            }
            targets.clear();
            states.clear();
        }
    }

    private void state(MachineBuilder<Object> machine, String name, Settings entry) {
        states.add(name);
        StateBuilder<Object> state;
        if (entry.isVariant()) {
            state = machine.finalState(name, Status.of(entry.choice(State.FINAL).equals("success")));
        } else {
            boolean hasBody = entry.has(State.DO);
            List<Scalar> successors = entry.names(State.LEADS_TO);
            List<String> outer = leadsTo;
            leadsTo = successors.stream().map(Scalar::text).collect(toList());
            state = hasBody ? machine.state(name, entry.node(State.DO)) : machine.state(name);
            leadsTo = outer;
            entry.mappings(State.TRANSITIONS).forEach(transition -> transition(state, transition, hasBody));
            successors.forEach(target -> state.leadsTo(target(target)));
            entry.ifGiven(State.DWELL, state::dwell);
        }
        BiConsumer<Object, Context> onEnter = entry.effects(AnyNode.ON_ENTER);
        if (onEnter != null) {
            state.onEnter(onEnter);
        }
        BiConsumer<Object, Context> onExit = entry.effects(AnyNode.ON_EXIT);
        if (onExit != null) {
            state.onExit(onExit);
        }
        entry.finish();
    }

    private void transition(StateBuilder<Object> state, Settings transition, boolean hasBody) {
        Object target = destination(transition);
        String result = transition.choice(Transition.RESULT);
        int faults = build.problems.reports();
        transition.finish();
        long triggers = transition.groupsGiven(Transition.TRIGGER);
        if (triggers != 1 && build.problems.reports() == faults && !transition.isMisshapen()) {
            build.problems.error(
                    transition.place(),
                    "a transition needs one trigger, and has " + triggers,
                    "give it 'when', 'on' (with or without 'when'), 'after' or 'result'");
        }
        Condition condition = transition.has(Transition.WHEN) ? transition.condition(Transition.WHEN) : null;
        Event<?> event = transition.has(Transition.ON)
                ? transition.keeping(transition.event(Transition.ON), Transition.INTO)
                : null;
        if (event != null && condition != null) {
            state.on(event, condition.label(), condition.test(), target);
        } else if (event != null) {
            state.on(event, target);
        } else if (condition != null && condition.plain() != null) {
            state.when(condition.label(), condition.plain(), target);
        } else if (condition != null) {
            state.when(condition.label(), condition.test(), target);
        } else if (transition.has(Transition.AFTER)) {
            state.after(transition.amount(Transition.AFTER), target);
        } else if (!result.isEmpty() && !hasBody) {
            build.problems.error(
                    transition.place(Transition.RESULT),
                    "this state has no 'do', and so no result",
                    "give it one, or use 'after'");
        } else {
            switch (result) {
                case "success" -> state.whenSucceeded(target);
                case "failure" -> state.whenFailed(target);
                default -> state.whenDone(target);
            }
        }
    }

    private void fromAnyState(MachineBuilder<Object> machine, Settings transition) {
        Object target = destination(transition);
        if (transition.isVariant()) {
            Event<?> event = transition.keeping(transition.event(Transition.ON), Tree.INTO);
            if (transition.flag(Transition.RESTART)) {
                machine.fromAnyState(event, target);
            } else {
                machine.fromAnyOtherState(event, target);
            }
        } else {
            Condition condition = transition.condition(Transition.WHENEVER);
            machine.fromAnyState(condition.label(), condition.test(), target);
        }
        transition.finish();
    }

    private Object destination(Settings transition) {
        build.charge(transition.place(), 1);
        String state = target(transition.name(Transition.TO));
        return switch (transition.choice(Transition.HISTORY)) {
            case "shallow" -> History.shallow(state);
            case "deep" -> History.deep(state);
            default -> state;
        };
    }

    private String target(@Nullable Scalar name) {
        if (name == null) {
            return "?";
        }
        build.charge(name.place(), 1);
        if (open > 0) {
            targets.add(name);
        }
        return name.text();
    }

    void stack(StackBuilder<Object> stack, Settings node) {
        List<Entry> entries = node.entries(Stack.TASKS);
        Set<String> names = Entry.names(entries);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (i == 0) {
                Settings bottom =
                        entry.open(Task.BOTTOM, build.problems.about(hasRules(entry) ? Basis.CONTEXT : Basis.SHAPE));
                stack.bottom(entry.name(), bottom.node(AnyNode.DO));
                bottom.finish();
            } else {
                Settings task = entry.open();
                rules(stack.task(entry.name(), task.node(AnyNode.DO)), task, entry, names);
            }
        }
    }

    /** Tells whether a task has a key that would be right if it did not come first. */
    private static boolean hasRules(Entry task) {
        return task.field().value() instanceof Fields keys
                && Task.MAPPING.settings().stream()
                        .anyMatch(rule -> !Task.BOTTOM.settings().contains(rule) && keys.get(rule.key()) != null);
    }

    private void rules(TaskBuilder<Object> task, Settings rules, Entry entry, Set<String> names) {
        rules.conditions(Task.PUSH_WHEN).forEach(condition -> task.pushWhen(condition.label(), condition.test()));
        rules.names(Task.PUSH_ON).forEach(event -> task.pushOn(rules.keeping(build.scope.event(event), Task.INTO)));
        rules.conditions(Task.KEEP_WHILE).forEach(condition -> task.keepWhile(condition.label(), condition.test()));
        rules.names(Task.ONLY_OVER).forEach(name -> task.onlyOver(build.among(name, "task", names)));
        int faults = build.problems.reports();
        rules.finish();
        if (rules.isEmpty(Task.PUSH_WHEN) && rules.isEmpty(Task.PUSH_ON) && build.problems.reports() == faults) {
            build.problems
                    .about(Basis.CONTEXT)
                    .error(
                            entry.field().place(),
                            "nothing pushes the task " + Wording.quote(entry.name()),
                            "give it 'pushWhen' or 'pushOn'");
        }
    }
}
