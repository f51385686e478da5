package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.map.LayerPlacement.Stand;
import dev.wits.formats.map.WallRules.Mark;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Puts one Tiled layer's walls and costs on the grid, and collects its objects. */
final class LayerPainter {
    private static final double NO_COST = TiledClasses.NO_COST;

    /** What a tile does if it is put at column 0 and row 0; the shapes are in cells. */
    private record Effect(Stand stand, boolean fills, List<Outline> shapes, double cost, String type) {}

    private final TiledLayer layer;
    private final LayerPlacement placement;
    private final Frame frame;
    private final Tilesets tilesets;
    private final WallRules rules;
    private final GridBrush brush;
    private final Mark layerMark;
    private final Transform toCells;
    private final GidCache<Effect> effects = new GidCache<>(this::effectOf);
    private int tiles;
    private boolean typed;
    private boolean matters;
    private boolean overhangs;

    LayerPainter(
            TiledLayer layer,
            LayerPlacement placement,
            Frame frame,
            Tilesets tilesets,
            WallRules rules,
            GridBrush brush) {
        this.layer = layer;
        this.placement = placement;
        this.frame = frame;
        this.tilesets = tilesets;
        this.rules = rules;
        this.brush = brush;
        layerMark = rules.of(layer);
        toCells = placement.toCells().then(frame.fromFile());
    }

    /** Returns the number of tiles that are not empty. */
    int paintTiles(TileData data) {
        data.visit(this::paintTile);
        return tiles;
    }

    private void paintTile(long x, long y, int gid) {
        tiles++;
        Effect effect = effects.get(gid);
        int side = placement.cellsPerTile();
        long left = (x - frame.originX()) * side;
        long top = (y - frame.originY()) * side;
        if (!effect.shapes().isEmpty()) {
            brush.outlines(effect.shapes(), Transform.of(1, 1, (double) left, (double) top), GridBrush.WALL);
        }
        if (effect.fills()) {
            fill(brush, x, y, effect.stand(), GridBrush.WALL);
        }
        if (effect.cost() != NO_COST) {
            fill(brush, x, y, effect.stand(), effect.cost());
        }
    }

    /** Returns the classes of the tiles that were painted. */
    TileTypes types(TileData data) {
        return typed
                ? new TileTypes.Painted(brush, frame, (onto, numbers) -> paintTypes(data, onto, numbers))
                : TileTypes.NONE;
    }

    private void paintTypes(TileData data, GridBrush onto, ToIntFunction<String> numbers) {
        data.visit((x, y, gid) -> {
            Effect effect = effects.get(gid);
            if (!effect.type().isEmpty()) {
                fill(onto, x, y, effect.stand(), numbers.applyAsInt(effect.type()));
            }
        });
    }

    private void fill(GridBrush onto, long x, long y, Stand stand, double paint) {
        StaggeredTiles stagger = placement.projection().stagger();
        if (stagger != null) {
            onto.tile(stagger.column(x, y, stand) - frame.originX(), stagger.row(x, y, stand) - frame.originY(), paint);
        } else {
            int side = placement.cellsPerTile();
            onto.square(
                    (x - frame.originX()) * side + stand.left(),
                    (y - frame.originY()) * side + stand.top(),
                    side,
                    paint);
        }
    }

    private Effect effectOf(int gid) {
        Tile tile = tilesets.tile(gid);
        Mark stated = decide(rules.of(tile));
        double given = givenCost(tile.types());
        Mark mark = given == NO_COST ? stated : Mark.OPEN;
        Stand stand = placement.stand(tile, gid);
        double cost =
                mark == Mark.WALL ? NO_COST : given != NO_COST ? given : cost(tile.element, tile.element.properties);
        boolean shaped = mark == Mark.NONE && rules.isGuessing() && !tile.collisionShapes.isEmpty();
        // An isometric tile's shapes outline its picture, which stands up from the ground, and a hexagon's stray over
        // its edges.
        boolean fills = mark == Mark.WALL || (shaped && placement.projection().hasStandingTiles());
        typed |= !tile.type().isEmpty();
        matters |= fills || cost != NO_COST;
        overhangs |= fills && stand.overhangs();
        return new Effect(stand, fills, shaped && !fills ? placement.shapes(tile, gid) : List.of(), cost, tile.type());
    }

    /** Says where the painted layer does not lie as it looks in Tiled. */
    void warn(Warnings warnings) {
        String name = "the layer " + Wording.quote(layer.name());
        if (matters && placement.isRaised()) {
            warnings.add(
                    layer.element().line,
                    name + " is offset straight up, which is read as height, so it stays on its own cells",
                    "if it is meant to lie further back, move what it holds instead");
        }
        if (overhangs) {
            warnings.add(
                    layer.element().line,
                    name + " has tiles that are larger than the map's, and each blocks only the one that it stands on",
                    "to block more, fill the other cells too, or let the tiles' collision shapes say what blocks");
        }
    }

    /** A layer that the user named blocks with all that it holds; otherwise a thing's own word comes first. */
    private Mark decide(Mark own) {
        return layerMark == Mark.WALL && !rules.isGuessing() ? Mark.WALL : own.or(layerMark);
    }

    /** Paints the objects that are neither doors nor links, adds them all to a list, and returns their number. */
    int paintObjects(List<LevelObject> objects, Passages passages) {
        List<Element> elements = layer.element().children("object");
        for (Element element : elements) {
            TiledObject object = tilesets.object(element, placement.projection());
            LevelObject kept = keep(object);
            objects.add(kept);
            Mark own = rules.of(kept.properties(), List.of(object.type()));
            if (!passages.claim(kept, layer.properties())) {
                paintObject(object, decide(own), kept.properties());
            }
        }
        matters |= !elements.isEmpty();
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
        List<Outline> outlines = object.outlines();
        if (mark == Mark.NONE && tile == null && !outlines.isEmpty()) {
            mark = rules.ofShapeNamed(object.name());
        }
        double given = givenCost(tile == null || !object.type().isEmpty() ? List.of(object.type()) : tile.types());
        if (given != NO_COST) {
            brush.outlines(outlines, toCells, given);
        } else if (mark == Mark.WALL && !WallRules.isSensor(properties)) {
            brush.outlines(outlines, toCells, GridBrush.WALL);
        } else if (tile == null && !outlines.isEmpty()) { // On a tile or a point, a cost is usually a price.
            double cost = cost(object.element, properties);
            if (cost != NO_COST) {
                brush.outlines(outlines, toCells, cost);
            }
        }
    }

    private LevelObject keep(TiledObject object) {
        Element element = object.element;
        String id = element.string("id");
        LevelObject.Facts facts = new LevelObject.Facts(
                element.source,
                element.line,
                id.matches("\\d{1,9}") ? Integer.parseInt(id) : 0,
                object.name(),
                object.type(),
                layer.name(),
                object.form(),
                object.properties());
        Outline marks = object.marks().inCells(toCells);
        return new LevelObject(facts, object.outline().inCells(toCells), marks, marks, frame);
    }

    /** Returns the cost that the reader was given for a thing's class or else, unless that is named as a wall, for its layer's. */
    private double givenCost(List<String> types) {
        double own = rules.classes.cost(types);
        return own != NO_COST || rules.classes.wallAmong(types) != null ? own : rules.classes.cost(layer.types());
    }

    /** Returns a tile's or object's own cost, or else its layer's. */
    private double cost(Element owner, Map<String, String> properties) {
        double own = parseCost(owner, properties);
        return own != NO_COST ? own : parseCost(layer.element(), layer.properties());
    }

    private static double parseCost(Element owner, Map<String, String> properties) {
        // What is inherited comes first, and may be spelt in another letter case.
        String value = null;
        for (Map.Entry<String, String> property : properties.entrySet()) {
            value = property.getKey().equalsIgnoreCase("cost") ? strip(property.getValue()) : value;
        }
        if (value == null) {
            return NO_COST;
        }
        if (!Limits.isDecimal(value) || !Limits.isCost(Double.parseDouble(value))) {
            throw owner.problem("this " + owner.tag + " cannot cost " + Wording.quote(value), Limits.COST_CURE);
        }
        return Double.parseDouble(value);
    }
}
