package dev.wits.cli.scene;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Walks JSON of a known shape. Each method reads the value at hand, and refuses another at its line and column. */
final class JsonCursor {
    /** Where a value stands in the file. */
    record Place(Source source, int line, int column) {
        FormatException problem(String cause, String cure) {
            return source.problem(line, column, cause, cure);
        }
    }

    private final Source source;
    private final JsonParser json;

    private JsonCursor(Source source, JsonParser json) {
        this.source = source;
        this.json = json;
    }

    static <T> T read(Source source, int mostBytes, Function<JsonCursor, T> reader) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                // So that NaN is refused as a number of a known meaning, and not as broken syntax.
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
        try (JsonParser json = factory.createParser(ObjectReadContext.empty(), source.text(mostBytes))) {
            if (json.nextToken() == null) {
                throw source.problem(0, 0, "the file is empty", "give a file that holds a scene");
            }
            JsonCursor cursor = new JsonCursor(source, json);
            T value = reader.apply(cursor);
            if (json.nextToken() != null) {
                throw cursor.place().problem("more follows the end of the scene", "remove it");
            }
            return value;
        } catch (StreamConstraintsException excess) {
            throw source.problem(0, 0, "the JSON holds an overlong text or number", "shorten it");
        } catch (JacksonException malformed) {
            TokenStreamLocation at = malformed.getLocation() == null ? TokenStreamLocation.NA : malformed.getLocation();
            String cause = malformed.getOriginalMessage().split(": enable `| \\((start marker|for root)|\n", -1)[0];
            throw new Place(source, Math.max(0, at.getLineNr()), Math.max(0, at.getColumnNr()))
                    .problem("this is not JSON: " + cause, "check the commas, quotes and brackets up to here");
        }
    }

    Place place() {
        TokenStreamLocation at = json.currentTokenLocation();
        return new Place(source, at.getLineNr(), at.getColumnNr());
    }

    /** Hands over each key of an object, with the cursor at its value. A key whose value is null is left out. */
    void object(String what, List<String> keys, List<String> required, Consumer<String> reader) {
        expect(json.hasToken(JsonToken.START_OBJECT), what, "write {...} with the keys " + String.join(", ", keys));
        Place start = place();
        Set<String> seen = new HashSet<>();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            if (!keys.contains(key)) {
                throw place().problem(what + " has no key " + Wording.quote(key), Wording.choose(key, keys));
            }
            if (seen.contains(key)) {
                throw place().problem(what + " has " + Wording.quote(key) + " twice", "remove one");
            }
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                seen.add(key);
                reader.accept(key);
            }
        }
        for (String key : required) {
            if (!seen.contains(key)) {
                throw start.problem(what + " needs " + Wording.quote(key), "add it");
            }
        }
    }

    /** Calls the reader with the cursor at each item of a list. */
    void list(String what, String example, Runnable reader) {
        expect(json.hasToken(JsonToken.START_ARRAY), what, "write " + example);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            reader.run();
        }
    }

    /** Reads a list of finite numbers, one for each name. */
    double[] numbers(String what, String... names) {
        String example = "[" + String.join(", ", names) + "]";
        expect(json.hasToken(JsonToken.START_ARRAY), what, "write " + example);
        Place start = place();
        double[] numbers = new double[names.length];
        int count = 0;
        for (; json.nextToken() != JsonToken.END_ARRAY && count < names.length; count++) {
            boolean finite = json.currentToken().isNumeric() && Double.isFinite(json.getDoubleValue());
            expect(finite, "the " + names[count] + " of " + what, "write a finite number, without quotes");
            numbers[count] = json.getDoubleValue();
        }
        if (count < names.length || !json.hasToken(JsonToken.END_ARRAY)) {
            throw start.problem(
                    what + " has too " + (count < names.length ? "few" : "many") + " numbers", "write " + example);
        }
        return numbers;
    }

    double number(String what, double least, double most) {
        expect(json.currentToken().isNumeric(), what, "write a number, without quotes");
        double number = json.getDoubleValue();
        expect(number >= least && number <= most, what, range(least, most));
        return number;
    }

    static String range(double least, double most) {
        return "use a number from " + Numbers.plain(least) + " to " + Numbers.plain(most);
    }

    String text(String what, String example) {
        expect(json.hasToken(JsonToken.VALUE_STRING), what, "write a text such as \"" + example + "\"");
        return json.getString();
    }

    private void expect(boolean holds, String what, String cure) {
        if (!holds) {
            String found = switch (json.currentToken()) {
                case START_ARRAY -> "a list";
                case START_OBJECT -> "an object";
                case VALUE_STRING -> "the text " + Wording.quote(json.getString());
                default -> Wording.quote(json.getString());
            };
            throw place().problem(what + " cannot be " + found, cure);
        }
    }
}
