package dev.wits.nav;

import dev.wits.nav.internal.space.Passages;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A way between two points of a {@link Space} that is not walked, such as a jump, a ladder or a teleport. Get one from
 * {@link GridSpace#link}. It starts open and two-way, and serves any body that fits at both ends.
 *
 * <p>Changing a link is an edit to the map: do it while no other thread reads the space.
 */
public final class NavLink {
    private final int id;
    private final String kind;
    private final double fromX;
    private final double fromY;
    private final double fromHeight;
    private final double toX;
    private final double toY;
    private final double toHeight;
    private final Consumer<NavLink> onChange;
    private double cost;
    private boolean open = true;
    private boolean oneWay;

    /**
     * Makes a link for a space of the game's own. Its ends are in world units.
     *
     * @param id its index in {@link Space#links}
     * @param cost as for {@link #setCost}
     * @param onChange called after each change, so that the space can raise its version
     * @throws IllegalArgumentException if the id is negative, the kind is empty, an end is not finite or the cost is out
     *     of range
     */
    public NavLink(
            int id,
            String kind,
            double fromX,
            double fromY,
            double toX,
            double toY,
            double cost,
            Consumer<NavLink> onChange) {
        this(id, kind, fromX, fromY, Double.NaN, toX, toY, Double.NaN, cost, onChange);
    }

    /** Does the same for a space that has {@linkplain Space#atHeight heights}. */
    public NavLink(
            int id,
            String kind,
            double fromX,
            double fromY,
            double fromHeight,
            double toX,
            double toY,
            double toHeight,
            double cost,
            Consumer<NavLink> onChange) {
        Passages.requireIdentity("link", id, kind);
        Passages.requirePoint("A link's start", fromX, fromY);
        Passages.requirePoint("A link's end", toX, toY);
        this.id = id;
        this.kind = kind;
        this.fromX = fromX;
        this.fromY = fromY;
        this.fromHeight = fromHeight;
        this.toX = toX;
        this.toY = toY;
        this.toHeight = toHeight;
        this.cost = Passages.requireCost("A link", cost);
        this.onChange = Objects.requireNonNull(onChange, "onChange");
    }

    /** Returns its index in {@link Space#links}. Links count from 0 in order of making, so a save can name them. */
    public int id() {
        return id;
    }

    /** Returns the name by which agents are {@linkplain Router#setKinds permitted} to use it. */
    public String kind() {
        return kind;
    }

    /** Returns the x of its start, in world units. A two-way link may be entered at either end. */
    public double fromX() {
        return fromX;
    }

    /** Returns the y of its start, in world units. */
    public double fromY() {
        return fromY;
    }

    /** Returns the x of its end, in world units. */
    public double toX() {
        return toX;
    }

    /** Returns the y of its end, in world units. */
    public double toY() {
        return toY;
    }

    /** Returns the height of its start, or NaN in a space that has no heights. */
    public double fromHeight() {
        return fromHeight;
    }

    /** Returns the height of its end, or NaN in a space that has no heights. */
    public double toHeight() {
        return toHeight;
    }

    /** Returns the x at which an agent that enters near a point comes out: that of the further end, unless it is one-way. */
    public double exitX(double x, double y) {
        return isBackwards(x, y) ? fromX : toX;
    }

    /** Returns the y that goes with {@link #exitX}. */
    public double exitY(double x, double y) {
        return isBackwards(x, y) ? fromY : toY;
    }

    /** Returns the height at which an agent that enters near a point comes out. It tells the ends of a ladder apart. */
    public double exitHeight(double x, double y, double height) {
        double rise = (2 * height - fromHeight - toHeight) * (toHeight - fromHeight);
        return !oneWay && towardsEnd(x, y) + (Double.isNaN(rise) ? 0 : rise) > 0 ? fromHeight : toHeight;
    }

    /** Returns the whole cost of crossing it. */
    public double cost() {
        return cost;
    }

    /**
     * Sets the whole cost of crossing it, which may be far less than the distance between its ends.
     *
     * @param cost from 0 to 1,000,000, in the units of routes, which are cells on a grid and world units on a mesh. A grid counts at least 0.001.
     * @throws IllegalArgumentException if the cost is out of range
     */
    public NavLink setCost(double cost) {
        boolean changed = Passages.requireCost("A link", cost) != this.cost;
        this.cost = cost;
        return reportIf(changed);
    }

    /** Returns whether it leads only from its start to its end. */
    public boolean isOneWay() {
        return oneWay;
    }

    /** Makes it lead only from its start to its end, or both ways. */
    public NavLink setOneWay(boolean oneWay) {
        boolean changed = oneWay != this.oneWay;
        this.oneWay = oneWay;
        return reportIf(changed);
    }

    /** Returns whether routes and fields may use it. */
    public boolean isOpen() {
        return open;
    }

    /** Opens or closes it. */
    public NavLink setOpen(boolean open) {
        boolean changed = open != this.open;
        this.open = open;
        return reportIf(changed);
    }

    @Override
    public String toString() {
        return kind + " " + id + " from " + fromX + "," + fromY + " to " + toX + "," + toY
                + (oneWay ? " (one-way)" : "") + (open ? "" : " (closed)");
    }

    private boolean isBackwards(double x, double y) {
        return !oneWay && towardsEnd(x, y) > 0;
    }

    private double towardsEnd(double x, double y) {
        return (2 * x - fromX - toX) * (toX - fromX) + (2 * y - fromY - toY) * (toY - fromY);
    }

    private NavLink reportIf(boolean changed) {
        if (changed) {
            onChange.accept(this);
        }
        return this;
    }
}
