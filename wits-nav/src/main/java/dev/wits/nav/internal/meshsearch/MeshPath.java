package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.Ground;
import dev.wits.nav.internal.mesh.Plane;
import java.util.Arrays;

/** The points of a route on a mesh, and how its search ended. */
public final class MeshPath {
    public double[] xs = new double[16];
    public double[] ys = new double[16];
    public double[] heights = new double[16];
    public int[] polygons = new int[16];

    /** For each point, the mouth of the link that leads to it, or {@code NONE}. */
    public int[] mouths = new int[16];

    public int size;
    public double cost = Double.POSITIVE_INFINITY;
    public Reason reason = Reason.UNFINISHED;
    public long expanded;

    public void clear(Reason why) {
        size = 0;
        cost = Double.POSITIVE_INFINITY;
        reason = why;
        expanded = 0;
    }

    public void set(MeshPath other) {
        size = 0;
        for (int point = 0; point < other.size; point++) {
            append(other.xs[point], other.ys[point], other.polygons[point], other.mouths[point]);
            heights[point] = other.heights[point];
        }
        cost = other.cost;
        reason = other.reason;
        expanded = other.expanded;
    }

    /** The walking from a point to the end, in plan view. */
    public double lengthFrom(int first) {
        double length = 0;
        for (int point = first + 1; point < size; point++) {
            length += mouths[point] != NONE ? 0 : length(xs[point] - xs[point - 1], ys[point] - ys[point - 1]);
        }
        return length;
    }

    /** Takes another's points as {@link #add} does. */
    void copy(MeshPath other, Geometry mesh) {
        size = 0;
        for (int point = 0; point < other.size; point++) {
            add(mesh, other.xs[point], other.ys[point], other.polygons[point], other.mouths[point]);
        }
    }

    /** Adds a point with its height, in place of any before it that would be doubled or would not be a bend. */
    void add(Geometry mesh, double x, double y, int polygon, int mouth) {
        while (mouth == NONE && size > 1 && mouths[size - 1] == NONE && isOnTheWay(x, y, 4 * mesh.grain)) {
            size--;
        }
        if (mouth != NONE || size == 0 || length(x - xs[size - 1], y - ys[size - 1]) > mesh.grain) {
            append(x, y, polygon, mouth);
            heights[size - 1] = Ground.height(mesh, polygon, x, y);
        }
    }

    void append(double x, double y, int polygon, int mouth) {
        if (size == xs.length) {
            xs = Arrays.copyOf(xs, 2 * size);
            ys = Arrays.copyOf(ys, 2 * size);
            heights = Arrays.copyOf(heights, 2 * size);
            polygons = Arrays.copyOf(polygons, 2 * size);
            mouths = Arrays.copyOf(mouths, 2 * size);
        }
        xs[size] = x;
        ys[size] = y;
        polygons[size] = polygon;
        mouths[size++] = mouth;
    }

    private boolean isOnTheWay(double toX, double toY, double within) {
        double spanX = toX - xs[size - 2];
        double spanY = toY - ys[size - 2];
        double x = xs[size - 1] - xs[size - 2];
        double y = ys[size - 1] - ys[size - 2];
        double share = Plane.share(spanX, spanY, x, y);
        return Math.abs(x - share * spanX) + Math.abs(y - share * spanY) <= within;
    }
}
