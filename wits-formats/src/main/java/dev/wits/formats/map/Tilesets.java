package dev.wits.formats.map;

import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds tiles by their global ids, and applies templates to objects. Each other file is read once. */
final class Tilesets {
    private static final List<String> SHAPE_TAGS =
            List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    /** A tileset's described tiles by local id, and one that stands for all the others. */
    private record Tileset(Map<Long, Tile> described, Tile plain) {}

    private final Map<Source, Tileset> external = new HashMap<>();
    private final Map<Source, Element> templates = new HashMap<>();
    private final TreeMap<Long, Tileset> byFirstId = new TreeMap<>();

    Tilesets(Element map) {
        // Ids below the first tileset's, as in a map that a script wrote with none, are tiles with nothing to say.
        byFirstId.put(Long.MIN_VALUE / 2, load(new Element(map.source, map.line, "tileset")));
        for (Element reference : map.children("tileset")) {
            byFirstId.put(reference.whole("firstgid"), resolve(reference));
        }
    }

    Tile tile(int gid) {
        Map.Entry<Long, Tileset> entry = byFirstId.floorEntry((long) (gid & TileData.ID_BITS));
        return find(entry.getValue(), entry.getKey(), gid);
    }

    Stream<Tile> describedTiles() {
        return byFirstId.values().stream().flatMap(tileset -> tileset.described().values().stream());
    }

    TiledObject object(Element object) {
        Element merged = withTemplate(object);
        if (object.has("gid")) {
            return new TiledObject(merged, tile((int) object.whole("gid")));
        }
        if (!merged.has("gid")) {
            return new TiledObject(merged, null);
        }
        // A template numbers its tile by a tileset of its own, which the map need not list.
        Element template = template(object);
        Element reference = template.child("tileset");
        if (reference == null) {
            throw template.problem("this template has a tile but no tileset", Element.SAVE_AGAIN);
        }
        return new TiledObject(
                merged, find(resolve(reference), reference.whole("firstgid"), (int) merged.whole("gid")));
    }

    private static Tile find(Tileset tileset, long firstId, int gid) {
        return tileset.described().getOrDefault((gid & TileData.ID_BITS) - firstId, tileset.plain());
    }

    private Tileset resolve(Element reference) {
        // Tiled's own tilesets, such as :/automap-tiles.tsx, are inside the editor and mark no walls.
        if (!reference.has("source") || reference.string("source").matches("(qrc)?:/.*")) {
            return load(reference);
        }
        return external.computeIfAbsent(
                reference.source.sibling(reference.string("source")),
                file -> load(reference.follow("source", "tileset")));
    }

    private Tileset load(Element tileset) {
        // Old JSON describes a tile in two places.
        Map<Long, Element> elements = new HashMap<>();
        for (Element tile : tileset.children("tile")) {
            elements.merge(tile.whole("id"), tile, Tilesets::overlay);
        }
        Map<Long, Tile> described = new HashMap<>();
        elements.forEach((id, tile) -> {
            List<TiledObject> shapes = new ArrayList<>();
            for (Element group : tile.children("objectgroup")) {
                group.children("object").forEach(shape -> shapes.add(new TiledObject(withTemplate(shape), null)));
            }
            described.put(id, new Tile(tileset, tile, shapes));
        });
        return new Tileset(described, new Tile(tileset, new Element(tileset.source, tileset.line, "tile"), List.of()));
    }

    private Element template(Element object) {
        return templates.computeIfAbsent(
                object.source.sibling(object.string("template")), file -> object.follow("template", "template"));
    }

    private Element withTemplate(Element object) {
        if (!object.has("template")) {
            return object;
        }
        Element template = template(object);
        Element base = template.child("object");
        if (base == null) {
            throw template.problem("this template holds no object", Element.SAVE_AGAIN);
        }
        return overlay(base, object);
    }

    private static Element overlay(Element base, Element over) {
        Element merged = new Element(over.source, over.line, over.tag);
        for (Element part : List.of(base, over)) {
            merged.attributes.putAll(part.attributes);
            merged.properties.putAll(part.properties);
        }
        merged.children.addAll(over.children);
        if (SHAPE_TAGS.stream().allMatch(tag -> over.child(tag) == null)) {
            merged.children.addAll(base.children);
        }
        return merged;
    }
}
