package dev.wits.formats.map;

import dev.wits.formats.Wording;
import dev.wits.formats.map.WallRules.Mark;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts one Tiled layer's walls and costs on the grid, and collects its objects. */
final class LayerPainter {
    private static final double NO_COST = 0;

    /** What a tile does to its cell; the shapes are in pixels from the cell's top-left corner. */
    private record Effect(boolean fills, List<Outline> shapes, double cost) {}

    private final TiledLayer layer;
    private final GameMap.Frame frame;
    private final int cellsPerTile;
    private final boolean isometric;
    private final Tilesets tilesets;
    private final WallRules rules;
    private final GridBrush brush;
    private final Mark layerMark;
    private final Transform toCells;
    private final Map<Integer, Effect> effects = new HashMap<>();
    private int tiles;

    LayerPainter(
            TiledLayer layer,
            GameMap.Frame frame,
            int cellsPerTile,
            boolean isometric,
            Tilesets tilesets,
            WallRules rules,
            GridBrush brush) {
        this.layer = layer;
        this.frame = frame;
        this.cellsPerTile = cellsPerTile;
        this.isometric = isometric;
        this.tilesets = tilesets;
        this.rules = rules;
        this.brush = brush;
        layerMark = rules.of(layer);
        // An isometric map measures both axes in tile heights, and its offsets only raise a layer on the screen.
        Transform scale = isometric
                ? Transform.of(1 / frame.cellHeight(), 1 / frame.cellHeight(), 0, 0)
                : Transform.of(1, 1, layer.offsetX(), layer.offsetY())
                        .then(Transform.of(1 / frame.cellWidth(), 1 / frame.cellHeight(), 0, 0));
        toCells = scale.then(
                Transform.of(1, 1, -(double) frame.originX() * cellsPerTile, -(double) frame.originY() * cellsPerTile));
    }

    /** Returns the number of tiles that are not empty. */
    int paintTiles(List<TileData> parts) {
        parts.forEach(part -> part.visit(this::paintTile));
        return tiles;
    }

    private void paintTile(int x, int y, int gid) {
        tiles++;
        Effect effect = effects.computeIfAbsent(gid, this::effectOf);
        double left = toCells.dx() + (double) x * cellsPerTile;
        double top = toCells.dy() + (double) y * cellsPerTile;
        if (effect.fills()) {
            brush.square(Math.round(left), Math.round(top), cellsPerTile, GridBrush.WALL);
        }
        if (!effect.shapes().isEmpty()) {
            brush.outlines(effect.shapes(), Transform.of(toCells.xx(), toCells.yy(), left, top), GridBrush.WALL);
        }
        if (effect.cost() != NO_COST) {
            brush.square(Math.round(left), Math.round(top), cellsPerTile, effect.cost());
        }
    }

    private Effect effectOf(int gid) {
        Tile tile = tilesets.tile(gid);
        Mark mark = decide(rules.of(tile));
        if (mark == Mark.WALL) {
            return new Effect(true, List.of(), NO_COST);
        }
        double cost = cost(tile.element, tile.element.properties);
        if (mark == Mark.OPEN || !rules.isGuessing() || tile.collisionShapes.isEmpty()) {
            return new Effect(false, List.of(), cost);
        }
        if (isometric) {
            return new Effect(true, List.of(), cost); // The shapes are drawn on the picture, not on the ground.
        }
        double slotWidth = frame.cellWidth() * cellsPerTile;
        double slotHeight = frame.cellHeight() * cellsPerTile;
        boolean fitted = tile.tileset.string("tilerendersize").equals("grid");
        double width = fitted ? slotWidth : Tile.isTransposed(gid) ? tile.height : tile.width;
        double height = fitted ? slotHeight : Tile.isTransposed(gid) ? tile.width : tile.height;
        // A tile larger than its cell grows up and to the right.
        return new Effect(
                false, tile.shapesIn(gid, tile.offsetX, tile.offsetY + slotHeight - height, width, height), cost);
    }

    /** A layer that the user named blocks with all that it holds; otherwise a thing's own word comes first. */
    private Mark decide(Mark own) {
        return layerMark == Mark.WALL && !rules.isGuessing() ? Mark.WALL : own.or(layerMark);
    }

    /** Paints the objects that are neither doors nor links, adds them all to a list, and returns their number. */
    int paintObjects(List<LevelObject> objects, Passages passages) {
        List<Element> elements = layer.element().children("object");
        for (Element element : elements) {
            TiledObject object = tilesets.object(element);
            LevelObject kept = keep(object);
            objects.add(kept);
            Mark own = rules.of(kept.properties(), object.type());
            if (!passages.claim(kept, layer)) {
                paintObject(object, decide(own), kept.properties());
            }
        }
        return elements.size();
    }

    private void paintObject(TiledObject object, Mark stated, Map<String, String> properties) {
        Tile tile = object.tile;
        Mark mark = stated;
        // A tile with a name is a character or an item, whose own place must stay open.
        if (mark == Mark.NONE
                && rules.isGuessing()
                && tile != null
                && object.name().isEmpty()) {
            mark = rules.of(tile).or(tile.collisionShapes.isEmpty() ? Mark.NONE : Mark.WALL);
        }
        List<Outline> outlines = isometric && tile != null ? List.of(footprint(object)) : object.outlines();
        if (mark == Mark.NONE && tile == null && !outlines.isEmpty()) {
            mark = rules.ofShapeNamed(object.name());
        }
        if (mark == Mark.WALL && !WallRules.isSensor(properties)) {
            brush.outlines(outlines, toCells, GridBrush.WALL);
        } else if (tile == null && !outlines.isEmpty()) { // On a tile or a point, a cost is usually a price.
            double cost = cost(object.element, properties);
            if (cost != NO_COST) {
                brush.outlines(outlines, toCells, cost);
            }
        }
    }

    private Outline footprint(TiledObject object) {
        return object.footprint(frame.cellHeight() * cellsPerTile);
    }

    private LevelObject keep(TiledObject object) {
        Outline outline = object.outline();
        Outline marks = object.marks();
        if (isometric && object.tile != null) {
            outline = footprint(object);
            marks = new Outline(false, (outline.x(0) + outline.x(2)) / 2, (outline.y(0) + outline.y(2)) / 2);
        }
        return new LevelObject(object, layer.name(), outline.inCells(toCells), marks.inCells(toCells), brush.grid());
    }

    /** Returns a tile's or object's own cost, or else its layer's. */
    private double cost(Element owner, Map<String, String> properties) {
        double own = parseCost(owner, properties);
        return own != NO_COST ? own : parseCost(layer.element(), layer.properties());
    }

    private static double parseCost(Element owner, Map<String, String> properties) {
        for (Map.Entry<String, String> property : properties.entrySet()) {
            if (property.getKey().equalsIgnoreCase("cost")) {
                String value = property.getValue().strip();
                if (!Limits.isDecimal(value) || !Limits.isCost(Double.parseDouble(value))) {
                    throw owner.problem("this " + owner.tag + " cannot cost " + Wording.quote(value), Limits.COST_CURE);
                }
                return Double.parseDouble(value);
            }
        }
        return NO_COST;
    }
}
