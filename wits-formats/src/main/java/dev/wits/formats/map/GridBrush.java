package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.util.List;

/** Paints walls and costs on a grid, in cell units. Whatever falls off the grid is dropped. */
final class GridBrush {
    /** Paints a wall, where any other value paints a cost. */
    static final double WALL = Double.POSITIVE_INFINITY;

    /** Corners snap to this part of a cell, so that rounding in a turned shape does not spill into the next cell. */
    private static final double SNAP = 0x1p-16;

    private static final double LINE_WIDTH = 0x1p-8;
    private static final double MOST_WORK = 1 << 30;

    private final Source source;
    private final Grid grid;
    private final GridSpace space;
    private double work;

    GridBrush(Source source, Grid grid) {
        this.source = source;
        this.grid = grid;
        space = GridSpace.yDown(grid, 1);
    }

    void square(long left, long top, int side, double paint) {
        spend((double) side * side);
        for (long y = Math.max(0, top); y < Math.min(grid.height(), top + side); y++) {
            for (long x = Math.max(0, left); x < Math.min(grid.width(), left + side); x++) {
                cell((int) x, (int) y, paint);
            }
        }
    }

    void outlines(List<Outline> outlines, Transform toCells, double paint) {
        for (Outline outline : outlines) {
            double[] corners = outline.moved(toCells).corners;
            for (int i = 0; i < corners.length; i++) {
                corners[i] = snap(corners[i]);
            }
            if (outline.closed) {
                polygon(paint, corners);
            } else {
                for (int i = 2; i < corners.length; i += 2) {
                    line(corners[i - 2], corners[i - 1], corners[i], corners[i + 1], paint);
                }
            }
        }
    }

    static double snap(double coordinate) {
        return Math.rint(coordinate / SNAP) * SNAP;
    }

    /** A line along the border between cells paints those to its right, or below it. */
    private void line(double x0, double y0, double x1, double y1, double paint) {
        double dx = Math.abs(x1 - x0) < Math.abs(y1 - y0) ? LINE_WIDTH : 0;
        double dy = LINE_WIDTH - dx;
        polygon(paint, x0, y0, x1, y1, x1 + dx, y1 + dy, x0 + dx, y0 + dy);
    }

    private void polygon(double paint, double... corners) {
        spend(extent(corners, 1, grid.height()) * corners.length);
        space.forEachCell(Shape.polygon(corners), (x, y) -> {
            spend(1);
            cell(x, y, paint);
        });
    }

    private static double extent(double[] corners, int axis, int limit) {
        double least = limit;
        double most = 0;
        for (int i = axis; i < corners.length; i += 2) {
            least = Math.min(least, Math.max(0, corners[i]));
            most = Math.max(most, Math.min(limit, corners[i]));
        }
        return Math.max(1, most - least);
    }

    private void spend(double cells) {
        work += cells;
        if (work > MOST_WORK) {
            throw source.problem(
                    0, 0, "the map's walls and costs cover over a billion cells in all", "use fewer or smaller shapes");
        }
    }

    private void cell(int x, int y, double paint) {
        if (paint == WALL) {
            grid.setBlocked(x, y, true);
        } else {
            grid.setCost(x, y, paint);
        }
    }
}
