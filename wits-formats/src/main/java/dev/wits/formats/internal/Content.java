package dev.wits.formats.internal;

import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

/** A file's bytes, to be read as often as a reader needs: once to measure them, say, and again to keep them. */
public final class Content {
    /** A file that would take over this part of the heap is opened anew for each reading, and not held. */
    private static final int PARTS_OF_THE_HEAP = 8;

    private final Source source;
    private final Supplier<InputStream> streams;

    private Content(Source source, Supplier<InputStream> streams) {
        this.source = source;
        this.streams = streams;
    }

    /** Opens a file of at most so many bytes. A pipe, whose length is not known, is read only once. */
    public static Content of(Source source, int limit) {
        try (BoundedInput stream = (BoundedInput) source.open(limit)) {
            return stream.available() > Runtime.getRuntime().maxMemory() / PARTS_OF_THE_HEAP
                    ? new Content(source, () -> source.open(limit))
                    : of(source, stream.rest());
        }
    }

    /** Wraps bytes that were read from a file. */
    public static Content of(Source source, byte[] bytes) {
        return new Content(source, () -> new ByteArrayInputStream(bytes));
    }

    /** Returns the file. */
    public Source source() {
        return source;
    }

    /** Starts a reading, which the caller closes. */
    public InputStream open() {
        return streams.get();
    }

    /** Returns at most so many bytes from the start. */
    public byte[] head(int length) {
        try (InputStream stream = open()) {
            return Backports.readNBytes(stream, length);
        } catch (IOException failure) {
            throw BoundedInput.unreadable(source, failure);
        }
    }

    /** Tells whether the file opens with the given unsigned bytes. */
    public boolean startsWith(int... prefix) {
        byte[] head = head(prefix.length);
        for (int i = 0; i < prefix.length; i++) {
            if (i >= head.length || (head[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
