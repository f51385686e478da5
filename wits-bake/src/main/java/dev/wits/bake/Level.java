package dev.wits.bake;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** A level's triangles, with Y up, indexed by where they lie in plan view. */
final class Level {
    private static final double MAX_COORDINATE = 1e12;

    /** How far outside a triangle a point may be, as a share of its size, and still count as over it. */
    private static final double SLACK = 1e-6;

    /** In plan view, where the box's y is the level's z. */
    final Envelope box = new Envelope();

    final double lowest;
    final double highest;

    private final double[] vertices;
    private final int[] triangles;
    private final HPRtree index = new HPRtree();

    Level(double[] vertices, int[] triangles) {
        if (vertices.length % 3 != 0 || triangles.length % 3 != 0 || triangles.length == 0) {
            throw new IllegalArgumentException(
                    "A level cannot be made of " + vertices.length + " coordinates and " + triangles.length
                            + " corners. Give three for each vertex, and for each of one or more triangles.");
        }
        this.vertices = vertices;
        this.triangles = triangles;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int triangle = 0; triangle < size(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                requireVertex(vertices, triangles[3 * triangle + corner], "Triangle", triangle);
                least = Math.min(least, at(triangle, corner, 1));
                most = Math.max(most, at(triangle, corner, 1));
            }
            Envelope own = box(triangle);
            index.insert(own, triangle);
            box.expandToInclude(own);
        }
        lowest = least;
        highest = most;
    }

    static Level of(float[] vertices, int[] triangles) {
        return new Level(
                IntStream.range(0, vertices.length)
                        .mapToDouble(i -> vertices[i])
                        .toArray(),
                triangles);
    }

    /** Refuses a corner of the face or triangle with some number, if its vertex is missing or out of range. */
    static void requireVertex(double[] vertices, int vertex, String owner, int number) {
        if (vertex < 0 || vertex >= vertices.length / 3) {
            throw new IllegalArgumentException(owner + " " + number + " names the vertex " + vertex + ". Use 0 to "
                    + (vertices.length / 3 - 1) + ".");
        }
        for (int at = 3 * vertex; at < 3 * vertex + 3; at++) {
            if (!(Math.abs(vertices[at]) <= MAX_COORDINATE)) {
                throw new IllegalArgumentException(
                        "A vertex cannot have the coordinate " + vertices[at] + ". Use numbers from -1e12 to 1e12.");
            }
        }
    }

    /** Returns one part of the normal of three vertices. Its length is twice their area. */
    static double normal(double[] vertices, int a, int b, int c, int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        return (vertices[3 * b + u] - vertices[3 * a + u]) * (vertices[3 * c + v] - vertices[3 * a + v])
                - (vertices[3 * b + v] - vertices[3 * a + v]) * (vertices[3 * c + u] - vertices[3 * a + u]);
    }

    int size() {
        return triangles.length / 3;
    }

    double at(int triangle, int corner, int axis) {
        return vertices[3 * triangles[3 * triangle + corner] + axis];
    }

    Envelope box(int triangle) {
        Envelope own = new Envelope(at(triangle, 0, 0), at(triangle, 1, 0), at(triangle, 0, 2), at(triangle, 1, 2));
        own.expandToInclude(at(triangle, 2, 0), at(triangle, 2, 2));
        return own;
    }

    /** Lists in order the triangles that may reach into a box. */
    int[] near(Envelope place) {
        IntStream.Builder found = IntStream.builder();
        index.query(place, triangle -> found.add((Integer) triangle));
        return found.build().sorted().toArray();
    }

    /** Returns the y of a triangle's unit normal, or NaN if it has no area. */
    double up(int triangle) {
        double x = normal(triangle, 0);
        double y = normal(triangle, 1);
        double z = normal(triangle, 2);
        return y / Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns the area of all the triangles in plan view, counting each floor. */
    double shadow() {
        return shadow(1);
    }

    private double shadow(int axis) {
        return IntStream.range(0, size())
                .mapToDouble(triangle -> Math.abs(normal(triangle, axis)) / 2)
                .sum();
    }

    void requireFloor(Voxels voxels) {
        if (IntStream.range(0, size()).noneMatch(triangle -> up(triangle) >= voxels.leastUp())) {
            throw new IllegalArgumentException("The level has no floor: "
                    + (IntStream.range(0, size()).anyMatch(triangle -> -up(triangle) >= voxels.leastUp())
                            ? "its level faces all look down. Flip them, so that their corners go counter-clockwise"
                                    + " when seen from above."
                            : "no face is within " + Voxels.text(voxels.slope())
                                    + " degrees of level. Export it with Y up, or allow a steeper slope."));
        }
    }

    /** Warns of a level that stands on its edge and shows most of its area along z, as one that was exported with Z up does. */
    void warnIfOnItsSide(Consumer<String> warnings) {
        double tall = highest - lowest;
        if (2 * box.getHeight() < Math.min(tall, box.getWidth()) && shadow(2) > 2 * shadow(1)) {
            warnings.accept("The level is " + Voxels.text(tall) + " tall and only " + Voxels.text(box.getHeight())
                    + " deep, so its walls may have been taken for floors. If it has Z up, export it with Y up.");
        }
    }

    /** Returns the slope in degrees of the steepest face that a body may walk on. */
    double steepestFloor(Voxels voxels) {
        double least = IntStream.range(0, size())
                .mapToDouble(this::up)
                .filter(up -> up >= voxels.leastUp())
                .reduce(1, Math::min);
        return Math.toDegrees(StrictMath.acos(least));
    }

    /** Returns the top of what faces up at a point between two heights, or NaN if nothing does. */
    double ground(double x, double z, double least, double most) {
        double best = Double.NaN;
        for (int triangle : near(new Envelope(x, x, z, z))) {
            double whole = normal(triangle, 1);
            double y = whole > 0 ? 0 : Double.NaN;
            for (int corner = 1; corner <= 3; corner++) {
                int b = corner % 3;
                int c = (corner + 1) % 3;
                double share = ((at(triangle, b, 2) - z) * (at(triangle, c, 0) - x)
                                - (at(triangle, b, 0) - x) * (at(triangle, c, 2) - z))
                        / whole;
                // Summed from one corner, so that a level face gives its own height exactly.
                y += share >= -SLACK ? share * (at(triangle, corner - 1, 1) - at(triangle, 0, 1)) : Double.NaN;
            }
            y += at(triangle, 0, 1);
            if (y >= least && y <= most && (Double.isNaN(best) || y > best)) {
                best = y;
            }
        }
        return best;
    }

    private double normal(int triangle, int axis) {
        return normal(
                vertices, triangles[3 * triangle], triangles[3 * triangle + 1], triangles[3 * triangle + 2], axis);
    }
}
