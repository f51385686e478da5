package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.map.LevelObject.Form;
import dev.wits.formats.wording.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object with its template applied, and its geometry on Tiled's screen, before its layer's offset. */
final class TiledObject {
    final Element element;
    final @Nullable Tile tile;
    private final int gid;
    private final double width;
    private final double height;

    /** The map's, if the object is a tile in one whose tiles {@linkplain Projection#hasStandingTiles stand}. */
    private final @Nullable Projection standing;

    /** From the object's own pixels to the screen. */
    private final Transform place;

    /** Makes an object of a map. */
    TiledObject(Element element, @Nullable Tile tile, Projection projection) {
        this(element, tile, projection.toScreen(), tile != null && projection.hasStandingTiles() ? projection : null);
    }

    /** Makes one of a tile's collision shapes. */
    TiledObject(Element element, Transform toScreen) {
        this(element, null, toScreen, null);
    }

    private TiledObject(Element element, @Nullable Tile tile, Transform toScreen, @Nullable Projection standing) {
        this.element = element;
        this.tile = tile;
        this.standing = standing;
        gid = tile == null ? 0 : (int) element.whole("gid");
        width = side("width", tile == null ? 0 : tile.width);
        height = side("height", tile == null ? 0 : tile.height);
        double x = element.number("x", 0);
        double y = element.number("y", 0);
        Transform turn = Transform.turn(element.number("rotation", 0), toScreen.x(x, y), toScreen.y(x, y));
        // Pictures and texts face the viewer, and other shapes lie on the ground. All are turned on the screen.
        place = tile != null || element.child("text") != null ? turn : toScreen.then(turn);
    }

    private double side(String name, double ofTile) {
        double side = element.number(name, 0);
        return side != 0 ? side : ofTile;
    }

    String name() {
        return element.string("name");
    }

    String type() {
        return element.type().isEmpty() && tile != null ? tile.element.type() : element.type();
    }

    /** Returns its custom properties, over those of its tile. */
    Map<String, String> properties() {
        Map<String, String> properties = new LinkedHashMap<>(tile == null ? Map.of() : tile.element.properties);
        properties.putAll(element.properties);
        return Collections.unmodifiableMap(properties);
    }

    /** Returns what the object covers: nothing for a point or a text, and a tile's collision shapes if it has any. */
    List<Outline> outlines() {
        if (standing != null) {
            return List.of(footprint(standing));
        }
        double radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
        List<Outline> outlines = switch (form()) {
            case POINT, TEXT -> List.of();
            case RECTANGLE -> List.of(box().outline());
            case ELLIPSE -> List.of(Outline.rounded(width, height, width / 2, height / 2));
            case CAPSULE ->
                List.of(Outline.rounded(width, height, Math.copySign(radius, width), Math.copySign(radius, height)));
            case POLYGON, POLYLINE -> List.of(Objects.requireNonNull(listedCorners()));
            case TILE -> collisionShapes(Objects.requireNonNull(tile));
        };
        return Outline.moveAll(outlines, place);
    }

    private List<Outline> collisionShapes(Tile drawn) {
        return drawn.collisionShapes.isEmpty() ? List.of(box().outline()) : drawn.shapes(gid, slot(drawn));
    }

    Form form() {
        if (tile != null) {
            return Form.TILE;
        }
        Outline listed = listedCorners();
        if (listed != null) {
            return listed.closed ? Form.POLYGON : Form.POLYLINE;
        } else if (element.child("point") != null || (width == 0 && height == 0)) {
            return Form.POINT;
        } else if (element.child("text") != null) {
            return Form.TEXT;
        }
        return element.child("ellipse") != null
                ? Form.ELLIPSE
                : element.child("capsule") != null ? Form.CAPSULE : Form.RECTANGLE;
    }

    /** Returns the object as one outline. A tile is its collision shape if it has just one, and else its picture. */
    Outline outline() {
        List<Outline> outlines = outlines();
        if (outlines.size() == 1) {
            return outlines.get(0);
        }
        return form() == Form.POINT ? marks() : box().outline().moved(place);
    }

    private Box box() {
        return tile == null ? new Box(0, 0, width, height) : tile.picture(gid, slot(tile));
    }

    /** Returns the places that the object marks: its corners if they were drawn one by one, or else its centre. */
    Outline marks() {
        if (standing != null) {
            return foot(standing);
        }
        Box box = box();
        Outline marks = switch (form()) {
            case POLYGON, POLYLINE -> Objects.requireNonNull(listedCorners());
            case POINT -> new Outline(false, 0, 0);
            default -> new Outline(false, box.centerX(), box.centerY());
        };
        return marks.moved(place);
    }

    /** Returns the centre of the ground that a tile stands on: a cell at the foot of its picture. */
    private Outline foot(Projection projection) {
        Tile drawn = Objects.requireNonNull(tile);
        Box plain = drawn.pictureWithoutOffset(gid, slot(drawn));
        Box cell = new Box(
                plain.centerX() - projection.tileWidth() / 2,
                plain.bottom() - projection.tileHeight(),
                projection.tileWidth(),
                projection.tileHeight());
        return new Outline(false, cell.centerX(), cell.centerY())
                .moved(projection.drift(cell, box()).then(place));
    }

    private Outline footprint(Projection projection) {
        Outline foot = foot(projection);
        return Outline.rectangle(-0.5, -0.5, 1, 1)
                .moved(projection.toTiles().inverse().then(Transform.of(1, 1, foot.x(0), foot.y(0))));
    }

    private @Nullable Outline listedCorners() {
        Element polygon = element.child("polygon");
        Element shape = polygon != null ? polygon : element.child("polyline");
        if (shape == null || isBlank(shape.string("points"))) {
            return null;
        }
        String[] numbers = strip(shape.string("points")).split("[,\\s]+", -1);
        if (numbers.length % 2 != 0) {
            throw shape.problem(
                    "the points " + Wording.quote(shape.string("points")) + " are not x,y pairs", Element.SAVE_AGAIN);
        }
        double[] corners = new double[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            corners[i] = shape.parseNumber("point", numbers[i]);
        }
        return new Outline(polygon != null && corners.length >= 6, corners);
    }

    /** Returns the box that a tile is drawn in, from the point of it that its tileset aligns with the object's position. */
    private Box slot(Tile drawn) {
        String alignment = drawn.tileset.string("objectalignment");
        if (!alignment.matches("center|left|right|(top|bottom)(left|right)?")) {
            alignment = standing != null && standing.stagger() == null ? "bottom" : "bottomleft";
        }
        double across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        return new Box(-across * width, -down * height, width, height);
    }
}
