package dev.wits.formats.map;

import dev.wits.nav.Grid;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import org.jspecify.annotations.Nullable;

/**
 * A map's cells, and where they lie in the file's own coordinates.
 *
 * @param grid what walls and costs are painted on; those of hexagons are then copied from it
 * @param fromFile from the file's coordinates, once they are in the grid's units, to the grid's own
 * @param hexes a hexagonal map, in the units of its objects' outlines
 */
record Frame(
        Grid grid,
        double cellWidth,
        double cellHeight,
        double hexSide,
        int originX,
        int originY,
        Transform fromFile,
        @Nullable HexSpace hexes,
        @Nullable Stagger stagger) {
    /** Square cells that start at the file's own origin. */
    static Frame of(Grid grid, double cellSize) {
        return new Frame(grid, cellSize, cellSize, 0, 0, 0, Transform.IDENTITY, null, null);
    }

    /** Regular hexagons whose centres are 1 apart, with the walls and costs of a grid that has been painted. */
    static Frame ofHexagons(Grid grid, HexLayout layout) {
        double side = 1 / Math.sqrt(3);
        boolean pointy = layout.isPointyTop();
        HexSpace hexes = HexSpace.yDown(new HexGrid(layout, grid.width(), grid.height()), 1);
        Frame frame = new Frame(
                grid, pointy ? 1 : 2 * side, pointy ? 2 * side : 1, side, 0, 0, Transform.IDENTITY, hexes, null);
        frame.finish();
        return frame;
    }

    /** The column of the cell that holds a point of an outline. */
    int cellX(double x, double y) {
        return hexes == null ? (int) Math.floor(x) : hexes.cellX(x, y);
    }

    int cellY(double x, double y) {
        return hexes == null ? (int) Math.floor(y) : hexes.cellY(x, y);
    }

    /** Does what is left once everything is painted. */
    void finish() {
        for (int y = 0; y < grid.height() && (hexes != null || stagger != null); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (hexes != null) {
                    hexes.grid().setBlocked(x, y, grid.isBlocked(x, y));
                    hexes.grid().setCost(x, y, grid.cost(x, y));
                } else if (stagger != null && !stagger.contains(stagger.column(x, y), stagger.row(x, y))) {
                    grid.setBlocked(x, y, true);
                    grid.setCost(x, y, 1);
                }
            }
        }
    }
}
