package dev.wits.formats.map;

import dev.wits.formats.Wording;
import java.util.List;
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

    /** Returns what the object covers: nothing for a point or a text, and a tile's collision shapes if it has any. */
    List<Outline> outlines() {
        if (tile != null) {
            double left = tileLeft(tile);
            double top = tileTop(tile);
            return Outline.moveAll(
                    tile.collisionShapes.isEmpty()
                            ? List.of(Outline.rectangle(left, top, width, height))
                            : tile.shapesIn(gid, left, top, width, height),
                    place);
        }
        Outline outline = listedCorners();
        if (outline == null) {
            if (element.child("point") != null || element.child("text") != null || (width == 0 && height == 0)) {
                return List.of();
            }
            double radius = Math.min(width, height) / 2;
            if (element.child("ellipse") != null) {
                outline = Outline.rounded(width, height, width / 2, height / 2);
            } else if (element.child("capsule") != null) {
                outline = Outline.rounded(width, height, radius, radius);
            } else {
                outline = Outline.rectangle(0, 0, width, height);
            }
        }
        return List.of(outline.moved(place));
    }

    /** Returns the places that the object marks: its corners if they were drawn one by one, or else its centre. */
    Outline marks() {
        Outline listed = listedCorners();
        if (listed != null) {
            return listed.moved(place);
        }
        double left = tile == null ? 0 : tileLeft(tile);
        double top = tile == null ? 0 : tileTop(tile);
        return new Outline(false, left + width / 2, top + height / 2).moved(place);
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
