package dev.wits.formats.map;

import java.util.ArrayList;
import java.util.List;

/** What a tileset says of one tile. Sizes are in pixels. */
final class Tile {
    private static final int FLIP_HORIZONTAL = 0x80000000;
    private static final int FLIP_VERTICAL = 0x40000000;
    private static final int FLIP_DIAGONAL = 0x20000000;

    /** A shape drawn with the mouse overshoots its tile by a pixel or so, which must not block the cells round it. */
    private static final double SLIP = 1.0 / 8;

    final Element tileset;
    final Element element;
    final List<Outline> collisionShapes = new ArrayList<>();
    final double width;
    final double height;
    final double offsetX;
    final double offsetY;

    Tile(Element tileset, Element element, List<TiledObject> shapes) {
        this.tileset = tileset;
        this.element = element;
        width = side("width");
        height = side("height");
        Element offset = tileset.child("tileoffset");
        offsetX = offset == null ? 0 : offset.number("x", 0);
        offsetY = offset == null ? 0 : offset.number("y", 0);
        for (TiledObject shape : shapes) {
            if (!WallRules.isSensor(shape.element.properties)) {
                for (Outline outline : shape.outlines()) {
                    collisionShapes.add(outline.trimmed(width, height, SLIP * Math.min(width, height)));
                }
            }
        }
    }

    private double side(String name) {
        Element image = element.child("image");
        double ofImage = image != null ? image.number(name, 0) : element.number("image" + name, 0);
        return Math.max(1, element.number(name, ofImage > 0 ? ofImage : tileset.number("tile" + name, 1)));
    }

    static boolean isTransposed(int gid) {
        return (gid & FLIP_DIAGONAL) != 0;
    }

    /** Returns the collision shapes of the tile when it is flipped as its id says and drawn in a box. */
    List<Outline> shapesIn(int gid, double left, double top, double boxWidth, double boxHeight) {
        Transform unit = Transform.of(1 / width, 1 / height, 0, 0);
        if (isTransposed(gid)) {
            unit = unit.then(Transform.SWAP_AXES);
        }
        if ((gid & FLIP_HORIZONTAL) != 0) {
            unit = unit.then(Transform.of(-1, 1, 1, 0));
        }
        if ((gid & FLIP_VERTICAL) != 0) {
            unit = unit.then(Transform.of(1, -1, 0, 1));
        }
        return Outline.moveAll(collisionShapes, unit.then(Transform.of(boxWidth, boxHeight, left, top)));
    }
}
