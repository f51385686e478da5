package dev.wits.inspector;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexSpace;
import java.util.function.IntBinaryOperator;

/** Draws the walls and costs of squares and of hexagons. */
final class CellPicture {
    /** With more hexagons than this, only those at the map's edge are outlined. */
    private static final int MOST_OUTLINES = 10_000;

    private static final int SEAM = Inks.GREY & 0x50FFFFFF;
    private static final int BLOCKED = Inks.GREY & 0xA0FFFFFF;
    private static final int TEAL = 0x14B8A6;
    private static final int LIME = 0xA3C920;

    private CellPicture() {}

    /** The colour of a piece of ground, which is 0 if it is plain. It deepens as the cost doubles or halves. */
    static int tint(boolean blocked, double cost) {
        if (blocked) {
            return BLOCKED;
        }
        int alpha = (int) Math.min(200, 60 + 60 * Math.abs(Math.log(cost)));
        return cost == 1 ? 0 : alpha << 24 | (cost > 1 ? TEAL : LIME);
    }

    static void squares(Canvas canvas, GridSpace space) {
        Grid grid = space.grid();
        double size = space.cellSize();
        fill(canvas, space, (x, y) -> tint(grid.isBlocked(x, y), grid.cost(x, y)));
        Style border = Style.stroke(Inks.GREY, size / 25);
        canvas.rect(space.worldX(-0.5), leastY(space), grid.width() * size, grid.height() * size, border);
    }

    /** Colours each square by its column and row in the grid, whichever way y points. */
    static void fill(Canvas canvas, GridSpace space, IntBinaryOperator colors) {
        double size = space.cellSize();
        double least = leastY(space);
        canvas.cells(
                space.worldX(-0.5),
                least,
                size,
                space.grid().width(),
                space.grid().height(),
                (x, row) -> colors.applyAsInt(x, space.cellY(least + (row + 0.5) * size)));
    }

    static void fill(Canvas canvas, HexSpace space, IntBinaryOperator colors) {
        for (int y = 0; y < space.grid().height(); y++) {
            for (int x = 0; x < space.grid().width(); x++) {
                int color = colors.applyAsInt(x, y);
                if (color != 0) {
                    canvas.polygon(space.hexagon(x, y).corners(), Style.fill(color));
                }
            }
        }
    }

    static double leastY(GridSpace space) {
        return Math.min(space.worldY(-0.5), space.worldY(space.grid().height() - 0.5));
    }

    static void hexagons(Canvas canvas, HexSpace space) {
        HexGrid grid = space.grid();
        boolean outlinesAll = grid.width() * grid.height() <= MOST_OUTLINES;
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                int color = tint(grid.isBlocked(x, y), grid.cost(x, y));
                if (color != 0 || outlinesAll || !grid.contains(x - 1, y - 1) || !grid.contains(x + 1, y + 1)) {
                    Style style = Style.fill(color).outlined(SEAM, space.scale() / 25);
                    canvas.polygon(space.hexagon(x, y).corners(), style);
                }
            }
        }
    }
}
