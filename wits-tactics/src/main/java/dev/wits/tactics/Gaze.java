package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Lifetime;
import dev.wits.core.Node;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Angles;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.internal.portable.Doubles;
import java.util.function.Function;

/**
 * Behaviours that turn an actor's eyes. Without one, it faces the way that it moves. It turns during {@link Tactics#update},
 * at its {@linkplain Perception#turning perception's rate}.
 */
public final class Gaze {
    /** The cosine of about 8 degrees. */
    private static final double ALIGNED = 0.99;

    private static final double SWING = Doubles.toRadians(110);

    private Gaze() {}

    /** Returns a behaviour that succeeds once the actor faces a point, and fails if there is none. */
    public static <A> Behavior<A> lookAt(Function<A, Actor> actor, Where point) {
        return towards("face", actor, point, Status.SUCCESS);
    }

    /** Returns a behaviour that keeps the actor facing a point, even while it moves. It fails once there is none. */
    public static <A> Behavior<A> watch(Function<A, Actor> actor, Where point) {
        return towards("watch", actor, point, Status.RUNNING);
    }

    /** Returns a behaviour that looks 110 degrees to one side, then to the other, and succeeds after so many seconds. */
    public static <A> Behavior<A> lookAround(Function<A, Actor> actorOf, Amount seconds) {
        return Behaviors.custom("look-around", "look around", layout -> {
            layout.setting("seconds", seconds);
            layout.detail(layout.duration(seconds));
            Slot duration = layout.slot(Lifetime.RUN);
            Slot aheadX = layout.slot(Lifetime.RUN);
            Slot aheadY = layout.slot(Lifetime.RUN);
            return new Node<A>() {
                @Override
                public void enter(A agent, Context context) {
                    duration.setDouble(context, Math.max(0, seconds.get(context)));
                    aheadX.setDouble(context, actorOf.apply(agent).facingX());
                    aheadY.setDouble(context, actorOf.apply(agent).facingY());
                }

                @Override
                public Status update(A agent, Context context) {
                    if (context.hasElapsed(duration.getDouble(context))) {
                        return Status.SUCCESS;
                    }
                    double angle = SWING * Angles.sin(2 * Math.PI * context.elapsed() / duration.getDouble(context));
                    double x = aheadX.getDouble(context);
                    double y = aheadY.getDouble(context);
                    double cosine = Angles.cos(angle);
                    double sine = Angles.sin(angle);
                    turn(actorOf.apply(agent), context, x * cosine - y * sine, x * sine + y * cosine);
                    return Status.RUNNING;
                }
            };
        });
    }

    /** Does {@link #lookAround(Function, Amount)} with a fixed number. */
    public static <A> Behavior<A> lookAround(Function<A, Actor> actor, double seconds) {
        return lookAround(actor, Amount.of(Checks.notNegative("The time to look around", seconds)));
    }

    private static <A> Behavior<A> towards(String verb, Function<A, Actor> actorOf, Where where, Status whenAligned) {
        return Behaviors.custom(verb, verb + " " + where.name(), layout -> (agent, context) -> {
            Actor actor = actorOf.apply(agent);
            Point point = where.get(actor, context);
            if (point == null) {
                return Status.FAILURE;
            }
            double dx = actor.tactics().space().offsetX(actor.x(), point.x());
            double dy = actor.tactics().space().offsetY(actor.y(), point.y());
            turn(actor, context, dx, dy);
            return dx * actor.facingX() + dy * actor.facingY() >= ALIGNED * Checks.length(dx, dy)
                    ? whenAligned
                    : Status.RUNNING;
        });
    }

    /** An actor that does not turn by itself would otherwise never come to face anything. */
    private static void turn(Actor actor, Context context, double dx, double dy) {
        actor.requireMind(context).heading.gaze(dx, dy, context.now());
        if (actor.tactics().turnBased || actor.heading.rate == 0) {
            actor.setFacing(dx, dy);
        }
    }
}
