package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Reads a Tiled map: checks its kind, finds its size, then has each layer painted. */
final class TiledReader {
    /** Sixteen full layers of 4096 by 4096. */
    private static final long MOST_TILES = 1 << 28;

    /** In tiles, as Tiled counts them. */
    private record Bounds(int left, int top, long width, long height) {}

    private final Element map;
    private final boolean infinite;
    private final List<TiledLayer> layers;

    private TiledReader(Element map) {
        this.map = map;
        infinite = map.string("infinite").equals("1") || map.string("infinite").equals("true");
        layers = TiledLayer.allOf(map);
    }

    static GameMap read(Source source, String text, Choices choices) {
        return new TiledReader(Element.parse(source, text, "map")).read(choices);
    }

    private GameMap read(Choices choices) {
        boolean isometric = isIsometric();
        double tileWidth = tileSide("tilewidth");
        double tileHeight = tileSide("tileheight");
        Bounds bounds = bounds();
        int cells = choices.cellsPerTile();
        Limits.checkSize(map.source, map.line, bounds.width() * cells, bounds.height() * cells);
        Grid grid = new Grid((int) bounds.width() * cells, (int) bounds.height() * cells);
        GameMap.Frame frame = new GameMap.Frame(tileWidth / cells, tileHeight / cells, bounds.left(), bounds.top());

        WallRules rules = new WallRules(map.source, choices, layers);
        Tilesets tilesets = new Tilesets(map);
        // A tileset that marks walls has said what blocks, even if the map places none of them.
        tilesets.describedTiles().forEach(rules::of);
        GridBrush brush = new GridBrush(map.source, grid);
        List<GameMap.Layer> summaries = new ArrayList<>();
        List<LevelObject> objects = new ArrayList<>();
        Passages passages = new Passages(choices);
        for (TiledLayer layer : layers) {
            LayerPainter painter = new LayerPainter(layer, frame, cells, isometric, tilesets, rules, brush);
            int count = layer.hasTiles() ? painter.paintTiles(data(layer)) : painter.paintObjects(objects, passages);
            summaries.add(new GameMap.Layer(layer.name(), layer.hasTiles(), count));
        }
        passages.finish(objects, brush);
        return new GameMap(map.source, grid, rules.describe(map.source), summaries, objects, passages, frame);
    }

    private boolean isIsometric() {
        return switch (map.string("orientation")) {
            case "", "orthogonal", "oblique" -> false;
            case "isometric" -> true;
            default ->
                throw map.problem(
                        "this map is " + Wording.quote(map.string("orientation"))
                                + ", so its cells do not form a square grid",
                        "use an orthogonal or isometric map");
        };
    }

    private double tileSide(String name) {
        long side = map.whole(name);
        if (side < 1) {
            throw map.problem("the " + name + " is " + side, "make it at least 1 pixel");
        }
        return (double) side;
    }

    private List<TileData> data(TiledLayer layer) {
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
        return TileData.of(element, layer.name(), infinite);
    }

    private Bounds bounds() {
        if (!infinite) {
            Limits.checkSize(map.source, map.line, map.whole("width"), map.whole("height"));
        }
        List<TileData> parts = layers.stream()
                .filter(TiledLayer::hasTiles)
                .flatMap(layer -> data(layer).stream())
                .toList();
        if (parts.stream().mapToLong(TileData::size).sum() > MOST_TILES) {
            throw map.problem(
                    "the layers have room for more than " + MOST_TILES + " tiles in all", "merge or remove some");
        }
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        if (infinite) {
            for (TileData part : parts) {
                part.visit((x, y, gid) -> {
                    columns.accept(x);
                    rows.accept(y);
                });
            }
        }
        return columns.getCount() == 0
                ? new Bounds(0, 0, map.whole("width"), map.whole("height"))
                : new Bounds(
                        columns.getMin(),
                        rows.getMin(),
                        1L + columns.getMax() - columns.getMin(),
                        1L + rows.getMax() - rows.getMin());
    }
}
