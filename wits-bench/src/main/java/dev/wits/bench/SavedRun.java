package dev.wits.bench;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads back what {@code wits bench --json} printed. Keys that follow from the others are passed over. */
final class SavedRun {
    private static final int MOST_BYTES = 4 << 20;

    private final Source source;
    private final JsonParser json;

    private SavedRun(Source source, JsonParser json) {
        this.source = source;
        this.json = json;
    }

    static Run read(Source source) {
        try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), source.text(MOST_BYTES))) {
            SavedRun reader = new SavedRun(source, json);
            try {
                return reader.run();
            } catch (JacksonException broken) {
                throw reader.fault("the JSON is broken or cut short");
            }
        }
    }

    private Run run() {
        String machine = null;
        List<Row> rows = new ArrayList<>();
        require(json.nextToken() == JsonToken.START_OBJECT, "this is no JSON object");
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            JsonToken value = json.nextToken();
            if (key.equals("machine") && value == JsonToken.VALUE_STRING) {
                machine = json.getString();
            } else if (key.equals("results") && value == JsonToken.START_ARRAY) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    rows.add(row());
                }
            } else {
                json.skipChildren();
            }
        }
        if (machine == null || rows.isEmpty()) {
            throw fault("a run needs a 'machine' and some 'results'");
        }
        require(json.nextToken() == null, "more follows the run");
        return new Run(machine, rows);
    }

    private Row row() {
        require(json.currentToken() == JsonToken.START_OBJECT, "this result is no JSON object");
        Map<String, String> texts = new HashMap<>();
        Map<String, Double> figures = new HashMap<>();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            boolean given = json.nextToken() != JsonToken.VALUE_NULL;
            if (given && List.of("name", "peer", "unit").contains(key)) {
                require(json.currentToken() == JsonToken.VALUE_STRING, "'" + key + "' is no text");
                texts.put(key, json.getString());
            } else if (given && List.of("ours", "theirs", "target").contains(key)) {
                require(json.currentToken().isNumeric(), "'" + key + "' is no number");
                figures.put(key, json.getDoubleValue());
            } else {
                json.skipChildren();
            }
        }
        require(
                texts.containsKey("name") && texts.containsKey("unit") && figures.containsKey("ours"),
                "a result needs a 'name', a 'unit' and 'ours'");
        return new Row(
                Objects.requireNonNull(texts.get("name")),
                texts.get("peer"),
                Objects.requireNonNull(texts.get("unit")),
                Objects.requireNonNull(figures.get("ours")),
                figures.get("theirs"),
                figures.get("target"));
    }

    private void require(boolean sound, String cause) {
        if (!sound) {
            throw fault(cause);
        }
    }

    private FormatException fault(String cause) {
        return source.problem(
                json.currentLocation().getLineNr(),
                json.currentLocation().getColumnNr(),
                cause,
                "give --from a file that 'wits bench --json' printed");
    }
}
