package dev.wits.nav.internal.query;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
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

    /** Pairs, in any order: a point, and the arc that leads to it. Few routes have more than a few. */
    private final CellList crossings = new CellList();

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

    /** The arc that leads to a point, or {@link Arcs#NONE} if the point is walked to. */
    public int arcTo(int point) {
        for (int i = 0; i < crossings.size; i += 2) {
            if (crossings.items[i] == point) {
                return crossings.items[i + 1];
            }
        }
        return Arcs.NONE;
    }

    /** The first point after one that an arc leads to, or else the number of points. */
    public int nextCrossing(int after) {
        int next = size;
        for (int i = 0; i < crossings.size; i += 2) {
            next = crossings.items[i] > after ? Math.min(next, crossings.items[i]) : next;
        }
        return next;
    }

    /** Says that an arc joins a point to the one before. Inserting or removing points does not move the mark. */
    public void markCrossing(int point, int arc) {
        crossings.add(point);
        crossings.add(arc);
    }

    /** Becomes a route of one point, at no cost. */
    public void startAt(int x, int y) {
        size = 0;
        crossings.size = 0;
        cost = 0;
        add(x, y);
    }

    public void setNone(Reason why) {
        size = 0;
        crossings.size = 0;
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

    /** Adds a point at an offset from the last. */
    public void addStep(int dx, int dy) {
        add(xs[size - 1] + dx, ys[size - 1] + dy);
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
        for (int i = 0; i < crossings.size; i += 2) {
            crossings.items[i] = size - crossings.items[i];
        }
    }

    public void copyPoints(CellRoute other) {
        copyStretch(other, 0, other.size);
        crossings.copyFrom(other.crossings);
    }

    /** Takes another route's points from {@code first} to before {@code end}, with no crossings, and its whole cost. */
    public void copyStretch(CellRoute other, int first, int end) {
        resize(end - first);
        System.arraycopy(other.xs, first, xs, 0, size);
        System.arraycopy(other.ys, first, ys, 0, size);
        crossings.size = 0;
        cost = other.cost;
    }

    private static int onGrid(int coordinate, int side) {
        return coordinate >= 0 && coordinate < side ? coordinate : Math.floorMod(coordinate, side);
    }
}
