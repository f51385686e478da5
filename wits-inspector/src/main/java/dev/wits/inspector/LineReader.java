package dev.wits.inspector;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Splits an inflating stream into lines of bounded length, and treats damage as its end. */
final class LineReader {
    private final InputStream in;
    // Small, because the inflater discards what it has produced in a call that meets damage.
    private final byte[] buffer = new byte[4096];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int position;
    private int size;

    LineReader(InputStream in) {
        this.in = in;
    }

    /** The next line with its line feed, or null if there is no whole one within the limit. */
    byte @Nullable [] next(int limit) throws IOException {
        line.reset();
        while (line.size() < limit && (position < size || fill())) {
            int start = position;
            boolean ended = false;
            while (position < size && !ended) {
                ended = buffer[position++] == '\n';
            }
            line.write(buffer, start, position - start);
            if (ended) {
                return line.toByteArray();
            }
        }
        return null;
    }

    private boolean fill() throws IOException {
        position = 0;
        try {
            size = in.read(buffer);
        } catch (EOFException | ZipException damage) {
            size = -1;
        }
        return size > 0;
    }
}
