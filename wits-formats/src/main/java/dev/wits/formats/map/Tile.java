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
    private final double offsetX;
    private final double offsetY;

    Tile(Element tileset, Element element, List<Element> shapes) {
        this.tileset = tileset;
        this.element = element;
        width = side("width");
        height = side("height");
        Element offset = tileset.child("tileoffset");
        offsetX = offset == null ? 0 : offset.number("x", 0);
        offsetY = offset == null ? 0 : offset.number("y", 0);
        // A tileset with an isometric grid has its shapes drawn on a diamond at the foot of the picture.
        Element grid = tileset.child("grid");
        Transform toScreen = Transform.IDENTITY;
        Transform toPicture = Transform.IDENTITY;
        if (grid != null && grid.string("orientation").equals("isometric")) {
            double gridWidth = Math.max(1, grid.number("width", tileset.number("tilewidth", width)));
            double gridHeight = Math.max(1, grid.number("height", tileset.number("tileheight", height)));
            toScreen = Projection.isometric(gridWidth, gridHeight).toScreen();
            toPicture = Transform.of(1, 1, gridWidth / 2, height - gridHeight);
        }
        for (Element shape : shapes) {
            if (!WallRules.isSensor(shape.properties)) {
                for (Outline outline : new TiledObject(shape, toScreen).outlines()) {
                    collisionShapes.add(
                            outline.moved(toPicture).trimmed(width, height, SLIP * Math.min(width, height)));
                }
            }
        }
    }

    /** Its own class, and then its tileset's. Either may be empty. */
    List<String> types() {
        return List.of(element.type(), tileset.string("class"));
    }

    /** Its own class, or else its tileset's. */
    String type() {
        return element.type().isEmpty() ? tileset.string("class") : element.type();
    }

    private double side(String name) {
        Element image = element.child("image");
        double ofImage = image != null ? image.number(name, 0) : element.number("image" + name, 0);
        return Math.max(1, element.number(name, ofImage > 0 ? ofImage : tileset.number("tile" + name, 1)));
    }

    /** Returns where the picture lies when the tile is drawn in a box, as its id and its tileset say. */
    Box picture(int gid, Box box) {
        Transform drawing = drawing(gid, box);
        double x = drawing.x(width, height);
        double y = drawing.y(width, height);
        return new Box(
                Math.min(x, drawing.dx()),
                Math.min(y, drawing.dy()),
                Math.abs(x - drawing.dx()),
                Math.abs(y - drawing.dy()));
    }

    /** Returns where the picture would lie if its tileset had no offset. */
    Box pictureWithoutOffset(int gid, Box box) {
        Transform scale = scale(box);
        return picture(
                gid,
                new Box(
                        box.left() - offsetX * scale.xx(),
                        box.top() - offsetY * scale.yy(),
                        box.width(),
                        box.height()));
    }

    /** Returns the collision shapes, which go wherever the picture does. */
    List<Outline> shapes(int gid, Box box) {
        return Outline.moveAll(collisionShapes, drawing(gid, box));
    }

    /** The picture is scaled, then flipped about its centre. The offset is scaled with it, but never flipped. */
    private Transform drawing(int gid, Box box) {
        Transform scale = scale(box);
        Transform drawing = Transform.of(1, 1, -width / 2, -height / 2).then(scale);
        double x = box.centerX() + offsetX * scale.xx();
        double y = box.centerY() + offsetY * scale.yy();
        if ((gid & FLIP_DIAGONAL) != 0) {
            // The box swaps its sides too, and keeps its bottom left corner.
            drawing = drawing.then(Transform.SWAP_AXES);
            x += (box.height() - box.width()) / 2;
            y += (box.height() - box.width()) / 2;
        }
        return drawing.then(
                Transform.of((gid & FLIP_HORIZONTAL) != 0 ? -1 : 1, (gid & FLIP_VERTICAL) != 0 ? -1 : 1, x, y));
    }

    private Transform scale(Box box) {
        double x = box.width() / width;
        double y = box.height() / height;
        boolean keepsShape = tileset.string("fillmode").equals("preserve-aspect-fit");
        return keepsShape ? Transform.of(Math.min(x, y), Math.min(x, y), 0, 0) : Transform.of(x, y, 0, 0);
    }
}
