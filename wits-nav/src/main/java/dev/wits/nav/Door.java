package dev.wits.nav;

import dev.wits.nav.internal.space.Passages;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A part of a {@link Space} that can be open, shut or locked. Get one from {@link GridSpace#door}. It starts shut.
 *
 * <p>Changing a door is an edit to the map: do it while no other thread reads the space.
 */
public final class Door {
    /** What a door lets through. */
    public enum State {
        /** Lets everything through, at no extra cost. */
        OPEN,
        /** Stops bodies and sight. Routes and fields pass at the door's cost, for agents that may open its kind. */
        SHUT,
        /** A wall to all. */
        LOCKED
    }

    /** The kind of a door that was given none. */
    public static final String DEFAULT_KIND = "door";

    private final int id;
    private final String kind;
    private final double x;
    private final double y;
    private final Consumer<Door> onChange;
    private State state = State.SHUT;
    private double cost = 4;

    /**
     * Makes a door for a space of the game's own.
     *
     * @param id its index in {@link Space#doors}
     * @param x with {@code y}, its middle in world units
     * @param onChange called after each change of state or cost, so that the space can raise its version
     * @throws IllegalArgumentException if the id is negative, the kind is empty or the point is not finite
     */
    public Door(int id, String kind, double x, double y, Consumer<Door> onChange) {
        Passages.requireIdentity("door", id, kind);
        Passages.requirePoint("A door", x, y);
        this.id = id;
        this.kind = kind;
        this.x = x;
        this.y = y;
        this.onChange = Objects.requireNonNull(onChange, "onChange");
    }

    /** Returns its index in {@link Space#doors}. Doors count from 0 in order of making, so a save can name them. */
    public int id() {
        return id;
    }

    /** Returns the name by which agents are {@linkplain Router#setKinds permitted} to open it. */
    public String kind() {
        return kind;
    }

    /** Returns the x of its middle, in world units. */
    public double x() {
        return x;
    }

    /** Returns the y of its middle, in world units. */
    public double y() {
        return y;
    }

    /** Returns whether it is open, shut or locked. */
    public State state() {
        return state;
    }

    /** Returns whether it is open, and so neither shut nor locked. */
    public boolean isOpen() {
        return state == State.OPEN;
    }

    /** Opens, shuts or locks it, whatever its state was. */
    public Door setState(State state) {
        if (Objects.requireNonNull(state, "state") != this.state) {
            this.state = state;
            onChange.accept(this);
        }
        return this;
    }

    /** Opens it, even if it is locked. */
    public Door open() {
        return setState(State.OPEN);
    }

    /** Shuts it, and leaves it unlocked. */
    public Door shut() {
        return setState(State.SHUT);
    }

    /** Shuts and locks it. */
    public Door lock() {
        return setState(State.LOCKED);
    }

    /** Returns what passing it while it is shut adds to a route's cost. It is 4 unless set. */
    public double cost() {
        return cost;
    }

    /**
     * Sets what passing it while it is shut adds to a route's cost: the longest detour that an agent would sooner take.
     *
     * @param cost from 0 to 1,000,000, in the units of routes, which are cells on a grid and world units on a mesh
     * @throws IllegalArgumentException if the cost is out of range
     */
    public Door setCost(double cost) {
        if (Passages.requireCost("A door", cost) != this.cost) {
            this.cost = cost;
            onChange.accept(this);
        }
        return this;
    }

    @Override
    public String toString() {
        return kind + " " + id + " at " + x + "," + y + " (" + state.name().toLowerCase(Locale.ROOT) + ")";
    }
}
