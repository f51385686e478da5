package dev.wits.arcade.pathlab;

import dev.wits.arcade.Archive;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;

/** The walls and mud as they really are, in fine grains. A grid of any coarser cell size is made from them. */
final class Ground {
    static final int WIDTH = 32;
    static final int HEIGHT = 20;
    static final double GRAIN = 0.25;
    static final double MUD_COST = 3;

    /** What can be painted. */
    enum Paint {
        WALL,
        MUD,
        ERASE
    }

    final Grid grains = new Grid((int) (WIDTH / GRAIN), (int) (HEIGHT / GRAIN));
    private final GridSpace space = GridSpace.yDown(grains, GRAIN);

    /** The long wall has a gap one unit wide, which straddles two rows of a grid whose cells are one unit. */
    Ground() {
        space.block(Shape.rectangle(15, 0, 1, 4.5))
                .block(Shape.rectangle(15, 5.5, 1, 8.5))
                .block(Shape.circle(7.5, 11, 1.9))
                .block(Shape.rectangle(9, 1, 2, 2))
                .block(Shape.rectangle(19, 10, 4, 1))
                .block(Shape.rectangle(22, 11, 1, 3))
                .block(Shape.polygon(24.5, 7.5, 27.5, 8.5, 25.5, 10.5))
                .setCost(Shape.circle(21, 3.5, 1.9), MUD_COST)
                .setCost(Shape.rectangle(2, 15, 5, 3), MUD_COST);
    }

    void paint(Shape shape, Paint paint) {
        space.setCost(shape, paint == Paint.MUD ? MUD_COST : 1);
        if (paint == Paint.WALL) {
            space.block(shape);
        } else {
            space.open(shape);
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
                    grid.setCost(x / grainsPerCell, y / grainsPerCell, MUD_COST);
                }
            }
        }
        return GridSpace.yDown(grid, cellSize);
    }

    /** Each row is stored as 32-bit masks of walls and of mud. */
    void sync(Archive archive) {
        for (int y = 0; y < grains.height(); y++) {
            for (int left = 0; left < grains.width(); left += Integer.SIZE) {
                int walls = 0;
                int mud = 0;
                for (int bit = 0; bit < Integer.SIZE; bit++) {
                    walls |= grains.isBlocked(left + bit, y) ? 1 << bit : 0;
                    mud |= grains.cost(left + bit, y) > 1 ? 1 << bit : 0;
                }
                walls = archive.sync(walls);
                mud = archive.sync(mud);
                for (int bit = 0; bit < Integer.SIZE; bit++) {
                    grains.setBlocked(left + bit, y, ((walls >>> bit) & 1) != 0);
                    grains.setCost(left + bit, y, ((mud >>> bit) & 1) != 0 ? MUD_COST : 1);
                }
            }
        }
    }
}
