package dev.wits.formats.map;

import dev.wits.formats.wording.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How Tiled lays a grid on the screen. It turns objects, offsets layers and draws tiles on the screen, so those must be
 * worked out there and brought back to the grid. The screen's origin is the first corner of tile 0,0.
 *
 * @param toScreen from the pixels in which objects are placed
 * @param toTiles from the screen to columns and rows; in a staggered map, to squares; in a hexagonal one, to half tiles
 * @param stagger where the tiles of a staggered or hexagonal map lie on the screen, whose origin is then the corner of the box
 *     round them
 */
record Projection(
        boolean isometric,
        double tileWidth,
        double tileHeight,
        Transform toScreen,
        Transform toTiles,
        @Nullable StaggeredTiles stagger) {
    static Projection of(Element map) {
        return switch (map.string("orientation")) {
            case "", "orthogonal" -> skewed(tileSide(map, "tilewidth"), tileSide(map, "tileheight"), 0, 0);
            case "oblique" -> oblique(map);
            case "isometric" -> isometric(tileSide(map, "tilewidth"), tileSide(map, "tileheight"));
            case "hexagonal" -> staggered(StaggeredTiles.of(map, true));
            case "staggered" -> staggered(StaggeredTiles.of(map, false));
            default ->
                throw map.problem(
                        "the orientation " + Wording.quote(map.string("orientation")) + " is unknown",
                        Wording.choose(
                                map.string("orientation"),
                                List.of("orthogonal", "isometric", "oblique", "staggered", "hexagonal")));
        };
    }

    private static Projection staggered(StaggeredTiles tiles) {
        double width = tiles.width();
        double height = tiles.height();
        Transform toTiles = tiles.hexagonal()
                ? Transform.of(1 / tiles.unit(), 1 / tiles.unit(), 0, 0)
                : isometric(width, height).toTiles();
        return new Projection(!tiles.hexagonal(), width, height, Transform.IDENTITY, toTiles, tiles);
    }

    private static double tileSide(Element map, String name) {
        long side = map.whole(name);
        if (side < 1) {
            throw map.problem("the " + name + " is " + side, "make it at least 1 pixel");
        }
        return (double) side;
    }

    private static Projection oblique(Element map) {
        double width = tileSide(map, "tilewidth");
        double height = tileSide(map, "tileheight");
        double skewX = map.number("skewx", 0);
        double skewY = map.number("skewy", 0);
        if (Math.abs(skewX * skewY - width * height) < 1) {
            throw map.problem("the skew flattens the map into a line", "choose a smaller skew");
        }
        return skewed(width, height, skewX, skewY);
    }

    /** Each row lies skewX pixels to the right of the last, and each column skewY lower. */
    private static Projection skewed(double width, double height, double skewX, double skewY) {
        return new Projection(
                false,
                width,
                height,
                new Transform(1, skewX / height, 0, skewY / width, 1, 0),
                new Transform(width, skewX, 0, skewY, height, 0).inverse(),
                null);
    }

    /** Objects measure both axes in tile heights. */
    static Projection isometric(double width, double height) {
        Transform tiles = new Transform(width / 2, -width / 2, 0, height / 2, height / 2, 0);
        return new Projection(
                true, width, height, Transform.of(1 / height, 1 / height, 0, 0).then(tiles), tiles.inverse(), null);
    }

    /** Tells whether a tile takes up a cell at the foot of its picture, whatever shapes outline that picture. */
    boolean hasStandingTiles() {
        return isometric || stagger != null;
    }

    /** Tells whether an offset on the screen lifts a thing over its cell, as that of an upper storey does. */
    boolean isHeight(double x, double y) {
        return isometric && x == 0 && y < 0;
    }

    /**
     * Returns the least move on the screen that brings a cell under the picture that is drawn for it. A picture that
     * covers its cell, or lies within it, needs none.
     */
    Transform drift(Box cell, Box picture) {
        double x = nearestZero(picture.left() - cell.left(), picture.right() - cell.right());
        double y = nearestZero(picture.top() - cell.top(), picture.bottom() - cell.bottom());
        return isHeight(x, y) ? Transform.IDENTITY : Transform.of(1, 1, x, y);
    }

    private static double nearestZero(double a, double b) {
        return Math.max(Math.min(a, b), Math.min(0, Math.max(a, b)));
    }
}
