package dev.wits.bake;

import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Envelope;

/**
 * A part of a level that is baked on its own, so that the memory for cells does not grow with the level. It is measured in
 * cells from the level's corner.
 *
 * @param border how many cells it takes in on each side, only to see the walls there; its own size counts them
 */
record Tile(long left, long top, int width, int depth, int border) {
    private static final int SIDE = 256;
    private static final int MANY_TILES = 256;
    private static final int MOST_TILES = 2048;
    private static final int MOST_CELLS_IN_ONE_PIECE = 1 << 19;
    private static final int MOST_CELLS_UP = 60_000;
    private static final long MOST_TILES_ACROSS = 1 << 20;

    /** Returns one tile for a small level, and for a large one those that any triangle may reach. */
    static List<Tile> covering(Level level, Voxels voxels) {
        double cell = voxels.width();
        double width = level.box.getWidth() / cell;
        double depth = level.box.getHeight() / cell;
        if ((level.highest - level.lowest) / voxels.height() > MOST_CELLS_UP) {
            throw new IllegalArgumentException("The level is " + Voxels.text(level.highest - level.lowest)
                    + " tall, and the limit for " + voxels.body() + " is "
                    + Voxels.text(MOST_CELLS_UP * voxels.height())
                    + ". Give the body's size in the level's units, or remove what lies far above or below.");
        }
        if (Math.max((width + 1) * (depth + 1), level.shadow() / (cell * cell)) <= MOST_CELLS_IN_ONE_PIECE) {
            return List.of(new Tile(0, 0, (int) Math.round(width), (int) Math.round(depth), 0));
        }
        if (Math.max(width, depth) >= SIDE * MOST_TILES_ACROSS) {
            throw tooLarge(level, voxels);
        }
        TreeSet<Long> reached = new TreeSet<>();
        double side = SIDE * cell;
        for (int triangle = 0; triangle < level.size(); triangle++) {
            Envelope box = level.box(triangle);
            box.translate(-level.box.getMinX(), -level.box.getMinY());
            for (long row = (long) (box.getMinY() / side); row <= (long) (box.getMaxY() / side); row++) {
                for (long column = (long) (box.getMinX() / side); column <= (long) (box.getMaxX() / side); column++) {
                    if (reached.add(row * MOST_TILES_ACROSS + column) && reached.size() > MOST_TILES) {
                        throw tooLarge(level, voxels);
                    }
                }
            }
        }
        int border = voxels.radiusInCells() + 3;
        return reached.stream()
                .map(key -> new Tile(
                        key % MOST_TILES_ACROSS * SIDE - border,
                        key / MOST_TILES_ACROSS * SIDE - border,
                        SIDE + 2 * border,
                        SIDE + 2 * border,
                        border))
                .toList();
    }

    /** Warns of a bake so long that the body is probably in other units than the level. */
    static void warnIfMany(List<Tile> tiles, Level level, Voxels voxels, Consumer<String> warnings) {
        if (tiles.size() > MANY_TILES) {
            warnings.accept("The level is " + Voxels.text(level.box.getWidth()) + " by "
                    + Voxels.text(level.box.getHeight()) + ", which may take minutes for " + voxels.body()
                    + ". Check that the body's size is in the level's units: in centimetres, its height is about 180.");
        }
    }

    private static IllegalArgumentException tooLarge(Level level, Voxels voxels) {
        double fitting = level.box.maxExtent() / (SIDE * Math.floor(Math.sqrt(MOST_TILES) - 1));
        return new IllegalArgumentException("The level is " + Voxels.text(level.box.getWidth()) + " by "
                + Voxels.text(level.box.getHeight()) + ", which is over the limit of " + MOST_TILES * SIDE * SIDE
                + " cells of " + Voxels.text(voxels.width()) + " for " + voxels.body()
                + ". Give the body's size in the level's units, remove any sky box, or use a cell size of "
                + Voxels.text(fitting) + " or more.");
    }
}
