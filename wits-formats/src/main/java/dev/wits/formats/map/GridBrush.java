package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.hex.HexSpace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints walls and costs on a grid, in cell units. Whatever falls off the grid is dropped. */
final class GridBrush {
    /** Paints a wall, where any other value paints a cost. */
    static final double WALL = Double.POSITIVE_INFINITY;

    /** Takes what is painted on a cell of the grid. */
    @FunctionalInterface
    interface Canvas {
        void paint(int x, int y, double paint);
    }

    private static final double MOST_WORK = 1 << 30;

    /** A door's cell counts as this many of a wall's, since it is held in memory. */
    private static final int DOOR_WORK = 256;

    private final Source source;
    private final Grid grid;
    private final GridSpace space;
    private final @Nullable HexSpace hexes;
    private final @Nullable Stagger stagger;
    private final boolean shapesApart;
    private final Frame frame;
    private Canvas canvas = this::cell;
    private double work;

    /** The walls that were kept off the grid: closed outlines, and lines of two corners. */
    final List<Outline> wallShapes = new ArrayList<>();

    GridBrush(Source source, Frame frame, Choices choices) {
        shapesApart = choices.shapesApart() && frame.hexes() == null;
        this.source = source;
        this.frame = frame;
        grid = frame.grid();
        space = GridSpace.yDown(grid, 1);
        hexes = frame.hexes();
        stagger = frame.stagger();
    }

    /** Returns a brush that covers the same cells as this one would, but leaves the grid alone. */
    GridBrush onto(Canvas other) {
        GridBrush brush = new GridBrush(source, frame, Choices.NONE);
        brush.canvas = other;
        return brush;
    }

    /** Paints a tile of a hexagonal or staggered map. */
    void tile(long column, long row, double paint) {
        if (stagger == null) {
            square(column, row, 1, paint);
        } else if (column == (int) column && row == (int) row && stagger.contains((int) column, (int) row)) {
            square(stagger.x((int) column, (int) row), stagger.y((int) column, (int) row), 1, paint);
        }
    }

    void square(long left, long top, int side, double paint) {
        spend((double) side * side);
        for (long y = Math.max(0, top); y < Math.min(grid.height(), top + side); y++) {
            for (long x = Math.max(0, left); x < Math.min(grid.width(), left + side); x++) {
                canvas.paint((int) x, (int) y, paint);
            }
        }
    }

    void outlines(List<Outline> outlines, Transform toCells, double paint) {
        for (Outline outline : outlines) {
            Outline cells = outline.inCells(toCells);
            if (shapesApart && paint == WALL) {
                keep(cells);
            } else if (cells.closed) {
                polygon(paint, cells.corners);
            } else {
                for (int to = 1; to < cells.size(); to++) {
                    polygon(paint, cells.strip(to - 1, to));
                }
            }
        }
    }

    private void keep(Outline wall) {
        if (wall.closed) {
            wallShapes.add(wall);
        }
        for (int to = 1; to < wall.size() && !wall.closed; to++) {
            wallShapes.add(new Outline(false, wall.x(to - 1), wall.y(to - 1), wall.x(to), wall.y(to)));
        }
    }

    /** Opens the wall under each door that is drawn over nothing else. */
    void doorways(List<Outline> doors) {
        List<int[]> walls = new ArrayList<>();
        for (Outline door : doors) {
            List<int[]> under = cellsUnder(door);
            if (under.stream().allMatch(cell -> grid.isBlocked(cell[0], cell[1]))) {
                walls.addAll(under);
            }
        }
        walls.forEach(cell -> grid.setBlocked(cell[0], cell[1], false));
    }

    /** A door that is drawn with the mouse strays over its jambs, so it has the cells whose centres it holds, if any. */
    private List<int[]> cellsUnder(Outline door) {
        Shape shape = Shape.polygon(door.corners);
        List<int[]> touched = new ArrayList<>();
        List<int[]> held = new ArrayList<>();
        visit(door.corners, (x, y) -> {
            spend(DOOR_WORK + door.size());
            boolean holds = hexes == null
                    ? shape.contains(x + 0.5, y + 0.5)
                    : shape.contains(hexes.worldX(x, y), hexes.worldY(x, y));
            (holds ? held : touched).add(new int[] {x, y});
        });
        return held.isEmpty() ? touched : held;
    }

    private void polygon(double paint, double... corners) {
        visit(corners, (x, y) -> canvas.paint(x, y, paint));
    }

    private void visit(double[] corners, GridSpace.CellVisitor visitor) {
        if (hexes != null) {
            // Every cell in the box round a shape is tried against every side.
            spend((extent(corners, 0, hexes.width()) + 8)
                    * (extent(corners, 1, hexes.height()) + 8)
                    * corners.length
                    / 2);
            hexes.forEachCell(Shape.polygon(corners), visitor);
            return;
        }
        spend(extent(corners, 1, grid.height()) * corners.length);
        space.forEachCell(Shape.polygon(corners), (x, y) -> {
            spend(1);
            visitor.visit(x, y);
        });
    }

    private static double extent(double[] corners, int axis, double limit) {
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
