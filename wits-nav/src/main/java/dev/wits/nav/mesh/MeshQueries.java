package dev.wits.nav.mesh;

import static dev.wits.nav.mesh.NavMesh.NONE;

import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.Ground;
import dev.wits.nav.internal.mesh.Locator;
import dev.wits.nav.internal.mesh.MeshState;
import dev.wits.nav.internal.mesh.Plane;
import dev.wits.nav.internal.mesh.Ray;
import dev.wits.nav.internal.meshspace.MeshWalls;
import java.util.function.DoubleSupplier;

/** The queries of a {@link NavMesh} that fill in a {@link MeshPoint}. */
final class MeshQueries {
    private static final int TRIES = 64;

    private MeshQueries() {}

    static boolean raycast(MeshState state, double x, double y, double height, double toX, double toY, MeshPoint into) {
        Geometry mesh = state.geometry();
        if (!into.set(mesh, Locator.at(mesh, state.toBodies, x, y, height), x, y)) {
            return false;
        }
        if (!Double.isFinite(toX) || !Double.isFinite(toY)) {
            throw new IllegalArgumentException("A ray cannot go to " + toX + "," + toY + ". Use finite numbers.");
        }
        double fromX = into.x();
        double fromY = into.y();
        int end = Ray.cast(mesh, state.toBodies, into.polygon(), fromX, fromY, toX, toY);
        double share = Ray.share(mesh, end, fromX, fromY, toX, toY);
        into.set(mesh, Ray.polygon(mesh, end), Plane.between(fromX, toX, share), Plane.between(fromY, toY, share));
        if (Ray.isAtEdge(end)) {
            into.setNormal(MeshWalls.inwardX(mesh, Ray.slot(end)), MeshWalls.inwardY(mesh, Ray.slot(end)));
        } else if (!Ray.hasArrived(end)) {
            double length = Plane.length(toX - fromX, toY - fromY);
            into.setNormal((fromX - toX) / length, (fromY - toY) / length);
        }
        return Ray.hasArrived(end);
    }

    static boolean randomPoint(MeshState state, DoubleSupplier random, MeshPoint into) {
        Geometry mesh = state.geometry();
        int polygon = mesh.polygonByArea(random.getAsDouble());
        for (int tries = 1; !state.toRoutes.isOpen(polygon); tries++) {
            polygon = tries < TRIES ? mesh.polygonByArea(random.getAsDouble()) : amongOpen(state, random.getAsDouble());
            if (polygon == NONE) {
                return into.set(mesh, NONE, 0, 0);
            }
        }
        int first = mesh.starts[polygon];
        int slot = first + 1;
        for (double left = random.getAsDouble() * mesh.doubleArea(polygon);
                slot < mesh.starts[polygon + 1] - 2;
                slot++) {
            left -= mesh.side(slot, mesh.x(first), mesh.y(first));
            if (left < 0) {
                break;
            }
        }
        double across = random.getAsDouble();
        double out = Math.sqrt(random.getAsDouble());
        return into.set(
                mesh,
                polygon,
                Plane.between(mesh.x(first), mesh.xAlong(slot, across), out),
                Plane.between(mesh.y(first), mesh.yAlong(slot, across), out));
    }

    static boolean randomPointNear(
            MeshState state, double x, double y, double height, double radius, DoubleSupplier random, MeshPoint into) {
        Geometry mesh = state.geometry();
        int[] regions = state.chart().regions;
        int home = MeshWalls.footing(mesh, state.toRoutes, x, y, height, radius);
        for (int tries = 0; home != NONE && tries < TRIES; tries++) {
            double dx = radius * (2 * random.getAsDouble() - 1);
            double dy = radius * (2 * random.getAsDouble() - 1);
            int polygon = Plane.length(dx, dy) > radius
                    ? NONE
                    : Locator.at(mesh, state.toRoutes, x + dx, y + dy, Ground.height(mesh, home, x, y));
            if (polygon != NONE && regions[polygon] == regions[home]) {
                return into.set(mesh, polygon, x + dx, y + dy);
            }
        }
        return into.set(mesh, NONE, 0, 0);
    }

    /** For a mesh that is nearly all blocked. */
    private static int amongOpen(MeshState state, double share) {
        Geometry mesh = state.geometry();
        double left = 0;
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            left += state.toRoutes.isOpen(polygon) ? share * mesh.doubleArea(polygon) : 0;
        }
        int picked = NONE;
        for (int polygon = 0; polygon < mesh.polygonCount() && left >= 0; polygon++) {
            if (state.toRoutes.isOpen(polygon) && mesh.doubleArea(polygon) > 0) {
                picked = polygon;
                left -= mesh.doubleArea(polygon);
            }
        }
        return picked;
    }
}
