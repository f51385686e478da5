package dev.wits.cli;

import java.io.Writer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonGeneratorDelegate;

/**
 * Jackson's generator, with the command's rule for numbers: a whole double has no fraction, and infinity and NaN are null.
 * Commands stream their own keys, because an object mapper takes nearly as long to start as most of them run.
 */
public final class Json extends JsonGeneratorDelegate {
    private static final double LARGEST_EXACT_WHOLE = 0x1p53;

    private Json(JsonGenerator generator) {
        super(generator);
    }

    /** Writes one object, and leaves the writer open. */
    static void write(Writer out, Consumer<Json> properties) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build();
        try (Json json = new Json(factory.createGenerator(ObjectWriteContext.empty(), out))) {
            json.writeStartObject();
            properties.accept(json);
            json.writeEndObject();
        }
    }

    /** Writes a property that is a list of texts. */
    public void writeStringsProperty(String name, List<String> texts) {
        writeArrayPropertyStart(name);
        texts.forEach(this::writeString);
        writeEndArray();
    }

    /** Writes a property that is a list with one object for each item. */
    public <T> void writeObjectsProperty(String name, List<T> items, BiConsumer<Json, T> properties) {
        writeArrayPropertyStart(name);
        for (T item : items) {
            writeStartObject();
            properties.accept(this, item);
            writeEndObject();
        }
        writeEndArray();
    }

    @Override
    public JsonGenerator writeNumber(double number) {
        if (number == Math.rint(number) && Math.abs(number) < LARGEST_EXACT_WHOLE) {
            return writeNumber((long) number);
        }
        return Double.isFinite(number) ? super.writeNumber(number) : writeNull();
    }

    @Override
    public JsonGenerator writeArray(double[] numbers, int offset, int length) {
        writeStartArray();
        for (int i = offset; i < offset + length; i++) {
            writeNumber(numbers[i]);
        }
        return writeEndArray();
    }
}
