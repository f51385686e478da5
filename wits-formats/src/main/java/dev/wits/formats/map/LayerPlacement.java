package dev.wits.formats.map;

import java.util.List;

/** Where one layer's tiles and objects fall, in cells from the corner of Tiled's tile 0,0. */
final class LayerPlacement {
    /**
     * Where a tile is drawn, if it is put at column 0 and row 0.
     *
     * @param left the first column of the square of cells that it stands on; where tiles are staggered, its axial q
     * @param top the first row of that square, or its axial r
     * @param overhangs whether its picture covers most of some other tile's place too
     */
    record Stand(long left, long top, boolean overhangs) {}

    private final Projection projection;
    private final int cellsPerTile;
    private final boolean raised;
    private final Transform offset;

    /** From the screen, before the layer's offset. */
    private final Transform toCells;

    LayerPlacement(TiledLayer layer, Projection projection, int cellsPerTile) {
        this.projection = projection;
        this.cellsPerTile = cellsPerTile;
        raised = projection.isHeight(layer.offsetX(), layer.offsetY());
        offset = raised ? Transform.IDENTITY : Transform.of(1, 1, layer.offsetX(), layer.offsetY());
        toCells = offset.then(projection.toTiles()).then(Transform.of(cellsPerTile, cellsPerTile, 0, 0));
    }

    Projection projection() {
        return projection;
    }

    int cellsPerTile() {
        return cellsPerTile;
    }

    Transform toCells() {
        return toCells;
    }

    /** Tells whether the layer's offset was taken as height, and so moves nothing on the ground. */
    boolean isRaised() {
        return raised;
    }

    Stand stand(Tile tile, int gid) {
        Box cell = new Box(0, -projection.tileHeight(), projection.tileWidth(), projection.tileHeight());
        Box picture = tile.picture(gid, slot(tile));
        Transform drift = projection.drift(cell, picture);
        boolean overhangs = !projection.isometric()
                && (picture.width() > 1.5 * cell.width() || picture.height() > 1.5 * cell.height());
        StaggeredTiles stagger = projection.stagger();
        if (stagger != null) {
            return stagger.stand(drift.dx() + offset.dx(), drift.dy() + offset.dy(), overhangs);
        }
        Transform drawn = drift.then(toCells);
        return new Stand(round(toCells.dx(), drawn.dx()), round(toCells.dy(), drawn.dy()), overhangs);
    }

    /** A tile that lies halfway between two cells goes to the one that is nearer its place in the layer. */
    private long round(double ofLayer, double ofTile) {
        long home = projection.isometric() ? 0 : Math.round(Outline.snap(ofLayer));
        double away = Outline.snap(ofTile) - home;
        return home + (long) Math.copySign(Math.ceil(Math.abs(away) - 0.5), away);
    }

    /** Returns a tile's collision shapes, if it is put at column 0 and row 0 of a map that is not isometric. */
    List<Outline> shapes(Tile tile, int gid) {
        Transform screen = projection.toScreen();
        double down = projection.tileHeight();
        Transform fromCorner = Transform.of(1, 1, screen.x(0, down), screen.y(0, down));
        return Outline.moveAll(tile.shapes(gid, slot(tile)), fromCorner.then(toCells));
    }

    /** A tile grows up and to the right from its cell's bottom left corner. */
    private Box slot(Tile tile) {
        boolean fitted = tile.tileset.string("tilerendersize").equals("grid");
        double height = fitted ? projection.tileHeight() : tile.height;
        return new Box(0, -height, fitted ? projection.tileWidth() : tile.width, height);
    }
}
