package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.wording.Wording;
import dev.wits.nav.Grid;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import java.util.List;
import java.util.Locale;

/**
 * The tiles of a map whose every other row or column is shifted. To Tiled, a staggered map's diamonds are hexagons with two sides
 * of no length.
 *
 * @param width with {@code height} and {@code side}, in pixels as they are drawn
 * @param screen gives the place of any tile, in those pixels
 */
record StaggeredTiles(boolean hexagonal, HexLayout layout, double width, double height, double side, HexSpace screen) {
    static StaggeredTiles of(Element map, boolean hexagonal) {
        boolean rows = isFirst(map, "staggeraxis", "y", "x");
        HexLayout layout = layout(rows, isFirst(map, "staggerindex", "odd", "even"));
        long side = hexagonal && map.has("hexsidelength") ? map.whole("hexsidelength") : 0;
        long width = drawn(map, "tilewidth", rows ? 0 : side);
        long height = drawn(map, "tileheight", rows ? side : 0);
        HexSpace screen = HexSpace.yDown(new HexGrid(layout, 1, 1), 1)
                .withCellSize((double) width, (double) height, (double) side);
        return new StaggeredTiles(hexagonal, layout, (double) width, (double) height, (double) side, screen);
    }

    private static HexLayout layout(boolean rows, boolean odd) {
        if (rows) {
            return odd ? HexLayout.ODD_ROWS : HexLayout.EVEN_ROWS;
        }
        return odd ? HexLayout.ODD_COLUMNS : HexLayout.EVEN_COLUMNS;
    }

    private static boolean isFirst(Element map, String name, String usual, String other) {
        String value = strip(map.string(name)).toLowerCase(Locale.ROOT);
        if (!value.isEmpty() && !value.equals(usual) && !value.equals(other)) {
            throw map.problem(
                    "the " + name + " " + Wording.quote(map.string(name)) + " is unknown",
                    Wording.choose(value, List.of(usual, other)));
        }
        return !value.equals(other);
    }

    /** Tiled gives the two slopes beside a hexagon's side a whole number of pixels each, and drops any that is left over. */
    private static long drawn(Element map, String name, long side) {
        long size = map.whole(name);
        if (size < 2 || size > 1_000_000) {
            throw map.problem("the " + name + " is " + size, "make it from 2 to 1000000 pixels");
        }
        if (side < 0 || side > size) {
            throw map.problem("the hexsidelength is " + side, "make it from 0 to the " + name + ", " + size);
        }
        return (size - side) / 2 * 2 + side;
    }

    /** The pixels in the unit by which shapes on hexagons are measured. A square of it fits well inside a tile. */
    double unit() {
        return Math.min(width, height) / 2;
    }

    /** Returns the axial move from a tile to the one that an offset on the screen brings its centre into. */
    LayerPlacement.Stand stand(double right, double down, boolean overhangs) {
        // A tile that lies halfway between two goes to the one that is nearer its own place.
        double x = screen.worldX(0, 0) + right * (1 - 1e-9);
        double y = screen.worldY(0, 0) + down * (1 - 1e-9);
        int column = screen.cellX(x, y);
        int row = screen.cellY(x, y);
        return new LayerPlacement.Stand(layout.q(column, row), layout.r(column, row), overhangs);
    }

    /** The column that a tile stands on. The move depends only on whether its own column and row are odd. */
    long column(long x, long y, LayerPlacement.Stand stand) {
        return (x & ~1) + layout.x(q(x, y, stand), r(x, y, stand));
    }

    long row(long x, long y, LayerPlacement.Stand stand) {
        return (y & ~1) + layout.y(q(x, y, stand), r(x, y, stand));
    }

    private int q(long x, long y, LayerPlacement.Stand stand) {
        return layout.q((int) x & 1, (int) y & 1) + (int) stand.left();
    }

    private int r(long x, long y, LayerPlacement.Stand stand) {
        return layout.r((int) x & 1, (int) y & 1) + (int) stand.top();
    }

    /** Lays out a box of tiles. One that starts on an odd line has the other lines shifted. */
    Frame frame(Element map, Projection projection, int left, int top, int columns, int rows) {
        boolean pointy = layout.isPointyTop();
        HexLayout own = layout(pointy, !layout.isShifted(pointy ? top : left));
        double x = projection.toTiles().x(screen.worldX(left, top), screen.worldY(left, top));
        double y = projection.toTiles().y(screen.worldX(left, top), screen.worldY(left, top));
        if (hexagonal) {
            HexSpace hexes = HexSpace.yDown(new HexGrid(own, columns, rows), 1)
                    .withCellSize(width / unit(), height / unit(), side / unit());
            Transform shift = Transform.of(1, 1, hexes.worldX(0, 0) - x, hexes.worldY(0, 0) - y);
            return new Frame(new Grid(columns, rows), width, height, side, left, top, shift, hexes, null);
        }
        Stagger stagger = new Stagger(own, columns, rows);
        Transform shift = Transform.of(1, 1, stagger.x(0, 0) + 0.5 - x, stagger.y(0, 0) + 0.5 - y);
        return new Frame(stagger.newGrid(map), width, height, 0, left, top, shift, null, stagger);
    }
}
