package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.hex.HexSpace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An object of a Tiled map, with its template, its turn and the offsets of its layer and groups applied; or an entity of an
 * LDtk level. Immutable.
 *
 * <p>Its geometry comes in the world units of a {@link GridSpace} or, on a hexagonal map, a {@link HexSpace}. That may
 * have any cell size, origin and direction of y. The space must be on the map's grid or one of the same size, or an {@code IllegalArgumentException} is thrown.
 * Each call makes its result anew, so keep what a tick needs.
 */
public final class LevelObject {
    /** The tool that drew an object. */
    public enum Form {
        /** A rectangle, which may be turned. */
        RECTANGLE,
        /** An ellipse or a circle. */
        ELLIPSE,
        /** A rectangle with round ends. */
        CAPSULE,
        /** A closed run of corners. */
        POLYGON,
        /** An open run of corners. */
        POLYLINE,
        /** A point, or a shape with no size. */
        POINT,
        /** A tile that is placed freely. */
        TILE,
        /** A box of text. */
        TEXT
    }

    /** What the file says of an object, other than where it is. */
    record Facts(
            Source source,
            int line,
            int id,
            String name,
            String type,
            String layer,
            Form form,
            Map<String, String> properties) {}

    private final Facts facts;
    private final Frame frame;

    /** In the frame's units, as are the other outlines. */
    final Outline outline;

    /** The points whose mean is its centre. */
    private final Outline middle;

    /** The points that it marks on the map. */
    private final Outline marks;

    LevelObject(Facts facts, Outline outline, Outline middle, Outline marks, Frame frame) {
        this.facts = facts;
        this.outline = outline;
        this.middle = middle;
        this.marks = marks;
        this.frame = frame;
    }

    /**
     * Returns the id by which other objects' properties refer to this one: Tiled's own, or 0 if the file gives none. The entities
     * of an LDtk level count from 1.
     */
    public int id() {
        return facts.id();
    }

    /** Returns the name, which may be empty. */
    public String name() {
        return facts.name();
    }

    /** Returns the class, or else that of its tile. It may be empty. */
    public String type() {
        return facts.type();
    }

    /** Returns the name of its layer, after those of its groups, as in {@code level/zones}. */
    public String layer() {
        return facts.layer();
    }

    /** Returns how it was drawn. */
    public Form form() {
        return facts.form();
    }

    /** Returns the custom properties, with those of its template and tile, as text. */
    public Map<String, String> properties() {
        return facts.properties();
    }

    /**
     * Returns the area that it covers: a zone to ask {@link Shape#contains}, or something to draw on the grid. A line or
     * a point is 1/256 of a cell thick, so that it covers a cell even along a border.
     */
    public Shape shape(GridSpace space) {
        return shape(toWorld(space));
    }

    /** As {@link #shape(GridSpace)}, on a hexagonal map. */
    public Shape shape(HexSpace space) {
        return shape(toWorld(space));
    }

    Shape shape(Transform toWorld) {
        return Shape.polygon(outline.area().moved(toWorld).corners);
    }

    /**
     * Returns its corners in the order drawn: one for a point, and 68 round an ellipse or a capsule. A tile gives those
     * of its collision shape if it has just one, and else of its picture; in an isometric map, of a cell at its foot.
     */
    public List<Point> corners(GridSpace space) {
        return corners(toWorld(space));
    }

    /** As {@link #corners(GridSpace)}, on a hexagonal map. */
    public List<Point> corners(HexSpace space) {
        return corners(toWorld(space));
    }

    List<Point> corners(Transform toWorld) {
        Outline world = outline.moved(toWorld);
        return IntStream.range(0, world.size())
                .mapToObj(corner -> Point.of(world.x(corner), world.y(corner)))
                .collect(toList());
    }

    /** Returns its centre, which for a polygon or a polyline is the mean of its corners. */
    public Point center(GridSpace space) {
        return center(toWorld(space));
    }

    /** As {@link #center(GridSpace)}, on a hexagonal map. */
    public Point center(HexSpace space) {
        return center(toWorld(space));
    }

    Point center(Transform toWorld) {
        Outline world = middle.moved(toWorld);
        return Point.of(
                IntStream.range(0, world.size()).mapToDouble(world::x).sum() / world.size(),
                IntStream.range(0, world.size()).mapToDouble(world::y).sum() / world.size());
    }

    Transform toWorld(GridSpace space) {
        requireFit(frame.hexes() == null, space.grid().width(), space.grid().height());
        return Transform.ofCells(space);
    }

    /** Takes each centre to its own. */
    Transform toWorld(HexSpace space) {
        HexSpace own = frame.hexes();
        requireFit(
                own != null && own.grid().layout() == space.grid().layout(),
                space.grid().width(),
                space.grid().height());
        return fromCenters(Objects.requireNonNull(own)).inverse().then(fromCenters(space));
    }

    private static Transform fromCenters(HexSpace space) {
        double x = space.worldX(0, 0);
        double y = space.worldY(0, 0);
        return Transform.of(space.worldX(2, 0) - x, space.worldY(0, 2) - y, x, y);
    }

    private void requireFit(boolean sameCells, int width, int height) {
        Grid grid = frame.grid();
        if (!sameCells || width != grid.width() || height != grid.height()) {
            String theirs = sameCells
                    ? "is " + width + " by " + height + " cells, and that of " + facts.source() + " is " + grid.width()
                            + " by " + grid.height()
                    : "has cells of another shape or layout than those of " + facts.source();
            throw new IllegalArgumentException("the space's grid " + theirs + "; make the space from the map's grid");
        }
    }

    /** Lists what it can be picked by: its class, its name, its layer's whole path and each part of that. */
    Stream<String> labels() {
        return Stream.concat(Stream.of(type(), name(), layer()), Arrays.stream(layer().split("/", -1)))
                .filter(label -> !label.isEmpty());
    }

    Stream<GameMap.Point> markedCells() {
        String label = name().isEmpty() ? type() : name();
        return IntStream.range(0, label.isEmpty() ? 0 : marks.size())
                .mapToObj(mark -> new GameMap.Point(
                        label,
                        type(),
                        frame.cellX(marks.x(mark), marks.y(mark)),
                        frame.cellY(marks.x(mark), marks.y(mark)),
                        properties()));
    }

    FormatException problem(String cause, String cure) {
        return facts.source().problem(facts.line(), 0, this + " " + cause, cure);
    }

    @Override
    public String toString() {
        return "object " + (name().isEmpty() ? String.valueOf(id()) : Wording.quote(name()));
    }
}
