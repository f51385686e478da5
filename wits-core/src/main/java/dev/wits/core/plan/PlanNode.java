package dev.wits.core.plan;

import static dev.wits.core.Lifetime.MIND;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Child;
import dev.wits.core.ChildSlot;
import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Node;
import dev.wits.core.Readings;
import dev.wits.core.Role;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.core.Stopwatch;
import dev.wits.core.ValueSlot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What all plans share: they give goals turns, keep the present one in memory, and hear the body's answer. The children
 * are the goals, then the body. Every slot outlasts a run, since a body may finish in each tick.
 */
abstract class PlanNode<A, T> implements Node<A> {
    /** How the latest turn stands. Saves hold the ordinals. */
    enum Turn {
        NONE,
        OPEN,
        REACHED,
        FAILED,
        EXPIRED,
        DROPPED
    }

    private static final Turn[] TURNS = Turn.values();

    final List<GoalNode<A>> goals = new ArrayList<>();
    final Amount retry;
    final Countdown untilThought;
    final Countdown untilExpiry;

    private final Goal<T> goal;
    private final List<Child> goalChildren = new ArrayList<>();
    private final Child body;
    private final Amount period;
    private final @Nullable Goal<?> served;
    private final @Nullable Scope servedPlan;
    private final Slot servedTurns;
    private final Slot turns;
    private final Slot turn;
    private final ChildSlot latest;
    private final ValueSlot<T> workedOut;
    private final Stopwatch sinceUpdate;

    PlanNode(
            Layout<A> layout,
            Goal<T> goal,
            Behavior<? super A> body,
            PlanBuilder builder,
            List<? extends GoalBuilder<?>> declared,
            BiFunction<Layout<A>, Integer, String> describeGoal) {
        check(layout, goal, builder, declared);
        layout.role(Role.PLAN);
        layout.setting("goal", goal.key().name());
        layout.setting("every", builder.period);
        layout.setting("retryAfter", builder.retry);
        if (builder.served != null) {
            layout.setting("serves", builder.served.key().name());
        }
        this.goal = goal;
        period = builder.period;
        retry = builder.retry;
        served = builder.served;
        servedPlan = served == null ? null : Scope.of(layout, served);
        untilThought = new Countdown(layout);
        untilExpiry = new Countdown(layout);
        servedTurns = layout.slot(MIND);
        turns = layout.slot(MIND);
        turn = layout.slot(MIND);
        latest = layout.childSlot(MIND);
        workedOut = layout.valueSlot(MIND, goal.key());
        sinceUpdate = layout.stopwatch(MIND);
        for (GoalBuilder<?> each : declared) {
            goalChildren.add(layout.child(Behaviors.<A>custom("goal", each.name, own -> {
                GoalNode<A> node = new GoalNode<>(own, each, describeGoal.apply(own, goals.size()), this::statusOfTurn);
                goals.add(node);
                return node;
            })));
        }
        layout.provide(Scope.class, new Scope(goal.key().name(), layout.path(), turns, layout.provided(Scope.class)));
        this.body = layout.child(body);
    }

    private static void check(
            Layout<?> layout, @Nullable Goal<?> goal, PlanBuilder builder, List<? extends GoalBuilder<?>> declared) {
        if (goal == null) {
            throw layout.mistake(
                    "the goal is null", "If it is a static field, declare it above the field that uses it.");
        }
        if (declared.isEmpty()) {
            throw layout.mistake("this plan has no goal to offer", "Declare at least one.");
        }
        Scope rival = Scope.of(layout, goal);
        if (rival != null) {
            throw layout.mistake(
                    "it sets the goal '" + goal + "', and so does " + rival.path() + " around it",
                    "Give the inner plan a goal of its own.");
        }
        if (builder.served != null
                && builder.served.key().name().equals(goal.key().name())) {
            throw layout.mistake("it serves its own goal", "Name the goal of the plan around it.");
        }
        goal.belongTo(layout);
        layout.duration(builder.period);
        layout.duration(builder.retry);
    }

    /** Readings are named after options and steps. */
    final void requireDistinctNames(Layout<A> layout) {
        Set<String> names = new HashSet<>();
        for (GoalNode<A> each : goals) {
            if (!names.add(each.name)) {
                throw layout.mistake("'" + each.name + "' is declared twice", "Give each a name of its own.");
            }
        }
    }

    final void describe(Layout<A> layout, String settings) {
        layout.detail("sets " + goal + "; " + settings + (served == null ? "" : "; serves " + served));
    }

    /** Decides which goal has its turn. Called when the period is over, and after a turn has ended. */
    abstract void think(A agent, Context context);

    /** Why the goal has its turn, as a clause that follows "because". */
    abstract String whyOffered(Context context, int index);

    /** Why no goal has. */
    abstract String whyNone(Context context);

    /** Called in each update, ahead of any thought. */
    void pass(Context context, double seconds) {}

    boolean remembers() {
        return false;
    }

    boolean hasRunOut(Context context) {
        return false;
    }

    boolean leavesOutFailures() {
        return true;
    }

    boolean restsAfterExpiry() {
        return true;
    }

    /** Starts afresh. */
    void forget(Context context) {
        setTurn(context, Turn.NONE);
        latest.set(context, null);
        workedOut.set(context, null);
        untilThought.set(context, 0);
        untilExpiry.set(context, 0);
    }

    @Override
    public final void enter(A agent, Context context) {
        goal.takeAnswer(context);
        if (!remembers() && sinceUpdate.elapsed(context) > context.delta()) {
            forget(context);
        }
    }

    @Override
    public final Status update(A agent, Context context) {
        hearAnswer(context);
        if (servesANewGoal(context) || goalWasEditedAway(context)) {
            show(context);
            drop(context);
            forget(context);
        }
        double seconds = sinceUpdate.elapsed(context) == 0 ? 0 : context.delta();
        sinceUpdate.restart(context);
        untilThought.pass(context, seconds);
        untilExpiry.pass(context, seconds);
        pass(context, seconds);
        if (isOpen(context) && untilExpiry.isOver(context)) {
            end(context, Turn.EXPIRED);
        }
        if (untilThought.isOver(context)) {
            refresh(agent, context);
            show(context);
            untilThought.start(context, period);
            think(agent, context);
        }
        context.set(goal.key(), value(context));
        show(context);
        Status status = body.run(context);
        if (hearAnswer(context)) {
            show(context);
        }
        return status;
    }

    private boolean servesANewGoal(Context context) {
        if (servedPlan == null || servedTurns.get(context) == servedPlan.turns().get(context)) {
            return false;
        }
        servedTurns.set(context, servedPlan.turns().get(context));
        return true;
    }

    private boolean goalWasEditedAway(Context context) {
        return latest(context) < 0 ? turn(context) != Turn.NONE : isOpen(context) && value(context) == null;
    }

    private void refresh(A agent, Context context) {
        if (isOpen(context) && goals.get(latest(context)).fresh) {
            workOut(agent, context);
        }
    }

    private void workOut(A agent, Context context) {
        GoalNode<A> node = goals.get(latest(context));
        if (node.fixed == null) {
            Object value = node.workOut(agent, context);
            workedOut.set(context, goal.key().type().cast(value));
            if (value == null) {
                end(context, Turn.FAILED);
            }
        }
    }

    private boolean hearAnswer(Context context) {
        Status answer = isOpen(context) ? goal.takeAnswer(context) : null;
        if (answer != null) {
            end(context, answer == Status.SUCCESS ? Turn.REACHED : Turn.FAILED);
        }
        return answer != null;
    }

    /** Makes the latest goal's node start, or finish as its turn did. */
    private void show(Context context) {
        Child child = latest.get(context);
        if (child != null && child.isRunning(context) != isOpen(context)) {
            child.run(context);
        }
    }

    private Status statusOfTurn(Context context) {
        return isOpen(context) ? Status.RUNNING : Status.of(turn(context) == Turn.REACHED);
    }

    /** Gives a goal its turn, in place of any other. */
    final void offer(A agent, Context context, int index) {
        drop(context);
        latest.set(context, goalChildren.get(index));
        turns.set(context, turns.get(context) + 1);
        setTurn(context, Turn.OPEN);
        Amount lifetime = goals.get(index).lifetime;
        if (lifetime == null) {
            untilExpiry.set(context, Double.POSITIVE_INFINITY);
        } else {
            untilExpiry.start(context, lifetime);
        }
        workOut(agent, context);
    }

    /** Ends an open turn that the plan no longer wants. */
    final void drop(Context context) {
        if (isOpen(context)) {
            Objects.requireNonNull(latest.get(context)).interrupt(context);
            setTurn(context, Turn.DROPPED);
            workedOut.set(context, null);
        }
    }

    /** Ends an open turn because the world shows that it is done. */
    final void finish(Context context) {
        if (isOpen(context)) {
            setTurn(context, Turn.REACHED);
            workedOut.set(context, null);
            show(context);
        }
    }

    private void end(Context context, Turn ending) {
        int index = latest(context);
        setTurn(context, ending);
        workedOut.set(context, null);
        untilThought.set(context, 0);
        if (ending == Turn.FAILED || (ending == Turn.EXPIRED && restsAfterExpiry())) {
            goals.get(index).rest(context, retry);
        }
    }

    /** Answers the outer goal, if the plan serves one. */
    final void conclude(Context context, boolean reached) {
        if (served != null && reached) {
            served.markReached(context);
        } else if (served != null) {
            served.markFailed(context);
        }
    }

    final Turn turn(Context context) {
        return TURNS[turn.getInt(context)];
    }

    @SuppressWarnings("EnumOrdinal") // A slot holds a number.
    private void setTurn(Context context, Turn value) {
        turn.set(context, value.ordinal());
    }

    final boolean isOpen(Context context) {
        return turn(context) == Turn.OPEN && latest(context) >= 0;
    }

    /** The goal that has or last had its turn, or -1. */
    final int latest(Context context) {
        Child child = latest.get(context);
        return child == null || child.index() == goals.size() ? -1 : child.index();
    }

    private @Nullable T value(Context context) {
        if (!isOpen(context)) {
            return null;
        }
        Object fixed = goals.get(latest(context)).fixed;
        return fixed == null ? workedOut.get(context) : goal.key().type().cast(fixed);
    }

    /** Leaves alone what a neighbouring plan has put under the same key. */
    private void withdraw(Context context) {
        T value = value(context);
        if (value != null && goal.is(context, value)) {
            context.set(goal.key(), null);
        }
    }

    @Override
    public final void pause(A agent, Context context) {
        hearAnswer(context);
        withdraw(context);
    }

    @Override
    public final void resume(A agent, Context context) {
        context.set(goal.key(), value(context));
    }

    @Override
    public final void exit(A agent, Context context, Exit exit) {
        hearAnswer(context);
        withdraw(context);
        if (hasRunOut(context) || (exit == Exit.INTERRUPTED && !remembers())) {
            forget(context);
        }
    }

    @Override
    public void report(Context context, Readings readings) {
        for (int i = 0; leavesOutFailures() && i < goals.size(); i++) {
            if (goals.get(i).isResting(context)) {
                readings.number("rests " + goals.get(i).name, goals.get(i).restLeft(context));
            }
        }
        T value = value(context);
        if (value == null) {
            readings.text("no goal", whyNoGoal(context));
            return;
        }
        GoalNode<A> node = goals.get(latest(context));
        readings.text("goal", node.fixed == null ? String.valueOf(value) : node.name);
        if (untilExpiry.left(context) < Double.POSITIVE_INFINITY) {
            readings.number("seconds left", Math.max(0, untilExpiry.left(context)));
        }
    }

    @Override
    public final @Nullable String reason(Context context, Child child) {
        if (child.index() < goals.size()) {
            return whyOffered(context, child.index());
        }
        return isOpen(context) ? null : "the plan has no " + goal + ": " + whyNoGoal(context);
    }

    private String whyNoGoal(Context context) {
        Turn ending = turn(context);
        boolean justEnded = untilThought.isOver(context) && (ending == Turn.REACHED || ending == Turn.FAILED);
        if (justEnded && latest(context) >= 0 && !isSearching(context)) {
            return goals.get(latest(context)).name + (ending == Turn.REACHED ? " was reached" : " failed");
        }
        return whyNone(context);
    }

    /** Whether a thought is being spread over several ticks. */
    boolean isSearching(Context context) {
        return false;
    }
}
