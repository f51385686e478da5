package dev.wits.bake;

import dev.wits.nav.Shape;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.GeometryFilter;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.CoverageUnion;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Turns shapes and grids into JTS's areas, and combines those. Every result is valid, and holds nothing but polygons. */
final class Regions {
    static final GeometryFactory FACTORY = new GeometryFactory();

    private static final int SIDES_OF_A_CIRCLE = 32;

    private Regions() {}

    /** Returns an area that lies within a shape. */
    static Geometry within(Shape shape) {
        double[] corners = shape.corners();
        if (corners.length == 2) {
            return shape.radius() > 0 ? circle(corners, shape.radius()) : gather(List.of());
        }
        Coordinate[] ring = ring(corners);
        if (isSimple(ring)) {
            return FACTORY.createPolygon(ring);
        }
        Polygonizer faces = new Polygonizer();
        faces.add(OverlayNGRobust.union(FACTORY.createLineString(ring)));
        List<Polygon> inside = polygons(faces.getGeometry());
        inside.removeIf(face -> {
            Point point = face.getInteriorPoint();
            return !shape.contains(point.getX(), point.getY());
        });
        return union(inside);
    }

    /** Returns an area that covers a shape. What has no thickness gets a hair's. */
    static Geometry around(Shape shape, double hair) {
        double[] corners = shape.corners();
        if (corners.length == 2) {
            return circle(corners, Math.max(hair, shape.radius()) / StrictMath.cos(Math.PI / SIDES_OF_A_CIRCLE));
        }
        Coordinate[] ring = ring(corners);
        if (isSimple(ring)) {
            Polygon polygon = FACTORY.createPolygon(ring);
            if (polygon.getArea() > hair * polygon.getLength() / 2) {
                return polygon;
            }
        }
        List<Geometry> parts = new ArrayList<>(List.of(within(shape)));
        for (int i = 1; i < ring.length; i++) {
            Geometry side = FACTORY.createLineString(new Coordinate[] {ring[i - 1], ring[i]});
            parts.add(side.buffer(hair / 2, 1, BufferParameters.CAP_SQUARE));
        }
        return union(parts);
    }

    /** Returns the area that has each cost in a level mesh. */
    static Map<Double, Geometry> byCost(NavMesh mesh) {
        Map<Double, List<Polygon>> polygons = new TreeMap<>();
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            int count = mesh.cornerCount(polygon);
            Coordinate[] ring = new Coordinate[count + 1];
            for (int i = 0; i <= count; i++) {
                ring[i] = new Coordinate(mesh.x(polygon, i % count), mesh.y(polygon, i % count));
            }
            polygons.computeIfAbsent(mesh.cost(polygon), cost -> new ArrayList<>())
                    .add(FACTORY.createPolygon(ring));
        }
        Map<Double, Geometry> regions = new TreeMap<>();
        polygons.forEach((cost, all) -> regions.put(cost, tidy(CoverageUnion.union(gather(all)), 0)));
        return regions;
    }

    static Geometry union(Collection<? extends Geometry> regions) {
        List<Geometry> filled = new ArrayList<>(regions);
        filled.removeIf(Geometry::isEmpty);
        return filled.size() == 1
                ? filled.get(0)
                : gather(filled.isEmpty() ? List.of() : polygons(OverlayNGRobust.union(filled)));
    }

    static Geometry minus(Geometry region, Geometry other) {
        return other.isEmpty() ? region : overlay(region, other, OverlayNG.DIFFERENCE);
    }

    static Geometry common(Geometry region, Geometry other) {
        return overlay(region, other, OverlayNG.INTERSECTION);
    }

    /** Drops the corners that are within a tolerance of being straight. */
    static Geometry tidy(Geometry region, double tolerance) {
        return TopologyPreservingSimplifier.simplify(region, tolerance);
    }

    static List<Polygon> polygons(Geometry geometry) {
        List<Polygon> polygons = new ArrayList<>();
        geometry.apply((GeometryFilter) part -> {
            if (part instanceof Polygon polygon && !polygon.isEmpty()) {
                polygons.add(polygon);
            }
        });
        return polygons;
    }

    static Geometry gather(List<Polygon> polygons) {
        return FACTORY.createMultiPolygon(polygons.toArray(Polygon[]::new));
    }

    private static Geometry overlay(Geometry region, Geometry other, int operation) {
        return gather(polygons(OverlayNGRobust.overlay(region, other, operation)));
    }

    private static boolean isSimple(Coordinate[] ring) {
        return ring.length > 3 && FACTORY.createPolygon(ring).isValid();
    }

    private static Coordinate[] ring(double[] corners) {
        Coordinate[] ring = new Coordinate[corners.length / 2 + 1];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Coordinate(corners[2 * i % corners.length], corners[(2 * i + 1) % corners.length]);
        }
        return ring;
    }

    private static Geometry circle(double[] center, double radius) {
        double[] corners = new double[2 * SIDES_OF_A_CIRCLE];
        for (int i = 0; i < SIDES_OF_A_CIRCLE; i++) {
            double angle = (2 * i + 1) * Math.PI / SIDES_OF_A_CIRCLE;
            corners[2 * i] = center[0] + radius * StrictMath.cos(angle);
            corners[2 * i + 1] = center[1] + radius * StrictMath.sin(angle);
        }
        return within(Shape.polygon(corners));
    }
}
