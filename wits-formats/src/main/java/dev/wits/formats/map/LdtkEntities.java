package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes objects of an LDtk level's entities, with their fields as properties. */
final class LdtkEntities {
    private final Frame frame;

    /** The identifiers of the entities that are drawn as ellipses. */
    private final Set<String> round = new HashSet<>();

    /** By iid. */
    private final Map<String, Integer> ids = new HashMap<>();

    private int made;

    LdtkEntities(LdtkValue definitions, List<LdtkLayer> layers, Frame frame) {
        this.frame = frame;
        for (LdtkValue definition : definitions.get("entities").items()) {
            if (definition.get("renderMode").textOr("").equals("Ellipse")) {
                round.add(definition.get("identifier").text());
            }
        }
        int id = 0;
        for (LdtkLayer layer : layers) {
            for (LdtkValue entity : of(layer)) {
                ids.put(entity.get("iid").textOr(""), ++id);
            }
        }
    }

    static List<LdtkValue> of(LdtkLayer layer) {
        return layer.hasEntities ? layer.value.get("entityInstances").items() : List.of();
    }

    /** Takes the level's entities in file order. */
    LevelObject next(LdtkValue entity, LdtkLayer layer) {
        String name = entity.get("__identifier").text();
        double width = entity.get("width").numberOr(layer.cellSize);
        double height = entity.get("height").numberOr(layer.cellSize);
        LdtkValue pivot = entity.get("__pivot");
        double pivotX = pivot.isAbsent() ? 0 : pivot.coordinate(0);
        double pivotY = pivot.isAbsent() ? 0 : pivot.coordinate(1);
        double x = entity.get("px").coordinate(0);
        double y = entity.get("px").coordinate(1);
        if (!(pivotX >= 0 && pivotX <= 1 && pivotY >= 0 && pivotY <= 1)) {
            throw pivot.wrong("two numbers from 0 to 1");
        }
        Transform toCells = toCells(layer);
        Transform fromCorner =
                Transform.of(1, 1, x - pivotX * width, y - pivotY * height).then(toCells);
        boolean isRound = round.contains(name);
        Outline outline = isRound
                ? Outline.rounded(width, height, width / 2, height / 2)
                : Outline.rectangle(0, 0, width, height);
        // A pivot on the right or bottom edge belongs to the cell that the entity stands in, as in LDtk.
        Outline mark = new Outline(false, pivotX == 1 ? x - 0.5 : x, pivotY == 1 ? y - 0.5 : y);
        LevelObject.Form form = isRound ? LevelObject.Form.ELLIPSE : LevelObject.Form.RECTANGLE;
        return new LevelObject(
                new LevelObject.Facts(
                        entity.source(), entity.line(), ++made, name, name, layer.name, form, fields(entity, layer)),
                outline.inCells(fromCorner),
                new Outline(false, width / 2, height / 2).inCells(fromCorner),
                mark.inCells(toCells),
                frame);
    }

    private Transform toCells(LdtkLayer layer) {
        double scale = 1 / frame.cellWidth();
        return Transform.of(scale, scale, layer.offsetX * scale, layer.offsetY * scale);
    }

    private Map<String, String> fields(LdtkValue entity, LdtkLayer layer) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (LdtkValue field : entity.get("fieldInstances").items()) {
            LdtkValue value = field.get("__value");
            List<String> texts = (value.isList() ? value.items() : List.of(value))
                    .stream()
                            .map(item -> text(item, layer))
                            .filter(Objects::nonNull)
                            .collect(toList());
            if (!texts.isEmpty()) {
                fields.put(field.get("__identifier").text(), String.join("\n", texts));
            }
        }
        return Collections.unmodifiableMap(fields);
    }

    /** Null for a value that is not set, or is a picture. */
    private @Nullable String text(LdtkValue value, LdtkLayer layer) {
        if (!value.isObject()) {
            return value.isAbsent() ? null : value.text();
        } else if (!value.get("entityIid").isAbsent()) {
            String iid = value.get("entityIid").text();
            return ids.containsKey(iid) ? String.valueOf(ids.get(iid)) : iid;
        } else if (!value.get("cx").isAbsent()) {
            double x = (value.get("cx").number() + 0.5) * layer.cellSize;
            double y = (value.get("cy").number() + 0.5) * layer.cellSize;
            Outline cell = new Outline(false, x, y).inCells(toCells(layer));
            return frame.cellX(cell.x(0), cell.y(0)) + "," + frame.cellY(cell.x(0), cell.y(0));
        }
        return null;
    }
}
