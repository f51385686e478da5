package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Shape;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A map as read from a file: its grid, and what else the file says. Only the grid can be changed. */
public final class GameMap {
    /**
     * A tile layer or an object layer of a Tiled map. In an LDtk level, entities are objects and all other layers have tiles.
     *
     * @param name after those of its groups, as in {@code level/walls}
     * @param hasTiles true for a tile layer, false for an object layer
     * @param count its tiles that are not empty, or its objects
     */
    public record Layer(String name, boolean hasTiles, int count) {}

    /**
     * A marked place. A Tiled object with a name or a class gives the cell at its centre, and a polyline or polygon
     * gives one point for each corner, in order. An LDtk entity gives the cell of its pivot. In a text maze, each letter that is not a wall is a point, unless it
     * stands in more than 256 cells.
     *
     * @param name the object's name, or else its class; or the letter
     * @param type the object's class, or empty
     * @param x the cell's column, which is off the grid if the object is
     * @param y the cell's row, from the top
     * @param properties the object's custom properties, with those of its template and tile, as text
     */
    public record Point(String name, String type, int x, int y, Map<String, String> properties) {}

    /**
     * What a level editor's file holds besides its cells.
     *
     * @param types for each layer
     * @param topFirst whether layers are listed from the top down
     */
    record Contents(
            List<Layer> layers,
            List<TileTypes> types,
            boolean topFirst,
            List<LevelObject> objects,
            List<Outline> wallShapes,
            Passages passages,
            List<String> levels,
            String level) {}

    private final Source source;
    private final Grid grid;
    private final String wallRule;
    private final List<String> rows;
    private final List<Layer> layers;
    private final List<TileTypes> types;
    private final boolean topFirst;
    private final List<Point> points;
    private final List<LevelObject> objects;
    private final List<Outline> wallShapes;
    private final Passages passages;
    private final Frame frame;
    private final List<String> levels;
    private final String level;
    private final List<Problem> warnings;

    /** Makes a map of characters, or of pixels if it has no rows. */
    GameMap(Source source, Frame frame, String wallRule, List<String> rows, List<Point> points, Warnings warnings) {
        this.warnings = warnings.list();
        this.source = source;
        this.frame = frame;
        grid = frame.grid();
        this.wallRule = wallRule;
        this.rows = rows;
        this.points = List.copyOf(points);
        layers = List.of();
        types = List.of();
        topFirst = false;
        objects = List.of();
        wallShapes = List.of();
        passages = new Passages(Choices.NONE);
        levels = List.of();
        level = "";
    }

    /** Makes a Tiled map or an LDtk level, whose rule is empty when nothing says what blocks. */
    GameMap(Source source, Frame frame, String wallRule, Contents contents, Warnings warnings) {
        this.warnings = warnings.list();
        this.source = source;
        this.wallRule = wallRule;
        this.frame = frame;
        grid = frame.grid();
        layers = List.copyOf(contents.layers());
        types = List.copyOf(contents.types());
        topFirst = contents.topFirst();
        objects = List.copyOf(contents.objects());
        wallShapes = contents.wallShapes();
        passages = contents.passages();
        levels = List.copyOf(contents.levels());
        level = contents.level();
        rows = List.of();
        points = objects.stream().flatMap(LevelObject::markedCells).collect(toList());
    }

    /**
     * Returns the walls and costs: the same grid at each call, which the game may edit. That of a staggered map is turned, as its
     * {@link #stagger} says.
     *
     * @throws FormatException if the map is hexagonal, or nothing in it says what blocks and the reader was not told
     */
    public Grid grid() {
        if (frame.hexes() != null) {
            throw source.problem(
                    0,
                    0,
                    "this map is hexagonal, and square cells are needed",
                    "use another map (in Java, call hexGrid)");
        }
        requireWalls();
        return grid;
    }

    /**
     * Returns the walls and costs of a hexagonal map: the same grid at each call, which the game may edit.
     *
     * @throws FormatException if the map is not hexagonal, or nothing in it says what blocks and the reader was not told
     */
    public HexGrid hexGrid() {
        HexSpace hexes = frame.hexes();
        if (hexes == null) {
            throw source.problem(
                    0,
                    0,
                    "this map is not hexagonal",
                    rows.isEmpty()
                            ? "use another map, or call grid"
                            : "call grid, or read a text maze as hexagons with withHexLayout");
        }
        requireWalls();
        return hexes.grid();
    }

    /** Returns the layout of a hexagonal map, whose cells are in {@link #hexGrid}. Any other map has none. */
    public Optional<HexLayout> hexLayout() {
        return Optional.ofNullable(frame.hexes()).map(hexes -> hexes.grid().layout());
    }

    /**
     * Returns how the tiles of a staggered isometric map lie on its grid. Any other map has none. The size, symbols and points of
     * such a map are in the grid's cells.
     */
    public Optional<Stagger> stagger() {
        return Optional.ofNullable(frame.stagger());
    }

    /** Lists the levels of an LDtk project, by names that {@link MapReader#withLevel} takes. Other maps have none. */
    public List<String> levels() {
        return levels;
    }

    /** Returns which of {@link #levels} this is, or an empty text if there are none. */
    public String level() {
        return level;
    }

    private void requireWalls() {
        if (wallRule.isEmpty()) {
            List<String> names =
                    layers.stream().map(layer -> Wording.quote(layer.name())).collect(toList());
            throw source.problem(
                    0,
                    0,
                    "nothing in this map says what blocks",
                    names.isEmpty()
                            ? "add a layer of walls, and name it with --layer (in Java, withLayers)"
                            : "name the layers that do with --layer (in Java, withLayers), or none with --layer '': "
                                    + Wording.choose("", names));
        }
    }

    /** Returns the number of columns. */
    public int width() {
        return grid.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return grid.height();
    }

    /** Says in words, for a person, what was taken as a wall. It is empty when {@link #grid} would refuse. */
    public String wallRule() {
        return wallRule;
    }

    /**
     * Lists the places where the file could mean something other than what it was read as, each with its cause and cure.
     * Most maps have none. A game that loads its players' maps should show them.
     */
    public List<Problem> warnings() {
        return warnings;
    }

    /**
     * Returns the character that a text or Moving AI map has at a cell, or a space past the end of a short row. Other
     * maps give {@code #} for a wall and {@code .} for an open cell.
     *
     * @throws IllegalArgumentException if the cell is off the map
     */
    public char symbol(int x, int y) {
        requireCell(x, y);
        if (rows.isEmpty()) {
            HexSpace hexes = frame.hexes();
            return (hexes == null ? grid.isBlocked(x, y) : hexes.grid().isBlocked(x, y)) ? '#' : '.';
        }
        return x < rows.get(y).length() ? rows.get(y).charAt(x) : ' ';
    }

    /**
     * Returns what kind of ground a cell is: the class of the Tiled tile there, or the name of its value in an LDtk integer grid. The
     * uppermost layer that has one counts, and a tile with no class has its tileset's. It is empty if there is none, as in every other
     * kind of map. The first question about a Tiled layer takes 4 bytes a cell.
     *
     * @throws IllegalArgumentException if the cell is off the map
     */
    public String tileType(int x, int y) {
        requireCell(x, y);
        String type = "";
        for (int i = 0; i < types.size() && type.isEmpty(); i++) {
            type = types.get(topFirst ? i : types.size() - 1 - i).at(x, y);
        }
        return type;
    }

    /**
     * Does the same for one layer.
     *
     * @param layer its name, as {@link #layers} gives it
     * @throws FormatException if there is no such layer; the message lists the names
     */
    public String tileType(String layer, int x, int y) {
        requireCell(x, y);
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).name().equals(layer)) {
                return types.get(i).at(x, y);
            }
        }
        List<String> names = layers.stream().map(Layer::name).collect(toList());
        throw source.problem(
                0,
                0,
                "there is no layer " + Wording.quote(layer),
                names.isEmpty() ? "the map has none" : Wording.choose(layer, names));
    }

    private void requireCell(int x, int y) {
        if (!grid.contains(x, y)) {
            throw new IllegalArgumentException(x + "," + y + " is off the " + width() + " by " + height() + " map");
        }
    }

    /** Lists the layers of a Tiled map or an LDtk level, in file order. Other maps have none. */
    public List<Layer> layers() {
        return layers;
    }

    /** Lists all the marked places, in file order. */
    public List<Point> points() {
        return points;
    }

    /** Lists the places with this name or class, in file order. There may be none. */
    public List<Point> points(String name) {
        return points.stream()
                .filter(point -> point.name().equals(name)
                        || (!name.isEmpty() && point.type().equals(name)))
                .collect(toList());
    }

    /**
     * Returns the first place with this name or class.
     *
     * @throws FormatException if there is none; the message lists the names
     */
    public Point point(String name) {
        return first(points(name), "point", name, points.stream().map(Point::name));
    }

    /** Lists a Tiled map's objects, with or without a name, or an LDtk level's entities, in file order. Other maps have none. */
    public List<LevelObject> objects() {
        return objects;
    }

    /** Lists the objects with this name or class, or in this layer or group, in file order. There may be none. */
    public List<LevelObject> objects(String name) {
        return objects.stream()
                .filter(object -> object.labels().anyMatch(name::equals))
                .collect(toList());
    }

    /**
     * Returns the first object with this name, or else the first of {@link #objects(String)}.
     *
     * @throws FormatException if there is none; the message lists the names
     */
    public LevelObject object(String name) {
        List<LevelObject> found = objects(name);
        return found.stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseGet(() -> first(found, "object", name, objects.stream().flatMap(LevelObject::labels)));
    }

    /** Returns the walls that {@link MapReader#withShapesApart} left off the grid, in a space's world units. */
    public List<Shape> wallShapes(GridSpace space) {
        Transform toWorld = Transform.ofCells(space);
        return wallShapes.stream()
                .map(wall -> Shape.polygon(wall.moved(toWorld).corners))
                .collect(toList());
    }

    private <T> T first(List<T> found, String sort, String name, Stream<String> known) {
        if (found.isEmpty()) {
            List<String> names = known.distinct().collect(toList());
            throw source.problem(
                    0,
                    0,
                    "no " + sort + " is named " + Wording.quote(name),
                    names.isEmpty() ? "this map marks none" : Wording.choose(name, names));
        }
        return found.get(0);
    }

    /**
     * Makes a door in a space for each object that {@link MapReader#withDoors} picked. It starts shut, unless its
     * {@code open} or {@code locked} property is true or its {@code state} says otherwise, and takes its {@code cost}
     * and {@code kind} from properties of those names. Call it once for a grid.
     *
     * @param space on this map's grid or a copy, with any cell size, origin and direction of y
     * @return each object's door, in file order, which is the order of their ids
     * @throws FormatException if the space refuses one, as it does a door that is off the map
     */
    public Map<LevelObject, Door> addDoors(GridSpace space) {
        return passages.addDoors(object -> object.toWorld(space), space::door);
    }

    /** As {@link #addDoors(GridSpace)}, on a hexagonal map. */
    public Map<LevelObject, Door> addDoors(HexSpace space) {
        return passages.addDoors(object -> object.toWorld(space), space::door);
    }

    /**
     * Makes a link in a space for each object that {@link MapReader#withLinks} picked. A polyline joins its ends, both
     * ways. Any other object leads one way, from its centre to that of the object that its {@code to} property refers
     * to or names. The properties {@code oneWay}, {@code open}, {@code cost} and {@code kind} override the defaults; the
     * cost is otherwise the link's length in cells. Call it once for a grid.
     *
     * @param space as for {@link #addDoors}
     * @return each object's link, in file order; an object at which links only end has none
     * @throws FormatException if the space refuses one, as it does a link that ends off the map
     */
    public Map<LevelObject, NavLink> addLinks(GridSpace space) {
        return passages.addLinks(object -> object.toWorld(space), space.cellSize(), space::link);
    }

    /** As {@link #addLinks(GridSpace)}, on a hexagonal map. */
    public Map<LevelObject, NavLink> addLinks(HexSpace space) {
        return passages.addLinks(object -> object.toWorld(space), space.scale(), space::link);
    }

    /** Returns the width of a cell in the pixels of a Tiled map or an LDtk level, or else where neighbouring centres are 1 apart. */
    public double cellWidth() {
        return frame.cellWidth();
    }

    /** Returns the height of a cell in the pixels of a Tiled map or an LDtk level, or else where neighbouring centres are 1 apart. */
    public double cellHeight() {
        return frame.cellHeight();
    }

    /** Returns the side of a hexagon in the units of {@link #cellWidth}, as {@link HexSpace#withCellSize} takes it, or 0 in other maps. */
    public double hexSide() {
        return frame.hexSide();
    }

    /**
     * Returns the column, as Tiled shows it, of the tile at the grid's left edge. It is 0 except in an infinite map,
     * whose grid is the smallest box around its tiles, where they are drawn.
     */
    public int originX() {
        return frame.originX();
    }

    /** Returns the row, as Tiled shows it, of the tile at the grid's top edge. See {@link #originX}. */
    public int originY() {
        return frame.originY();
    }
}
