package dev.wits.formats.map;

import dev.wits.formats.Wording;
import dev.wits.formats.map.WallRules.Mark;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts one Tiled layer's walls and costs on the grid, and collects its points. */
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

    /** Returns the number of objects. */
    int paintObjects(List<GameMap.Point> points) {
        List<Element> elements = layer.element().children("object");
        for (Element element : elements) {
            TiledObject object = tilesets.object(element);
            Map<String, String> properties = new LinkedHashMap<>();
            if (object.tile != null) {
                properties.putAll(object.tile.element.properties);
            }
            properties.putAll(object.element.properties);
            paintObject(object, properties);
            if (!object.name().isEmpty() || !object.type().isEmpty()) {
                addPoints(object, Collections.unmodifiableMap(properties), points);
            }
        }
        return elements.size();
    }

    private void paintObject(TiledObject object, Map<String, String> properties) {
        Tile tile = object.tile;
        Mark mark = decide(rules.of(properties, object.type()));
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

    private void addPoints(TiledObject object, Map<String, String> properties, List<GameMap.Point> points) {
        Outline marks = object.marks();
        if (isometric && object.tile != null) {
            double[] box = footprint(object).corners;
            marks = new Outline(false, (box[0] + box[4]) / 2, (box[1] + box[5]) / 2);
        }
        double[] corners = marks.moved(toCells).corners;
        String name = object.name().isEmpty() ? object.type() : object.name();
        for (int i = 0; i < corners.length; i += 2) {
            int x = (int) Math.floor(GridBrush.snap(corners[i]));
            int y = (int) Math.floor(GridBrush.snap(corners[i + 1]));
            points.add(new GameMap.Point(name, object.type(), x, y, properties));
        }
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
                if (!value.matches("\\d*\\.?\\d+([eE][-+]?\\d+)?") || !Limits.isCost(Double.parseDouble(value))) {
                    throw owner.problem("this " + owner.tag + " cannot cost " + Wording.quote(value), Limits.COST_CURE);
                }
                return Double.parseDouble(value);
            }
        }
        return NO_COST;
    }
}
