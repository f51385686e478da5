package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Context;
import dev.wits.core.plan.MethodBuilder;
import dev.wits.core.plan.TaskNetworkBuilder;
import dev.wits.core.plan.TaskStepBuilder;
import dev.wits.formats.brain.build.NumberClauses.Clause;
import dev.wits.formats.brain.build.Settings.Entry;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.TaskNetworkGrammar;
import dev.wits.formats.brain.kinds.TaskNetworkGrammar.Method;
import dev.wits.formats.brain.kinds.TaskNetworkGrammar.Step;
import dev.wits.formats.brain.kinds.TaskNetworkGrammar.Task;
import dev.wits.formats.brain.kinds.Type.ListOf;
import dev.wits.formats.brain.kinds.Type.Name;
import dev.wits.formats.wording.Wording;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the facts, numbers, steps and tasks of one task network into its builder. */
final class TaskNetworks {
    /** Reads the goal that a step offers. */
    interface Offers {
        BiFunction<Object, Context, @Nullable Object> of(Scalar name, Settings step);
    }

    private final BuildContext build;
    private final TaskNetworkBuilder<Object, Object> plan;
    private final Set<String> facts = new LinkedHashSet<>();
    private final Set<String> numbers = new LinkedHashSet<>();
    private final Set<String> parts = new LinkedHashSet<>();
    private final Set<String> mentioned = new HashSet<>();
    private final NumberClauses clauses;

    TaskNetworks(BuildContext build, TaskNetworkBuilder<Object, Object> plan) {
        this.build = build;
        this.plan = plan;
        clauses = new NumberClauses(build, numbers);
    }

    void read(Settings node, Offers offers) {
        node.conditionsByName(TaskNetworkGrammar.FACTS).forEach((name, condition) -> {
            facts.add(name);
            plan.fact(name, condition.test());
        });
        node.formulasByName(TaskNetworkGrammar.NUMBERS).forEach((name, formula) -> {
            numbers.add(name);
            plan.number(name, formula.expression()::number);
        });
        List<Entry> steps = node.entries(TaskNetworkGrammar.STEPS);
        List<Entry> tasks = node.entries(TaskNetworkGrammar.TASKS);
        parts.addAll(Entry.names(steps));
        for (Entry task : tasks) {
            if (!parts.add(task.name())) {
                build.problems
                        .about(Basis.NAME)
                        .error(
                                task.field().place(),
                                Wording.quote(task.name()) + " is both a step and a task",
                                "give each a name of its own");
            }
        }
        steps.forEach(step -> step(step, offers));
        tasks.forEach(task -> plan.task(task.name(), methods -> task(task, methods)));
        tasks.stream().skip(1).filter(task -> !mentioned.contains(task.name())).forEach(this::warnOfUnused);
        if (node.has(TaskNetworkGrammar.DEPTH)) {
            plan.depth((int) node.number(TaskNetworkGrammar.DEPTH));
        }
        if (node.has(TaskNetworkGrammar.LIMIT)) {
            plan.limit((int) node.number(TaskNetworkGrammar.LIMIT));
        }
    }

    private void warnOfUnused(Entry task) {
        build.problems.warn(
                task.field().place(),
                "no other task does " + Wording.quote(task.name()),
                "name it in a method's 'does', or put it first if the plan is for it");
    }

    private void step(Entry entry, Offers offers) {
        Settings settings = entry.open();
        TaskStepBuilder step = plan.step(entry.name(), offers.of(entry.field().key(), settings));
        needs(settings, step::needs, need -> step.needsThat(need.number(), need.operator(), need.value()));
        step.needsNot(facts(settings, Grammar.Step.NEEDS_NOT));
        step.gives(facts(settings, Grammar.Step.GIVES)).takes(facts(settings, Grammar.Step.TAKES));
        for (Scalar text : settings.names(Step.CHANGES)) {
            clauses.change(text).ifPresent(change -> {
                switch (change.operator()) {
                    case "+=" -> step.adds(change.number(), change.value());
                    case "-=" -> step.subtracts(change.number(), change.value());
                    default -> step.sets(change.number(), change.value());
                }
            });
        }
        PlanNodes.finishGoal(step, settings);
    }

    private void task(Entry entry, TaskNetworkBuilder.Task task) {
        Settings settings = entry.open();
        if (!settings.has(Task.METHODS) && !settings.isMisshapen()) {
            settings.reportMissing(
                    Task.METHODS,
                    "the task " + Wording.quote(entry.name()) + " has no method",
                    "list at least one under 'methods'");
            return;
        }
        for (Entry each : settings.entries(Task.METHODS)) {
            Settings way = each.open();
            MethodBuilder method = task.method(each.name());
            needs(way, method::needs, need -> method.needsThat(need.number(), need.operator(), need.value()));
            method.needsNot(facts(way, Grammar.Step.NEEDS_NOT));
            method.does(parts(way, Method.DOES, entry)).later(parts(way, Method.LATER, entry));
            way.finish();
        }
        settings.finish();
    }

    private void needs(Settings settings, Consumer<Object> fact, Consumer<Clause> comparison) {
        for (Scalar text : settings.names(Method.NEEDS)) {
            if (facts.contains(text.text()) || !NumberClauses.hasOperator(text)) {
                fact.accept(fact(text));
            } else {
                clauses.comparison(text).ifPresent(comparison);
            }
        }
    }

    private Object[] facts(Settings settings, Setting<ListOf<Name>> list) {
        return settings.names(list).stream().map(this::fact).toArray();
    }

    private String fact(Scalar name) {
        String text = name.text();
        String cure = numbers.contains(text)
                ? "it is a number, so compare it under 'needs', or alter it under 'changes'"
                : text.startsWith("not ") && facts.contains(text.substring(4))
                        ? "put " + Wording.quote(text.substring(4)) + " under 'needsNot'"
                        : facts.isEmpty() ? "declare it under 'facts'" : null;
        if (cure == null || facts.contains(text)) {
            return build.among(name, "fact", facts);
        }
        build.problems.about(Basis.NAME).error(name.place(), "there is no fact called " + Wording.quote(text), cure);
        return text;
    }

    private Object[] parts(Settings settings, Setting<ListOf<Name>> list, Entry task) {
        List<String> names = settings.names(list).stream()
                .map(name -> build.among(name, "step or task", parts))
                .collect(toList());
        names.stream().filter(name -> !name.equals(task.name())).forEach(mentioned::add);
        return names.toArray();
    }
}
