package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The behaviour that looks for a lost target. */
public final class Search {
    private Search() {}

    /**
     * Returns a behaviour that checks every place within a walk of a point, such as {@link Where#TARGET}. It puts the next
     * place under a key and runs a child, which should walk there. A place is checked once the actor or a member of its squad
     * has had it in plain sight, or the child has finished; the child then starts again for the next.
     *
     * <p>Places that are near, and lie the way that the target was going, come first. Searchers on one team keep apart. If the
     * point moves far, as after a new noise, the search starts again there; only {@link Where#SELF} is read just once. It succeeds when nothing is left to check, and
     * fails if there is no point to start from. It does not end on finding anyone: give the brain a transition for that.
     *
     * @param range the longest walk from the point, in world units; read as a search starts
     */
    public static <A> Behavior<A> sweep(
            Function<A, Actor> actor, Where from, Amount range, Key<Point> into, Behavior<? super A> child) {
        return sweep(actor, from, range, (context, point) -> context.set(into, point), child);
    }

    /** Does {@link #sweep(Function, Where, Amount, Key, Behavior)} with a fixed range. */
    public static <A> Behavior<A> sweep(
            Function<A, Actor> actor, Where from, double range, Key<Point> into, Behavior<? super A> child) {
        return sweep(actor, from, Amount.of(Checks.notNegative("A search's range", range)), into, child);
    }

    /** Does {@link #sweep(Function, Where, Amount, Key, Behavior)}, but hands each place to a callback. */
    public static <A> Behavior<A> sweep(
            Function<A, Actor> actor,
            Where from,
            Amount range,
            BiConsumer<Context, Point> into,
            Behavior<? super A> child) {
        return Behaviors.custom("sweep", "sweep", layout -> new SweepNode<>(layout, actor, from, range, into, child));
    }
}
