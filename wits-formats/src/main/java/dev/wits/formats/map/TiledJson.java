package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.formats.internal.TextReader;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Parses Tiled's JSON, from before and after version 1.2, into the shape of its XML. */
final class TiledJson {
    private static final Map<String, String> ITEM_TAGS =
            Map.of("tilesets", "tileset", "tiles", "tile", "objects", "object", "chunks", "chunk", "layers", "layer");
    private static final Set<String> SHAPE_FLAGS = Set.of("ellipse", "point", "capsule");

    private final Source source;
    private final JsonParser json;
    private final TilePacker packer;

    private TiledJson(Source source, JsonParser json, TilePacker packer) {
        this.packer = packer;
        this.source = source;
        this.json = json;
    }

    static Element parse(Text file, TilePacker packer, String expectedTag) {
        Source source = file.source();
        Element root;
        try (TextReader text = file.open()) {
            root = JsonFile.parse(
                    source, text, Element.SAVE_AGAIN, json -> new TiledJson(source, json, packer).object(expectedTag));
        }
        if (root.has("type")) {
            root.tag = root.string("type");
        } else if (expectedTag.equals("map") && !root.has("tilewidth")) {
            throw source.problem(0, 0, "this JSON is not a Tiled map", "give a map that Tiled saved");
        }
        return root;
    }

    private Element start(String tag) {
        return new Element(source, json.currentTokenLocation().getLineNr(), tag);
    }

    private Element object(String tag) {
        Element element = start(tag);
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            switch (json.nextToken()) {
                case START_ARRAY -> {
                    if (key.equals("data")) {
                        element.tiles = numbers();
                    } else {
                        array(element, key);
                    }
                }
                case START_OBJECT -> adopt(element, object(key));
                case VALUE_NULL -> {}
                default -> scalar(element, key);
            }
        }
        if (tag.equals("layer")
                && element.has("type")
                && !element.string("type").equals("tilelayer")) {
            element.tag = element.string("type");
        }
        return element;
    }

    private void scalar(Element element, String key) {
        if (key.equals("data") && (element.tag.equals("layer") || element.tag.equals("chunk"))) {
            json.readString(packer);
            element.tiles = packer.take();
        } else if (element.tag.equals("object") && SHAPE_FLAGS.contains(key) && json.hasToken(JsonToken.VALUE_TRUE)) {
            element.children.add(start(key));
        } else {
            element.attributes.put(key, json.getString());
        }
    }

    private byte[] numbers() {
        while (json.nextToken() != JsonToken.END_ARRAY) {
            json.getString(packer);
            packer.write(',');
            json.skipChildren();
        }
        return packer.take();
    }

    private void array(Element parent, String key) {
        Element outline = start(key);
        StringJoiner corners = new StringJoiner(" ");
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (!json.hasToken(JsonToken.START_OBJECT)) {
                json.skipChildren();
            } else {
                Element item = object(ITEM_TAGS.getOrDefault(key, key));
                if (key.equals("polygon") || key.equals("polyline")) {
                    corners.add(item.string("x") + "," + item.string("y"));
                } else if (key.equals("chunks") && parent.tag.equals("layer")) {
                    parent.chunks.add(TileBlock.ofChunk(item));
                } else if (!key.equals("properties")) {
                    parent.children.add(item);
                } else if (item.has("value")) {
                    parent.properties.put(item.string("name"), item.string("value"));
                }
            }
        }
        if (corners.length() > 0) {
            outline.attributes.put("points", corners.toString());
            parent.children.add(outline);
        }
    }

    /** Before 1.2, properties were keyed by their names, and tiles by their ids. */
    private static void adopt(Element parent, Element child) {
        switch (child.tag) {
            case "properties" -> parent.properties.putAll(child.attributes);
            case "tiles", "tileproperties" -> {
                for (Element tile : child.children) {
                    if (child.tag.equals("tileproperties")) {
                        tile.properties.putAll(tile.attributes);
                        tile.attributes.clear();
                    }
                    tile.attributes.put("id", tile.tag);
                    tile.tag = "tile";
                    parent.children.add(tile);
                }
            }
            default -> parent.children.add(child);
        }
    }
}
