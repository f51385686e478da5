package dev.wits.editor;

import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A JSON object for the page. Its values are texts, numbers, truth values, lists and other such objects. */
final class Json {
    /** A value that is JSON already. */
    record Raw(String json) {}

    private static final JsonFactory FACTORY = new JsonFactory();

    private final Map<String, Object> properties = new LinkedHashMap<>();

    /** Adds a property, unless its value is null. */
    Json with(String name, @Nullable Object value) {
        if (value != null) {
            properties.put(name, value);
        }
        return this;
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            write(out, this);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, Object value) {
        if (value instanceof Json object) {
            out.writeStartObject();
            object.properties.forEach((name, each) -> write(out.writeName(name), each));
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            items.forEach(item -> write(out, item));
            out.writeEndArray();
        } else if (value instanceof Raw raw) {
            out.writeRawValue(raw.json());
        } else if (value instanceof String text) {
            out.writeString(text);
        } else {
            out.writeRawValue(value.toString());
        }
    }
}
