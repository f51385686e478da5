package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import java.util.Arrays;
import java.util.List;

/** A polygon, or a line through several corners. Every Tiled shape becomes one, so that all can be turned and scaled. */
final class Outline {
    private static final int CORNERS_IN_A_QUARTER = 17;

    /** Corners snap to this part of a cell, so that rounding in a turned shape does not spill into the next cell. */
    private static final double SNAP = 0x1p-16;

    /** In cells. */
    private static final double LINE_WIDTH = 0x1p-8;

    /** x and y in turn. */
    final double[] corners;

    final boolean closed;

    Outline(boolean closed, double... corners) {
        this.closed = closed;
        this.corners = corners;
    }

    static Outline rectangle(double left, double top, double width, double height) {
        // A rectangle with no area is a line, as the edge of a platform often is.
        return new Outline(
                width != 0 && height != 0,
                left,
                top,
                left + width,
                top,
                left + width,
                top + height,
                left,
                top + height);
    }

    /** A rectangle at the origin with elliptical corners, which makes an ellipse or a capsule. */
    static Outline rounded(double width, double height, double radiusX, double radiusY) {
        double[] corners = new double[4 * CORNERS_IN_A_QUARTER * 2];
        int at = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            double centerX = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double centerY = quarter < 2 ? height - radiusY : radiusY;
            for (int i = 0; i < CORNERS_IN_A_QUARTER; i++) {
                double angle = (quarter + i / (CORNERS_IN_A_QUARTER - 1.0)) * Math.PI / 2;
                corners[at++] = centerX + radiusX * StrictMath.cos(angle);
                corners[at++] = centerY + radiusY * StrictMath.sin(angle);
            }
        }
        return new Outline(width != 0 && height != 0, corners);
    }

    static List<Outline> moveAll(List<Outline> outlines, Transform transform) {
        return outlines.stream().map(outline -> outline.moved(transform)).collect(toList());
    }

    /** Pulls back to a box at the origin the corners that overshoot it by less than a margin. */
    Outline trimmed(double width, double height, double margin) {
        double[] trimmed = corners.clone();
        for (int i = 0; i < corners.length; i++) {
            double inside = Math.max(0, Math.min(i % 2 == 0 ? width : height, corners[i]));
            if (Math.abs(corners[i] - inside) < margin) {
                trimmed[i] = inside;
            }
        }
        return new Outline(closed, trimmed);
    }

    /** Returns this outline in cells. */
    Outline inCells(Transform toCells) {
        Outline moved = moved(toCells);
        Arrays.setAll(moved.corners, i -> snap(moved.corners[i]));
        return moved;
    }

    static double snap(double cells) {
        return Math.rint(cells / SNAP) * SNAP;
    }

    int size() {
        return corners.length / 2;
    }

    double x(int corner) {
        return corners[2 * corner];
    }

    double y(int corner) {
        return corners[2 * corner + 1];
    }

    /**
     * Returns the corners of a thin strip along a line in cells, starting with the line's own two. A line along the
     * border between cells thus covers those to its right, or below it.
     */
    double[] strip(int from, int to) {
        double dx = Math.abs(x(to) - x(from)) < Math.abs(y(to) - y(from)) ? LINE_WIDTH : 0;
        double dy = LINE_WIDTH - dx;
        return new double[] {x(from), y(from), x(to), y(to), x(to) + dx, y(to) + dy, x(from) + dx, y(from) + dy};
    }

    /** Returns one polygon that covers the same cells: a line goes out along itself, and back along its strips. */
    Outline area() {
        if (closed) {
            return this;
        }
        if (size() == 1) {
            return rectangle(x(0), y(0), LINE_WIDTH, LINE_WIDTH);
        }
        double[] area = Arrays.copyOf(corners, corners.length + 6 * (size() - 1));
        for (int to = size() - 1, at = corners.length; to > 0; to--, at += 6) {
            System.arraycopy(strip(to - 1, to), 4, area, at, 4);
            System.arraycopy(corners, 2 * (to - 1), area, at + 4, 2);
        }
        return new Outline(true, area);
    }

    Outline moved(Transform transform) {
        double[] moved = new double[corners.length];
        for (int i = 0; i < corners.length; i += 2) {
            moved[i] = transform.x(corners[i], corners[i + 1]);
            moved[i + 1] = transform.y(corners[i], corners[i + 1]);
        }
        return new Outline(closed, moved);
    }
}
