package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Plane.cross;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Convex polygons, each counter-clockwise with y up, and how they are joined. Immutable.
 *
 * <p>A <em>slot</em> is one corner of one polygon, and also the edge from there to the next corner. Its <em>twin</em> is the
 * same edge in the polygon across, and so runs the other way.
 */
public final class Geometry {
    public static final int NONE = Rings.NONE;

    /** Each polygon's first slot, and then the count of slots. */
    public final int[] starts;

    // By slot.
    public final int[] vertices;
    public final int[] owners;
    public final int[] nexts;
    public final int[] twins;

    /** The x and y of each slot's vertex, repeated so that a polygon's lie together in memory. */
    public final double[] coordinates;

    public final double[] points;
    public final BoxTree tree;
    public final Pockets pockets;

    /** The slots at vertices where the floor spans more than half a turn, which are where routes bend. */
    public final Wedges wedges;

    public final double scale;

    /** Points that are this near each other are one. */
    public final double gap;

    /** What rounding can do to a point that was worked out here. */
    public final double grain;

    /** A line that passes this near a vertex goes through it. It covers the rounding of places. */
    public final double blur;

    /** A point this near the mesh counts as on it, since a game may have kept it in floats. */
    public final double slack;

    public final double minX;
    public final double minY;
    public final double maxX;
    public final double maxY;
    public final double lowest;
    public final double highest;

    private final double[] @Nullable [] reliefs;

    /** Twice the area of each polygon and all before it. */
    private final double[] areas;

    Geometry(Draft draft, Rings rings, double[] bounds, double scale, double gap, double grain) {
        starts = rings.starts;
        vertices = rings.vertices;
        owners = rings.owners;
        nexts = rings.nexts;
        twins = rings.twins;
        points = Arrays.copyOf(draft.points, 3 * draft.vertexCount);
        reliefs = Arrays.copyOf(draft.reliefs, Math.min(draft.reliefs.length, draft.polygonCount()));
        this.scale = scale;
        this.gap = gap;
        minX = bounds[0];
        minY = bounds[1];
        maxX = bounds[2];
        maxY = bounds[3];
        double extent = Math.max(maxX - minX, maxY - minY);
        this.grain = Math.max(grain, 1e-13 * extent);
        blur = Math.max(gap, 2e-7 * extent);
        slack = Math.max(blur, Math.max(1e-4 * scale, Math.min(1e-3 * scale, grain * 0x1p27)));
        coordinates = new double[2 * vertices.length];
        double[] boxes = BoxTree.emptyBoxes(polygonCount());
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int slot = 0; slot < vertices.length; slot++) {
            coordinates[2 * slot] = draft.x(vertices[slot]);
            coordinates[2 * slot + 1] = draft.y(vertices[slot]);
            BoxTree.include(boxes, owners[slot], x(slot), y(slot));
            low = Math.min(low, height(slot));
            high = Math.max(high, height(slot));
        }
        for (double[] relief : reliefs) {
            for (int at = 2; relief != null && at < relief.length; at += 3) {
                low = Math.min(low, relief[at]);
                high = Math.max(high, relief[at]);
            }
        }
        lowest = low;
        highest = high;
        areas = sumAreas();
        tree = new BoxTree(boxes);
        pockets = new Pockets(rings);
        wedges = new Wedges(this);
    }

    public int polygonCount() {
        return starts.length - 1;
    }

    public int vertexCount() {
        return points.length / 3;
    }

    public boolean isFlat() {
        return lowest == highest;
    }

    public double x(int slot) {
        return coordinates[2 * slot];
    }

    public double y(int slot) {
        return coordinates[2 * slot + 1];
    }

    public double height(int slot) {
        return points[3 * vertices[slot] + 2];
    }

    public int previous(int slot) {
        int polygon = owners[slot];
        return (slot == starts[polygon] ? starts[polygon + 1] : slot) - 1;
    }

    /** The polygon across an edge, or {@link #NONE}. */
    public int across(int slot) {
        return twins[slot] == NONE ? NONE : owners[twins[slot]];
    }

    /** The slot at the same vertex in the next polygon clockwise round it, or {@link #NONE}. */
    public int clockwise(int slot) {
        return twins[slot] == NONE ? NONE : nexts[twins[slot]];
    }

    /** The same, the other way. */
    public int counterClockwise(int slot) {
        return twins[previous(slot)];
    }

    /** Above 0 if a point is on the polygon's side of an edge: its distance times the edge's length. */
    public double side(int slot, double x, double y) {
        int next = nexts[slot];
        return cross(x(next) - x(slot), y(next) - y(slot), x - x(slot), y - y(slot));
    }

    public double edgeLength(int slot) {
        return Plane.length(x(nexts[slot]) - x(slot), y(nexts[slot]) - y(slot));
    }

    /** How far along an edge it comes nearest to a point, from 0 to 1. */
    public double share(int slot, double x, double y) {
        int next = nexts[slot];
        return Plane.share(x(next) - x(slot), y(next) - y(slot), x - x(slot), y - y(slot));
    }

    public double xAlong(int slot, double share) {
        return Plane.between(x(slot), x(nexts[slot]), share);
    }

    public double yAlong(int slot, double share) {
        return Plane.between(y(slot), y(nexts[slot]), share);
    }

    public double distanceToEdge(int slot, double x, double y) {
        double share = share(slot, x, y);
        return Plane.length(xAlong(slot, share) - x, yAlong(slot, share) - y);
    }

    /** The edge of a polygon that is nearest to a point outside it, or {@link #NONE} for a point in or on it. */
    public int nearestEdge(int polygon, double x, double y) {
        int start = starts[polygon];
        int end = starts[polygon + 1];
        int nearest = start;
        while (nearest < end && side(nearest, x, y) >= 0) {
            nearest++;
        }
        if (nearest == end) {
            return NONE;
        }
        // Of edges in a row, rounding may put the point outside a far one and inside the one that it lies on.
        double least = Double.POSITIVE_INFINITY;
        for (int slot = start; slot < end; slot++) {
            double share = share(slot, x, y);
            double awayX = xAlong(slot, share) - x;
            double awayY = yAlong(slot, share) - y;
            if (awayX * awayX + awayY * awayY < least) {
                least = awayX * awayX + awayY * awayY;
                nearest = slot;
            }
        }
        return nearest;
    }

    public double distanceTo(int polygon, double x, double y) {
        int edge = nearestEdge(polygon, x, y);
        return edge == NONE ? 0 : distanceToEdge(edge, x, y);
    }

    /** The x of a polygon's point that is nearest to a point. */
    public double nearestX(int polygon, double x, double y) {
        int edge = nearestEdge(polygon, x, y);
        return edge == NONE ? x : xAlong(edge, share(edge, x, y));
    }

    public double nearestY(int polygon, double x, double y) {
        int edge = nearestEdge(polygon, x, y);
        return edge == NONE ? y : yAlong(edge, share(edge, x, y));
    }

    /** The mean of a polygon's corners: its x for axis 0, and its y for axis 1. */
    public double middle(int polygon, int axis) {
        double first = coordinates[2 * starts[polygon] + axis];
        double sum = 0;
        for (int slot = starts[polygon]; slot < starts[polygon + 1]; slot++) {
            sum += coordinates[2 * slot + axis] - first;
        }
        return first + sum / (starts[polygon + 1] - starts[polygon]);
    }

    public double @Nullable [] relief(int polygon) {
        return polygon < reliefs.length ? reliefs[polygon] : null;
    }

    /** The polygon at a share of the whole area, from 0 to below 1. */
    public int polygonByArea(double share) {
        double wanted = share * areas[areas.length - 1];
        int low = 0;
        int high = owners[owners.length - 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (areas[middle] > wanted) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public double doubleArea(int polygon) {
        return areas[polygon] - (polygon == 0 ? 0 : areas[polygon - 1]);
    }

    private double[] sumAreas() {
        double[] sums = new double[polygonCount()];
        double sum = 0;
        for (int polygon = 0; polygon < sums.length; polygon++) {
            int first = starts[polygon];
            for (int slot = first + 1; slot < starts[polygon + 1] - 1; slot++) {
                sum += Math.max(0, side(slot, x(first), y(first)));
            }
            sums[polygon] = sum;
        }
        return sums;
    }
}
