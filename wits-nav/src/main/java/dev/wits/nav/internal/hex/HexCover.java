package dev.wits.nav.internal.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.space.GridPlaces;

/** Finds the hexagons that a shape covers. */
public final class HexCover {
    private HexCover() {}

    /**
     * Visits each once, row by row.
     *
     * @param points a polygon's corners or a circle's centre, in the plane of the hexagons
     */
    public static void visit(HexMap map, Hexagons shape, double[] points, double radius, CellVisitor visitor) {
        if (points.length == 4) {
            // A line that runs along an edge must take the cell on one side, or steps would cross it.
            for (int i = 0; i < 4; i++) {
                points[i] += (i % 2 == 0 ? 0.6 : 0.8) * HexSweeps.HAIR * shape.scale;
            }
        }
        long least = corner(shape, points, -radius - shape.outer);
        long most = corner(shape, points, radius + shape.outer);
        int lastX = Math.min(map.grid.width() - 1, GridPlaces.column(most) + 1);
        int lastY = Math.min(map.grid.height() - 1, GridPlaces.row(most) + 1);
        for (int y = Math.max(0, GridPlaces.row(least) - 1); y <= lastY; y++) {
            for (int x = Math.max(0, GridPlaces.column(least) - 1); x <= lastX; x++) {
                if (covers(shape, points, radius, x, y)) {
                    visitor.visit(x, y);
                }
            }
        }
    }

    /** The cell at the top left of the box round some points if the margin is negative, and else at the bottom right. */
    private static long corner(Hexagons shape, double[] points, double margin) {
        double x = points[0];
        double y = points[1];
        for (int i = 2; i < points.length; i += 2) {
            x = margin < 0 ? Math.min(x, points[i]) : Math.max(x, points[i]);
            y = margin < 0 ? Math.min(y, points[i + 1]) : Math.max(y, points[i + 1]);
        }
        return shape.placeAt(x + margin, y + margin);
    }

    /** A cell that no side passes through is wholly in or out, so its centre decides. */
    private static boolean covers(Hexagons shape, double[] points, double radius, int x, int y) {
        double centerX = shape.centerX(x, y);
        double centerY = shape.centerY(x, y);
        boolean inside = false;
        for (int from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
            double fromX = points[from] - centerX;
            double fromY = points[from + 1] - centerY;
            double toX = points[to] - centerX;
            double toY = points[to + 1] - centerY;
            if (Math.min(fromY, toY) < shape.outer + radius
                    && Math.max(fromY, toY) > -shape.outer - radius
                    && HexSweeps.overlaps(
                            shape, x, y, points[from], points[from + 1], points[to], points[to + 1], radius)) {
                return true;
            }
            inside ^= (fromY > 0) != (toY > 0) && (toY > 0) == (fromX * toY > fromY * toX);
        }
        return inside;
    }
}
