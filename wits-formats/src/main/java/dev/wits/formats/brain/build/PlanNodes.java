package dev.wits.formats.brain.build;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.plan.Goal;
import dev.wits.core.plan.GoalBuilder;
import dev.wits.core.plan.OptionBuilder;
import dev.wits.core.plan.PlanBuilder;
import dev.wits.core.plan.Plans;
import dev.wits.core.plan.ScoringBuilder;
import dev.wits.core.plan.SearchBuilder;
import dev.wits.core.plan.StepBuilder;
import dev.wits.core.plan.TimetableBuilder;
import dev.wits.formats.FormatException;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.build.WitsNodes.Kind;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.brain.script.Variable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Timetables, scoring plans and searches, and the nodes that work on their goals. */
final class PlanNodes {
    private static final int MOST_FACTS = 64;
    private static final int MOST_STATES = 100_000;

    private final BuildContext build;

    PlanNodes(BuildContext build) {
        this.build = build;
    }

    void addTo(Map<String, Kind> kinds) {
        kinds.put("timetable", (head, form) -> {
            Goal<Object> goal = goal(form.required("goal"), form, true);
            return Plans.timetable(Entries.title(head, form), goal, body(form), plan -> timetable(plan, goal, form));
        });
        kinds.put("scoring", (head, form) -> {
            Goal<Object> goal = goal(form.required("goal"), form, true);
            return Plans.scoring(Entries.title(head, form), goal, body(form), plan -> scoring(plan, goal, form));
        });
        kinds.put("search", (head, form) -> {
            Goal<Object> goal = goal(form.required("goal"), form, true);
            return Plans.search(Entries.title(head, form), goal, body(form), plan -> search(plan, goal, form));
        });
        kinds.put("workOn", (head, form) -> {
            Goal<Object> goal = goal(form.required("workOn"), form, false);
            Value only = form.optional("is");
            return only == null
                    ? Plans.workOn(goal, body(form))
                    : Plans.workOn(goal, fixed(form.scalar(only, "one value"), goal), body(form));
        });
        kinds.put("markReached", (head, form) -> {
            Goal<Object> goal = goal(form.required("markReached"), form, false);
            return Behaviors.perform(goal + " is reached", (agent, context) -> goal.markReached(context));
        });
        kinds.put("markFailed", (head, form) -> {
            Goal<Object> goal = goal(form.required("markFailed"), form, false);
            return Behaviors.perform(goal + " has failed", (agent, context) -> goal.markFailed(context));
        });
    }

    private Behavior<Object> body(Form form) {
        return build.nodes.body(form.required("do"));
    }

    /** A plan's goal is a key in memory, which the plan declares if nothing else has. */
    @SuppressWarnings("unchecked") // Every value is converted to the key's type before it is offered.
    private Goal<Object> goal(@Nullable Value value, Form form, boolean declares) {
        Scalar name = value == null ? null : form.scalar(value, "a goal's name");
        if (name == null || name.text().isBlank()) {
            return Goal.of("?", Object.class);
        }
        Variable variable = declares && !build.registry.values.containsKey(name.text())
                ? build.scope.entry(name.text())
                : build.scope.write(name.text(), name.place());
        if (variable != null && variable.storage() instanceof Key<?> key) {
            return Goal.of((Key<Object>) key);
        }
        if (variable != null) {
            build.problems.error(
                    name.place(),
                    Wording.quote(name.text()) + " always holds a number, so it cannot be a goal",
                    "give the goal a name of its own");
        }
        return Goal.of("?", Object.class);
    }

    private Object fixed(Scalar text, Goal<Object> goal) {
        try {
            Class<Object> type = goal.key().type();
            return Conversion.to(
                    type, type == Object.class ? Literals.of(text) : text.text(), goal.toString(), text.place());
        } catch (FormatException unfit) {
            build.problems.addAll(unfit);
            return text.text();
        }
    }

    /** An entry's goal is its "value", fixed or in braces, or else its name. */
    private BiFunction<Object, Context, @Nullable Object> offer(Scalar name, Form form, Goal<Object> goal) {
        Value value = form.optional("value");
        Expression reference = value == null ? null : new WitsBindings(build).reference("value", value);
        if (reference == null) {
            Object fixed = fixed(value == null ? name : form.scalar(value, "one value"), goal);
            return (agent, context) -> fixed;
        }
        return (agent, context) -> {
            Object offered = reference.value(agent, context);
            return offered == null ? null : Conversion.to(goal.key().type(), offered, goal.toString(), name.place());
        };
    }

    private void finishGoal(GoalBuilder<?> entry, Form form) {
        amount(form, "expiresAfter", entry::expiresAfter);
        if (form.flag("keepFresh", false)) {
            entry.keepFresh();
        }
        form.finish();
    }

    private void shared(PlanBuilder plan, Form form) {
        amount(form, "every", plan::every);
        amount(form, "retryAfter", plan::retryAfter);
        Value outer = form.optional("serves");
        if (outer != null) {
            plan.serves(goal(outer, form, false));
        }
    }

    private void amount(Form form, String key, Consumer<Amount> setter) {
        Value value = form.optional(key);
        if (value != null) {
            setter.accept(build.scope.amount(value));
        }
    }

    private void timetable(TimetableBuilder<Object, Object> plan, Goal<Object> goal, Form form) {
        form.required("goals");
        for (Value item : form.list("goals")) {
            build.count(item.place());
            Field entry = item instanceof Fields one && one.fields().size() == 1
                    ? one.fields().get(0)
                    : new Field(
                            form.scalar(item, "a goal's name, with any settings under it"),
                            new Scalar(item.place(), ""));
            Form settings = Entries.form(build, entry, "goal");
            finishGoal(plan.goal(Scope.label(entry.key()), offer(entry.key(), settings, goal)), settings);
        }
        switch (form.choice("order", "once", "once", "loop", "random")) {
            case "loop" -> plan.loop();
            case "random" -> plan.atRandom();
            default -> {}
        }
        if (form.flag("keepTime", false)) {
            plan.keepTime();
        }
        if (form.flag("remember", false)) {
            plan.remember();
        }
        shared(plan, form);
    }

    private void scoring(ScoringBuilder<Object, Object> plan, Goal<Object> goal, Form form) {
        for (Field field : Entries.of(build, form, "options")) {
            Form settings = Entries.form(build, field, "option");
            OptionBuilder<Object> option = plan.option(field.name(), offer(field.key(), settings, goal));
            for (Value value : settings.list("consider")) {
                Expression response = build.scope.expression(value, ValueType.NUMBER);
                option.consider(Scope.label(value), response::number, measure -> measure);
            }
            amount(settings, "weight", option::weight);
            finishGoal(option, settings);
        }
        if (form.has("margin")) {
            plan.margin(form.number("margin", 0, share -> share >= 0, "0 or more"));
        }
        amount(form, "dwell", plan::dwell);
        shared(plan, form);
    }

    private void search(SearchBuilder<Object, Object> plan, Goal<Object> goal, Form form) {
        List<Field> facts = Entries.of(build, form, "facts");
        if (facts.size() > MOST_FACTS) {
            build.problems.error(
                    form.place("facts"),
                    "a search has " + MOST_FACTS + " facts at most",
                    "split it into plans that serve one another");
        }
        for (Field fact : facts) {
            // A fact with nothing after it is the condition of the same name.
            plan.fact(
                    fact.name(),
                    build.scope
                            .condition(fact.value().isBlank() ? fact.key() : fact.value())
                            .test());
        }
        Set<String> names = Entries.names(facts);
        for (Field field : Entries.of(build, form, "steps")) {
            Form settings = Entries.form(build, field, "step");
            StepBuilder<Object> step = plan.step(field.name(), offer(field.key(), settings, goal));
            step.needs(facts(settings, "needs", names)).needsNot(facts(settings, "needsNot", names));
            step.gives(facts(settings, "gives", names)).takes(facts(settings, "takes", names));
            Value cost = settings.optional("cost");
            if (cost instanceof Scalar text && Literals.number(text.text()) != null) {
                step.cost(settings.number("cost", 1, number -> number >= 0, "0 or more"));
            } else if (cost != null) {
                step.cost(build.scope.expression(cost, ValueType.NUMBER)::number);
            }
            finishGoal(step, settings);
        }
        if (!form.has("wantNot")) {
            form.required("want");
        }
        plan.want(facts(form, "want", names));
        plan.wantNot(facts(form, "wantNot", names));
        if (form.has("budget")) {
            plan.budget(Trees.whole(form, "budget", 1, 1, MOST_STATES));
        }
        if (form.has("limit")) {
            plan.limit(Trees.whole(form, "limit", 1, 1, MOST_STATES));
        }
        shared(plan, form);
    }

    private Object[] facts(Form form, String key, Set<String> names) {
        return form.list(key).stream()
                .map(item -> Entries.among(build, form.scalar(item, "a fact's name"), "fact", names))
                .toArray();
    }
}
