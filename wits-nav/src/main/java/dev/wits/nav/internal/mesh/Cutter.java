package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.between;
import static dev.wits.nav.internal.mesh.Plane.cross;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Splits polygons along an outline, so that each lies wholly inside it or wholly outside. One piece of a polygon keeps its
 * number, and the others go at the end.
 */
final class Cutter {
    /** A corner of a piece. Its vertex is {@code NONE} if the cut made it. */
    private record Corner(double x, double y, double height, int vertex, boolean wall) {}

    private static final int CIRCLE_SIDES = 12;

    /** The mesh after the cut, which is the same one if nothing had to be split. */
    final Geometry result;

    /** For each added polygon, the one that it was cut from. */
    final IntList sources = new IntList();

    final IntList inside = new IntList();

    private final Geometry mesh;
    private final double[] outline;

    /** Nearer than this, a corner is on the line. It is well above the gap, so no piece is thin enough to be welded. */
    private final double margin;

    Cutter(Geometry mesh, double[] outline, double lowest, double highest) {
        this.mesh = mesh;
        this.outline = outline;
        margin = 8 * mesh.gap;
        double[] box = BoxTree.emptyBoxes(1);
        for (int at = 0; at < outline.length; at += 2) {
            BoxTree.include(box, 0, outline[at], outline[at + 1]);
        }
        IntList near = new IntList();
        mesh.tree.collect(mesh.tree.root, box[0], box[1], box[2], box[3], near);
        Map<Integer, List<Corner>> pieces = new TreeMap<>();
        for (int i = 0; i < near.size; i++) {
            int polygon = near.get(i);
            List<List<Corner>> split = split(polygon);
            IntList wanted = new IntList();
            for (int k = 0; k < split.size(); k++) {
                if (isWanted(polygon, split.get(k), lowest, highest)) {
                    wanted.add(k);
                }
            }
            for (int k = 0; wanted.size > 0 && k < split.size(); k++) {
                int number = k == 0 ? polygon : mesh.polygonCount() + sources.size;
                if (k > 0) {
                    sources.add(polygon);
                }
                pieces.put(number, split.get(k));
                if (wanted.contains(k)) {
                    inside.add(number);
                }
            }
        }
        result = sources.size == 0 ? mesh : rebuild(pieces);
    }

    /** Gives a circle or a line some sides, and returns any other shape's corners as they are. */
    static double[] outline(double[] corners, double radius, double thickness) {
        if (corners.length == 2) {
            double[] sides = new double[2 * CIRCLE_SIDES];
            double reach = radius / StrictMath.cos(Math.PI / CIRCLE_SIDES);
            for (int i = 0; i < CIRCLE_SIDES; i++) {
                double angle = (2 * i + 1) * Math.PI / CIRCLE_SIDES;
                sides[2 * i] = corners[0] + reach * StrictMath.cos(angle);
                sides[2 * i + 1] = corners[1] + reach * StrictMath.sin(angle);
            }
            return sides;
        }
        if (corners.length > 4) {
            return corners;
        }
        double half = thickness / 2 / Math.max(1e-300, Plane.length(corners[2] - corners[0], corners[3] - corners[1]));
        double x = half * (corners[1] - corners[3]);
        double y = half * (corners[2] - corners[0]);
        return new double[] {
            corners[0] + x,
            corners[1] + y,
            corners[0] - x,
            corners[1] - y,
            corners[2] - x,
            corners[3] - y,
            corners[2] + x,
            corners[3] + y
        };
    }

    private List<List<Corner>> split(int polygon) {
        List<List<Corner>> pieces = new ArrayList<>();
        pieces.add(corners(polygon));
        for (int from = outline.length - 2, to = 0; to < outline.length; from = to, to += 2) {
            for (int k = pieces.size() - 1; k >= 0; k--) {
                split(pieces, k, outline[from], outline[from + 1], outline[to], outline[to + 1]);
            }
        }
        return pieces;
    }

    /** Splits a piece from side to side, if a segment runs through it. */
    private void split(List<List<Corner>> pieces, int index, double x, double y, double toX, double toY) {
        double span = Plane.length(toX - x, toY - y);
        double wayX = (toX - x) / span;
        double wayY = (toY - y) / span;
        List<Corner> piece = pieces.get(index);
        List<Corner> left = new ArrayList<>();
        List<Corner> right = new ArrayList<>();
        double enters = Double.POSITIVE_INFINITY;
        double leaves = Double.NEGATIVE_INFINITY;
        int sides = 0;
        for (int i = 0; span > 0 && i < piece.size(); i++) {
            Corner corner = piece.get(i);
            Corner next = piece.get((i + 1) % piece.size());
            double side = rounded(cross(wayX, wayY, corner.x - x, corner.y - y));
            double nextSide = rounded(cross(wayX, wayY, next.x - x, next.y - y));
            sides |= side > 0 ? 1 : side < 0 ? 2 : 0;
            Corner onLine = corner;
            if (side != 0) {
                (side > 0 ? left : right).add(corner);
                if (side * nextSide >= 0) {
                    continue;
                }
                onLine = along(corner, next, side / (side - nextSide));
            }
            // In the piece that the old edge leaves, this corner leads along the cut.
            Corner onCut = new Corner(onLine.x, onLine.y, onLine.height, onLine.vertex, false);
            left.add(nextSide < 0 ? onCut : onLine);
            right.add(nextSide > 0 ? onCut : onLine);
            double along = (onLine.x - x) * wayX + (onLine.y - y) * wayY;
            enters = Math.min(enters, along);
            leaves = Math.max(leaves, along);
        }
        if (sides == 3 && Math.min(span, leaves) - Math.max(0, enters) > margin) {
            pieces.set(index, right);
            pieces.add(left);
        }
    }

    private double rounded(double side) {
        return Math.abs(side) <= margin ? 0 : side;
    }

    private static Corner along(Corner from, Corner to, double share) {
        return new Corner(
                between(from.x, to.x, share),
                between(from.y, to.y, share),
                between(from.height, to.height, share),
                NONE,
                from.wall);
    }

    private boolean isWanted(int polygon, List<Corner> piece, double lowest, double highest) {
        double x = 0;
        double y = 0;
        for (Corner corner : piece) {
            x += corner.x / piece.size();
            y += corner.y / piece.size();
        }
        boolean within = false;
        for (int from = outline.length - 2, to = 0; to < outline.length; from = to, to += 2) {
            double side = cross(outline[from] - x, outline[from + 1] - y, outline[to] - x, outline[to + 1] - y);
            within ^= (outline[from + 1] > y) != (outline[to + 1] > y) && (outline[to + 1] > y) == (side > 0);
        }
        double height = Ground.height(mesh, polygon, x, y);
        return within && height >= lowest && height <= highest;
    }

    private List<Corner> corners(int polygon) {
        List<Corner> corners = new ArrayList<>();
        for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
            corners.add(new Corner(
                    mesh.x(slot), mesh.y(slot), mesh.height(slot), mesh.vertices[slot], mesh.twins[slot] == NONE));
        }
        return corners;
    }

    private Geometry rebuild(Map<Integer, List<Corner>> pieces) {
        Draft draft = new Draft();
        draft.scale = mesh.scale;
        draft.gap = mesh.gap;
        for (int at = 0; at < mesh.points.length; at += 3) {
            draft.addVertex(mesh.points[at], mesh.points[at + 1], mesh.points[at + 2]);
        }
        for (int polygon = 0; polygon < mesh.polygonCount() + sources.size; polygon++) {
            List<Corner> piece = pieces.get(polygon);
            for (Corner corner : piece == null ? corners(polygon) : piece) {
                draft.addCorner(
                        corner.vertex == NONE ? draft.addVertex(corner.x, corner.y, corner.height) : corner.vertex,
                        corner.wall);
            }
            draft.setRelief(draft.closePolygon(), mesh.relief(source(polygon)));
        }
        return Assembler.assemble(draft);
    }

    /** The polygon of the old mesh that one of the new came from. */
    int source(int polygon) {
        return polygon < mesh.polygonCount() ? polygon : sources.get(polygon - mesh.polygonCount());
    }
}
