package dev.wits.motion;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Layout;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link Navigator#goTo}, given while its brain is built. An {@link Amount} is read once, as each trip
 * starts, and must then be finite. If it is 0 or less, a distance counts as not given, and a time as a quarter of a second.
 */
public final class Trip {
    private static final double STUCK_AFTER = 3;

    /** In world units; null stands for a quarter of the space's scale. */
    @Nullable
    Amount within;

    boolean nearest;
    Amount stuckAfter = Amount.of(STUCK_AFTER);
    Amount queueFor = Amount.of(30);
    int priority;

    /** What to do at each kind of door and link. */
    final Map<String, Behavior<?>> crossings = new LinkedHashMap<>();

    private final Layout<?> layout;
    private final Map<String, Object> shown = new LinkedHashMap<>();
    private String withinInWords = "";

    Trip(Layout<?> layout) {
        this.layout = layout;
    }

    /**
     * Arrives once the body's centre is this near the goal, in world units, with no wall between. The goal itself may then
     * be a wall, such as a tree to chop. By default the body comes within a quarter of the space's scale, which on a
     * grid is a cell, or as near as its radius allows.
     */
    public Trip within(double distance) {
        within = fixed("within", "its arrival distance", distance);
        withinInWords = "within " + distance;
        return this;
    }

    /** Does {@link #within(double)} with a distance that may differ between agents, such as a weapon's range. */
    public Trip within(Amount distance) {
        withinInWords = "within " + layout.amount("arrival distance", distance);
        within = varying("within", distance);
        return this;
    }

    /** Where the goal cannot be reached, goes to the nearest place that can be, and succeeds there. */
    public Trip orNearest() {
        nearest = true;
        return this;
    }

    /**
     * Fails after this many seconds without headway, having planned again half way through. A trip whose only way is
     * blocked waits this long for it to clear. The default is 3. A body with no top speed is never stuck.
     */
    public Trip stuckAfter(double seconds) {
        stuckAfter = fixed("stuckAfter", "its time until stuck", seconds);
        return this;
    }

    /** Does {@link #stuckAfter(double)} with a time that may differ between agents. */
    public Trip stuckAfter(Amount seconds) {
        layout.duration(seconds);
        stuckAfter = varying("stuckAfter", seconds);
        return this;
    }

    /**
     * Fails after this many seconds without headway while the body {@linkplain Steering#setWaiting waits for others} or
     * turns on the spot. The default is 30, and it is never less than {@link #stuckAfter(double)}.
     */
    public Trip queueFor(double seconds) {
        queueFor = fixed("queueFor", "its time in a queue", seconds);
        return this;
    }

    /** Does {@link #queueFor(double)} with a time that may differ between agents. */
    public Trip queueFor(Amount seconds) {
        layout.duration(seconds);
        queueFor = varying("queueFor", seconds);
        return this;
    }

    /** Sets the trip's {@linkplain RouteService.Ticket#request priority} at a route service. The default is 0. */
    public Trip priority(int priority) {
        this.priority = priority;
        shown.put("priority", priority);
        return this;
    }

    /** Does {@link #onDoor(String, Behavior)} for doors of the {@linkplain Door#DEFAULT_KIND default kind}. */
    public Trip onDoor(Behavior<?> open) {
        return onDoor(Door.DEFAULT_KIND, open);
    }

    /**
     * Lets the trip pass shut doors of a kind, which are otherwise walls to it. The body walks up to the door and the
     * behaviour runs. If that fails, or the door then stays shut for {@link #stuckAfter(double)}, the trip looks for
     * another way.
     *
     * @param open for the same class of agent as the trip. It finds the door with {@link Navigator#door}.
     */
    public Trip onDoor(String kind, Behavior<?> open) {
        return on(kind, open);
    }

    /**
     * Lets the trip use {@linkplain NavLink links} of a kind. The body walks to the near end, and the behaviour must take it
     * to the far one. If that fails, the trip looks for another way.
     *
     * @param cross for the same class of agent as the trip. It finds the far end with {@link Navigator#exitX} and {@link
     *     Navigator#exitY}.
     */
    public Trip onLink(String kind, Behavior<?> cross) {
        return on(kind, cross);
    }

    /** Gives tools the settings. */
    void describe() {
        Object distance = shown.remove("within");
        if (distance != null) {
            layout.setting("within", distance);
        }
        layout.setting("orNearest", nearest);
        shown.putIfAbsent("stuckAfter", STUCK_AFTER);
        shown.forEach(layout::setting);
        layout.detail((withinInWords + (nearest ? " or nearest" : "")).trim());
    }

    private Trip on(String kind, Behavior<?> behavior) {
        Objects.requireNonNull(kind, "The kind of door or link is null.");
        if (crossings.put(kind, Objects.requireNonNull(behavior, "The behaviour is null.")) != null) {
            throw layout.mistake("it has two behaviours for '" + kind + "'", "Give one for each kind of door or link.");
        }
        return this;
    }

    private Amount fixed(String name, String what, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw layout.mistake(what + " is " + value, "Use a finite number above 0.");
        }
        shown.put(name, value);
        return Amount.of(value);
    }

    private Amount varying(String name, Amount amount) {
        shown.put(name, amount);
        return amount;
    }
}
