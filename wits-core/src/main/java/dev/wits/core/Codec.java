package dev.wits.core;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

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
}
