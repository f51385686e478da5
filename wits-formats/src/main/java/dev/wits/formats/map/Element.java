package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.Content;
import dev.wits.formats.internal.Text;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A part of a Tiled file in the shape of its XML format, to which the JSON format is brought as well. */
final class Element {
    static final int DEEPEST_NESTING = 96;
    static final String SAVE_AGAIN = "open the file in Tiled and save it again";

    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,15}(\\.0*)?");
    private static final double LARGEST_NUMBER = 1e9;

    final Source source;
    final int line;
    final Map<String, String> attributes = new HashMap<>();
    final Map<String, String> properties = new LinkedHashMap<>();
    final List<Element> children = new ArrayList<>();
    final List<TileBlock> chunks = new ArrayList<>(0);

    /** Tile data in base64, or as numbers with commas between them, as {@link TilePacker} packs it. */
    byte[] tiles = TilePacker.NOTHING;

    String tag;

    Element(Source source, int line, String tag) {
        this.source = source;
        this.line = line;
        this.tag = tag;
    }

    /** Parses a map, tileset or template in either format. */
    static Element parse(Text text, String expectedTag) {
        Source source = text.source();
        String start = text.opening();
        if (!start.startsWith("<") && !start.startsWith("{")) {
            throw source.problem(
                    0, 0, "this is not a Tiled " + expectedTag, "give a file that Tiled saved, as XML or JSON");
        }
        Element root;
        try (TilePacker packer = new TilePacker()) {
            root = start.startsWith("<") ? TiledXml.parse(text, packer) : TiledJson.parse(text, packer, expectedTag);
        }
        if (!root.tag.equals(expectedTag)) {
            throw root.problem(
                    "this file holds a " + Wording.quote(root.tag) + ", not a Tiled " + expectedTag,
                    "give a " + expectedTag + " that Tiled saved");
        }
        return root;
    }

    /** Reads the tileset or template that an attribute names. */
    Element follow(String attribute, String expectedTag) {
        Source target = source.sibling(string(attribute));
        if (!target.exists()) {
            throw problem(
                    "the " + expectedTag + " " + Wording.quote(string(attribute)) + " is missing",
                    "put it at " + target.name() + ", or correct the path");
        }
        return parse(Text.of(Content.of(target, Limits.FILE_BYTES)), expectedTag);
    }

    @Nullable
    Element child(String wanted) {
        for (Element child : children) {
            if (child.tag.equals(wanted)) {
                return child;
            }
        }
        return null;
    }

    List<Element> children(String wanted) {
        return children.stream().filter(child -> child.tag.equals(wanted)).collect(toList());
    }

    boolean has(String name) {
        return attributes.containsKey(name);
    }

    String string(String name) {
        return attributes.getOrDefault(name, "");
    }

    /** Returns the class, which Tiled 1.9 alone did not call the type. */
    String type() {
        return string("class").isEmpty() ? string("type") : string("class");
    }

    double number(String name, double absent) {
        return has(name) ? parseNumber(name, string(name)) : absent;
    }

    double parseNumber(String name, String value) {
        try {
            double number = Double.parseDouble(value);
            if (Math.abs(number) <= LARGEST_NUMBER) {
                return number;
            }
        } catch (NumberFormatException notNumber) {
            throw problem(
                    "the " + name + " of this " + tag + ", " + Wording.quote(value) + ", is not a number", SAVE_AGAIN);
        }
        throw problem(
                "the " + name + " of this " + tag + ", " + Wording.quote(value) + ", is out of range", SAVE_AGAIN);
    }

    long whole(String name) {
        if (!has(name)) {
            throw problem("this " + tag + " has no " + name, SAVE_AGAIN);
        }
        String value = strip(string(name));
        if (!WHOLE.matcher(value).matches()) {
            throw problem(
                    "the " + name + " of this " + tag + ", " + Wording.quote(value)
                            + ", is not a whole number in range",
                    SAVE_AGAIN);
        }
        return (long) Double.parseDouble(value);
    }

    FormatException problem(String cause, String cure) {
        return source.problem(line, 0, cause, cure);
    }
}
