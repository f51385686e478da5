package dev.wits.nav;

import dev.wits.nav.internal.cells.Clearance;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How an agent moves on a grid: which steps it takes and how big it is. An immutable value. */
public final class Movement {
    /** Steps along rows and columns only. */
    public static final Movement FOUR_WAY = new Movement(false, Corners.AVOID, 0);

    /** Diagonal steps too, of length √2, where both side cells are usable. */
    public static final Movement EIGHT_WAY = new Movement(true, Corners.AVOID, 0);

    private final boolean diagonal;
    private final Corners corners;
    private final double radius;

    private Movement(boolean diagonal, Corners corners, double radius) {
        this.diagonal = diagonal;
        this.corners = corners;
        this.radius = radius;
    }

    /** Returns this movement with another rule for diagonal steps. The rule has no effect on 4-way steps. */
    public Movement withCorners(Corners corners) {
        return new Movement(diagonal, Objects.requireNonNull(corners, "corners"), radius);
    }

    /**
     * Returns this movement for a disc, which uses only the cells where it {@linkplain Grid#fits fits}.
     *
     * @param radius in cells, from 0 to 100; 0.5 or less fits any open cell
     * @throws IllegalArgumentException if the radius is out of range
     */
    public Movement withRadius(double radius) {
        return new Movement(diagonal, corners, Math.abs(Clearance.requireRadius(radius)));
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
                && radius == that.radius;
    }

    @Override
    public int hashCode() {
        return Objects.hash(diagonal, corners.name(), radius);
    }

    @Override
    public String toString() {
        String steps = diagonal ? "8-way, " + corners.name().toLowerCase(Locale.ROOT) + " corners" : "4-way";
        return radius == 0 ? steps : steps + ", radius " + radius;
    }
}
