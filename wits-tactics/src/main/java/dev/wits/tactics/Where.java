package dev.wits.tactics;

import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.motion.Point;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A point that a behaviour refers to, such as the one to hide from. A behaviour that finds none fails. */
@FunctionalInterface
public interface Where {
    /** Where the actor stands. */
    Where SELF = named("itself", (actor, context) -> Point.of(actor.x(), actor.y(), actor.height()));

    /** Where the actor's {@linkplain Actor#target target} was last known to be. */
    Where TARGET = named("the target", (actor, context) -> actor.lastKnown());

    /** Returns the point for this actor now, or null if there is none. */
    @Nullable
    Point get(Actor actor, Context context);

    /** Returns what explanations call it. */
    default String name() {
        return "a point";
    }

    /** Returns the point that a key holds in the mind's memory. */
    static Where key(Key<Point> key) {
        return named(key.name(), (actor, context) -> context.get(key));
    }

    /** Returns a point that is read from the agent. In a mind whose agent is of another class, reading it throws. */
    static <A> Where of(String name, Class<A> agentType, Function<? super A, @Nullable Point> point) {
        return named(name, (actor, context) -> point.apply(agentType.cast(((Mind<?>) context).agent())));
    }

    /** Returns another's point, under a name for explanations. */
    static Where named(String name, Where where) {
        return new Where() {
            @Override
            public @Nullable Point get(Actor actor, Context context) {
                return where.get(actor, context);
            }

            @Override
            public String name() {
                return name;
            }
        };
    }
}
