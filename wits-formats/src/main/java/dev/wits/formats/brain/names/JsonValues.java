package dev.wits.formats.brain.names;

import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Parses JSON into values that know their places. */
final class JsonValues {
    private static final int DEEPEST = 16;

    private final String file;
    private final JsonParser parser;
    private final String cure;
    private int values;

    private JsonValues(String file, JsonParser parser, String cure) {
        this.file = file;
        this.parser = parser;
        this.cure = cure;
    }

    /** Throws a located fault, with the given cure, unless the text is one JSON value. */
    static Value parse(String file, String text, String cure) {
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), text)) {
            JsonValues json = new JsonValues(file, parser, cure);
            Value root = parser.nextToken() == null ? new Scalar(Place.startOf(file), "") : json.value(0);
            if (parser.nextToken() != null) {
                throw json.here().fault("more follows the end of the JSON", cure);
            }
            return root;
        } catch (JacksonException broken) {
            String cause = broken.getOriginalMessage().startsWith("Duplicate")
                    ? "this key is given twice"
                    : "the JSON cannot be read from here";
            throw place(file, broken.getLocation()).fault(cause, cure);
        }
    }

    private Value value(int depth) {
        Place place = here();
        if (depth > DEEPEST || ++values > Limits.VALUES) {
            throw place.fault(
                    depth > DEEPEST
                            ? "this is nested more than " + DEEPEST + " levels deep"
                            : "the file holds more than " + Limits.VALUES + " values",
                    cure);
        }
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY) {
            List<Value> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(depth + 1));
            }
            return new Items(place, items);
        }
        if (token == JsonToken.START_OBJECT) {
            List<Field> fields = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                Scalar key = new Scalar(here(), parser.currentName());
                parser.nextToken();
                fields.add(new Field(key, value(depth + 1)));
            }
            return new Fields(place, fields);
        }
        return token == JsonToken.VALUE_STRING
                ? Scalar.quoted(place, parser.getString())
                : new Scalar(place, token == JsonToken.VALUE_NULL ? "" : parser.getString());
    }

    private Place here() {
        return place(file, parser.currentTokenLocation());
    }

    private static Place place(String file, @Nullable TokenStreamLocation at) {
        return at == null ? Place.startOf(file) : new Place(file, at.getLineNr(), at.getColumnNr());
    }
}
