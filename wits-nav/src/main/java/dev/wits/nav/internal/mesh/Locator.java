package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

/**
 * Finds the polygons at or near a point. A height of NaN stands for the lowest floor there. It keeps no state and makes no
 * garbage.
 *
 * <p>The distance to a polygon is the step aside to it in plan view, plus the step up or down times a weight.
 */
public final class Locator {
    /** No floor is steep enough to draw a point aside at this weight, but a point just past a balcony's edge stays up. */
    public static final double DROP = 0.25;

    /** For the nearest point as a person would judge it. */
    public static final double EVEN = 1;

    /** For a body that must not leave its floor. */
    public static final double STAY = 8;

    /** A candidate is its distance as a float, then its polygon, so that the least is the best. */
    private static final long NOTHING = Long.MAX_VALUE;

    private Locator() {}

    /** The polygon that a point is on, over or under, if it is open, or else {@code NONE}. */
    public static int at(Geometry mesh, Passable floor, double x, double y, double height) {
        long below = below(mesh, Passable.ALL, x, y, height);
        if (below == NOTHING) {
            return NONE;
        }
        int polygon = polygon(below);
        if (!Double.isNaN(height) && distance(below) > mesh.slack) {
            int beside =
                    polygon(search(mesh, Passable.ALL, mesh.tree.root, x, y, height, DROP, distance(below), below));
            if (mesh.distanceTo(beside, x, y) > mesh.slack) {
                return NONE;
            }
        }
        if (floor.isOpen(polygon)) {
            return polygon;
        }
        // The point may be on the edge of an open one.
        long open = below(mesh, floor, x, y, Ground.height(mesh, polygon, x, y));
        return open != NOTHING && distance(open) <= DROP * mesh.scale / 2 ? polygon(open) : NONE;
    }

    /** The open polygon that is nearest to a point, and within a reach of it in plan view, or {@code NONE}. */
    public static int nearest(
            Geometry mesh, Passable floor, double x, double y, double height, double weight, double reach) {
        double level = height;
        if (Double.isNaN(height)) {
            long lowest = below(mesh, Passable.ALL, x, y, height);
            level = lowest == NOTHING ? height : Ground.height(mesh, polygon(lowest), x, y);
        }
        if (Double.isNaN(level)) {
            return polygon(search(mesh, floor, mesh.tree.root, x, y, 0, 0, Math.max(reach, mesh.slack), NOTHING));
        }
        // What lies straight below is usually the answer, and is quick to find.
        long best = search(mesh, floor, mesh.tree.root, x, y, level, weight, mesh.slack, NOTHING);
        return best != NOTHING && distance(best) <= mesh.slack
                ? polygon(best)
                : polygon(search(mesh, floor, mesh.tree.root, x, y, level, weight, Math.max(reach, mesh.slack), best));
    }

    /** The height of the lowest polygon that holds a point in plan view and is higher there than a height, or NaN. */
    public static double floorAbove(Geometry mesh, double x, double y, double height) {
        double lowest = floorAbove(mesh, mesh.tree.root, x, y, height);
        return lowest == Double.POSITIVE_INFINITY ? Double.NaN : lowest;
    }

    private static double floorAbove(Geometry mesh, int node, double x, double y, double height) {
        BoxTree tree = mesh.tree;
        double lowest = Double.POSITIVE_INFINITY;
        for (int child = tree.firstChild(node); child < tree.endOfChildren(node); child++) {
            if (!tree.isNear(child, x, y, mesh.slack)) {
                continue;
            }
            if (!tree.isLeaf(child)) {
                lowest = Math.min(lowest, floorAbove(mesh, child, x, y, height));
            } else if (mesh.distanceTo(tree.item(child), x, y) <= mesh.slack) {
                double ground = Ground.height(mesh, tree.item(child), x, y);
                lowest = ground > height ? Math.min(lowest, ground) : lowest;
            }
        }
        return lowest;
    }

    private static long below(Geometry mesh, Passable floor, double x, double y, double height) {
        double level = Double.isNaN(height) ? mesh.lowest : height;
        return search(mesh, floor, mesh.tree.root, x, y, level, DROP, mesh.slack, NOTHING);
    }

    /** Lists a polygon, then the open ones of its floor that also hold a point of it: those round an edge or a vertex. */
    public static void touching(Geometry mesh, Passable floor, int polygon, double x, double y, IntList found) {
        found.size = 0;
        found.add(polygon);
        for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
            int next = mesh.nexts[slot];
            double span = Math.abs(mesh.x(next) - mesh.x(slot)) + Math.abs(mesh.y(next) - mesh.y(slot));
            if (mesh.side(slot, x, y) <= mesh.grain * span) {
                gather(mesh, floor, mesh.tree.root, x, y, Ground.height(mesh, polygon, x, y), found);
                return;
            }
        }
    }

    private static void gather(
            Geometry mesh, Passable floor, int node, double x, double y, double height, IntList found) {
        BoxTree tree = mesh.tree;
        for (int child = tree.firstChild(node); child < tree.endOfChildren(node); child++) {
            if (!tree.isNear(child, x, y, mesh.grain)) {
                continue;
            }
            if (!tree.isLeaf(child)) {
                gather(mesh, floor, child, x, y, height, found);
                continue;
            }
            int polygon = tree.item(child);
            if (polygon != found.get(0)
                    && floor.isOpen(polygon)
                    && mesh.distanceTo(polygon, x, y) <= mesh.grain
                    && (Math.abs(Ground.height(mesh, polygon, x, y) - height) <= mesh.slack
                            || shareVertex(mesh, polygon, found.get(0)))) {
                found.add(polygon);
            }
        }
    }

    /** Reliefs need not agree exactly where two polygons meet. */
    private static boolean shareVertex(Geometry mesh, int polygon, int other) {
        for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
            for (int theirs = mesh.starts[other]; theirs < mesh.starts[other + 1]; theirs++) {
                if (mesh.vertices[slot] == mesh.vertices[theirs]) {
                    return true;
                }
            }
        }
        return false;
    }

    private static long search(
            Geometry mesh,
            Passable floor,
            int node,
            double x,
            double y,
            double height,
            double weight,
            double reach,
            long known) {
        BoxTree tree = mesh.tree;
        int first = tree.firstChild(node);
        int count = tree.endOfChildren(node) - first;
        int lead = reach > mesh.slack ? nearestChild(tree, first, count, x, y) : 0;
        long best = known;
        for (int i = 0; i < count && best >>> 32 != 0; i++) {
            int child = first + (i == 0 ? lead : i == lead ? 0 : i);
            double within = best == NOTHING ? reach : Math.min(reach, 1.000001 * distance(best));
            if (!tree.isNear(child, x, y, within)) {
                continue;
            }
            if (!tree.isLeaf(child)) {
                best = search(mesh, floor, child, x, y, height, weight, reach, best);
                continue;
            }
            int polygon = tree.item(child);
            double aside = floor.isOpen(polygon) ? mesh.distanceTo(polygon, x, y) : Double.NaN;
            if (aside <= within) {
                double above = mesh.isFlat() ? 0 : Math.abs(Ground.height(mesh, polygon, x, y) - height);
                best = Math.min(best, (long) Float.floatToRawIntBits((float) (aside + weight * above)) << 32 | polygon);
            }
        }
        return best;
    }

    /** Looking there first gives a bound that rules out most of the rest. */
    private static int nearestChild(BoxTree tree, int first, int count, double x, double y) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double squared = tree.squaredDistance(first + i, x, y);
            if (squared < least) {
                least = squared;
                nearest = i;
            }
        }
        return nearest;
    }

    private static double distance(long candidate) {
        return Float.intBitsToFloat((int) (candidate >>> 32));
    }

    private static int polygon(long candidate) {
        return candidate == NOTHING ? NONE : (int) candidate;
    }
}
