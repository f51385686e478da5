package dev.wits.core;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;

/**
 * Writes values of one type into a save and reads them back. To save a reference to a game object, write its id.
 *
 * @param <T> the value's type
 */
public interface Codec<T> {
    /** Writes the value. */
    void write(T value, DataOutput output) throws IOException;

    /** Reads exactly the bytes that {@link #write} wrote. */
    T read(DataInput input) throws IOException;

    /**
     * Returns a codec made of two lambdas.
     *
     * <pre>{@code
     * Codec<Item> byId = Codec.of((item, output) -> output.writeInt(item.id), input -> items.get(input.readInt()));
     * }</pre>
     */
    static <T> Codec<T> of(Encoder<T> encoder, Decoder<T> decoder) {
        Objects.requireNonNull(encoder, "The encoder is null.");
        Objects.requireNonNull(decoder, "The decoder is null.");
        return new Codec<T>() {
            @Override
            public void write(T value, DataOutput output) throws IOException {
                encoder.write(value, output);
            }

            @Override
            public T read(DataInput input) throws IOException {
                return decoder.read(input);
            }
        };
    }

    /**
     * The writing half of a codec.
     *
     * @param <T> the value's type
     */
    @FunctionalInterface
    interface Encoder<T> {
        /** Writes the value. */
        void write(T value, DataOutput output) throws IOException;
    }

    /**
     * The reading half of a codec.
     *
     * @param <T> the value's type
     */
    @FunctionalInterface
    interface Decoder<T> {
        /** Reads exactly the bytes that the encoder wrote. */
        T read(DataInput input) throws IOException;
    }
}
