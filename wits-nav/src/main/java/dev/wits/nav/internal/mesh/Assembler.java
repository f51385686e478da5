package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Plane.cross;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.internal.portable.Doubles;
import java.util.Arrays;
import java.util.BitSet;

/** Checks a draft's polygons, turns them all counter-clockwise, and joins them. */
public final class Assembler {
    /** The widest gap that is taken for rounding, as a share of the scale. */
    private static final double GAP = 1e-6;

    /** The deepest dent that is taken for rounding, in gaps. Joining makes dents of one or two. */
    private static final double DENT = 64;

    private final Draft draft;
    private final IntList starts = new IntList();
    private final IntList vertices = new IntList();
    private final BitSet sealed = new BitSet();
    private final double[] bounds = BoxTree.emptyBoxes(1);
    private final double grain;
    private final double scale;
    private final double gap;

    private Assembler(Draft draft) {
        this.draft = draft;
        for (int corner = 0; corner < draft.corners.size; corner++) {
            int vertex = draft.corners.get(corner);
            BoxTree.include(bounds, 0, draft.x(vertex), draft.y(vertex));
        }
        grain = 4 * Doubles.ulp(Math.max(Math.max(-bounds[0], -bounds[1]), Math.max(bounds[2], bounds[3])));
        scale = Double.isNaN(draft.scale) ? finestDetail() : draft.scale;
        gap = Math.max(grain, Double.isNaN(draft.gap) ? GAP * scale : draft.gap);
    }

    public static Geometry assemble(Draft draft) {
        return new Assembler(draft).assemble();
    }

    private Geometry assemble() {
        double total = 0;
        for (int polygon = 0; polygon < draft.polygonCount(); polygon++) {
            total += doubleArea(polygon);
        }
        starts.add(0);
        for (int polygon = 0; polygon < draft.polygonCount(); polygon++) {
            add(polygon, total);
            starts.add(vertices.size);
        }
        if (vertices.size == 0) {
            throw new IllegalArgumentException("The mesh has no floor. Give it a polygon that has an area.");
        }
        Rings rings = new Rings(starts, vertices, sealed);
        if (rings.doubled != Rings.NONE) {
            throw new BadPolygon(
                    rings.owners[rings.doubled],
                    "lies on top of another along its edge from " + place(rings.vertices[rings.doubled]) + " to "
                            + place(rings.to(rings.doubled)) + ". Remove one of them");
        }
        return new Geometry(draft, Stitcher.stitch(draft, rings, gap), bounds, scale, gap, grain);
    }

    /** A polygon of no width keeps its number, but gets no corners. Stitching joins what lies on either side of it. */
    private void add(int polygon, double usualWay) {
        int start = draft.starts.get(polygon);
        int count = draft.cornerCount(polygon);
        double area = doubleArea(polygon);
        double longest = 0;
        for (int i = 1; i < count; i++) {
            longest = Math.max(longest, distance(draft.corners.get(start), draft.corners.get(start + i)));
        }
        boolean flat = Math.abs(area) <= longest * (area * usualWay > 0 ? grain : gap);
        int first = vertices.size;
        for (int i = 0; i < count; i++) {
            // Turned round, a corner leads along the edge that used to end at it.
            int corner = area < 0 ? (count - i) % count : i;
            int next = area < 0 ? count - 1 - i : (i + 1) % count;
            int vertex = draft.corners.get(start + corner);
            if (distance(vertex, draft.corners.get(start + next)) > 0) {
                sealed.set(vertices.size, draft.sealed.get(start + (area < 0 ? next : corner)));
                vertices.add(vertex);
            }
        }
        requireConvex(polygon, first, flat);
        if (flat) {
            vertices.size = first;
        }
    }

    private void requireConvex(int polygon, int first, boolean flat) {
        int count = vertices.size - first;
        double turned = 0;
        for (int i = 0; i < count; i++) {
            int before = vertices.get(first + (i + count - 1) % count);
            int vertex = vertices.get(first + i);
            int after = vertices.get(first + (i + 1) % count);
            double inX = draft.x(vertex) - draft.x(before);
            double inY = draft.y(vertex) - draft.y(before);
            double outX = draft.x(after) - draft.x(vertex);
            double outY = draft.y(after) - draft.y(vertex);
            double bend = cross(inX, inY, outX, outY);
            if (-bend > DENT * gap * (length(inX, inY) + length(outX, outY))) {
                throw new BadPolygon(polygon, "is concave at " + place(vertex) + ". Split it into convex polygons");
            }
            turned += count < 5 ? 0 : StrictMath.atan2(Math.max(0, bend), inX * outX + inY * outY);
        }
        if (!flat && turned > 3 * Math.PI) {
            throw new BadPolygon(polygon, "crosses itself. Give its corners in order round it");
        }
    }

    private double doubleArea(int polygon) {
        int start = draft.starts.get(polygon);
        double sum = 0;
        for (int corner = start + 2; corner < draft.starts.get(polygon + 1); corner++) {
            int a = draft.corners.get(start);
            int b = draft.corners.get(corner - 1);
            int c = draft.corners.get(corner);
            sum += cross(
                    draft.x(b) - draft.x(a), draft.y(b) - draft.y(a), draft.x(c) - draft.x(a), draft.y(c) - draft.y(a));
        }
        return sum;
    }

    /** The length that a quarter of the edges are shorter than, held within bounds for a bare hall or a fine curve. */
    private double finestDetail() {
        double[] lengths = new double[draft.polygonCount()];
        int count = 0;
        for (int polygon = 0; polygon < lengths.length; polygon++) {
            int corners = draft.cornerCount(polygon);
            if (corners > 0) {
                int start = draft.starts.get(polygon);
                lengths[count++] = distance(
                        draft.corners.get(start + polygon % corners),
                        draft.corners.get(start + (polygon + 1) % corners));
            }
        }
        Arrays.sort(lengths, 0, count);
        double extent = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
        return count == 0 ? 1 : Math.max(extent / 16_384, Math.min(lengths[count / 4], extent / 48));
    }

    private double distance(int a, int b) {
        return length(draft.x(a) - draft.x(b), draft.y(a) - draft.y(b));
    }

    private String place(int vertex) {
        return draft.x(vertex) + "," + draft.y(vertex);
    }
}
