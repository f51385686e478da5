package dev.wits.nav.internal.query;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.cells.CellGrid;
import java.util.Arrays;

/** The data behind a {@code Route}, and the form in which a route is traced and improved. Nothing here is checked. */
public final class CellRoute {
    // Coordinates run on past an edge that wraps, so the difference of two points is the way between them.
    public int[] xs = {};
    public int[] ys = {};
    public int size;
    public double cost = Double.POSITIVE_INFINITY;
    public double[] speeds = {};
    public double seconds = Double.NaN;
    public long expanded;

    public Status status = Status.NONE;
    public Reason reason = Reason.UNFINISHED;
    private int width;
    private int height;

    /** A point's column, brought back onto the grid. */
    public int x(int point) {
        return onGrid(xs[point], width);
    }

    /** A point's row, brought back onto the grid. */
    public int y(int point) {
        return onGrid(ys[point], height);
    }

    public int dx(int point) {
        return point == 0 ? 0 : xs[point] - xs[point - 1];
    }

    public int dy(int point) {
        return point == 0 ? 0 : ys[point] - ys[point - 1];
    }

    public void setNone(Reason why) {
        size = 0;
        cost = Double.POSITIVE_INFINITY;
        seconds = Double.NaN;
        status = Status.NONE;
        reason = why;
    }

    public void setOutcome(CellGrid grid, Status newStatus, Reason why) {
        width = grid.width();
        height = grid.height();
        status = newStatus;
        reason = why;
    }

    /** Sets the number of points, keeping those already there. */
    public void resize(int points) {
        if (points > xs.length) {
            int capacity = Math.max(points, xs.length + xs.length / 2 + 8);
            xs = Arrays.copyOf(xs, capacity);
            ys = Arrays.copyOf(ys, capacity);
        }
        size = points;
    }

    public void add(int x, int y) {
        resize(size + 1);
        xs[size - 1] = x;
        ys[size - 1] = y;
    }

    public void insert(int point, int x, int y) {
        resize(size + 1);
        System.arraycopy(xs, point, xs, point + 1, size - 1 - point);
        System.arraycopy(ys, point, ys, point + 1, size - 1 - point);
        xs[point] = x;
        ys[point] = y;
    }

    public void remove(int point) {
        size--;
        System.arraycopy(xs, point + 1, xs, point, size - point);
        System.arraycopy(ys, point + 1, ys, point, size - point);
    }

    /** Turns round points that were added from the goal backwards, and shifts them to begin at the start's cell. */
    public void reverseToStartAt(int x, int y) {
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

    public void copyPoints(CellRoute other) {
        resize(other.size);
        System.arraycopy(other.xs, 0, xs, 0, size);
        System.arraycopy(other.ys, 0, ys, 0, size);
        cost = other.cost;
    }

    private static int onGrid(int coordinate, int side) {
        return coordinate >= 0 && coordinate < side ? coordinate : Math.floorMod(coordinate, side);
    }
}
