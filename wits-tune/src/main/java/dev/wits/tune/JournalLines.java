package dev.wits.tune;

import dev.wits.formats.wording.Wording;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** Spells and reads the lines of a journal. Each is one JSON object, whose values are texts, or objects of numbers. */
final class JournalLines {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** One line. Numbers at its top level are kept as text, since a double cannot hold every seed. */
    record Line(Map<String, String> texts, Map<String, Map<String, Double>> objects) {
        String text(String key) {
            return present(texts.get(key), key);
        }

        Map<String, Double> numbers(String key) {
            return present(objects.get(key), key);
        }

        private static <V> V present(@Nullable V value, String key) {
            if (value == null) {
                throw new IllegalArgumentException("it has no " + Wording.quote(key));
            }
            return value;
        }
    }

    private JournalLines() {}

    /** Returns the line that says what a journal is of. */
    static byte[] header(String versionKey, int version, Map<String, String> identity) {
        return line(json -> {
            json.writeNumberProperty(versionKey, version);
            identity.forEach(json::writeStringProperty);
        });
    }

    static byte[] metric(Metric metric) {
        return line(json -> json.writeStringProperty("metric", metric.name())
                .writeStringProperty("meaning", metric.meaning())
                .writeStringProperty("better", metric.better().name()));
    }

    static byte[] game(Job job, Outcome outcome) {
        return line(json -> {
            json.writeStringProperty("brain", job.candidate().brain());
            json.writeObjectPropertyStart("traits");
            job.candidate().traits().forEach(json::writeNumberProperty);
            json.writeEndObject();
            json.writeNumberProperty("seed", job.seed());
            json.writeObjectPropertyStart("metrics");
            outcome.byName().forEach(json::writeNumberProperty);
            json.writeEndObject();
        });
    }

    private static byte[] line(Consumer<JsonGenerator> properties) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), bytes)) {
            json.writeStartObject();
            properties.accept(json);
            json.writeEndObject();
        }
        bytes.write('\n');
        return bytes.toByteArray();
    }

    /** Returns nothing for a blank line, and throws an {@link IllegalArgumentException} for a damaged one. */
    static Optional<Line> read(byte[] bytes) {
        Line line = new Line(new LinkedHashMap<>(), new HashMap<>());
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), bytes)) {
            JsonToken first = json.nextToken();
            if (first == null) {
                return Optional.empty();
            }
            for (String key = json.nextName(); key != null; key = json.nextName()) {
                if (json.nextToken() == JsonToken.START_OBJECT) {
                    Map<String, Double> numbers = new LinkedHashMap<>();
                    for (String name = json.nextName(); name != null; name = json.nextName()) {
                        json.nextToken();
                        numbers.put(name, json.getDoubleValue());
                    }
                    line.objects.put(key, numbers);
                } else {
                    line.texts.put(key, json.getString());
                }
            }
            if (first != JsonToken.START_OBJECT
                    || json.currentToken() != JsonToken.END_OBJECT
                    || json.nextToken() != null) {
                throw new IllegalArgumentException("it is not one JSON object");
            }
            return Optional.of(line);
        } catch (JacksonException damaged) {
            throw new IllegalArgumentException("it is not the JSON of a game", damaged);
        }
    }
}
