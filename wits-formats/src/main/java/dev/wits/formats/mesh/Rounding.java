package dev.wits.formats.mesh;

/**
 * Measures the harm done by writing a mesh with few digits. A sliver's tip may be rounded across its base, which folds it
 * over its neighbour, and a corner on a straight side may be rounded inwards, which dents the polygon.
 */
final class Rounding {
    /** How far six digits can move two points against each other, as a share of their coordinates. */
    private static final double SHARE = 2e-5;

    private Rounding() {}

    /** Returns a gap within which those faults vanish, or 0 if there are none. Deeper ones are left to be refused. */
    static double gapFor(ListedMesh mesh) {
        double usualWay = mesh.walkable.stream().mapToDouble(mesh::doubleArea).sum();
        double extent = Math.max(spread(mesh, 0), spread(mesh, 1));
        return mesh.walkable.stream()
                .mapToDouble(polygon -> gapFor(mesh, polygon, usualWay, extent))
                .max()
                .orElse(0);
    }

    private static double gapFor(ListedMesh mesh, int polygon, double usualWay, double extent) {
        double area = mesh.doubleArea(polygon);
        int start = mesh.starts[polygon];
        int end = mesh.starts[polygon + 1];
        double longest = 0;
        double largest = 0;
        double dent = 0;
        for (int slot = start; slot < end; slot++) {
            int before = mesh.from(polygon, slot);
            int vertex = mesh.vertices[slot];
            int after = mesh.vertices[slot + 1 < end ? slot + 1 : start];
            longest = Math.max(longest, distance(mesh, mesh.vertices[start], vertex));
            largest = Math.max(largest, Math.max(Math.abs(mesh.x(vertex)), Math.abs(mesh.y(vertex))));
            double bend = mesh.doubleArea(before, vertex, after);
            if (bend * area < 0) {
                dent = Math.max(dent, Math.abs(bend) / distance(mesh, before, after));
            }
        }
        double most = SHARE * Math.min(largest, extent);
        double fold = area * usualWay < 0 ? Math.abs(area) / longest : 0;
        // The builder forgives dents of many gaps, and the narrower the gap, the less else it changes.
        return Math.max(fold <= most ? 1.01 * fold : 0, dent <= most ? dent / 16 : 0);
    }

    private static double spread(ListedMesh mesh, int axis) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = axis; at < mesh.points.length; at += 2) {
            least = Math.min(least, mesh.points[at]);
            most = Math.max(most, mesh.points[at]);
        }
        return most - least;
    }

    private static double distance(ListedMesh mesh, int a, int b) {
        return Math.hypot(mesh.x(a) - mesh.x(b), mesh.y(a) - mesh.y(b));
    }
}
