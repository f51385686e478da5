package dev.wits.motion;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Layout;
import dev.wits.motion.GoToNode.Target;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Occupancy;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Space;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one agent needs to {@linkplain #goTo go somewhere}: its steering and the map. The route and the progress
 * along it live in the agent's mind, so a navigator has nothing to save. One thread uses a navigator at a time.
 */
public final class Navigator {
    /** How the mind's latest {@link #goTo} ended. It is empty while one is under way, and after an interruption. */
    public static final Key<Outcome> OUTCOME = Key.of("trip outcome", Outcome.class);

    /** How a {@link #goTo} ended. The first two are successes and the rest are failures. */
    public enum Outcome {
        /** The body is at the goal. */
        ARRIVED,
        /** The goal cannot be reached, and the body is as near as it can get. Only with {@link Trip#orNearest}. */
        NEAREST,
        /** The goal is in a wall, off the map, or too near a wall for the body's radius; or its key is empty. */
        GOAL_BLOCKED,
        /** The body is in a wall, off the map, or in a space too tight for it. */
        START_BLOCKED,
        /** Walls cut the goal off. */
        UNREACHABLE,
        /** There is a route, but the body made no headway, even after planning again. */
        STUCK
    }

    final Steering steering;
    final Space space;

    @Nullable
    CostOverlay overlay;

    final TripPlanner planner;
    final RestingSpot restingSpot = new RestingSpot();

    /** The {@link Passage} that a trip last ran a behaviour for. */
    long passage;

    // Where the trip that is ticking has just been told that its goal is.
    double goalX;
    double goalY;
    double goalHeight;

    /** The service that it was made with, until it is closed. */
    private @Nullable RouteService service;

    private double[] ahead = {};
    private int aheadSize;

    /**
     * Makes a navigator for any space, from which it takes a {@linkplain Space#router router} of its own.
     *
     * @throws IllegalArgumentException if the space's scale is not a finite number above 0
     */
    public Navigator(Steering steering, Space space) {
        this(steering, space, new RouteSource.Direct(space));
    }

    /**
     * Makes a navigator whose routes come from a shared service, a frame or more after it asks. Make it between ticks,
     * and {@link #close} it when the agent leaves the game, unless the agent is removed from a crowd that has this service.
     */
    public Navigator(Steering steering, RouteService routes) {
        this(steering, routes.space(), new RouteSource.Served(routes));
        service = routes;
        steering.served.add(this);
    }

    private Navigator(Steering steering, Space space, RouteSource source) {
        Checks.positive("A space's scale", space.scale());
        this.steering = steering;
        this.space = space;
        planner = new TripPlanner(space, source);
    }

    /**
     * Makes a navigator for a grid, with a finder of the game's own.
     *
     * @param finder may be shared by all navigators on a thread. Its steps and corner rule are kept; its radius and its
     *     other settings are overwritten for each route.
     * @throws IllegalArgumentException if the finder and the space are on different grids
     */
    public Navigator(Steering steering, GridSpace space, PathFinder finder) {
        this(steering, space, () -> finder);
    }

    /**
     * Makes a navigator for a grid, and a mind that may tick on any of several threads, as under a scheduler with an executor.
     *
     * @param finders returns the calling thread's finder, as a {@code ThreadLocal}'s {@code get} does. All must be on the
     *     space's grid. The steps and corner rule are those of the first.
     * @throws IllegalArgumentException if the finder and the space are on different grids
     */
    public Navigator(Steering steering, GridSpace space, Supplier<PathFinder> finders) {
        this(steering, space.withFinders(finders));
    }

    /**
     * Returns a behaviour that takes an agent to a point. It plans a smooth route for the body's radius and steers along
     * it, weighted by the {@linkplain Context#degree fuzzy degree}. It heads off a goal that moves, and
     * plans again when the route is blocked or the body is pushed off it. It succeeds on arrival and otherwise fails, and leaves the reason
     * under {@link #OUTCOME}.
     *
     * @param x with {@code y}, the goal in world units; asked every tick
     */
    public static <A> Behavior<A> goTo(
            String name, Function<A, Navigator> navigator, ToDoubleFunction<A> x, ToDoubleFunction<A> y) {
        return goTo(name, navigator, x, y, trip -> {});
    }

    /** Goes to a point, with settings such as {@code trip -> trip.within(2).orNearest()}. */
    public static <A> Behavior<A> goTo(
            String name,
            Function<A, Navigator> navigator,
            ToDoubleFunction<A> x,
            ToDoubleFunction<A> y,
            Consumer<Trip> settings) {
        return goTo(
                name,
                navigator,
                (agent, context) -> x.applyAsDouble(agent),
                (agent, context) -> y.applyAsDouble(agent),
                settings);
    }

    /** Goes to a point whose functions see the context. */
    public static <A> Behavior<A> goTo(
            String name,
            Function<A, Navigator> navigator,
            ToDoubleBiFunction<A, Context> x,
            ToDoubleBiFunction<A, Context> y) {
        return goTo(name, navigator, x, y, trip -> {});
    }

    /** Goes to a point whose functions see the context, with settings. */
    public static <A> Behavior<A> goTo(
            String name,
            Function<A, Navigator> navigator,
            ToDoubleBiFunction<A, Context> x,
            ToDoubleBiFunction<A, Context> y,
            Consumer<Trip> settings) {
        return trip(
                name,
                navigator,
                (agent, context, own) ->
                        own.aimAt(x.applyAsDouble(agent, context), y.applyAsDouble(agent, context), Double.NaN),
                settings);
    }

    /** Goes to the point that a key holds, which may change on the way. It fails if the key is or becomes empty. */
    public static <A> Behavior<A> goTo(String name, Function<A, Navigator> navigator, Key<Point> goal) {
        return goTo(name, navigator, goal, trip -> {});
    }

    /** Goes to the point that a key holds, with settings. */
    public static <A> Behavior<A> goTo(
            String name, Function<A, Navigator> navigator, Key<Point> goal, Consumer<Trip> settings) {
        Target<A> target = Target.of((agent, context) -> context.get(goal));
        return Behaviors.custom("go-to", name, layout -> {
            layout.declare(goal);
            layout.setting("goal", goal.name());
            return node(layout, navigator, target, settings);
        });
    }

    // These have names of their own since, as a goTo with settings, two lambdas could not be told from x and y.

    /**
     * Goes to a point that the agent gives, on the floor that is at its height. It fails if there is none.
     *
     * @param goal asked once in each tick
     */
    public static <A> Behavior<A> goToPoint(
            String name, Function<A, Navigator> navigator, Function<A, @Nullable Point> goal) {
        return goToPoint(name, navigator, goal, trip -> {});
    }

    /** Goes to a point that the agent gives, with settings. */
    public static <A> Behavior<A> goToPoint(
            String name, Function<A, Navigator> navigator, Function<A, @Nullable Point> goal, Consumer<Trip> settings) {
        return trip(name, navigator, Target.of((agent, context) -> goal.apply(agent)), settings);
    }

    /** Goes to a point whose function sees the context, with settings. */
    public static <A> Behavior<A> goToPoint(
            String name,
            Function<A, Navigator> navigator,
            BiFunction<A, Context, @Nullable Point> goal,
            Consumer<Trip> settings) {
        return trip(name, navigator, Target.of(goal), settings);
    }

    /**
     * Goes after a body, to whatever floor it is on. It fails if there is none.
     *
     * @param goal asked once in each tick
     */
    public static <A> Behavior<A> goToBody(
            String name, Function<A, Navigator> navigator, Function<A, @Nullable Body> goal) {
        return goToBody(name, navigator, goal, trip -> {});
    }

    /** Goes after a body, with settings. Between solid bodies, give {@link Trip#within} at least their two radii. */
    public static <A> Behavior<A> goToBody(
            String name, Function<A, Navigator> navigator, Function<A, @Nullable Body> goal, Consumer<Trip> settings) {
        Target<A> target = (agent, context, own) -> {
            Body body = goal.apply(agent);
            return body != null && own.aimAt(body.x(), body.y(), body.height());
        };
        return trip(name, navigator, target, settings);
    }

    private static <A> Behavior<A> trip(
            String name, Function<A, Navigator> navigator, Target<A> target, Consumer<Trip> settings) {
        return Behaviors.custom("go-to", name, layout -> node(layout, navigator, target, settings));
    }

    private static <A> GoToNode<A> node(
            Layout<A> layout, Function<A, Navigator> navigator, Target<A> target, Consumer<Trip> settings) {
        Trip trip = new Trip(layout);
        settings.accept(trip);
        return new GoToNode<>(layout, trip, navigator, target);
    }

    /**
     * For a {@linkplain Trip#onDoor(String, Behavior) door's behaviour}: returns the door that the trip has come to.
     *
     * @throws IllegalStateException if it has come to none
     */
    public Door door() {
        return required(Passage.door(space, passage), "door", "onDoor");
    }

    /**
     * For a {@linkplain Trip#onLink link's behaviour}: returns the link that the trip has come to.
     *
     * @throws IllegalStateException if it has come to none
     */
    public NavLink link() {
        return required(Passage.link(space, passage), "link", "onLink");
    }

    /** Returns the x, in world units, of the end of the {@link #link} that the body must be taken to. */
    public double exitX() {
        return Passage.isBackwards(passage) ? link().fromX() : link().toX();
    }

    /** Returns the y that goes with {@link #exitX}. */
    public double exitY() {
        return Passage.isBackwards(passage) ? link().fromY() : link().toY();
    }

    /** Returns the height that goes with {@link #exitX}, or NaN in a space that has no heights. */
    public double exitHeight() {
        return Passage.isBackwards(passage) ? link().fromHeight() : link().toHeight();
    }

    private static <T> T required(@Nullable T passage, String sort, String setting) {
        if (passage == null) {
            throw new IllegalStateException(
                    "No trip has come to a " + sort + ". Ask only from a behaviour that was given to " + setting + ".");
        }
        return passage;
    }

    /** Gives up the navigator's place at its {@link RouteService}, if it has one. Call it between ticks. */
    public void close() {
        planner.source.close();
        service = null;
        steering.served.remove(this);
    }

    /** Its unit has left a crowd. The agent may be dead or may go on alone, so the navigator must still work. */
    void leave(RouteService routes) {
        if (routes == service && planner.source.isDeferred()) {
            planner.source.close();
            planner.source = new RouteSource.Direct(space);
        }
    }

    void rejoin(RouteService routes) {
        if (routes == service && !planner.source.isDeferred()) {
            planner.source = new RouteSource.Served(routes);
            overlay = null;
        }
    }

    /** Notes where the goal is, and returns true. */
    boolean aimAt(double x, double y, double height) {
        goalX = Checks.finite("The goal's x", x);
        goalY = Checks.finite("The goal's y", y);
        goalHeight = Checks.height("The goal's height", height);
        return true;
    }

    /** Returns the steering that trips add to. */
    public Steering steering() {
        return steering;
    }

    /**
     * Makes routes go round other agents, as they stand when each is planned. Where they close every way, the route goes
     * through them.
     *
     * @param others the overlay, or null for none
     * @param asker this agent's number in it
     * @throws IllegalArgumentException if the space is not on the overlay's grid, or routes come from a service
     */
    public Navigator avoid(@Nullable Occupancy others, int asker) {
        planner.source.avoid(others, asker);
        return this;
    }

    /**
     * Adds costs to the routes that are planned from now on, such as for danger, or forbids cells to them. A route under way is kept.
     * The body takes no shortcut over a forbidden cell, though nothing stops others from pushing it onto one.
     *
     * @param overlay the costs, or null for none
     * @throws IllegalArgumentException if the space is not on a grid, or routes come from a service
     */
    public Navigator setOverlay(@Nullable CostOverlay overlay) {
        planner.source.setOverlay(overlay);
        this.overlay = overlay;
        return this;
    }

    /**
     * For drawing: returns a new array with x and y of the body and then of each point still ahead, as of the latest
     * tick. It is empty when no trip is under way.
     */
    public double[] route() {
        return Arrays.copyOf(ahead, aheadSize);
    }

    void clearShown() {
        aheadSize = 0;
    }

    Body body() {
        return steering.body();
    }

    /** The space at the body's height. */
    Space floor() {
        return space.atHeight(body().height());
    }

    /** Whether going straight to a place would end on its floor. */
    boolean isLevelWith(long place) {
        return floor().sharesFloor(
                        body().x(), body().y(), space.placeX(place), space.placeY(place), space.placeHeight(place));
    }

    void show(Context context, Itinerary route) {
        clearShown();
        show(body().x(), body().y());
        for (int point = route.next(context), last = route.last(context); point <= last; point++) {
            long place = route.place(context, point);
            show(space.placeX(place), space.placeY(place));
        }
    }

    private void show(double x, double y) {
        if (aheadSize == ahead.length) {
            ahead = Arrays.copyOf(ahead, 2 * aheadSize + 8);
        }
        ahead[aheadSize++] = x;
        ahead[aheadSize++] = y;
    }
}
