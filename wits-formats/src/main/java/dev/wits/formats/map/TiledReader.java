package dev.wits.formats.map;

import dev.wits.formats.internal.Text;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.List;

/** Reads a Tiled map: checks its kind, finds its size, then has each layer painted. */
final class TiledReader {
    /** Sixteen full layers of 4096 by 4096. */
    private static final long MOST_TILES = 1 << 28;

    /** In tiles, as Tiled counts them. */
    private record Bounds(long left, long top, long width, long height) {}

    private final Element map;
    private final Choices choices;
    private final Projection projection;
    private final boolean infinite;
    private final List<TiledLayer> layers;

    private TiledReader(Element map, Choices choices) {
        this.map = map;
        this.choices = choices;
        projection = Projection.of(map);
        infinite = map.string("infinite").equals("1") || map.string("infinite").equals("true");
        layers = TiledLayer.allOf(map);
    }

    static GameMap read(Text text, Choices choices) {
        return new TiledReader(Element.parse(text, "map"), choices).read();
    }

    private GameMap read() {
        checkRoom();
        Tilesets tilesets = new Tilesets(map);
        Frame frame = frame(bounds(tilesets));
        WallRules rules = new WallRules(map.source, choices, layers);
        // A tileset that marks walls has said what blocks, even if the map places none of them.
        tilesets.describedTiles().forEach(rules::of);
        GridBrush brush = new GridBrush(map.source, frame, choices);
        List<GameMap.Layer> summaries = new ArrayList<>();
        List<TileTypes> types = new ArrayList<>();
        List<LevelObject> objects = new ArrayList<>();
        Passages passages = new Passages(choices);
        Warnings warnings = new Warnings(map.source);
        for (TiledLayer layer : layers) {
            LayerPainter painter = new LayerPainter(layer, placement(layer), frame, tilesets, rules, brush);
            int count = layer.hasTiles() ? painter.paintTiles(data(layer)) : painter.paintObjects(objects, passages);
            summaries.add(new GameMap.Layer(layer.name(), layer.hasTiles(), count));
            types.add(layer.hasTiles() ? painter.types(data(layer)) : TileTypes.NONE);
            painter.warn(warnings);
        }
        passages.finish(objects, brush);
        frame.finish();
        GameMap.Contents contents =
                new GameMap.Contents(summaries, types, false, objects, brush.wallShapes, passages, List.of(), "");
        return new GameMap(map.source, frame, rules.describe(map.source), contents, warnings);
    }

    private Frame frame(Bounds bounds) {
        int cells = choices.cellsPerTile();
        StaggeredTiles stagger = projection.stagger();
        if (stagger != null && cells != 1) {
            throw map.problem(
                    "the tiles of a " + map.string("orientation") + " map cannot be cut into smaller cells",
                    "leave out --cells-per-tile");
        }
        Limits.checkSize(map.source, map.line, bounds.width() * cells, bounds.height() * cells);
        int left = origin(bounds.left());
        int top = origin(bounds.top());
        if (stagger != null) {
            return stagger.frame(map, projection, left, top, (int) bounds.width(), (int) bounds.height());
        }
        return new Frame(
                new Grid((int) bounds.width() * cells, (int) bounds.height() * cells),
                projection.tileWidth() / cells,
                projection.tileHeight() / cells,
                0,
                left,
                top,
                Transform.of(1, 1, -(double) left * cells, -(double) top * cells),
                null,
                null);
    }

    private LayerPlacement placement(TiledLayer layer) {
        return new LayerPlacement(layer, projection, choices.cellsPerTile());
    }

    private int origin(long tile) {
        if (tile != (int) tile) {
            throw map.problem(
                    "the tiles lie " + Math.abs(tile) + " from 0,0, which is out of range", "move them nearer");
        }
        return (int) tile;
    }

    private TileData data(TiledLayer layer) {
        Element element = layer.element();
        for (String side : List.of("width", "height")) {
            element.attributes.putIfAbsent(side, map.string(side));
            if (!infinite && element.whole(side) != map.whole(side)) {
                throw element.problem(
                        "the " + side + " of the layer " + Wording.quote(layer.name()) + " is " + element.whole(side)
                                + ", but the map's is " + map.whole(side),
                        "make them the same");
            }
        }
        return new TileData(layer, infinite);
    }

    private void checkRoom() {
        if (!infinite) {
            Limits.checkSize(map.source, map.line, map.whole("width"), map.whole("height"));
        }
        if (layers.stream()
                        .filter(TiledLayer::hasTiles)
                        .mapToLong(layer -> data(layer).size())
                        .sum()
                > MOST_TILES) {
            throw map.problem(
                    "the layers have room for more than " + MOST_TILES + " tiles in all", "merge or remove some");
        }
    }

    private Bounds bounds(Tilesets tilesets) {
        InfiniteBounds box = new InfiniteBounds();
        for (TiledLayer layer : layers) {
            if (infinite && layer.hasTiles()) {
                box.add(data(layer), placement(layer), tilesets);
            }
        }
        return box.columns.getCount() == 0
                ? new Bounds(0, 0, map.whole("width"), map.whole("height"))
                : new Bounds(
                        box.columns.getMin(),
                        box.rows.getMin(),
                        1 + box.columns.getMax() - box.columns.getMin(),
                        1 + box.rows.getMax() - box.rows.getMin());
    }
}
