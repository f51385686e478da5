package dev.wits.tactics;

import dev.wits.core.Behavior;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Exit;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.ListSlot;
import dev.wits.core.Node;
import dev.wits.core.Readings;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.motion.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The node behind {@link Spots#find} and {@link Spots#claim}. */
final class SpotNode<A> implements Node<A> {
    private final Spots<A> spots;
    private final BiConsumer<Context, @Nullable Point> into;
    private final @Nullable Child child;
    private final String path;

    /** The survey, until the choice is final. */
    private final ListSlot work;

    /** Whether the choice is final, and the child has begun. */
    private final Slot settled;

    private final Slot x;
    private final Slot y;
    private final Slot gap;
    private final Slot score;
    private final Slot candidates;

    SpotNode(
            Layout<A> layout,
            Spots<A> spots,
            BiConsumer<Context, @Nullable Point> into,
            @Nullable Behavior<? super A> body) {
        this.spots = spots;
        this.into = Objects.requireNonNull(into, "into");
        path = layout.path();
        work = layout.listSlot(Lifetime.RUN);
        settled = layout.slot(Lifetime.RUN);
        x = layout.slot(Lifetime.RUN);
        y = layout.slot(Lifetime.RUN);
        gap = layout.slot(Lifetime.RUN);
        score = layout.slot(Lifetime.RUN);
        candidates = layout.slot(Lifetime.RUN);
        child = body == null ? null : layout.child(body);
        describe(layout);
    }

    private void describe(Layout<A> layout) {
        layout.declare(Spots.OUTCOME);
        List<String> names = new ArrayList<>();
        for (Criterion<A> criterion : spots.criteria) {
            layout.amount("amount for '" + criterion.name() + "'", criterion.amount());
            if (criterion.kind() != Criterion.Kind.CLAIMS && criterion.kind() != Criterion.Kind.TRAVEL_LIMIT) {
                names.add(criterion.name());
            }
        }
        layout.amount("inner radius", spots.inner);
        String area = spots.points == null
                ? "within " + layout.amount("radius", spots.outer) + " of " + spots.center.name()
                : "among the game's points";
        layout.setting("area", area);
        layout.setting("criteria", names);
        layout.detail(names.isEmpty() ? area : area + ", " + String.join(", ", names));
    }

    @Override
    public void enter(A agent, Context context) {
        context.set(Spots.OUTCOME, null);
    }

    @Override
    public Status update(A agent, Context context) {
        Actor actor = spots.actorOf.apply(agent);
        if (child != null && actor.requireMind(context).removed) {
            return Status.FAILURE;
        }
        if (settled.get(context) == 0) {
            Status status = choose(new SpotQuery<>(spots, agent, context), context);
            if (status != Status.SUCCESS) {
                return status;
            }
        }
        if (child == null) {
            return Status.SUCCESS;
        }
        // After a pause or a load, the place must be claimed again, and may have gone to another.
        return switch (claim(actor, context)) {
            case HELD -> child.run(context);
            case ASKED -> Status.RUNNING;
            default -> Status.FAILURE;
        };
    }

    private Status choose(SpotQuery<A> query, Context context) {
        query.actor.tactics().arbiter.settleIfTurnBased();
        // In turns, a tick that only thinks would cost the actor its move.
        int budget = query.actor.tactics().turnBased ? Integer.MAX_VALUE : spots.budget;
        Spots.Outcome outcome;
        if (query.resume(work)) {
            outcome = query.survey.chosen() >= 0 ? Spots.Outcome.FOUND : query.advance(budget);
        } else {
            query.actor.leases.release(path, false, path);
            outcome = query.begin();
            outcome = outcome == null ? query.advance(budget - query.survey.size()) : outcome;
        }
        while (outcome == Spots.Outcome.FOUND) {
            Survey survey = query.survey;
            x.setDouble(context, survey.x(survey.chosen()));
            y.setDouble(context, survey.y(survey.chosen()));
            gap.setDouble(context, query.gap());
            Lease.State state = child == null ? Lease.State.HELD : claim(query.actor, context);
            if (state == Lease.State.HELD) {
                break;
            }
            if (state == Lease.State.ASKED) {
                outcome = null;
            } else {
                query.actor.leases.release(path, false, path);
                outcome = query.chooseAgain();
            }
        }
        if (outcome == null) {
            query.survey.sheet.store(work, context);
            return Status.RUNNING;
        }
        return finish(query, outcome, context);
    }

    private Status finish(SpotQuery<A> query, Spots.Outcome outcome, Context context) {
        boolean found = outcome == Spots.Outcome.FOUND;
        work.clear(context);
        settled.set(context, 1);
        candidates.set(context, query.survey.size());
        score.setDouble(context, found ? query.survey.score(query.survey.chosen()) : 0);
        context.set(Spots.OUTCOME, outcome);
        into.accept(context, found ? query.chosen() : null);
        return Status.of(found);
    }

    private Lease.State claim(Actor actor, Context context) {
        Lease lease = actor.leases.get(path, false);
        double spotX = x.getDouble(context);
        double spotY = y.getDouble(context);
        boolean asked = lease.state != Lease.State.NONE
                && lease.state != Lease.State.RELEASED
                && lease.x == spotX
                && lease.y == spotY;
        return asked ? lease.state : actor.leases.claim(path, spotX, spotY, gap.getDouble(context), context).state;
    }

    @Override
    public void exit(A agent, Context context, Exit exit) {
        pause(agent, context);
    }

    @Override
    public void pause(A agent, Context context) {
        if (child != null) {
            spots.actorOf.apply(agent).leases.release(path, false, path);
        }
    }

    @Override
    public void report(Context context, Readings readings) {
        if (settled.get(context) != 0) {
            readings.text(
                    "spot", Point.of(x.getDouble(context), y.getDouble(context)).toString());
            readings.number("score", score.getDouble(context));
            readings.number("candidates", candidates.getInt(context));
            return;
        }
        Survey survey = new Survey();
        survey.criteria = spots.criteria;
        if (work.size(context) > 0 && work.getDouble(context, Survey.SIGNATURE) == Survey.signature(spots.criteria)) {
            survey.sheet.load(work, context);
        }
        survey.report(readings);
    }

    @Override
    public String reason(Context context, Child running) {
        return Point.of(x.getDouble(context), y.getDouble(context)) + " was the best of " + candidates.get(context)
                + " spots";
    }
}
