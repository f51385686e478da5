package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.ListSlot;
import dev.wits.core.Node;
import dev.wits.core.Readings;
import dev.wits.core.Scratch;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.core.Stopwatch;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The node behind {@link Search#sweep}. */
final class SweepNode<A> implements Node<A> {
    /** The seconds between two checks of what is in sight. */
    private static final double GLANCE = 0.15;

    /** A starting point that moves by this share of the range is a new lead. */
    private static final double NEW_LEAD = 0.4;

    private final Function<A, Actor> actorOf;
    private final Where from;
    private final Amount rangeAmount;
    private final BiConsumer<Context, Point> into;
    private final String path;
    private final ListSlot points;
    private final Slot total;
    private final Slot range;
    private final Slot startX;
    private final Slot startY;
    private final Slot startHeight;
    private final Slot hasGoal;
    private final Slot goalX;
    private final Slot goalY;
    private final Slot goalHeight;
    private final Stopwatch sinceGlance;
    private final Scratch<SearchArea> areas;
    private final Child child;

    SweepNode(
            Layout<A> layout,
            Function<A, Actor> actorOf,
            Where from,
            Amount rangeAmount,
            BiConsumer<Context, Point> into,
            Behavior<? super A> body) {
        this.actorOf = actorOf;
        this.from = from;
        this.rangeAmount = rangeAmount;
        this.into = into;
        path = layout.path();
        points = layout.listSlot(Lifetime.RUN);
        total = layout.slot(Lifetime.RUN);
        range = layout.slot(Lifetime.RUN);
        startX = layout.slot(Lifetime.RUN);
        startY = layout.slot(Lifetime.RUN);
        startHeight = layout.slot(Lifetime.RUN);
        hasGoal = layout.slot(Lifetime.RUN);
        goalX = layout.slot(Lifetime.RUN);
        goalY = layout.slot(Lifetime.RUN);
        goalHeight = layout.slot(Lifetime.RUN);
        sinceGlance = layout.stopwatch(Lifetime.RUN);
        areas = layout.scratch(SearchArea::new);
        child = layout.child(body);
        layout.setting("range", rangeAmount);
        layout.detail("within " + layout.amount("range", rangeAmount) + " of " + from.name());
    }

    @Override
    public Status update(A agent, Context context) {
        Actor actor = actorOf.apply(agent).requireMind(context);
        Lease lease = actor.leases.get(path, false);
        boolean denied = lease.state == Lease.State.DENIED;
        if (hasGoal.get(context) == 0
                || denied
                || sinceGlance.hasElapsed(context, GLANCE)
                || actor.tactics().turnBased) {
            Status status = review(actor, context, denied);
            if (status != Status.RUNNING) {
                return status;
            }
        } else if (!actor.isShowingSearch()) {
            load(actor, context);
        }
        if (child.run(context) != Status.RUNNING) {
            SearchArea area = load(actor, context);
            area.drop(goalIn(area, context));
            area.store(points, context);
            hasGoal.set(context, 0);
        }
        return Status.RUNNING;
    }

    private Status review(Actor actor, Context context, boolean denied) {
        sinceGlance.restart(context);
        SearchArea area = load(actor, context);
        // A search round the actor itself must not follow the actor.
        Point start = from == Where.SELF && total.get(context) > 0 ? null : from.get(actor, context);
        if (start != null && (total.get(context) == 0 || isNewLead(actor, context, start))) {
            range.setDouble(context, Math.max(0, Checks.finite("A search's range", rangeAmount.get(context))));
            startX.setDouble(context, start.x());
            startY.setDouble(context, start.y());
            startHeight.setDouble(context, start.height());
            area.survey(actor, start, range.getDouble(context));
            total.set(context, area.size());
            hasGoal.set(context, 0);
        }
        if (total.get(context) == 0 || actor.removed) {
            return Status.FAILURE;
        }
        area.dropSeen(actor);
        area.store(points, context);
        if (area.size() == 0) {
            return Status.SUCCESS;
        }
        if (hasGoal.get(context) == 0 || denied || goalIn(area, context) < 0) {
            moveOn(actor, context, area);
        }
        return Status.RUNNING;
    }

    private boolean isNewLead(Actor actor, Context context, Point start) {
        double moved = actor.tactics()
                .distance(
                        start.x(),
                        start.y(),
                        start.height(),
                        startX.getDouble(context),
                        startY.getDouble(context),
                        startHeight.getDouble(context));
        return moved > NEW_LEAD * range.getDouble(context);
    }

    private int goalIn(SearchArea area, Context context) {
        return area.indexOf(goalX.getDouble(context), goalY.getDouble(context), goalHeight.getDouble(context));
    }

    /** The child sets off at once. If the claim is then denied, the next tick chooses again. */
    private void moveOn(Actor actor, Context context, SearchArea area) {
        double gap = range.getDouble(context) / 2;
        int next = area.next(actor, range.getDouble(context), gap);
        child.interrupt(context);
        hasGoal.set(context, 1);
        goalX.setDouble(context, area.x(next));
        goalY.setDouble(context, area.y(next));
        goalHeight.setDouble(context, area.height(next));
        actor.leases.release(path, false, path);
        if (actor.team.claims.isFree(actor, area.x(next), area.y(next), gap)) {
            actor.leases.claim(path, area.x(next), area.y(next), gap, context);
        }
        into.accept(context, Point.of(area.x(next), area.y(next), area.height(next)));
    }

    private SearchArea load(Actor actor, Context context) {
        SearchArea area = areas.get(context);
        area.load(points, context);
        actor.showSearch(area);
        return area;
    }

    @Override
    public void exit(A agent, Context context, Exit exit) {
        pause(agent, context);
    }

    @Override
    public void pause(A agent, Context context) {
        Actor actor = actorOf.apply(agent);
        actor.leases.release(path, false, path);
        actor.showSearch(null);
    }

    @Override
    public void report(Context context, Readings readings) {
        readings.number("places left", left(context));
        readings.number("places in all", total.getInt(context));
    }

    @Override
    public String reason(Context context, Child running) {
        return Point.of(goalX.getDouble(context), goalY.getDouble(context)) + " is the likeliest of " + left(context)
                + (left(context) == 1 ? " place left" : " places left");
    }

    private int left(Context context) {
        return points.size(context) / SearchArea.FIELDS;
    }
}
