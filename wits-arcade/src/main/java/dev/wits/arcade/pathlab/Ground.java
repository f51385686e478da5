package dev.wits.arcade.pathlab;

import dev.wits.arcade.Archive;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexSpace;

/** The walls and swamp as they really are, in fine grains. Squares and hexagons of any size are made from them. */
final class Ground {
    static final int WIDTH = 32;
    static final int HEIGHT = 20;
    static final double GRAIN = 0.25;
    static final double SWAMP_COST = 3;

    /** What can be painted. */
    enum Paint {
        WALL,
        SWAMP,
        ERASE
    }

    final Grid grains = new Grid((int) (WIDTH / GRAIN), (int) (HEIGHT / GRAIN));
    private final GridSpace space = GridSpace.yDown(grains, GRAIN);

    /**
     * The long wall has a gap one unit wide, which straddles two rows of a grid whose cells are one unit. Below that is
     * an S-bend, which is short but slow.
     */
    Ground() {
        space.block(Shape.rectangle(15, 0, 1, 4.5))
                .block(Shape.rectangle(15, 5.5, 1, 2.5))
                .block(Shape.rectangle(14, 8, 3, 5))
                .open(Shape.rectangle(14, 9, 2, 1))
                .open(Shape.rectangle(15, 10, 2, 1))
                .block(Shape.circle(7.5, 11, 1.9))
                .block(Shape.rectangle(9, 1, 2, 2))
                .block(Shape.rectangle(23, 14, 5, 1))
                .block(Shape.rectangle(27, 15, 1, 3))
                .block(Shape.polygon(24.5, 7.5, 27.5, 8.5, 25.5, 10.5))
                .setCost(Shape.circle(21, 3.5, 1.9), SWAMP_COST)
                .setCost(Shape.rectangle(2, 15, 5, 3), SWAMP_COST);
    }

    void paint(Shape shape, Paint paint) {
        space.setCost(shape, paint == Paint.SWAMP ? SWAMP_COST : 1);
        if (paint == Paint.WALL) {
            space.block(shape);
        } else {
            space.open(shape);
        }
    }

    /** Paints the grains whose centres are in the hexagon at a point, and so none that belongs to the next. */
    void paintHexagon(HexSpace hexagons, double atX, double atY, Paint paint) {
        long hexagon = hexagons.placeAt(atX, atY);
        space.forEachCell(hexagons.hexagon(hexagons.cellX(atX, atY), hexagons.cellY(atX, atY)), (x, y) -> {
            if (hexagons.placeAt(space.worldX(x), space.worldY(y)) == hexagon) {
                grains.setCost(x, y, paint == Paint.SWAMP ? SWAMP_COST : 1);
                grains.setBlocked(x, y, paint == Paint.WALL);
            }
        });
    }

    /** A hexagon takes after each grain whose centre it holds, and the one under its own, as the smallest may hold none. */
    void copyTo(HexSpace hexagons) {
        HexGrid grid = hexagons.grid();
        for (int y = 0; y < grains.height(); y++) {
            for (int x = 0; x < grains.width(); x++) {
                double atX = space.worldX(x);
                double atY = space.worldY(y);
                copyGrain(x, y, grid, hexagons.cellX(atX, atY), hexagons.cellY(atX, atY));
            }
        }
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                copyGrain(space.cellX(hexagons.worldX(x, y)), space.cellY(hexagons.worldY(x, y)), grid, x, y);
            }
        }
    }

    private void copyGrain(int x, int y, HexGrid grid, int column, int row) {
        if (!grid.contains(column, row)) {
            return;
        }
        if (grains.isBlocked(x, y)) {
            grid.setBlocked(column, row, true);
        } else if (grains.cost(x, y) > 1) {
            grid.setCost(column, row, SWAMP_COST);
        }
    }

    /** A cell is a wall if any part of it is, so a coarse grid may close a gap but never opens one. */
    GridSpace toGrid(double cellSize) {
        int grainsPerCell = (int) (cellSize / GRAIN);
        Grid grid = new Grid(grains.width() / grainsPerCell, grains.height() / grainsPerCell);
        for (int y = 0; y < grains.height(); y++) {
            for (int x = 0; x < grains.width(); x++) {
                if (grains.isBlocked(x, y)) {
                    grid.setBlocked(x / grainsPerCell, y / grainsPerCell, true);
                } else if (grains.cost(x, y) > 1) {
                    grid.setCost(x / grainsPerCell, y / grainsPerCell, SWAMP_COST);
                }
            }
        }
        return GridSpace.yDown(grid, cellSize);
    }

    /** Each row is stored as 32-bit masks of walls and of swamp. */
    void sync(Archive archive) {
        for (int y = 0; y < grains.height(); y++) {
            for (int left = 0; left < grains.width(); left += Integer.SIZE) {
                int walls = 0;
                int swamp = 0;
                for (int bit = 0; bit < Integer.SIZE; bit++) {
                    walls |= grains.isBlocked(left + bit, y) ? 1 << bit : 0;
                    swamp |= grains.cost(left + bit, y) > 1 ? 1 << bit : 0;
                }
                walls = archive.sync(walls);
                swamp = archive.sync(swamp);
                for (int bit = 0; bit < Integer.SIZE; bit++) {
                    grains.setBlocked(left + bit, y, ((walls >>> bit) & 1) != 0);
                    grains.setCost(left + bit, y, ((swamp >>> bit) & 1) != 0 ? SWAMP_COST : 1);
                }
            }
        }
    }
}
