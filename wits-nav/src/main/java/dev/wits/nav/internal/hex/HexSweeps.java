package dev.wits.nav.internal.hex;

import dev.wits.nav.Space;
import dev.wits.nav.internal.space.GridPlaces;

/** Finds the hexagons that a disc overlaps as it moves straight. Positions are in the plane of {@link Hexagons}. */
public final class HexSweeps {
    /** Says which cells are in the way. */
    @FunctionalInterface
    public interface Obstacles {
        /** Takes any coordinates. */
        boolean isAt(int x, int y);
    }

    /** An overlap thinner than this share of a cell comes from rounding. */
    static final double SLACK = 1e-9;

    /** How far, as a share of a cell, a line with no width is moved to one side. */
    static final double HAIR = 1e-6;

    private HexSweeps() {}

    /** A disc may touch obstacles. A line with no width may touch them on one side, as a line of sight may. */
    public static boolean isClear(
            Hexagons shape, Obstacles obstacles, double fromX, double fromY, double toX, double toY, double radius) {
        double hair = HAIR * shape.scale;
        double length = Hexagons.length(toX - fromX, toY - fromY);
        if (isRemote(shape, fromX, fromY) || isRemote(shape, toX, toY)) {
            return false;
        } else if (radius > hair) {
            return any(shape, obstacles, fromX, fromY, toX, toY, radius) == Space.NOWHERE;
        }
        double asideX = length == 0 ? 0.6 * hair : (fromY - toY) / length * hair;
        double asideY = length == 0 ? 0.8 * hair : (toX - fromX) / length * hair;
        return any(shape, obstacles, fromX + asideX, fromY + asideY, toX + asideX, toY + asideY, 0) == Space.NOWHERE
                || any(shape, obstacles, fromX - asideX, fromY - asideY, toX - asideX, toY - asideY, 0)
                        == Space.NOWHERE;
    }

    /** As above, between the centres of two cells. */
    static boolean isClearBetween(
            Hexagons shape, Obstacles obstacles, int fromX, int fromY, int toX, int toY, double radius) {
        return isClear(
                shape,
                obstacles,
                shape.centerX(fromX, fromY),
                shape.centerY(fromX, fromY),
                shape.centerX(toX, toY),
                shape.centerY(toX, toY),
                radius);
    }

    /** So far from any map that its cell cannot be named. */
    private static boolean isRemote(Hexagons shape, double x, double y) {
        return Math.abs(x) + Math.abs(y) > 1e8 * shape.scale;
    }

    /** The obstacle that a disc meets before any other, as a place; or {@link Space#NOWHERE}. */
    public static long earliest(
            Hexagons shape, Obstacles obstacles, double fromX, double fromY, double toX, double toY, double radius) {
        double runX = toX - fromX;
        double runY = toY - fromY;
        long earliest = Space.NOWHERE;
        long met = any(shape, obstacles, fromX, fromY, toX, toY, radius);
        while (met != Space.NOWHERE && met != earliest) {
            // Cuts the move short of this obstacle, by halving, and looks again.
            earliest = met;
            int x = GridPlaces.column(met);
            int y = GridPlaces.row(met);
            double free = 0;
            for (double step = 0.5; step > HAIR; step /= 2) {
                double share = free + step;
                free = overlaps(shape, x, y, fromX, fromY, fromX + share * runX, fromY + share * runY, radius)
                        ? free
                        : share;
            }
            runX *= free;
            runY *= free;
            met = any(shape, obstacles, fromX, fromY, fromX + runX, fromY + runY, radius);
        }
        return earliest;
    }

    /** Some obstacle that a disc overlaps, looked for line by line from its start. */
    private static long any(
            Hexagons shape, Obstacles obstacles, double fromX, double fromY, double toX, double toY, double radius) {
        boolean pointy = shape.layout.isPointyTop();
        double along = pointy ? fromX : fromY;
        double across = pointy ? fromY : fromX;
        double run = pointy ? toX - fromX : toY - fromY;
        double rise = pointy ? toY - fromY : toX - fromX;
        double reach = shape.tip + radius;
        int firstLine = shape.lineAt(Math.min(across, across + rise) - reach) + 1;
        int lastLine = shape.lineAt(Math.max(across, across + rise) + reach);
        for (int i = 0; i <= lastLine - firstLine; i++) {
            int line = rise < 0 ? lastLine - i : firstLine + i;
            double enters = rise == 0 ? 0 : share((shape.across(line) - reach - across) / rise);
            double leaves = rise == 0 ? 1 : share((shape.across(line) + reach - across) / rise);
            int firstCell = shape.cellAt(along + Math.min(enters * run, leaves * run) - radius, line);
            int lastCell = shape.cellAt(along + Math.max(enters * run, leaves * run) + radius, line);
            for (int k = 0; k <= lastCell - firstCell; k++) {
                int cell = run < 0 ? lastCell - k : firstCell + k;
                int x = pointy ? cell : line;
                int y = pointy ? line : cell;
                if (obstacles.isAt(x, y) && overlaps(shape, x, y, fromX, fromY, toX, toY, radius)) {
                    return GridPlaces.of(x, y);
                }
            }
        }
        return Space.NOWHERE;
    }

    /** Whether a moving disc overlaps a cell, and does not only touch it. */
    static boolean overlaps(
            Hexagons shape, int x, int y, double fromX, double fromY, double toX, double toY, double radius) {
        double startX = fromX - shape.centerX(x, y);
        double startY = fromY - shape.centerY(x, y);
        double runX = toX - fromX;
        double runY = toY - fromY;
        double slack = SLACK * shape.scale;
        if (distance(-startX, -startY, runX, runY) >= shape.outer + radius) {
            return false;
        } else if (enters(shape, startX, startY, runX, runY, radius > slack ? 0 : slack)) {
            return true;
        }
        for (int edge = 0; edge < 6 && radius > slack; edge++) {
            double apartX = startX - shape.cornerX(edge);
            double apartY = startY - shape.cornerY(edge);
            double edgeX = shape.cornerX(edge + 1) - shape.cornerX(edge);
            double edgeY = shape.cornerY(edge + 1) - shape.cornerY(edge);
            double ends = Math.min(
                    distance(apartX, apartY, edgeX, edgeY), distance(apartX + runX, apartY + runY, edgeX, edgeY));
            if (Math.min(ends, distance(-apartX, -apartY, runX, runY)) < radius - slack) {
                return true;
            }
        }
        return false;
    }

    /** Clips a segment to the hexagon at the origin, shrunk by a margin, and tells whether any of it is left. */
    private static boolean enters(Hexagons shape, double x, double y, double runX, double runY, double margin) {
        double from = 0;
        double to = 1;
        for (int edge = 0; edge < 6; edge++) {
            double atStart = shape.beyond(edge, x, y) + margin;
            double atEnd = shape.beyond(edge, x + runX, y + runY) + margin;
            if (atStart > 0 && atEnd > 0) {
                return false;
            } else if (atStart > 0) {
                from = Math.max(from, atStart / (atStart - atEnd));
            } else if (atEnd > 0) {
                to = Math.min(to, atStart / (atStart - atEnd));
            }
        }
        return from <= to;
    }

    /** The share of a segment from the origin at which it is nearest to a point. */
    static double nearest(double x, double y, double runX, double runY) {
        double squared = runX * runX + runY * runY;
        return squared == 0 ? 0 : share((x * runX + y * runY) / squared);
    }

    private static double distance(double x, double y, double runX, double runY) {
        double share = nearest(x, y, runX, runY);
        return Hexagons.length(x - share * runX, y - share * runY);
    }

    private static double share(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
