package dev.wits.core.plan;

import static dev.wits.core.Lifetime.MIND;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.ListSlot;
import dev.wits.core.Readings;
import dev.wits.core.Scratch;
import dev.wits.core.Slot;
import dev.wits.core.plan.SearchBuilder.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** Searches for steps, offers them in turn, and watches that the rest of them still lead to the aim. */
final class SearchNode<A, T> extends PlanNode<A, T> {
    private static final int MOST_STATES = 100_000;

    /** Saves hold the ordinals. */
    private enum Phase {
        FRESH,
        SEARCHING,
        FOLLOWING,
        SATISFIED,
        UNATTAINABLE,
        EXHAUSTED,
        OVER_LIMIT
    }

    private static final Phase[] PHASES = Phase.values();

    private final Problem problem;
    private final List<Fact<A>> facts;
    private final List<ToDoubleBiFunction<A, Context>> pricing = new ArrayList<>();
    private final int budget;
    private final int limit;
    private final Scratch<Solver> solver;
    private final Countdown untilRetry;
    private final Slot fingerprint;
    private final Slot phase;
    private final Slot sensed;

    // These three are all that a save needs of a search in progress.
    private final Slot start;
    private final ListSlot costs;
    private final Slot explored;

    private final Slot unmet;
    private final ListSlot steps;
    private final Slot position;

    SearchNode(Layout<A> layout, Goal<T> goal, Behavior<? super A> body, SearchBuilder<A, T> builder) {
        this(layout, goal, body, builder, new Problem(layout, builder));
    }

    private SearchNode(
            Layout<A> layout, Goal<T> goal, Behavior<? super A> body, SearchBuilder<A, T> builder, Problem problem) {
        super(
                layout,
                goal,
                body,
                builder,
                builder.steps,
                (step, index) -> describeStep(step, problem, builder.steps.get(index), index));
        requireDistinctNames(layout);
        this.problem = problem;
        facts = List.copyOf(builder.facts);
        budget = builder.budget;
        limit = builder.limit;
        if (budget < 1) {
            throw layout.mistake("the budget is " + budget + " states a tick", "Make it 1 or more.");
        }
        if (limit < 1 || limit > MOST_STATES) {
            throw layout.mistake("the limit is " + limit + " states", "Give a number from 1 to 100,000.");
        }
        for (StepBuilder<A> step : builder.steps) {
            double fixedCost = step.fixedCost;
            pricing.add(step.cost != null ? step.cost : (agent, context) -> fixedCost);
        }
        solver = layout.scratch(() -> new Solver(problem));
        untilRetry = new Countdown(layout);
        fingerprint = layout.slot(MIND);
        phase = layout.slot(MIND);
        sensed = layout.slot(MIND);
        start = layout.slot(MIND);
        costs = layout.listSlot(MIND);
        explored = layout.slot(MIND);
        unmet = layout.slot(MIND);
        steps = layout.listSlot(MIND);
        position = layout.slot(MIND);
        layout.setting("facts", problem.facts);
        layout.setting("wants", problem.truths(problem.aim));
        layout.setting("budget", budget);
        layout.setting("limit", limit);
        describe(layout, "wants " + problem.describe(problem.aim));
    }

    private static String describeStep(Layout<?> layout, Problem problem, StepBuilder<?> step, int index) {
        Condition needs = problem.preconditions[index];
        layout.setting("needs", problem.truths(needs));
        layout.setting("gives", problem.truths(problem.effects[index]));
        if (step.cost == null) {
            layout.setting("cost", step.fixedCost);
        }
        return (needs.isEmpty() ? "" : "needs " + problem.describe(needs) + "; ") + "gives "
                + problem.describe(problem.effects[index])
                + (step.cost == null ? "; costs " + Phrases.number(step.fixedCost) : "");
    }

    @Override
    void pass(Context context, double seconds) {
        untilRetry.pass(context, seconds);
        if (phase(context) == Phase.FRESH) {
            untilThought.set(context, 0);
        }
    }

    @Override
    void think(A agent, Context context) {
        if (phase(context) == Phase.SEARCHING) {
            search(agent, context, restoredSolver(context), false);
            return;
        }
        long state = sense(agent, context);
        Phase before = phase(context);
        if (problem.aim.holds(state)) {
            finishOrDrop(context, state);
            setPhase(context, Phase.SATISFIED);
            conclude(context, true);
        } else if (before == Phase.FOLLOWING) {
            if (!follow(agent, context, state)) {
                search(agent, context, newSolver(agent, context, state), true);
            }
        } else if (!isFailure(before) || state != start.get(context) || untilRetry.isOver(context)) {
            search(agent, context, newSolver(agent, context, state), true);
        }
    }

    private long sense(A agent, Context context) {
        long state = 0;
        for (int i = 0; i < facts.size(); i++) {
            state |= facts.get(i).test().test(agent, context) ? 1L << i : 0;
        }
        sensed.set(context, state);
        return state;
    }

    /** Goes on from the latest step that still leads to the aim, and returns whether there is one. */
    private boolean follow(A agent, Context context, long state) {
        Turn turn = turn(context);
        if (turn != Turn.OPEN && turn != Turn.REACHED) {
            return false;
        }
        int at = position.getInt(context);
        int next = lastWorkable(context, state, at + 1);
        if (next < 0 && turn == Turn.OPEN) {
            next = lastWorkable(context, beforeSpending(step(context, at), state), at) < 0 ? -1 : at;
        }
        if (next > at) {
            finishOrDrop(context, state);
            position.set(context, next);
            offer(agent, context, step(context, next));
        }
        return next >= 0;
    }

    /** A step under way may have used up what it needs already, as a walk leaves its starting place. */
    private long beforeSpending(int step, long state) {
        Condition needs = problem.preconditions[step];
        Condition effects = problem.effects[step];
        return (state | (needs.yes() & effects.no())) & ~(needs.no() & effects.yes());
    }

    private void finishOrDrop(Context context, long state) {
        if (isOpen(context) && problem.effects[latest(context)].holds(state)) {
            finish(context);
        } else {
            drop(context);
        }
    }

    /** Works back from the aim, gathering what each ending of the plan needs. Returns a position or -1. */
    private int lastWorkable(Context context, long state, int earliest) {
        long yes = problem.aim.yes();
        long no = problem.aim.no();
        for (int at = steps.size(context) - 1; at >= earliest; at--) {
            int step = step(context, at);
            yes = (yes & ~problem.effects[step].yes()) | problem.preconditions[step].yes();
            no = (no & ~problem.effects[step].no()) | problem.preconditions[step].no();
            if (((yes & ~state) | (no & state)) == 0) {
                return at;
            }
        }
        return -1;
    }

    private Solver newSolver(A agent, Context context, long state) {
        costs.clear(context);
        // If a cost throws, the list is left short, and must not be read.
        setPhase(context, Phase.FRESH);
        for (int i = 0; i < goals.size(); i++) {
            GoalNode<A> step = goals.get(i);
            double cost = step.isResting(context)
                    ? Double.POSITIVE_INFINITY
                    : pricing.get(i).applyAsDouble(agent, context);
            if (!(cost >= 0)) {
                throw new IllegalArgumentException("The step " + step.name + " costs " + cost
                        + ". A cost must be 0 or more, or infinity to rule the step out.");
            }
            costs.addDouble(context, cost);
        }
        start.set(context, state);
        explored.set(context, 0);
        Solver fresh = solver.get(context);
        copyCosts(context, fresh.costs);
        fresh.begin(state);
        return fresh;
    }

    /** After a load or a rollback the working memory is of another moment, and the search so far is done over. */
    private Solver restoredSolver(Context context) {
        Solver kept = solver.get(context);
        if (copyCosts(context, kept.costs) || !kept.isAt(start.get(context), explored.getInt(context))) {
            kept.begin(start.get(context));
            kept.exploreUpTo(explored.getInt(context));
        }
        return kept;
    }

    /** Returns whether that changed anything. */
    private boolean copyCosts(Context context, double[] target) {
        boolean changed = false;
        for (int i = 0; i < target.length; i++) {
            changed |= target[i] != costs.getDouble(context, i);
            target[i] = costs.getDouble(context, i);
        }
        return changed;
    }

    private void search(A agent, Context context, Solver running, boolean startedNow) {
        Solver.Result result = running.exploreUpTo((int) Math.min(limit, (long) running.explored() + budget));
        explored.set(context, running.explored());
        if (result == Solver.Result.FOUND) {
            adopt(agent, context, running, startedNow ? start.get(context) : sense(agent, context));
            return;
        }
        drop(context);
        if (result == Solver.Result.UNFINISHED && running.explored() < limit) {
            setPhase(context, Phase.SEARCHING);
            untilThought.set(context, 0);
            return;
        }
        setPhase(
                context,
                switch (result) {
                    case UNATTAINABLE -> Phase.UNATTAINABLE;
                    case EXHAUSTED -> Phase.EXHAUSTED;
                    default -> Phase.OVER_LIMIT;
                });
        unmet.set(context, running.unmet());
        running.release();
        untilRetry.start(context, retry);
        conclude(context, false);
    }

    /** The state may have moved on during a long search. */
    private void adopt(A agent, Context context, Solver finished, long state) {
        finished.copySteps(context, steps);
        finished.release();
        int at = problem.aim.holds(state) ? -1 : lastWorkable(context, state, 0);
        if (at < 0) {
            setPhase(context, Phase.FRESH);
            return;
        }
        setPhase(context, Phase.FOLLOWING);
        position.set(context, at);
        if (!isOpen(context) || latest(context) != step(context, at)) {
            finishOrDrop(context, state);
            offer(agent, context, step(context, at));
        }
    }

    private int step(Context context, int at) {
        return (int) steps.get(context, at);
    }

    /** After an edit of the facts or steps, what the slots hold means nothing. */
    private Phase phase(Context context) {
        return fingerprint.get(context) == problem.fingerprint ? PHASES[phase.getInt(context)] : Phase.FRESH;
    }

    @SuppressWarnings("EnumOrdinal") // A slot holds a number.
    private void setPhase(Context context, Phase value) {
        fingerprint.set(context, problem.fingerprint);
        phase.set(context, value.ordinal());
    }

    private static boolean isFailure(Phase phase) {
        return phase == Phase.UNATTAINABLE || phase == Phase.EXHAUSTED || phase == Phase.OVER_LIMIT;
    }

    @Override
    void forget(Context context) {
        super.forget(context);
        setPhase(context, Phase.FRESH);
    }

    @Override
    boolean isSearching(Context context) {
        return phase(context) == Phase.SEARCHING;
    }

    @Override
    public void report(Context context, Readings readings) {
        super.report(context, readings);
        Phase now = phase(context);
        if (now == Phase.FOLLOWING) {
            double cost = 0;
            for (int at = 0; at < steps.size(context); at++) {
                readings.text("step " + (at + 1), goals.get(step(context, at)).name);
                cost += costs.getDouble(context, step(context, at));
            }
            readings.number("at step", position.getInt(context) + 1);
            readings.number("cost", cost);
        }
        if (now != Phase.FRESH && now != Phase.SATISFIED) {
            readings.number("states explored", explored.getInt(context));
        }
        for (int i = 0; now != Phase.FRESH && i < facts.size(); i++) {
            readings.number("fact " + facts.get(i).name(), (sensed.get(context) >>> i & 1) == 0 ? 0 : 1);
        }
    }

    @Override
    String whyOffered(Context context, int index) {
        String place = phase(context) == Phase.FOLLOWING
                ? "step " + (position.get(context) + 1) + " of " + steps.size(context)
                : "a step";
        return "it is " + place + " towards " + problem.describe(problem.aim);
    }

    @Override
    String whyNone(Context context) {
        String lacking = problem.describe(problem.aim.only(unmet.get(context)));
        String rest = problem.describe(problem.aim.only(~unmet.get(context)));
        return switch (phase(context)) {
            case FRESH, FOLLOWING -> "it is about to search";
            case SEARCHING -> "it is still searching";
            case SATISFIED -> "it has " + problem.describe(problem.aim) + " already";
            case UNATTAINABLE -> {
                double[] prices = new double[goals.size()];
                copyCosts(context, prices);
                yield "it cannot get " + problem.whyUnattainable(start.get(context), prices);
            }
            case EXHAUSTED -> "no order of steps gives " + lacking + (rest.isEmpty() ? "" : " together with " + rest);
            case OVER_LIMIT -> "it gave up after " + explored.get(context) + " states, still lacking " + lacking;
        };
    }
}
