package dev.wits.nav;

import java.util.Arrays;
import java.util.Locale;

/**
 * The answer to a query: a list of cells from the start to the goal, both included, or the reason why there is none.
 *
 * <p>A route is a snapshot, which later edits to the grid leave alone. Pass the same one to query after query, and it
 * reuses its memory. Many threads may read a route while no finder is filling it.
 */
public final class Route {
    /** How far a route goes. */
    public enum Status {
        /** It ends at the goal. */
        FOUND,
        /** It ends at the reachable cell that is nearest to the goal. */
        PARTIAL,
        /** It has no points. */
        NONE
    }

    /** Why a search ended as it did. */
    public enum Reason {
        /** The goal was reached. */
        REACHED,
        /** The start is a wall, or too near one for the agent's radius. */
        START_BLOCKED,
        /** The goal is a wall, or too near a wall or another agent for the agent's radius. */
        GOAL_BLOCKED,
        /** Walls or other agents cut the goal off from the start. */
        UNREACHABLE,
        /** The agent starts too fast to brake or turn before it hits a wall. */
        TOO_FAST,
        /** The search met its stated size limit. If there is a route, it may not be the best. */
        SEARCH_LIMIT,
        /** No search has finished yet. */
        UNFINISHED
    }

    // Coordinates run on past an edge that wraps, so the difference of two points is the way between them.
    int[] xs = {};
    int[] ys = {};
    int size;
    double cost = Double.POSITIVE_INFINITY;
    double[] speeds = {};
    double seconds = Double.NaN;
    long expanded;

    private Status status = Status.NONE;
    private Reason reason = Reason.UNFINISHED;
    private int width;
    private int height;

    /** Makes an empty route, for a finder to fill. */
    public Route() {}

    /** Returns how far the route goes. */
    public Status status() {
        return status;
    }

    /** Returns why the search ended as it did. */
    public Reason reason() {
        return reason;
    }

    /** Returns whether the route ends at the goal. */
    public boolean isFound() {
        return status == Status.FOUND;
    }

    /** Returns the number of points: every cell on the way or, for a smooth route, the ends and the turns. */
    public int size() {
        return size;
    }

    /** Returns the column of a point, counted from 0 at the start. */
    public int x(int point) {
        return onGrid(xs[require(point)], width);
    }

    /** Returns the row of a point, counted from 0 at the start. */
    public int y(int point) {
        return onGrid(ys[require(point)], height);
    }

    /** Returns how many columns the route moves to reach a point, even across an edge that wraps; 0 for the start. */
    public int dx(int point) {
        return require(point) == 0 ? 0 : xs[point] - xs[point - 1];
    }

    /** Returns how many rows the route moves to reach a point, even across an edge that wraps; 0 for the start. */
    public int dy(int point) {
        return require(point) == 0 ? 0 : ys[point] - ys[point - 1];
    }

    /** Returns the cost, which is the length if every cell costs 1. It is infinite if there is no route. */
    public double cost() {
        return cost;
    }

    /** Returns the length in cells, whatever they cost. It is infinite if there is no route. */
    public double length() {
        double length = size == 0 ? Double.POSITIVE_INFINITY : 0;
        for (int point = 1; point < size; point++) {
            length += Segments.length(dx(point), dy(point));
        }
        return length;
    }

    /** Returns the time that the route takes, or NaN if there is no route or it was found without momentum. */
    public double seconds() {
        return seconds;
    }

    /** Returns the speed at which to pass a point, or NaN if the route was found without momentum. */
    public double speed(int point) {
        require(point);
        return Double.isNaN(seconds) ? Double.NaN : speeds[point];
    }

    /** Returns how much work the search has done, in the units of {@link PathFinder#resume}'s budget. */
    public long expanded() {
        return expanded;
    }

    /** Returns a line such as {@code found, cost 2.41: 0,0 1,1 2,1} or {@code none (goal blocked)}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(words(status));
        if (reason != Reason.REACHED) {
            text.append(" (").append(words(reason)).append(')');
        }
        if (size > 0) {
            text.append(String.format(Locale.ROOT, ", cost %.2f:", cost));
        }
        for (int point = 0; point < size; point++) {
            text.append(' ').append(x(point)).append(',').append(y(point));
        }
        return text.toString();
    }

    void setNone(Reason why) {
        size = 0;
        cost = Double.POSITIVE_INFINITY;
        seconds = Double.NaN;
        status = Status.NONE;
        reason = why;
    }

    void setOutcome(Grid grid, Status newStatus, Reason why) {
        width = grid.width();
        height = grid.height();
        status = newStatus;
        reason = why;
    }

    /** Sets the number of points, keeping those already there. */
    void resize(int points) {
        if (points > xs.length) {
            int capacity = Math.max(points, xs.length + xs.length / 2 + 8);
            xs = Arrays.copyOf(xs, capacity);
            ys = Arrays.copyOf(ys, capacity);
        }
        size = points;
    }

    void add(int x, int y) {
        resize(size + 1);
        xs[size - 1] = x;
        ys[size - 1] = y;
    }

    void insert(int point, int x, int y) {
        resize(size + 1);
        System.arraycopy(xs, point, xs, point + 1, size - 1 - point);
        System.arraycopy(ys, point, ys, point + 1, size - 1 - point);
        xs[point] = x;
        ys[point] = y;
    }

    void remove(int point) {
        size--;
        System.arraycopy(xs, point + 1, xs, point, size - point);
        System.arraycopy(ys, point + 1, ys, point, size - point);
    }

    /** Turns round points that were added from the goal backwards, and shifts them to begin at the start's cell. */
    void reverseToStartAt(int x, int y) {
        int shiftX = x - xs[size - 1];
        int shiftY = y - ys[size - 1];
        for (int low = 0, high = size - 1; low <= high; low++, high--) {
            int lowX = xs[low];
            int lowY = ys[low];
            xs[low] = xs[high] + shiftX;
            ys[low] = ys[high] + shiftY;
            xs[high] = lowX + shiftX;
            ys[high] = lowY + shiftY;
        }
    }

    void copyPoints(Route other) {
        resize(other.size);
        System.arraycopy(other.xs, 0, xs, 0, size);
        System.arraycopy(other.ys, 0, ys, 0, size);
        cost = other.cost;
    }

    private int require(int point) {
        if (point < 0 || point >= size) {
            throw new IndexOutOfBoundsException(
                    size == 0
                            ? "There is no point " + point + ", as the route is " + this + ". Check status() first."
                            : "There is no point " + point + ". Use 0 to " + (size - 1) + ".");
        }
        return point;
    }

    private static int onGrid(int coordinate, int side) {
        return coordinate >= 0 && coordinate < side ? coordinate : Math.floorMod(coordinate, side);
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
