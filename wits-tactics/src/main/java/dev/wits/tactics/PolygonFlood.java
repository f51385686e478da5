package dev.wits.tactics;

import dev.wits.nav.Door;
import dev.wits.nav.mesh.NavMesh;
import java.util.Arrays;

/** Finds whether a mesh's floor leads from one polygon to another without leaving a small box. For one thread. */
final class PolygonFlood {
    private final NavMesh mesh;
    private final IntStack reached = new IntStack();
    private boolean[] isReached = {};
    private double leastX;
    private double leastY;
    private double mostX;
    private double mostY;

    PolygonFlood(NavMesh mesh) {
        this.mesh = mesh;
    }

    static boolean isOpen(NavMesh mesh, int polygon) {
        if (polygon == NavMesh.NONE || mesh.isBlocked(polygon)) {
            return false;
        }
        Door door = mesh.doorOf(polygon);
        return door == null || door.isOpen();
    }

    PolygonFlood within(double fromX, double fromY, double toX, double toY) {
        leastX = fromX;
        leastY = fromY;
        mostX = toX;
        mostY = toY;
        return this;
    }

    /** What lies in the box of each polygon is convex, so only the edges between them need be looked at. */
    boolean joins(int from, int to, boolean openOnly) {
        if (isReached.length < mesh.polygonCount()) {
            isReached = Arrays.copyOf(isReached, mesh.polygonCount());
        }
        reached.size = 0;
        reach(from);
        for (int i = 0; i < reached.size && !isReached[to]; i++) {
            int polygon = reached.items[i];
            for (int corner = 0, count = mesh.cornerCount(polygon); corner < count; corner++) {
                int beyond = mesh.neighbor(polygon, corner);
                if (beyond != NavMesh.NONE
                        && !isReached[beyond]
                        && (!openOnly || isOpen(mesh, beyond))
                        && entersBox(polygon, corner, (corner + 1) % count)) {
                    reach(beyond);
                }
            }
        }
        boolean joined = isReached[to];
        for (int i = 0; i < reached.size; i++) {
            isReached[reached.items[i]] = false;
        }
        return joined;
    }

    private void reach(int polygon) {
        reached.push(polygon);
        isReached[polygon] = true;
    }

    private boolean entersBox(int polygon, int corner, int next) {
        double x = mesh.x(polygon, corner);
        double y = mesh.y(polygon, corner);
        double dx = mesh.x(polygon, next) - x;
        double dy = mesh.y(polygon, next) - y;
        if (x + Math.max(dx, 0) < leastX
                || x + Math.min(dx, 0) > mostX
                || y + Math.max(dy, 0) < leastY
                || y + Math.min(dy, 0) > mostY) {
            return false;
        }
        double aside = dx * ((leastY + mostY) / 2 - y) - dy * ((leastX + mostX) / 2 - x);
        return 2 * Math.abs(aside) <= Math.abs(dx) * (mostY - leastY) + Math.abs(dy) * (mostX - leastX);
    }
}
