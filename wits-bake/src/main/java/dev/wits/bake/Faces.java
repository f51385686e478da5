package dev.wits.bake;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;

/** Cuts a level's faces into triangles that face the same way. */
final class Faces {
    /** Cutting a concave face takes quadratic time. */
    private static final int MOST_CONCAVE_CORNERS = 16_384;

    private Faces() {}

    /** Returns three vertices for each triangle. */
    static int[] triangulate(double[] vertices, int[][] faces) {
        IntStream.Builder triangles = IntStream.builder();
        for (int number = 0; number < faces.length; number++) {
            int[] face = faces[number];
            if (face.length < 3) {
                throw new IllegalArgumentException(
                        "Face " + number + " has " + face.length + " corners. Give it three or more.");
            }
            for (int vertex : face) {
                Level.requireVertex(vertices, vertex, "Face", number);
            }
            if (face.length == 3 || !addConcave(flatten(vertices, face), triangles)) {
                for (int i = 2; i < face.length; i++) {
                    triangles.add(face[0]).add(face[i - 1]).add(face[i]);
                }
            }
        }
        return triangles.build().toArray();
    }

    /** Returns a face as a counter-clockwise ring, seen along the axis that it faces most. Each z holds a vertex's number. */
    private static Coordinate[] flatten(double[] vertices, int[] face) {
        double[] normal = new double[3];
        for (int i = 2; i < face.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                normal[axis] += Level.normal(vertices, face[0], face[i - 1], face[i], axis);
            }
        }
        int facing = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
        facing = Math.abs(normal[2]) > Math.abs(normal[facing]) ? 2 : facing;
        int across = (facing + (normal[facing] > 0 ? 1 : 2)) % 3;
        int up = 3 - facing - across;
        Coordinate[] ring = new Coordinate[face.length + 1];
        for (int i = 0; i < ring.length; i++) {
            int vertex = face[i % face.length];
            ring[i] = new Coordinate(vertices[3 * vertex + across], vertices[3 * vertex + up], vertex);
        }
        return ring;
    }

    /** Returns false, and adds nothing, if a fan from the first corner covers the face. */
    private static boolean addConcave(Coordinate[] ring, IntStream.Builder triangles) {
        if (IntStream.range(2, ring.length - 1)
                .noneMatch(i -> Orientation.index(ring[0], ring[i - 1], ring[i]) == Orientation.CLOCKWISE)) {
            return false;
        }
        if (ring.length - 1 > MOST_CONCAVE_CORNERS) {
            throw new IllegalArgumentException("A concave face has " + (ring.length - 1) + " corners, and the limit is "
                    + MOST_CONCAVE_CORNERS + ". Export the level as triangles.");
        }
        Map<Coordinate, Integer> numbers = new HashMap<>();
        for (Coordinate corner : ring) {
            numbers.put(corner, (int) corner.z);
        }
        Polygon face = Regions.FACTORY.createPolygon(ring);
        // A face with a hole is written as one ring, which goes there and back along a slit.
        for (Polygon part : Regions.polygons(face.isValid() ? face : GeometryFixer.fix(face))) {
            Geometry cut = ConvexPieces.triangulate(part);
            for (Polygon triangle : cut == null ? List.<Polygon>of() : Regions.polygons(cut)) {
                Coordinate[] corners = triangle.getCoordinates();
                int way = Orientation.index(corners[0], corners[1], corners[2]);
                for (int i = -1; i <= 1; i++) {
                    triangles.add(nearest(numbers, ring, corners[1 + i * way]));
                }
            }
        }
        return true;
    }

    /** Only a face that crosses itself has corners that are not vertices. */
    private static int nearest(Map<Coordinate, Integer> numbers, Coordinate[] ring, Coordinate corner) {
        return numbers.computeIfAbsent(corner, crossing ->
                (int) Collections.min(Arrays.asList(ring), Comparator.comparingDouble(crossing::distance)).z);
    }
}
