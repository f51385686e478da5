package dev.wits.arcade.crowd;

import dev.wits.arcade.Dice;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;

/** The built-in map: four quarters round a square, parted by walls that have wide arches and narrow doors. */
final class Town {
    private static final int SIDE = 224;
    private static final int MIDDLE = SIDE / 2;
    private static final int BLOCK = 28;

    private Town() {}

    static String rows() {
        GridSpace town = GridSpace.yDown(new Grid(SIDE, SIDE), 1);
        town.block(Shape.rectangle(MIDDLE - 1, 0, 2, SIDE)).block(Shape.rectangle(0, MIDDLE - 1, SIDE, 2));
        town.open(Shape.circle(MIDDLE, MIDDLE, 24)).block(Shape.circle(MIDDLE, MIDDLE, 5));
        for (int side = -1; side <= 1; side += 2) {
            openGaps(town, MIDDLE + side * 36, 2);
            openGaps(town, MIDDLE + side * 50, 6);
            openGaps(town, MIDDLE + side * 64, 2);
            openGaps(town, MIDDLE + side * 82, 16);
            openGaps(town, MIDDLE + side * 100, 2);
        }
        Dice dice = new Dice(7);
        for (int y = BLOCK; y < SIDE; y += BLOCK) {
            for (int x = BLOCK; x < SIDE; x += BLOCK) {
                boolean gate = Math.abs(x - MIDDLE) == 3 * BLOCK && Math.abs(y - MIDDLE) == 3 * BLOCK;
                if (x != MIDDLE && y != MIDDLE && !gate) {
                    build(town, x + dice.nextInt(7) - 3, y + dice.nextInt(7) - 3, dice);
                }
            }
        }
        return town.grid().toString();
    }

    private static void openGaps(GridSpace town, int along, int width) {
        town.open(Shape.rectangle(MIDDLE - 1, along - width / 2.0, 2, width));
        town.open(Shape.rectangle(along - width / 2.0, MIDDLE - 1, width, 2));
    }

    private static void build(GridSpace town, int x, int y, Dice dice) {
        int across = 3 + dice.nextInt(4);
        int down = 3 + dice.nextInt(4);
        town.block(
                dice.nextInt(3) == 0
                        ? Shape.circle(x, y, across)
                        : Shape.rectangle(x - across, y - down, 2 * across, 2 * down));
    }
}
