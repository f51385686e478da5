package dev.wits.nav.internal.mesh;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Polygons as they were given: not yet checked, turned the same way or joined. */
public final class Draft {
    public static final int MAX_POLYGONS = 1 << 22;
    public static final int MAX_CORNERS = 1 << 25;
    public static final double MAX_COORDINATE = 1e12;

    /** For each vertex: x, y and height. */
    double[] points = new double[48];

    public int vertexCount;

    /** The vertices of each polygon in turn. */
    final IntList corners = new IntList();

    /** Where each polygon starts in {@link #corners}, and then where the last ends. */
    final IntList starts = new IntList();

    /** The corners whose edge to the next is a wall, whatever lies beyond. */
    final BitSet sealed = new BitSet();

    /** For each polygon, null or triangles of nine numbers each that give its ground more closely than its corners. */
    double[] @Nullable [] reliefs = new double[0][];

    /** NaN leaves it to be worked out. */
    public double scale = Double.NaN;

    /** NaN leaves it to follow from the scale. */
    public double gap = Double.NaN;

    public double step;

    public Draft() {
        starts.add(0);
    }

    public int polygonCount() {
        return starts.size - 1;
    }

    public int addVertex(double x, double y, double height) {
        requirePoint(x, y, height);
        if (vertexCount == MAX_CORNERS) {
            throw tooLarge(MAX_CORNERS, "vertices");
        }
        if (3 * vertexCount == points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        points[3 * vertexCount] = x + 0.0;
        points[3 * vertexCount + 1] = y + 0.0;
        points[3 * vertexCount + 2] = height + 0.0;
        return vertexCount++;
    }

    public void addCorner(int vertex, boolean wall) {
        if (vertex < 0 || vertex >= vertexCount) {
            corners.size = starts.get(polygonCount());
            throw new BadPolygon(
                    polygonCount(),
                    "names the vertex " + vertex + ", but there are " + vertexCount + ", counted from 0");
        }
        if (corners.size == MAX_CORNERS) {
            throw tooLarge(MAX_CORNERS, "corners");
        }
        sealed.set(corners.size, wall);
        corners.add(vertex);
    }

    /** Makes a polygon of the corners added since the last. */
    public int closePolygon() {
        if (polygonCount() == MAX_POLYGONS) {
            throw tooLarge(MAX_POLYGONS, "polygons");
        }
        starts.add(corners.size);
        return polygonCount() - 1;
    }

    public int cornerCount(int polygon) {
        return starts.get(polygon + 1) - starts.get(polygon);
    }

    public void seal(int polygon, int edge) {
        sealed.set(starts.get(polygon) + edge);
    }

    public void setRelief(int polygon, double @Nullable [] triangles) {
        if (triangles == null) {
            return;
        }
        for (int at = 0; at < triangles.length; at += 3) {
            requirePoint(triangles[at], triangles[at + 1], triangles[at + 2]);
        }
        if (polygon >= reliefs.length) {
            reliefs = Arrays.copyOf(reliefs, 2 * polygon + 1);
        }
        reliefs[polygon] = triangles;
    }

    double x(int vertex) {
        return points[3 * vertex];
    }

    double y(int vertex) {
        return points[3 * vertex + 1];
    }

    double height(int vertex) {
        return points[3 * vertex + 2];
    }

    public static void requirePoint(double x, double y, double height) {
        if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE && Math.abs(height) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException("A mesh has no point " + x + "," + y + " at height " + height
                    + ". Use numbers from -1e12 to 1e12.");
        }
    }

    private static IllegalArgumentException tooLarge(int limit, String things) {
        return new IllegalArgumentException(
                "A mesh can have at most " + limit + " " + things + ". Split the world, or use larger polygons.");
    }
}
