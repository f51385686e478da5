package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;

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
import dev.wits.formats.brain.build.Settings.Entry;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.Offer;
import dev.wits.formats.brain.kinds.Grammar.Option;
import dev.wits.formats.brain.kinds.Grammar.Plan;
import dev.wits.formats.brain.kinds.Grammar.Scoring;
import dev.wits.formats.brain.kinds.Grammar.Search;
import dev.wits.formats.brain.kinds.Grammar.Step;
import dev.wits.formats.brain.kinds.Grammar.Timetable;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.brain.script.Expression;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Timetables, scoring plans and searches, and the nodes that work on their goals. */
final class PlanNodes {
    private final BuildContext build;

    PlanNodes(BuildContext build) {
        this.build = build;
    }

    Behavior<Object> timetable(Settings node) {
        Goal<Object> goal = goal(node.name(Plan.GOAL), true);
        return Plans.timetable(node.title(), goal, node.node(AnyNode.DO), plan -> timetable(plan, goal, node));
    }

    Behavior<Object> scoring(Settings node) {
        Goal<Object> goal = goal(node.name(Plan.GOAL), true);
        return Plans.scoring(node.title(), goal, node.node(AnyNode.DO), plan -> scoring(plan, goal, node));
    }

    Behavior<Object> search(Settings node) {
        Goal<Object> goal = goal(node.name(Plan.GOAL), true);
        return Plans.search(node.title(), goal, node.node(AnyNode.DO), plan -> search(plan, goal, node));
    }

    Behavior<Object> taskNetwork(Settings node) {
        Goal<Object> goal = goal(node.name(Plan.GOAL), true);
        return Plans.taskNetwork(node.title(), goal, node.node(AnyNode.DO), plan -> {
            new TaskNetworks(build, plan).read(node, (name, step) -> offer(name, step, goal));
            shared(plan, node);
        });
    }

    Behavior<Object> workOn(Settings node) {
        Goal<Object> goal = goal(node.name(node.head(Type.Name.class)), false);
        return node.has(Plan.IS)
                ? Plans.workOn(goal, fixed(node.text(Plan.IS), goal), node.node(AnyNode.DO))
                : Plans.workOn(goal, node.node(AnyNode.DO));
    }

    Behavior<Object> mark(Settings node, String outcome, BiConsumer<Goal<Object>, Context> answer) {
        Goal<Object> goal = goal(node.name(node.head(Type.Name.class)), false);
        return Behaviors.perform(goal.key().name() + outcome, (agent, context) -> answer.accept(goal, context));
    }

    /** A plan's goal is a key in memory, which the plan declares if nothing else has. */
    @SuppressWarnings("unchecked") // Every value is converted to the key's type before it is offered.
    private Goal<Object> goal(@Nullable Scalar name, boolean declares) {
        if (name == null || isBlank(name.text())) {
            return Goal.of("?", Object.class);
        }
        Variable variable = declares && !build.registry.values.containsKey(name.text())
                ? build.scope.entry(name.text())
                : build.scope.settable(name.text(), name.place());
        if (variable != null && variable.storage() instanceof Key<?> key) {
            return Goal.of((Key<Object>) key);
        }
        if (variable != null) {
            build.problems
                    .about(Basis.NAME)
                    .error(
                            name.place(),
                            Wording.quote(name.text()) + " always holds a number, so it cannot be a goal",
                            "give the goal a name of its own");
        }
        return Goal.of("?", Object.class);
    }

    private Object fixed(Scalar text, Goal<Object> goal) {
        try {
            ValueClass type = build.scope.classOf(goal.key());
            return type.convert(
                    type.is(Object.class) ? Literals.of(text) : text.text(),
                    goal.key().name(),
                    text.place());
        } catch (FormatException unfit) {
            build.problems.about(Basis.NAME).addAll(unfit);
            return text.text();
        }
    }

    /** An entry's goal is its "value", fixed or in braces, or else its name. */
    private BiFunction<Object, Context, @Nullable Object> offer(Scalar name, Settings entry, Goal<Object> goal) {
        Expression reference = entry.reference(Offer.VALUE);
        if (reference == null) {
            return new Fixed(fixed(entry.fixed(Offer.VALUE, name), goal));
        }
        Fit.require(
                build.problems,
                entry.place(Offer.VALUE),
                "this value",
                Fit.classOf(reference),
                "the goal " + Wording.quote(goal.key().name()),
                build.scope.classOf(goal.key()));
        return (agent, context) -> {
            Object offered = reference.value(agent, context);
            return offered == null
                    ? null
                    : Conversion.to(goal.key().type(), offered, goal.key().name(), name.place());
        };
    }

    private record Fixed(Object value) implements BiFunction<Object, Context, @Nullable Object> {
        @Override
        public Object apply(Object agent, Context context) {
            return value;
        }
    }

    /** An entry that is named after its enum constant is added as Java code would, so that saves of either fit both. */
    private static <B> B add(
            String name,
            BiFunction<Object, Context, @Nullable Object> offer,
            Function<Object, B> asFixed,
            BiFunction<String, BiFunction<Object, Context, @Nullable Object>, B> asWorkedOut) {
        return offer instanceof Fixed fixed
                        && fixed.value instanceof Enum<?> constant
                        && constant.name().equals(name)
                ? asFixed.apply(constant)
                : asWorkedOut.apply(name, offer);
    }

    static void finishGoal(GoalBuilder<?> goal, Settings entry) {
        entry.ifGiven(Offer.EXPIRES_AFTER, goal::expiresAfter);
        if (entry.flag(Offer.KEEP_FRESH)) {
            goal.keepFresh();
        }
        entry.finish();
    }

    private void shared(PlanBuilder plan, Settings node) {
        node.ifGiven(Plan.EVERY, plan::every);
        node.ifGiven(Plan.RETRY_AFTER, plan::retryAfter);
        if (node.has(Plan.SERVES)) {
            plan.serves(goal(node.name(Plan.SERVES), false));
        }
    }

    private void timetable(TimetableBuilder<Object, Object> plan, Goal<Object> goal, Settings node) {
        for (Entry entry : node.listedEntries(Timetable.GOALS)) {
            Settings settings = entry.open();
            Scalar name = entry.field().key();
            finishGoal(add(Scope.label(name), offer(name, settings, goal), plan::goal, plan::goal), settings);
        }
        switch (node.choice(Timetable.ORDER)) {
            case "loop" -> plan.loop();
            case "random" -> plan.atRandom();
            default -> {}
        }
        if (node.flag(Timetable.KEEP_TIME)) {
            plan.keepTime();
        }
        if (node.flag(Timetable.REMEMBER)) {
            plan.remember();
        }
        shared(plan, node);
    }

    private void scoring(ScoringBuilder<Object, Object> plan, Goal<Object> goal, Settings node) {
        for (Entry entry : node.entries(Scoring.OPTIONS)) {
            Settings settings = entry.open();
            OptionBuilder<Object> option =
                    add(entry.name(), offer(entry.field().key(), settings, goal), plan::option, plan::option);
            for (Settings.Formula response : settings.formulas(Option.CONSIDER)) {
                option.consider(response.label(), response.expression()::number, measure -> measure);
            }
            settings.ifGiven(Option.WEIGHT, option::weight);
            finishGoal(option, settings);
        }
        if (node.has(Scoring.MARGIN)) {
            plan.margin(node.number(Scoring.MARGIN));
        }
        node.ifGiven(Scoring.DWELL, plan::dwell);
        shared(plan, node);
    }

    private void search(SearchBuilder<Object, Object> plan, Goal<Object> goal, Settings node) {
        Map<String, Scope.Condition> facts = node.conditionsByName(Search.FACTS);
        int most = Search.FACTS.type().most();
        if (facts.size() > most) {
            build.problems.error(
                    node.place(Search.FACTS),
                    "a search has " + most + " facts at most",
                    "split it into plans that serve one another");
        }
        facts.forEach((name, condition) -> plan.fact(name, condition.test()));
        Set<String> names = facts.keySet();
        for (Entry entry : node.entries(Search.STEPS)) {
            Settings settings = entry.open();
            StepBuilder<Object> step =
                    add(entry.name(), offer(entry.field().key(), settings, goal), plan::step, plan::step);
            step.needs(facts(settings, Step.NEEDS, names)).needsNot(facts(settings, Step.NEEDS_NOT, names));
            step.gives(facts(settings, Step.GIVES, names)).takes(facts(settings, Step.TAKES, names));
            Double cost = settings.constant(Step.COST);
            if (cost != null) {
                step.cost(cost);
            } else if (settings.has(Step.COST)) {
                step.cost(settings.formula(Step.COST).expression()::number);
            }
            finishGoal(step, settings);
        }
        if (!node.has(Search.WANT_NOT)) {
            node.require(Search.WANT);
        }
        plan.want(facts(node, Search.WANT, names));
        plan.wantNot(facts(node, Search.WANT_NOT, names));
        if (node.has(Search.BUDGET)) {
            plan.budget((int) node.number(Search.BUDGET));
        }
        if (node.has(Search.LIMIT)) {
            plan.limit((int) node.number(Search.LIMIT));
        }
        shared(plan, node);
    }

    private Object[] facts(Settings settings, Setting<Type.ListOf<Type.Name>> list, Set<String> names) {
        return settings.names(list).stream()
                .map(name -> build.among(name, "fact", names))
                .toArray();
    }
}
