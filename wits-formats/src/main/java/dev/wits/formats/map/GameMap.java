package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import dev.wits.nav.Grid;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A map as read from a file: its grid, and what else the file says. Only the grid can be changed. */
public final class GameMap {
    /**
     * A tile layer or an object layer of a Tiled map.
     *
     * @param name after those of its groups, as in {@code level/walls}
     * @param hasTiles true for a tile layer, false for an object layer
     * @param count its tiles that are not empty, or its objects
     */
    public record Layer(String name, boolean hasTiles, int count) {}

    /**
     * A marked place. A Tiled object with a name or a class gives the cell at its centre, and a polyline or polygon
     * gives one point for each corner, in order. In a text maze, each letter that is not a wall is a point, unless it
     * stands in more than 256 cells.
     *
     * @param name the object's name, or else its class; or the letter
     * @param type the object's class, or empty
     * @param x the cell's column, which is off the grid if the object is
     * @param y the cell's row, from the top
     * @param properties the object's custom properties, with those of its template and tile, as text
     */
    public record Point(String name, String type, int x, int y, Map<String, String> properties) {}

    /** Where the grid lies in the file's own coordinates. */
    record Frame(double cellWidth, double cellHeight, int originX, int originY) {
        static final Frame PLAIN = new Frame(1, 1, 0, 0);
    }

    private final Source source;
    private final Grid grid;
    private final String wallRule;
    private final List<String> rows;
    private final List<Layer> layers;
    private final List<Point> points;
    private final Frame frame;

    /** Takes an empty rule when nothing says what blocks, and no rows when the map is not made of characters. */
    GameMap(
            Source source,
            Grid grid,
            String wallRule,
            List<String> rows,
            List<Layer> layers,
            List<Point> points,
            Frame frame) {
        this.source = source;
        this.grid = grid;
        this.wallRule = wallRule;
        this.rows = rows;
        this.layers = List.copyOf(layers);
        this.points = List.copyOf(points);
        this.frame = frame;
    }

    /**
     * Returns the walls and costs: the same grid at each call, which the game may edit.
     *
     * @throws FormatException if nothing in a Tiled map says what blocks, and the reader was not told
     */
    public Grid grid() {
        if (wallRule.isEmpty()) {
            List<String> names =
                    layers.stream().map(layer -> Wording.quote(layer.name())).toList();
            throw source.problem(
                    0,
                    0,
                    "nothing in this map says what blocks",
                    names.isEmpty()
                            ? "add a layer of walls, and name it with --layer (in Java, withLayers)"
                            : "name the layers that do with --layer (in Java, withLayers), or none with --layer '': "
                                    + Wording.choose("", names));
        }
        return grid;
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
     * Returns the character that a text or Moving AI map has at a cell, or a space past the end of a short row. Other
     * maps give {@code #} for a wall and {@code .} for an open cell.
     *
     * @throws IllegalArgumentException if the cell is off the map
     */
    public char symbol(int x, int y) {
        if (!grid.contains(x, y)) {
            throw new IllegalArgumentException(x + "," + y + " is off the " + width() + " by " + height() + " map");
        }
        if (rows.isEmpty()) {
            return grid.isBlocked(x, y) ? '#' : '.';
        }
        return x < rows.get(y).length() ? rows.get(y).charAt(x) : ' ';
    }

    /** Lists a Tiled map's tile and object layers in file order. Other maps have none. */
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
                .toList();
    }

    /**
     * Returns the first place with this name or class.
     *
     * @throws FormatException if there is none; the message lists the names
     */
    public Point point(String name) {
        List<Point> named = points(name);
        if (named.isEmpty()) {
            Set<String> names = new LinkedHashSet<>();
            points.forEach(point -> names.add(point.name()));
            throw source.problem(
                    0,
                    0,
                    "no point is named " + Wording.quote(name),
                    names.isEmpty() ? "this map marks none" : Wording.choose(name, names));
        }
        return named.get(0);
    }

    /** Returns the width of a cell in a Tiled map's pixels, or 1 in other maps. */
    public double cellWidth() {
        return frame.cellWidth();
    }

    /** Returns the height of a cell in a Tiled map's pixels, or 1 in other maps. */
    public double cellHeight() {
        return frame.cellHeight();
    }

    /**
     * Returns the column, as Tiled shows it, of the tile at the grid's left edge. It is 0 except in an infinite map,
     * whose grid is the smallest box around its tiles.
     */
    public int originX() {
        return frame.originX();
    }

    /** Returns the row, as Tiled shows it, of the tile at the grid's top edge. See {@link #originX}. */
    public int originY() {
        return frame.originY();
    }
}
