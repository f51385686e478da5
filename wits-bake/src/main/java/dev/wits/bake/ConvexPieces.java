package dev.wits.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/**
 * Covers an area with convex polygons: it is triangulated, and each diagonal that no corner needs is removed, longest first
 * (Hertel and Mehlhorn). JTS triangulates in quadratic time, so a large area is first cut into small ones.
 */
final class ConvexPieces {
    private static final int MOST_POINTS = 256;
    private static final int DEEPEST = 64;

    /** One side of a polygon, which is on its left. */
    private static final class Side {
        final Coordinate from;
        Side before = this;
        Side after = this;
        boolean done;

        Side(Coordinate from) {
            this.from = from;
        }

        void leadTo(Side next) {
            after = next;
            next.before = this;
        }
    }

    private record Edge(Coordinate from, Coordinate to) {}

    private ConvexPieces() {}

    /** Gives each piece's corners, counter-clockwise. */
    static void of(Geometry area, Consumer<List<Coordinate>> pieces) {
        cover(area, pieces, 0);
    }

    private static void cover(Geometry area, Consumer<List<Coordinate>> pieces, int depth) {
        for (Polygon polygon : Regions.polygons(area)) {
            Geometry triangles = polygon.getNumPoints() > MOST_POINTS ? null : triangulate(polygon);
            if (triangles != null) {
                merge(triangles, pieces);
            } else if (depth < DEEPEST) {
                for (Envelope half : halves(polygon)) {
                    cover(Regions.common(polygon, Regions.FACTORY.toGeometry(half)), pieces, depth + 1);
                }
            } else {
                Coordinate at = polygon.getCoordinate();
                throw new IllegalArgumentException("The floor near " + at.x + "," + at.y
                        + " cannot be cut into triangles. Simplify its outline there.");
            }
        }
    }

    /** Returns null where JTS fails, as it can with holes that touch. The halves of such a polygon are simpler. */
    static @Nullable Geometry triangulate(Polygon polygon) {
        try {
            Geometry triangles = ConstrainedDelaunayTriangulator.triangulate(polygon);
            return Math.abs(triangles.getArea() - polygon.getArea()) <= 1e-7 * polygon.getArea() ? triangles : null;
        } catch (RuntimeException failure) {
            return null;
        }
    }

    /** Cuts across the longer way, through the widest gap near the middle corner, which makes no slivers. */
    private static List<Envelope> halves(Polygon polygon) {
        Envelope box = polygon.getEnvelopeInternal();
        boolean wide = box.getWidth() >= box.getHeight();
        double[] places = Arrays.stream(polygon.getCoordinates())
                .mapToDouble(corner -> wide ? corner.x : corner.y)
                .sorted()
                .distinct()
                .toArray();
        int best = Math.max(1, places.length / 3);
        for (int i = best + 1; i <= 2 * places.length / 3; i++) {
            best = places[i] - places[i - 1] > places[best] - places[best - 1] ? i : best;
        }
        double cut = (places[best - 1] + places[best]) / 2;
        box.expandBy(box.maxExtent());
        return List.of(
                new Envelope(box.getMinX(), wide ? cut : box.getMaxX(), box.getMinY(), wide ? box.getMaxY() : cut),
                new Envelope(wide ? cut : box.getMinX(), box.getMaxX(), wide ? box.getMinY() : cut, box.getMaxY()));
    }

    private static void merge(Geometry triangles, Consumer<List<Coordinate>> pieces) {
        Map<Edge, Side> sides = new LinkedHashMap<>();
        for (Polygon triangle : Regions.polygons(triangles)) {
            Coordinate[] corners = triangle.getCoordinates();
            int way = Orientation.index(corners[0], corners[1], corners[2]);
            Side[] three = {new Side(corners[1 - way]), new Side(corners[1]), new Side(corners[1 + way])};
            for (int i = 0; i < 3 && way != Orientation.COLLINEAR; i++) {
                three[i].leadTo(three[(i + 1) % 3]);
                sides.put(new Edge(three[i].from, three[i].after.from), three[i]);
            }
        }
        List<Map.Entry<Edge, Side>> longestFirst = new ArrayList<>(sides.entrySet());
        longestFirst.sort(Comparator.comparingDouble(
                entry -> -entry.getKey().from().distance(entry.getKey().to())));
        for (Map.Entry<Edge, Side> entry : longestFirst) {
            Side side = entry.getValue();
            Side twin = sides.get(new Edge(entry.getKey().to(), entry.getKey().from()));
            if (twin != null && !side.done && staysConvex(side, twin) && staysConvex(twin, side)) {
                side.before.leadTo(twin.after);
                twin.before.leadTo(side.after);
                side.done = true;
                twin.done = true;
            }
        }
        for (Side first : sides.values()) {
            List<Coordinate> corners = new ArrayList<>();
            for (Side side = first; !side.done; side = side.after) {
                side.done = true;
                corners.add(side.from);
            }
            if (!corners.isEmpty()) {
                pieces.accept(corners);
            }
        }
    }

    private static boolean staysConvex(Side side, Side twin) {
        return Orientation.index(side.before.from, side.from, twin.after.after.from) != Orientation.CLOCKWISE;
    }
}
