package dev.wits.nav;

import dev.wits.nav.internal.cells.Clearance;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How an agent moves on a grid: which steps it takes, how big it is, and which doors and links it can use. An immutable value. */
public final class Movement {
    /** Steps along rows and columns only. */
    public static final Movement FOUR_WAY = new Movement(false, Corners.AVOID, 0, null);

    /** Diagonal steps too, of length √2, where both side cells are usable. */
    public static final Movement EIGHT_WAY = new Movement(true, Corners.AVOID, 0, null);

    private final boolean diagonal;
    private final Corners corners;
    private final double radius;
    private final @Nullable Set<String> kinds;

    private Movement(boolean diagonal, Corners corners, double radius, @Nullable Set<String> kinds) {
        this.diagonal = diagonal;
        this.corners = corners;
        this.radius = radius;
        this.kinds = kinds;
    }

    /** Returns this movement with another rule for diagonal steps. The rule has no effect on 4-way steps. */
    public Movement withCorners(Corners corners) {
        return new Movement(diagonal, Objects.requireNonNull(corners, "corners"), radius, kinds);
    }

    /**
     * Returns this movement for a disc, which uses only the cells where it {@linkplain Grid#fits fits}.
     *
     * @param radius in cells, from 0 to 100; 0.5 or less fits any open cell
     * @throws IllegalArgumentException if the radius is out of range
     */
    public Movement withRadius(double radius) {
        return new Movement(diagonal, corners, Math.abs(Clearance.requireRadius(radius)), kinds);
    }

    /**
     * Returns this movement for an agent that can use only some kinds of {@link Door} and {@link Link}. A shut door of any
     * other kind is a wall to it. Every agent can pass an open door.
     *
     * @param kinds the kinds, which are copied, or null for every kind, as at first
     */
    public Movement withKinds(@Nullable Set<String> kinds) {
        return new Movement(diagonal, corners, radius, kinds == null ? null : new TreeSet<>(kinds));
    }

    /** Returns whether the agent can open shut doors of a kind, and use links of it. */
    public boolean permits(String kind) {
        return kinds == null || kinds.contains(kind);
    }

    /** Returns true for 8-way movement and false for 4-way. */
    public boolean allowsDiagonals() {
        return diagonal;
    }

    /** Returns the rule for diagonal steps. */
    public Corners corners() {
        return corners;
    }

    /** Returns the agent's radius in cells, which is 0 unless set. */
    public double radius() {
        return radius;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Movement that
                && diagonal == that.diagonal
                && corners == that.corners
                && radius == that.radius
                && Objects.equals(kinds, that.kinds);
    }

    @Override
    public int hashCode() {
        return Objects.hash(diagonal, corners.name(), radius, kinds);
    }

    @Override
    public String toString() {
        String steps = diagonal ? "8-way, " + corners.name().toLowerCase(Locale.ROOT) + " corners" : "4-way";
        return steps + (radius == 0 ? "" : ", radius " + radius) + (kinds == null ? "" : ", kinds " + kinds);
    }
}
