package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.cross;

/**
 * Walks a straight line from polygon to polygon, and so stays on its floor. The line may run along a wall or graze a
 * corner, but not pass where two walls meet at a point. It keeps no state.
 *
 * <p>A <em>step</em> is the next polygon, or else is negative and tells how the walk ended.
 */
public final class Ray {
    private static final int ARRIVED = 0;
    private static final int AT_EDGE = 1;
    private static final int AT_VERTEX = 2;
    private static final int AT_START = 3;

    private Ray() {}

    /** Walks from a polygon that holds the start, and returns the last step. */
    public static int cast(Geometry mesh, Passable floor, int start, double x, double y, double toX, double toY) {
        int step = start;
        for (int left = mesh.polygonCount(); step >= 0; left--) {
            // Slivers that are narrower than the blur could pass the line round in a ring.
            step = left < 0 ? end(AT_START, mesh.starts[start]) : step(mesh, floor, step, x, y, toX, toY, mesh.blur);
        }
        return hasArrived(step) || mesh.distanceTo(polygon(mesh, step), toX, toY) > mesh.slack
                ? step
                : end(ARRIVED, slot(step));
    }

    public static boolean hasArrived(int step) {
        return kind(step) == ARRIVED;
    }

    /** The polygon in which a walk ended. */
    public static int polygon(Geometry mesh, int step) {
        return mesh.owners[slot(step)];
    }

    /** The slot of the edge or the vertex that stopped a walk. */
    public static int slot(int step) {
        return ~step >> 2;
    }

    public static boolean isAtEdge(int step) {
        return kind(step) == AT_EDGE;
    }

    /** How much of the line a walk covered, from 0 to 1. */
    public static double share(Geometry mesh, int step, double x, double y, double toX, double toY) {
        int slot = slot(step);
        if (kind(step) == AT_EDGE) {
            double before = mesh.side(slot, x, y);
            return before <= 0 ? 0 : Math.min(1, before / Math.max(before, before - mesh.side(slot, toX, toY)));
        }
        return kind(step) == AT_VERTEX
                ? Plane.share(toX - x, toY - y, mesh.x(slot) - x, mesh.y(slot) - y)
                : kind(step) == ARRIVED ? 1 : 0;
    }

    /** Takes one step from a polygon that the line touches. */
    public static int step(
            Geometry mesh, Passable floor, int polygon, double x, double y, double toX, double toY, double slack) {
        if (mesh.distanceTo(polygon, toX, toY) <= slack) {
            return end(ARRIVED, mesh.starts[polygon]);
        }
        int exit = exit(mesh, polygon, x, y, toX - x, toY - y, slack);
        if (kind(exit) == AT_EDGE) {
            int beyond = mesh.across(slot(exit));
            return beyond != NONE && floor.isOpen(beyond) ? beyond : exit;
        }
        if (kind(exit) == AT_START) {
            return exit;
        }
        int vertex = slot(exit);
        int first = Wedges.first(mesh, floor, vertex);
        int last = first == NONE ? mesh.clockwise(vertex) : Wedges.last(mesh, floor, vertex);
        double reached = along(mesh, vertex, x, y, toX - x, toY - y);
        for (int slot = first == NONE ? vertex : first; ; slot = mesh.counterClockwise(slot)) {
            int other = mesh.owners[slot];
            if (other != polygon && leadsOn(mesh, other, reached, x, y, toX, toY, slack)) {
                return other;
            }
            if (slot == last) {
                return exit;
            }
        }
    }

    /** Whether the line gets further in a polygon than a vertex of it. */
    private static boolean leadsOn(
            Geometry mesh, int polygon, double reached, double x, double y, double toX, double toY, double slack) {
        int exit = exit(mesh, polygon, x, y, toX - x, toY - y, slack);
        return kind(exit) == AT_EDGE
                || (kind(exit) == AT_VERTEX && along(mesh, slot(exit), x, y, toX - x, toY - y) > reached)
                || mesh.distanceTo(polygon, toX, toY) <= slack;
    }

    /** Where the whole line leaves a polygon, as if all its edges were walls. */
    public static int exit(Geometry mesh, int polygon, double x, double y, double dx, double dy, double slack) {
        double width = slack * Plane.length(dx, dy);
        int start = mesh.starts[polygon];
        int exit = end(AT_START, start);
        double furthest = Double.NEGATIVE_INFINITY;
        double side = cross(dx, dy, mesh.x(start) - x, mesh.y(start) - y);
        for (int slot = start; slot < mesh.starts[polygon + 1]; slot++) {
            int next = mesh.nexts[slot];
            double nextSide = cross(dx, dy, mesh.x(next) - x, mesh.y(next) - y);
            if (side < -width && nextSide > width) {
                return end(AT_EDGE, slot);
            }
            if (Math.abs(side) <= width && along(mesh, slot, x, y, dx, dy) > furthest) {
                furthest = along(mesh, slot, x, y, dx, dy);
                exit = end(AT_VERTEX, slot);
            }
            side = nextSide;
        }
        return exit;
    }

    private static double along(Geometry mesh, int slot, double x, double y, double dx, double dy) {
        return (mesh.x(slot) - x) * dx + (mesh.y(slot) - y) * dy;
    }

    private static int end(int kind, int slot) {
        return ~(slot << 2 | kind);
    }

    private static int kind(int step) {
        return ~step & 3;
    }
}
