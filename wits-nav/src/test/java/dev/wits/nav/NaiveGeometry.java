package dev.wits.nav;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;

/** Lines and squares by way of {@code java.awt.geom}, trying every cell. Cell centres are at whole coordinates. */
final class NaiveGeometry {
    private static final double HAIR = 1e-7;

    private NaiveGeometry() {}

    static boolean isClear(Grid grid, Movement movement, int fromX, int fromY, int toX, int toY) {
        Line2D line = new Line2D.Double(fromX, fromY, toX, toY);
        int margin = (int) movement.radius() + 2;
        for (int x = Math.min(fromX, toX) - margin; x <= Math.max(fromX, toX) + margin; x++) {
            for (int y = Math.min(fromY, toY) - margin; y <= Math.max(fromY, toY) + margin; y++) {
                if (grid.isBlocked(x, y) && obstructs(grid, movement, line, x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Adds up the cost at many points along a line, charging those in its first cell as its last. */
    static double sampledCost(Grid grid, int fromX, int fromY, int dx, int dy) {
        int samples = 2 * Math.max(1, Math.abs(dx)) * Math.max(1, Math.abs(dy));
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            int x = (int) Math.round(dx * (i + 0.5) / samples);
            int y = (int) Math.round(dy * (i + 0.5) / samples);
            boolean first = x == 0 && y == 0;
            sum += grid.cost(grid.wrapX(fromX + (first ? dx : x)), grid.wrapY(fromY + (first ? dy : y)));
        }
        return sum / samples * Math.hypot(dx, dy);
    }

    private static boolean obstructs(Grid grid, Movement movement, Line2D line, int x, int y) {
        if (line.intersects(new Rectangle2D.Double(x - 0.5 + HAIR, y - 0.5 + HAIR, 1 - 2 * HAIR, 1 - 2 * HAIR))) {
            return true;
        }
        for (int corner = 0; corner < 4; corner++) {
            int towardsX = corner % 2 * 2 - 1;
            int towardsY = corner / 2 * 2 - 1;
            double distance = line.ptSegDist(x + towardsX / 2.0, y + towardsY / 2.0);
            boolean mayTouch = movement.allowsDiagonals()
                    && (movement.corners() == Corners.SQUEEZE
                            || (movement.corners() == Corners.CUT && !grid.isBlocked(x + towardsX, y + towardsY)));
            if (distance < movement.radius() - HAIR || (distance < 1e-5 && !mayTouch)) {
                return true;
            }
        }
        double endGap = Math.min(
                NaiveField.gap((int) line.getX1() - x, (int) line.getY1() - y),
                NaiveField.gap((int) line.getX2() - x, (int) line.getY2() - y));
        return endGap < movement.radius() - HAIR;
    }
}
