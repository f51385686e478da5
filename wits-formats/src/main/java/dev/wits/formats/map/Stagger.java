package dev.wits.formats.map;

import dev.wits.nav.Grid;
import dev.wits.nav.hex.HexLayout;

/**
 * Converts between the columns and rows of a staggered isometric map, as Tiled counts them, and the cells of its grid. Immutable.
 *
 * <p>The map's diamonds are squares seen from a corner. On the grid, x grows towards the lower right of the screen and y towards
 * the lower left, so tiles that share an edge are a straight step apart and tiles that share a corner a diagonal one. The map is a
 * diamond on the grid, and the cells round it are walls. The conversions hold beyond the map's edges too.
 */
public final class Stagger {
    private final HexLayout layout;
    private final int columns;
    private final int rows;

    // The least and greatest coordinates of any tile, were tile 0,0 at the grid's 0,0.
    private final int left;
    private final int top;
    private final int right;
    private final int bottom;

    Stagger(HexLayout layout, int columns, int rows) {
        this.layout = layout;
        this.columns = columns;
        this.rows = rows;
        left = across(0, 0);
        right = across(columns - 1, rows - 1);
        top = down(columns - 1, 0);
        bottom = down(0, rows - 1);
    }

    Grid newGrid(Element map) {
        long width = right - left + 1L;
        long height = bottom - top + 1L;
        if (width > Grid.MAX_SIDE || height > Grid.MAX_SIDE || width * height > Grid.MAX_CELLS) {
            throw Limits.tooLarge(
                    map.source, map.line, "this staggered map needs a grid of " + width + " by " + height + " cells");
        }
        return new Grid((int) width, (int) height);
    }

    /** Returns which rows or columns are shifted. Its neighbours are those of hexagons, and not of these tiles. */
    public HexLayout layout() {
        return layout;
    }

    /** Returns the number of columns of tiles. */
    public int columns() {
        return columns;
    }

    /** Returns the number of rows of tiles. */
    public int rows() {
        return rows;
    }

    /** Returns whether a tile is on the map. */
    public boolean contains(int column, int row) {
        return column >= 0 && row >= 0 && column < columns && row < rows;
    }

    /** Returns the grid's x of a tile. */
    public int x(int column, int row) {
        return across(column, row) - left;
    }

    /** Returns the grid's y of a tile. */
    public int y(int column, int row) {
        return down(column, row) - top;
    }

    /** Returns the column of the tile at a cell of the grid. */
    public int column(int x, int y) {
        return layout.x(q(x, y), x + left - q(x, y));
    }

    /** Returns the row of the tile at a cell of the grid. */
    public int row(int x, int y) {
        return layout.y(q(x, y), x + left - q(x, y));
    }

    private int across(int column, int row) {
        return layout.q(column, row) + layout.r(column, row);
    }

    private int down(int column, int row) {
        return layout.isPointyTop() ? -layout.q(column, row) : layout.r(column, row);
    }

    private int q(int x, int y) {
        return layout.isPointyTop() ? -(y + top) : x + left - (y + top);
    }
}
