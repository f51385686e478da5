package dev.wits.cli;

import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a board's cells lie in its picture, in pixels.
 *
 * @param cell the side of a square, or the least width of a hexagon or a diamond
 * @param tiles the hexagons or diamonds, or null for squares
 */
record Tiling(Board board, int cell, @Nullable HexSpace tiles) {
    private static final int PREFERRED_SIDE = 1100;
    private static final int LARGEST_CELL = 40;

    /** Below this, a hexagon could fall between the pixels. */
    private static final int LEAST_TILE = 2;

    static Tiling of(Board board) {
        HexLayout layout = board.layout();
        if (layout == null) {
            int side = Math.max(board.width(), board.height());
            return new Tiling(board, Math.max(1, Math.min(LARGEST_CELL, PREFERRED_SIDE / side)), null);
        }
        HexGrid cells = new HexGrid(layout, board.width(), board.height());
        IntFunction<HexSpace> sized = size -> board instanceof StaggeredBoard
                ? HexSpace.yDown(cells, 1).withCellSize(2.0 * size, size, 0)
                : HexSpace.yDown(cells, size);
        double side = Math.max(sized.apply(1).width(), sized.apply(1).height());
        int cell = (int) Math.max(LEAST_TILE, Math.min(LARGEST_CELL, PREFERRED_SIDE / side));
        return new Tiling(board, cell, sized.apply(cell));
    }

    int width() {
        return tiles == null ? board.width() * cell : (int) Math.ceil(tiles.width());
    }

    int height() {
        return tiles == null ? board.height() * cell : (int) Math.ceil(tiles.height());
    }

    /** Of a cell's centre. The cell may be off the board. */
    double x(int column, int row) {
        return tiles == null ? (column + 0.5) * cell : tiles.worldX(column, row);
    }

    double y(int column, int row) {
        return tiles == null ? (row + 0.5) * cell : tiles.worldY(column, row);
    }
}
