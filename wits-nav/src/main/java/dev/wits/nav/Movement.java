package dev.wits.nav;

import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.Passes;
import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How an agent moves on a grid: which steps it takes, how big it is, and which doors and links it can use. An immutable value. */
public final class Movement {
    /** Steps along rows and columns only. */
    public static final Movement FOUR_WAY = new Movement(false, Math.sqrt(2), Corners.AVOID, 0, Access.ALL);

    /** Diagonal steps too, of length √2, where both side cells are usable. */
    public static final Movement EIGHT_WAY = new Movement(true, Math.sqrt(2), Corners.AVOID, 0, Access.ALL);

    /** The kinds that are permitted, or null for all, and the ids that are excluded. The sets are never changed. */
    private record Access(@Nullable Set<String> kinds, BitSet doors, BitSet links) {
        static final Access ALL = new Access(null, new BitSet(), new BitSet());
    }

    static {
        Passes.supply(new Passes() {
            @Override
            public boolean permitsDoor(Movement movement, int id, String kind) {
                return movement.permits(kind) && !movement.access.doors.get(id);
            }

            @Override
            public boolean permitsLink(Movement movement, int id, String kind) {
                return movement.permits(kind) && !movement.access.links.get(id);
            }

            @Override
            public Movement excluding(Movement movement, BitSet doors, BitSet links) {
                Access access = movement.access;
                return doors.equals(access.doors) && links.equals(access.links)
                        ? movement
                        : movement.with(new Access(access.kinds, doors, links));
            }
        });
    }

    private final boolean diagonal;
    private final double diagonalCost;
    private final Corners corners;
    private final double radius;
    private final Access access;

    private Movement(boolean diagonal, double diagonalCost, Corners corners, double radius, Access access) {
        this.diagonal = diagonal;
        this.diagonalCost = diagonalCost;
        this.corners = corners;
        this.radius = radius;
        this.access = access;
    }

    /** Returns this movement with another rule for diagonal steps. The rule has no effect on 4-way steps. */
    public Movement withCorners(Corners corners) {
        return new Movement(diagonal, diagonalCost, Objects.requireNonNull(corners, "corners"), radius, access);
    }

    /**
     * Returns this movement with another price for a diagonal step, as a multiple of a straight one's. Many turn-based games
     * use 1. It holds for fields and for routes of single steps. Smooth routes and those with momentum go by true length.
     *
     * @param cost from 1 to 2
     * @throws IllegalArgumentException if the cost is out of range
     */
    public Movement withDiagonalCost(double cost) {
        if (!(cost >= 1 && cost <= 2)) {
            throw new IllegalArgumentException("A diagonal step cannot cost " + cost + ". Use a number from 1 to 2.");
        }
        return new Movement(diagonal, cost, corners, radius, access);
    }

    /**
     * Returns this movement for a disc, which uses only the cells where it {@linkplain Grid#fits fits}.
     *
     * @param radius in cells, from 0 to 100; 0.5 or less fits any open cell
     * @throws IllegalArgumentException if the radius is out of range
     */
    public Movement withRadius(double radius) {
        return new Movement(diagonal, diagonalCost, corners, Math.abs(Clearance.requireRadius(radius)), access);
    }

    /**
     * Returns this movement for an agent that can use only some kinds of {@link Door} and {@link NavLink}. A shut door of any
     * other kind is a wall to it. Every agent can pass an open door.
     *
     * @param kinds the kinds, which are copied, or null for every kind, as at first
     */
    public Movement withKinds(@Nullable Set<String> kinds) {
        return with(new Access(kinds == null ? null : new TreeSet<>(kinds), access.doors, access.links));
    }

    /** Returns whether the agent can open shut doors of a kind, and use links of it. */
    public boolean permits(String kind) {
        return access.kinds == null || access.kinds.contains(kind);
    }

    /** Returns true for 8-way movement and false for 4-way. */
    public boolean allowsDiagonals() {
        return diagonal;
    }

    /** Returns what a diagonal step costs, as a multiple of a straight one. It is √2 unless set. */
    public double diagonalCost() {
        return diagonalCost;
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
                && diagonalCost == that.diagonalCost
                && corners == that.corners
                && radius == that.radius
                && access.equals(that.access);
    }

    @Override
    public int hashCode() {
        return Objects.hash(diagonal, diagonalCost, corners.name(), radius, access);
    }

    @Override
    public String toString() {
        String steps = diagonal ? "8-way, " + corners.name().toLowerCase(Locale.ROOT) + " corners" : "4-way";
        return steps
                + (diagonalCost == Math.sqrt(2) ? "" : ", diagonals cost " + diagonalCost)
                + (radius == 0 ? "" : ", radius " + radius)
                + (access.kinds == null ? "" : ", kinds " + access.kinds)
                + (access.doors.isEmpty() ? "" : ", not doors " + access.doors)
                + (access.links.isEmpty() ? "" : ", not links " + access.links);
    }

    private Movement with(Access other) {
        return new Movement(diagonal, diagonalCost, corners, radius, other);
    }
}
