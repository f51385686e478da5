package dev.wits.formats.map;

import dev.wits.formats.Wording;
import dev.wits.formats.map.LevelObject.Form;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object with its template applied, and its geometry in the pixels of its layer. */
final class TiledObject {
    final Element element;
    final @Nullable Tile tile;
    private final int gid;
    private final double width;
    private final double height;
    private final Transform place;

    TiledObject(Element element, @Nullable Tile tile) {
        this.element = element;
        this.tile = tile;
        gid = tile == null ? 0 : (int) element.whole("gid");
        width = side("width", tile == null ? 0 : tile.width);
        height = side("height", tile == null ? 0 : tile.height);
        place = Transform.turn(element.number("rotation", 0), element.number("x", 0), element.number("y", 0));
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
        double radius = Math.min(width, height) / 2;
        List<Outline> outlines = switch (form()) {
            case POINT, TEXT -> List.of();
            case RECTANGLE -> List.of(box());
            case ELLIPSE -> List.of(Outline.rounded(width, height, width / 2, height / 2));
            case CAPSULE -> List.of(Outline.rounded(width, height, radius, radius));
            case POLYGON, POLYLINE -> List.of(Objects.requireNonNull(listedCorners()));
            case TILE -> collisionShapes(Objects.requireNonNull(tile));
        };
        return Outline.moveAll(outlines, place);
    }

    private List<Outline> collisionShapes(Tile drawn) {
        return drawn.collisionShapes.isEmpty()
                ? List.of(box())
                : drawn.shapesIn(gid, tileLeft(drawn), tileTop(drawn), width, height);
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
        return form() == Form.POINT ? marks() : box().moved(place);
    }

    private Outline box() {
        return Outline.rectangle(tile == null ? 0 : tileLeft(tile), tile == null ? 0 : tileTop(tile), width, height);
    }

    /** Returns the places that the object marks: its corners if they were drawn one by one, or else its centre. */
    Outline marks() {
        Outline listed = listedCorners();
        if (listed != null) {
            return listed.moved(place);
        }
        Outline box = box();
        return new Outline(false, box.x(0) + width / 2, box.y(0) + height / 2).moved(place);
    }

    /** Returns the cell that a tile stands on in an isometric map, where its position is that cell's lowest corner. */
    Outline footprint(double side) {
        return Outline.rectangle(place.dx() - side, place.dy() - side, side, side);
    }

    private @Nullable Outline listedCorners() {
        Element polygon = element.child("polygon");
        Element shape = polygon != null ? polygon : element.child("polyline");
        if (shape == null || shape.string("points").isBlank()) {
            return null;
        }
        String[] numbers = shape.string("points").strip().split("[,\\s]+", -1);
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

    private double tileLeft(Tile drawn) {
        String alignment = alignment(drawn);
        double share = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        return (drawn.offsetX / drawn.width - share) * width;
    }

    private double tileTop(Tile drawn) {
        String alignment = alignment(drawn);
        double share = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        return (drawn.offsetY / drawn.height - share) * height;
    }

    private static String alignment(Tile drawn) {
        String alignment = drawn.tileset.string("objectalignment");
        return alignment.isEmpty() || alignment.equals("unspecified") ? "bottomleft" : alignment;
    }
}
