package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Plane.cross;

/** The height of a polygon's ground: from its relief if it has one, and otherwise from a fan of its corners. */
public final class Ground {
    private Ground() {}

    /** At the polygon's point that is nearest to a point. */
    public static double height(Geometry mesh, int polygon, double x, double y) {
        if (mesh.isFlat()) {
            return mesh.lowest;
        }
        int edge = mesh.nearestEdge(polygon, x, y);
        double share = edge == Geometry.NONE ? 0 : mesh.share(edge, x, y);
        double[] relief = mesh.relief(polygon);
        if (edge == Geometry.NONE) {
            return relief == null ? onFan(mesh, polygon, x, y) : onRelief(relief, x, y);
        }
        return relief == null
                ? Plane.between(mesh.height(edge), mesh.height(mesh.nexts[edge]), share)
                : onRelief(relief, mesh.xAlong(edge, share), mesh.yAlong(edge, share));
    }

    /** The fan spreads from the middle, so that corners in a row along one side all count. */
    private static double onFan(Geometry mesh, int polygon, double x, double y) {
        int start = mesh.starts[polygon];
        int end = mesh.starts[polygon + 1];
        double rise = 0;
        for (int slot = start; slot < end; slot++) {
            rise += mesh.height(slot) - mesh.height(start);
        }
        double middle = mesh.height(start) + rise / (end - start);
        double middleX = mesh.middle(polygon, 0);
        double middleY = mesh.middle(polygon, 1);
        for (int slot = start; slot < end; slot++) {
            int next = mesh.nexts[slot];
            double toNext = cross(mesh.x(slot) - middleX, mesh.y(slot) - middleY, x - middleX, y - middleY);
            double toThis = cross(x - middleX, y - middleY, mesh.x(next) - middleX, mesh.y(next) - middleY);
            double whole = mesh.side(slot, middleX, middleY);
            if (toNext >= 0 && toThis >= 0 && whole > 0) {
                return middle + (toThis * (mesh.height(slot) - middle) + toNext * (mesh.height(next) - middle)) / whole;
            }
        }
        return middle;
    }

    /** Takes the triangle that the point is deepest in, or least outside. */
    private static double onRelief(double[] triangles, double x, double y) {
        double deepest = Double.NEGATIVE_INFINITY;
        double height = triangles[2];
        for (int at = 0; at < triangles.length && deepest < 0; at += 9) {
            double first = spread(triangles, at + 3, at + 6, x, y);
            double second = spread(triangles, at + 6, at, x, y);
            double third = spread(triangles, at, at + 3, x, y);
            double whole = first + second + third;
            double depth = Math.min(first / whole, Math.min(second / whole, third / whole));
            if (whole != 0 && depth > deepest) {
                deepest = depth;
                first = Math.max(0, first / whole);
                second = Math.max(0, second / whole);
                third = Math.max(0, third / whole);
                double base = triangles[at + 2];
                height = base
                        + (second * (triangles[at + 5] - base) + third * (triangles[at + 8] - base))
                                / (first + second + third);
            }
        }
        return height;
    }

    private static double spread(double[] triangles, int from, int to, double x, double y) {
        return cross(triangles[from] - x, triangles[from + 1] - y, triangles[to] - x, triangles[to + 1] - y);
    }
}
