package dev.wits.nav.internal.finish;

import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Query;
import dev.wits.nav.internal.query.Work;

/** Prices the straight legs that a smooth route may be made of. */
final class Legs {
    private final CellGrid grid;
    private final Query query;
    private final Work work;
    private CellBits usable;
    private CellBits open;

    Legs(CellGrid grid, Query query, Work work) {
        this.work = work;
        this.grid = grid;
        this.query = query;
        usable = grid.open();
        open = usable;
    }

    void use(CellBits usableCells, CellBits openCells) {
        usable = usableCells;
        open = openCells;
    }

    boolean isUsable(int x, int y) {
        return grid.isSet(usable, x, y);
    }

    /** Whether a good route could have reason to turn within so many cells of this one. */
    boolean mayTurnNear(int x, int y, int cells) {
        for (int row = y - cells; row <= y + cells; row++) {
            if (Segments.nextWall(grid, usable, x - cells, x + cells, row) <= x + cells) {
                return true;
            }
        }
        return grid.minCost() != grid.maxCost();
    }

    /** Whether a cell lies diagonally off the corner of a wall, which is where short routes turn. */
    boolean isOffCorner(int x, int y) {
        int around = Steps.surroundings(grid, usable, grid.wrapX(x), grid.wrapY(y));
        // Three bits to a row: the corner cell is a wall, and the two beside it are not.
        return (around & 0b000_001_011) == 0b000_001_010
                || (around & 0b000_100_110) == 0b000_100_010
                || (around & 0b011_001_000) == 0b010_001_000
                || (around & 0b110_100_000) == 0b010_100_000;
    }

    /** A bit for each single step that the movement allows from a cell. */
    int stepsFrom(int x, int y) {
        return Steps.allowedBy(query.movement)[Steps.surroundings(grid, usable, grid.wrapX(x), grid.wrapY(y))] & 0xFF;
    }

    /** No leg between these cells costs less. */
    double leastCost(int fromX, int fromY, int toX, int toY) {
        return Segments.length(toX - fromX, toY - fromY) * grid.minCost();
    }

    double cost(int fromX, int fromY, int toX, int toY) {
        long cells = grid.minCost() == grid.maxCost() ? 0 : Math.abs(toX - fromX) + Math.abs(toY - fromY);
        work.spent += Work.LEG + cells * Work.LEG_CELL;
        return Segments.cost(grid, fromX, fromY, toX - fromX, toY - fromY);
    }

    /** Of the leg that ends at a point. */
    double costTo(CellRoute route, int point) {
        return cost(route.xs[point - 1], route.ys[point - 1], route.xs[point], route.ys[point]);
    }

    /** Of the legs between two points. */
    double cost(CellRoute route, int first, int last) {
        double cost = 0;
        for (int point = first + 1; point <= last; point++) {
            cost += costTo(route, point);
        }
        return cost;
    }

    /** A leg spans under half of a grid that wraps, so its two cells are enough to tell which way round it goes. */
    boolean isClear(int fromX, int fromY, int toX, int toY) {
        int dx = toX - fromX;
        int dy = toY - fromY;
        boolean clear = (dx != 0 || dy != 0)
                && (!grid.wrapsX() || 2 * Math.abs(dx) < grid.width())
                && (!grid.wrapsY() || 2 * Math.abs(dy) < grid.height())
                && Segments.isClear(
                        grid, open, Segments.corners(query.movement), query.movement.radius(), fromX, fromY, dx, dy);
        // A wall ends the test, on average half way.
        long rows = Math.abs(dy) + 2L * CellGrid.reach(query.movement.radius()) + 1;
        work.spent += Work.LEG + rows * Work.LEG_ROW / (clear ? 1 : 2);
        return clear;
    }
}
