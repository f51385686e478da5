package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A way to choose a place: where the candidates are, which are allowed, and which are better. Immutable: each method returns a
 * changed copy.
 *
 * <pre>{@code
 * Spots.near(Guard::actor, 8).hiddenFrom(Where.TARGET).closeTo(Where.TARGET, 1).claim(SPOT, walkToSpot)
 * }</pre>
 *
 * <p>A candidate must fit the actor's body, be within its reach on foot, and be free of its team's claims. Of those that pass
 * the filters, the one with the highest score wins, and of equals the nearest. Each built-in scorer gives from 0 to 1, times
 * its weight. Distances are in world units, in plan view, and every floor has candidates. Points and amounts are read once, as a query starts.
 *
 * @param <A> the agent class
 */
public final class Spots<A> {
    /** How the mind's latest query ended. It is empty while one is under way. */
    public static final Key<Outcome> OUTCOME = Key.of("spot outcome", Outcome.class);

    /** How a query ended. */
    public enum Outcome {
        /** A place was chosen. */
        FOUND,
        /** A point that it refers to is missing, as when the actor has no target. */
        NO_POINT,
        /** The actor fits nowhere in the area. */
        NO_CANDIDATE,
        /** Each candidate failed a filter. The actor's {@link Actor#survey} says which. */
        ALL_REJECTED
    }

    /**
     * A filter of the game's own.
     *
     * @param <A> the agent class
     */
    @FunctionalInterface
    public interface Filter<A> {
        /** Returns whether a candidate, in world units, is allowed. */
        boolean test(A agent, Context context, Point spot);
    }

    /**
     * A scorer of the game's own.
     *
     * @param <A> the agent class
     */
    @FunctionalInterface
    public interface Scorer<A> {
        /** Returns a finite number, higher for a better candidate. From 0 to 1 keeps it in step with the built-in scorers. */
        double score(A agent, Context context, Point spot);
    }

    /** Also stands for an amount that was not given. */
    static final Amount NOTHING = Amount.of(0);

    final Function<A, Actor> actorOf;
    Where center = Where.SELF;
    Amount inner = NOTHING;
    Amount outer = NOTHING;

    @Nullable
    Function<A, List<Point>> points;

    double spacing;
    int budget = 500;
    List<Criterion<A>> criteria = List.of(gap(NOTHING), travelLimit(NOTHING));

    private Spots(Function<A, Actor> actorOf) {
        this.actorOf = Objects.requireNonNull(actorOf, "actor");
    }

    /** Starts with the places within a radius of the actor. */
    public static <A> Spots<A> near(Function<A, Actor> actor, Amount radius) {
        return around(actor, Where.SELF, NOTHING, radius);
    }

    /** Does {@link #near(Function, Amount)} with a fixed number. */
    public static <A> Spots<A> near(Function<A, Actor> actor, double radius) {
        return near(actor, fixed("A radius", radius));
    }

    /** Starts with the places in a ring round a point. */
    public static <A> Spots<A> around(Function<A, Actor> actor, Where center, Amount inner, Amount outer) {
        Spots<A> spots = new Spots<>(actor);
        spots.center = Objects.requireNonNull(center, "center");
        spots.inner = Objects.requireNonNull(inner, "inner");
        spots.outer = Objects.requireNonNull(outer, "outer");
        return spots;
    }

    /** Does {@link #around(Function, Where, Amount, Amount)} with fixed numbers. */
    public static <A> Spots<A> around(Function<A, Actor> actor, Where center, double inner, double outer) {
        if (inner > outer) {
            throw new IllegalArgumentException(
                    "A ring cannot run from " + inner + " to " + outer + ". Give the inner radius first.");
        }
        return around(actor, center, fixed("A radius", inner), fixed("A radius", outer));
    }

    /** Starts with the game's own points, such as those that a designer has marked as cover. */
    public static <A> Spots<A> among(Function<A, Actor> actor, Function<A, List<Point>> points) {
        Spots<A> spots = new Spots<>(actor);
        spots.points = Objects.requireNonNull(points, "points");
        return spots;
    }

    /** Sets the distance between candidates. By default it is the space's scale, widened if there would be over 4,096. */
    public Spots<A> spacing(double distance) {
        Spots<A> next = copy();
        next.spacing = Checks.positive("The spacing of candidates", distance);
        return next;
    }

    /**
     * Sets how many checks, each of one candidate by one filter or scorer, a behaviour makes in a tick: 500 unless set. It is a
     * count and not a time, so that runs repeat. Listing the candidates, and travel on cells, each take one tick whole. A
     * {@linkplain Tactics#setTurnBased turn-based} level has no budget.
     */
    public Spots<A> budget(int checksPerTick) {
        Spots<A> next = copy();
        next.budget = (int) Checks.positive("A query's budget", checksPerTick);
        return next;
    }

    /** Allows only places where a wall hides the actor's whole body from a point. */
    public Spots<A> hiddenFrom(Where point) {
        return addFilter("hidden from " + point.name(), point, NOTHING, Probe::hides);
    }

    /** Allows only places that are hidden in that way from every hostile contact that has reached a level of awareness. */
    public Spots<A> hiddenFromFoes() {
        return addFilter("hidden from all foes", null, NOTHING, Probe::hidesFromFoes);
    }

    /** Allows only places that have a clear line to a point. */
    public Spots<A> inSightOf(Where point) {
        return addFilter("in sight of " + point.name(), point, NOTHING, Probe::sees);
    }

    /** Allows only places at least this far from a point, in a straight line. */
    public Spots<A> atLeast(Amount distance, Where point) {
        return addFilter(
                "far enough from " + point.name(),
                point,
                distance,
                (probe, x, y) -> Tactics.isWithin(probe.amount, probe.distance(x, y)));
    }

    /** Does {@link #atLeast(Amount, Where)} with a fixed number. */
    public Spots<A> atLeast(double distance, Where point) {
        return atLeast(fixed("A distance", distance), point);
    }

    /** Allows only places at most this far from a point, in a straight line. */
    public Spots<A> atMost(Amount distance, Where point) {
        return addFilter(
                "near enough to " + point.name(),
                point,
                distance,
                (probe, x, y) -> Tactics.isWithin(probe.distance(x, y), probe.amount));
    }

    /** Does {@link #atMost(Amount, Where)} with a fixed number. */
    public Spots<A> atMost(double distance, Where point) {
        return atMost(fixed("A distance", distance), point);
    }

    /**
     * Allows only places that cost at most this to walk to, by the actor's {@linkplain Actor#setMovement movement}. A cell
     * that costs 2 counts as twice its size. By default the limit is three times the distance to the far edge of the area.
     */
    public Spots<A> withinTravel(Amount cost) {
        return replacing(travelLimit(cost));
    }

    /** Does {@link #withinTravel(Amount)} with a fixed number. */
    public Spots<A> withinTravel(double cost) {
        return withinTravel(fixed("A cost of travel", cost));
    }

    /** Also allows places that the actor cannot walk to, as for a grenade. It drops any limit or score of travel. */
    public Spots<A> evenOutOfReach() {
        Spots<A> next = copy();
        next.criteria.removeIf(
                each -> each.kind() == Criterion.Kind.TRAVEL_LIMIT || each.kind() == Criterion.Kind.TRAVEL_SCORE);
        return next;
    }

    /** Sets how far a place must be from the team's other claims. It is at least the space's scale, and the body's width. */
    public Spots<A> apart(Amount distance) {
        return replacing(gap(distance));
    }

    /** Does {@link #apart(Amount)} with a fixed number. */
    public Spots<A> apart(double distance) {
        return apart(fixed("A distance", distance));
    }

    /** Adds a filter of the game's own. Name it so that it reads well after "not", as "on dry ground" does. */
    public Spots<A> filter(String name, Filter<? super A> filter) {
        return addFilter(
                name, null, NOTHING, (probe, x, y) -> filter.test(probe.agent, probe.context, probe.spot(x, y)));
    }

    /** Prefers places near a point, in a straight line. */
    public Spots<A> closeTo(Where point, Amount weight) {
        return addScorer("near " + point.name(), point, weight, (probe, x, y) -> 1 - probe.distance(x, y) / probe.span);
    }

    /** Does {@link #closeTo(Where, Amount)} with a fixed weight. */
    public Spots<A> closeTo(Where point, double weight) {
        return closeTo(point, fixed("A weight", weight));
    }

    /** Prefers places far from a point, in a straight line. */
    public Spots<A> farFrom(Where point, Amount weight) {
        return addScorer("far from " + point.name(), point, weight, (probe, x, y) -> probe.distance(x, y) / probe.span);
    }

    /** Does {@link #farFrom(Where, Amount)} with a fixed weight. */
    public Spots<A> farFrom(Where point, double weight) {
        return farFrom(point, fixed("A weight", weight));
    }

    /** Prefers places that cost little to walk to. The score falls to 0 at the {@linkplain #withinTravel(Amount) limit}. */
    public Spots<A> quickToReach(Amount weight) {
        Spots<A> next = indexOf(Criterion.Kind.TRAVEL_LIMIT) < 0 ? replacing(travelLimit(NOTHING)) : this;
        return next.replacing(
                new Criterion<>(Criterion.Kind.TRAVEL_SCORE, "quick to reach", null, weight, (probe, x, y) -> 0));
    }

    /** Does {@link #quickToReach(Amount)} with a fixed weight. */
    public Spots<A> quickToReach(double weight) {
        return quickToReach(fixed("A weight", weight));
    }

    /** Prefers places on another side of a point than the nearby members of the actor's squad or, if it is alone, than itself. */
    public Spots<A> flanking(Where point, Amount weight) {
        return addScorer("on the flank of " + point.name(), point, weight, Probe::flank);
    }

    /** Does {@link #flanking(Where, Amount)} with a fixed weight. */
    public Spots<A> flanking(Where point, double weight) {
        return flanking(point, fixed("A weight", weight));
    }

    /** Prefers places with a high value on one of the level's {@linkplain Tactics#addInfluence influence maps}. It scores that value. */
    public Spots<A> seeking(String map, Amount weight) {
        return addScorer(
                "high in " + map,
                null,
                weight,
                (probe, x, y) -> probe.actor.tactics().influence(map).at(x, y, probe.spotHeight));
    }

    /** Does {@link #seeking(String, Amount)} with a fixed weight. */
    public Spots<A> seeking(String map, double weight) {
        return seeking(map, fixed("A weight", weight));
    }

    /** Prefers places with a low value on an influence map. It scores 1 less that value. */
    public Spots<A> avoiding(String map, Amount weight) {
        return addScorer(
                "clear of " + map,
                null,
                weight,
                (probe, x, y) -> 1 - probe.actor.tactics().influence(map).at(x, y, probe.spotHeight));
    }

    /** Does {@link #avoiding(String, Amount)} with a fixed weight. */
    public Spots<A> avoiding(String map, double weight) {
        return avoiding(map, fixed("A weight", weight));
    }

    /** Adds a scorer of the game's own. Name it so that it reads well after "less", as "shady" does. */
    public Spots<A> score(String name, Amount weight, Scorer<? super A> scorer) {
        return addScorer(
                name, null, weight, (probe, x, y) -> scorer.score(probe.agent, probe.context, probe.spot(x, y)));
    }

    /** Does {@link #score(String, Amount, Scorer)} with a fixed weight. */
    public Spots<A> score(String name, double weight, Scorer<? super A> scorer) {
        return score(name, fixed("A weight", weight), scorer);
    }

    /**
     * Returns a behaviour that chooses over as many ticks as its budget needs, puts the place under a key, and succeeds. With no
     * place it empties the key and fails. Either way it leaves an {@link #OUTCOME}. It claims nothing.
     */
    public Behavior<A> find(Key<Point> into) {
        return find((context, point) -> context.set(into, point));
    }

    /** Does {@link #find(Key)}, but hands the place, or null, to a callback. */
    public Behavior<A> find(BiConsumer<Context, @Nullable Point> into) {
        return Behaviors.custom("best-spot", "choose a spot", layout -> new SpotNode<>(layout, this, into, null));
    }

    /**
     * Returns a behaviour that chooses as {@link #find(Key)} does, claims the place for the actor's team, and then runs a child,
     * such as one that walks there and stays. If another was first to that place, it takes the next best. The claim ends with
     * the behaviour, in every way that a {@linkplain Tokens#holding token} does.
     */
    public Behavior<A> claim(Key<Point> into, Behavior<? super A> child) {
        return claim((context, point) -> context.set(into, point), child);
    }

    /** Does {@link #claim(Key, Behavior)}, but hands the place, or null, to a callback. */
    public Behavior<A> claim(BiConsumer<Context, @Nullable Point> into, Behavior<? super A> child) {
        Objects.requireNonNull(child, "The behaviour is null.");
        return Behaviors.custom("claim-spot", "claim a spot", layout -> new SpotNode<>(layout, this, into, child));
    }

    /** Chooses at once, with no budget and no claim, and leaves an {@link #OUTCOME}. Returns null if there is no place. */
    public @Nullable Point choose(A agent, Context context) {
        SpotQuery<A> query = new SpotQuery<>(this, agent, context);
        Outcome outcome = query.begin();
        if (outcome == null) {
            outcome = query.advance(Integer.MAX_VALUE);
        }
        context.set(OUTCOME, outcome);
        return outcome == Outcome.FOUND ? query.chosen() : null;
    }

    int indexOf(Criterion.Kind kind) {
        for (int i = 0; i < criteria.size(); i++) {
            if (criteria.get(i).kind() == kind) {
                return i;
            }
        }
        return -1;
    }

    private interface Check<A> {
        boolean passes(Probe<A> probe, double x, double y);
    }

    private Spots<A> addFilter(String name, @Nullable Where where, Amount amount, Check<A> check) {
        return with(new Criterion<>(
                Criterion.Kind.FILTER, name, where, amount, (probe, x, y) -> check.passes(probe, x, y) ? 1 : 0));
    }

    private Spots<A> addScorer(String name, @Nullable Where where, Amount weight, Criterion.Measure<A> measure) {
        return with(new Criterion<>(Criterion.Kind.SCORER, name, where, weight, measure));
    }

    private static <A> Criterion<A> travelLimit(Amount cost) {
        return new Criterion<>(Criterion.Kind.TRAVEL_LIMIT, "within reach", null, cost, (probe, x, y) -> 0);
    }

    private static <A> Criterion<A> gap(Amount distance) {
        return new Criterion<>(
                Criterion.Kind.CLAIMS,
                "free",
                null,
                distance,
                (probe, x, y) -> probe.actor.team.claims.isFree(probe.actor, x, y, probe.amount) ? 1 : 0);
    }

    private Spots<A> replacing(Criterion<A> criterion) {
        Spots<A> next = copy();
        next.criteria.removeIf(each -> each.kind() == criterion.kind());
        return next.with(criterion);
    }

    private Spots<A> with(Criterion<A> criterion) {
        Objects.requireNonNull(criterion.name(), "name");
        Objects.requireNonNull(criterion.amount(), "The amount is null.");
        Spots<A> next = copy();
        next.criteria.add(criterion);
        next.criteria.sort(Comparator.comparing(Criterion::kind));
        return next;
    }

    private static Amount fixed(String what, double value) {
        return Amount.of(Checks.notNegative(what, value));
    }

    private Spots<A> copy() {
        Spots<A> copy = new Spots<>(actorOf);
        copy.center = center;
        copy.inner = inner;
        copy.outer = outer;
        copy.points = points;
        copy.spacing = spacing;
        copy.budget = budget;
        copy.criteria = new ArrayList<>(criteria);
        return copy;
    }
}
