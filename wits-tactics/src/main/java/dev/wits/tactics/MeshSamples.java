package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Points that stand for a mesh's floor. Squares are laid over it, and each separate piece of floor in a square gets one point: at
 * the centre if it can. So a passage that is narrower than a square has points too, and so has each side of a thin wall. Blocked
 * polygons and doors count as floor, so the numbers of the points outlast every edit.
 */
final class MeshSamples {
    /** Squares are made larger than a scale, if need be, to keep to about so many points and so many squares. */
    private static final double MOST_POINTS = 1 << 18;

    private static final double MOST_SQUARES = 1 << 20;

    /** The share of a square's side that is left off each edge, so that floor which only touches it is not in it. */
    private static final double MARGIN = 1e-4;

    /** A point of what one polygon has in one square. */
    private record Piece(int square, int polygon, double x, double y, double height, double offCenter) {}

    final NavMesh mesh;
    final double spacing;
    final int columns;
    final int rows;

    /** For each square, row by row, its first point; and then the number of points. In a square the lowest comes first. */
    final int[] firsts;

    final int[] squares;
    final double[] xs;
    final double[] ys;
    final double[] heights;

    private final double left;
    private final double top;
    private final PolygonFlood flood;

    MeshSamples(NavMesh mesh) {
        this.mesh = mesh;
        flood = new PolygonFlood(mesh);
        double[] least = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        double[] most = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
        double area = 0;
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            ConvexPatch patch = ConvexPatch.of(mesh, polygon);
            area += patch.area();
            for (int axis = 0; axis < 2; axis++) {
                least[axis] = Math.min(least[axis], patch.least(axis));
                most[axis] = Math.max(most[axis], patch.most(axis));
            }
        }
        left = least[0];
        top = least[1];
        double width = Math.max(0, most[0] - left);
        double depth = Math.max(0, most[1] - top);
        double needed = Math.max(
                Math.sqrt(Math.max(area / MOST_POINTS, width * depth / MOST_SQUARES)), (width + depth) / MOST_POINTS);
        spacing = mesh.space().scale() * wholes(needed, mesh.space().scale());
        columns = (int) wholes(width, spacing);
        rows = (int) wholes(depth, spacing);

        List<Piece> points = onePerFloor(pieces());
        firsts = new int[columns * rows + 1];
        squares = new int[points.size()];
        xs = new double[points.size()];
        ys = new double[points.size()];
        heights = new double[points.size()];
        for (int i = 0; i < points.size(); i++) {
            Piece point = points.get(i);
            squares[i] = point.square;
            xs[i] = point.x;
            ys[i] = point.y;
            heights[i] = mesh.space().atHeight(point.height).groundAt(point.x, point.y);
            firsts[point.square + 1]++;
        }
        for (int square = 1; square < firsts.length; square++) {
            firsts[square] += firsts[square - 1];
        }
    }

    private static double wholes(double length, double unit) {
        return Math.max(1, Math.ceil(length / unit - 1e-6));
    }

    /** The column that holds an x, or the nearest. */
    int columnAt(double x) {
        return (int) Math.max(0, Math.min(columns - 1, Math.floor((x - left) / spacing)));
    }

    int rowAt(double y) {
        return (int) Math.max(0, Math.min(rows - 1, Math.floor((y - top) / spacing)));
    }

    boolean covers(double x, double y) {
        return x >= left && x <= left + columns * spacing && y >= top && y <= top + rows * spacing;
    }

    boolean matches(MeshSamples other) {
        return other.mesh == mesh && Arrays.equals(other.firsts, firsts);
    }

    /** Returns the flood, kept to the box round two squares. */
    PolygonFlood floodOver(int square, int other) {
        return flood.within(
                left + (Math.min(square % columns, other % columns) + MARGIN) * spacing,
                top + (Math.min(square / columns, other / columns) + MARGIN) * spacing,
                left + (Math.max(square % columns, other % columns) + 1 - MARGIN) * spacing,
                top + (Math.max(square / columns, other / columns) + 1 - MARGIN) * spacing);
    }

    private List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>();
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            ConvexPatch whole = ConvexPatch.of(mesh, polygon);
            for (int row = rowAt(whole.least(1)), lastRow = rowAt(whole.most(1)); row <= lastRow; row++) {
                ConvexPatch strip =
                        whole.between(1, top + (row + MARGIN) * spacing, top + (row + 1 - MARGIN) * spacing);
                for (int column = columnAt(strip.least(0)), last = columnAt(strip.most(0)); column <= last; column++) {
                    double from = left + (column + MARGIN) * spacing;
                    ConvexPatch part = strip.between(0, from, left + (column + 1 - MARGIN) * spacing);
                    if (part.area() > 0) {
                        pieces.add(piece(polygon, part, column, row));
                    }
                }
            }
        }
        return pieces;
    }

    private Piece piece(int polygon, ConvexPatch part, int column, int row) {
        double centerX = left + (column + 0.5) * spacing;
        double centerY = top + (row + 0.5) * spacing;
        boolean centered = part.holds(centerX, centerY, spacing / 100);
        double x = centered ? centerX : part.middle(0);
        double y = centered ? centerY : part.middle(1);
        return new Piece(
                row * columns + column, polygon, x, y, part.middle(2), Checks.length(x - centerX, y - centerY));
    }

    /** Of the pieces that join within their square, keeps the one that is nearest to its centre. */
    private List<Piece> onePerFloor(List<Piece> pieces) {
        pieces.sort(Comparator.comparingInt(Piece::square).thenComparingDouble(Piece::offCenter));
        List<Piece> kept = new ArrayList<>();
        for (Piece piece : pieces) {
            boolean joined = false;
            for (int i = kept.size() - 1; !joined && i >= 0 && kept.get(i).square == piece.square; i--) {
                joined = floodOver(piece.square, piece.square).joins(piece.polygon, kept.get(i).polygon, false);
            }
            if (!joined) {
                kept.add(piece);
            }
        }
        kept.sort(Comparator.comparingInt(Piece::square).thenComparingDouble(Piece::height));
        return kept;
    }
}
