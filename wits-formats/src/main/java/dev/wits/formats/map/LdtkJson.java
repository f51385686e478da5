package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.formats.internal.TextReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Parses an LDtk file, with the layers of one level at most, so that memory follows the level and not the project. */
final class LdtkJson {
    /** For a parse that reads no level's layers. */
    static final int NO_LAYERS = -1;

    /** The bulky parts that say nothing of walls or entities. */
    private static final Set<String> PASSED_OVER =
            Set.of("tilesets", "autoRuleGroups", "realEditorValues", "fieldDefs", "enums", "externalEnums", "toc");

    private final Source source;
    private final JsonParser json;
    private final int wanted;
    private int lists;

    private LdtkJson(Source source, JsonParser json, int wanted) {
        this.source = source;
        this.json = json;
        this.wanted = wanted;
    }

    /**
     * Each {@code layerInstances} list that is not read has its number, from 0, in its place.
     *
     * @param wanted the number of the one to read
     */
    static LdtkValue parse(Text text, int wanted) {
        Source source = text.source();
        if (!text.opening().startsWith("{") && !text.opening().startsWith("/")) {
            throw source.problem(0, 0, "this is not an LDtk file", "give a project or a level that LDtk saved");
        }
        try (TextReader reader = text.open()) {
            return JsonFile.parse(
                    source, reader, LdtkValue.SAVE_AGAIN, json -> new LdtkJson(source, json, wanted).value("project"));
        }
    }

    private LdtkValue value(String key) {
        int line = json.currentTokenLocation().getLineNr();
        int column = json.currentTokenLocation().getColumnNr();
        Object content = switch (json.currentToken()) {
            case START_OBJECT -> members();
            case START_ARRAY -> list(key);
            case VALUE_NULL -> null;
            default -> json.getString();
        };
        return new LdtkValue(source, line, column, key, content);
    }

    private Map<String, LdtkValue> members() {
        Map<String, LdtkValue> members = new HashMap<>();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            if (PASSED_OVER.contains(key)) {
                json.skipChildren();
            } else {
                members.put(key, value(key));
            }
        }
        return members;
    }

    private Object list(String key) {
        if (key.equals("layerInstances") && lists++ != wanted) {
            json.skipChildren();
            return String.valueOf(lists - 1);
        }
        boolean packed = key.equals("intGridCsv") || key.equals("gridTiles") || key.equals("autoLayerTiles");
        IntStream.Builder numbers = IntStream.builder();
        List<LdtkValue> items = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (!packed) {
                items.add(value(key));
            } else if (key.equals("intGridCsv")) {
                boolean plain = json.hasToken(JsonToken.VALUE_NUMBER_INT) && json.getStringLength() < 9;
                numbers.add(
                        plain && json.getIntValue() >= 0
                                ? json.getIntValue()
                                : value(key).whole(0));
            } else {
                LdtkValue place = value(key).get("px");
                numbers.add((int) place.coordinate(0)).add((int) place.coordinate(1));
            }
        }
        return packed ? numbers.build().toArray() : items;
    }
}
