package dev.wits.nav.internal.meshspace;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.WallProbe;
import dev.wits.nav.internal.mesh.BoxTree;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.Ground;
import dev.wits.nav.internal.mesh.Locator;
import dev.wits.nav.internal.mesh.Passable;
import dev.wits.nav.internal.mesh.Ray;
import dev.wits.nav.internal.mesh.Wedges;

/**
 * Finds the edges of the floor near a point. A mesh holds the centres of bodies, so each wall is told of as one radius
 * beyond its edge.
 */
public final class MeshWalls {
    /** From how many scales away a body is brought back to the floor. */
    private static final double RESCUE = 16;

    private MeshWalls() {}

    public static boolean visit(Geometry mesh, Passable floor, WallProbe probe, double height, double range) {
        double x = probe.centerX();
        double y = probe.centerY();
        int polygon = Locator.at(mesh, floor, x, y, height);
        if (polygon == NONE) {
            polygon = footing(mesh, floor, x, y, height, RESCUE * mesh.scale);
        }
        if (polygon == NONE) {
            return true;
        }
        double outside = mesh.distanceTo(polygon, x, y);
        if (outside > 4 * mesh.grain) {
            probe.wall(
                    (mesh.nearestX(polygon, x, y) - x) / outside,
                    (mesh.nearestY(polygon, x, y) - y) / outside,
                    probe.radius() - outside);
            return true;
        }
        double reach = range - probe.radius();
        return reach > 0 && visit(mesh, floor, mesh.tree.root, probe, polygon, x, y, reach);
    }

    /** The open polygon that a body off the floor would step back to, or {@code NONE}. */
    public static int footing(Geometry mesh, Passable floor, double x, double y, double height, double reach) {
        int ground = Locator.nearest(mesh, Passable.ALL, x, y, height, Locator.DROP, reach);
        return ground == NONE || floor.isOpen(ground)
                ? ground
                : Locator.nearest(mesh, floor, x, y, Ground.height(mesh, ground, x, y), Locator.STAY, reach);
    }

    private static boolean visit(
            Geometry mesh, Passable floor, int node, WallProbe probe, int home, double x, double y, double reach) {
        BoxTree tree = mesh.tree;
        boolean found = false;
        for (int child = tree.firstChild(node); child < tree.endOfChildren(node); child++) {
            if (!tree.isNear(child, x, y, reach)) {
                continue;
            }
            if (!tree.isLeaf(child)) {
                found |= visit(mesh, floor, child, probe, home, x, y, reach);
                continue;
            }
            int polygon = tree.item(child);
            for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
                int beyond = mesh.across(slot);
                if ((beyond == NONE || !floor.isOpen(beyond)) && floor.isOpen(polygon)) {
                    found |= tell(mesh, floor, slot, probe, home, x, y, reach);
                }
            }
        }
        return found;
    }

    /** A vertex is told of with the wall that starts there, and only if it is the nearest point of both its walls. */
    private static boolean tell(
            Geometry mesh,
            Passable floor,
            int slot,
            WallProbe probe,
            int home,
            double homeX,
            double homeY,
            double reach) {
        double x = probe.centerX();
        double y = probe.centerY();
        double share = mesh.share(slot, x, y);
        double nearX = mesh.xAlong(slot, share);
        double nearY = mesh.yAlong(slot, share);
        double distance = length(x - nearX, y - nearY);
        if (distance >= reach || share == 1) {
            return false;
        }
        boolean touching = distance <= 8 * mesh.grain;
        int before = share > 0 ? NONE : mesh.previous(Wedges.last(mesh, floor, slot));
        if ((before == NONE ? !touching && mesh.side(slot, x, y) < 0 : mesh.share(before, x, y) < 1)
                || !isOnFloor(mesh, home, homeX, homeY, mesh.owners[slot], nearX, nearY)) {
            return false;
        }
        double faceX = inwardX(mesh, slot);
        double faceY = inwardY(mesh, slot);
        if (before == NONE || touching) {
            probe.wall(faceX, faceY, distance + probe.radius());
        } else if (mesh.side(slot, x, y) >= 0 || mesh.side(before, x, y) >= 0) {
            probe.corner(
                    (x - nearX) / distance,
                    (y - nearY) / distance,
                    distance + probe.radius(),
                    inwardX(mesh, before),
                    inwardY(mesh, before),
                    faceX,
                    faceY);
        } else {
            return false;
        }
        return true;
    }

    /** Whether a point of a polygon belongs to the floor that the probe is on, and not to one above or below. */
    private static boolean isOnFloor(Geometry mesh, int home, double x, double y, int polygon, double toX, double toY) {
        if (mesh.isFlat() || polygon == home) {
            return true;
        }
        double height = Ground.height(mesh, polygon, toX, toY);
        if (Math.abs(height - Ground.height(mesh, home, x, y)) <= mesh.scale / 2) {
            return true;
        }
        int end = Ray.cast(mesh, Passable.ALL, home, x, y, toX, toY);
        return Ray.hasArrived(end)
                && Math.abs(height - Ground.height(mesh, Ray.polygon(mesh, end), toX, toY)) <= mesh.scale / 2;
    }

    public static double inwardX(Geometry mesh, int slot) {
        return (mesh.y(slot) - mesh.y(mesh.nexts[slot])) / mesh.edgeLength(slot);
    }

    public static double inwardY(Geometry mesh, int slot) {
        return (mesh.x(mesh.nexts[slot]) - mesh.x(slot)) / mesh.edgeLength(slot);
    }
}
