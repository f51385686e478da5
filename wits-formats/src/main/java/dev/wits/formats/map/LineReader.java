package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.internal.Text;
import dev.wits.formats.internal.TextReader;
import org.jspecify.annotations.Nullable;

/** Reads a text a line at a time, and refuses a line that is longer than any map has. */
final class LineReader implements AutoCloseable {
    private static final char NEXT_LINE = 0x85;
    private static final char LINE_SEPARATOR = 0x2028;
    private static final char PARAGRAPH_SEPARATOR = 0x2029;

    private final Text text;
    private final TextReader reader;
    private final StringBuilder line = new StringBuilder();
    private int number;

    LineReader(Text text) {
        this.text = text;
        reader = text.open();
    }

    /** Returns the next line without its ending, or null after the last. */
    @Nullable
    String next() {
        int c = reader.read();
        if (c < 0) {
            return null;
        }
        number++;
        line.setLength(0);
        for (; c >= 0 && !endsLine(c); c = reader.read()) {
            Limits.checkLine(text.source(), number, line.append((char) c).length());
        }
        return line.toString();
    }

    /** Returns the next line that is not blank, without the blanks round it, or an empty one at the end. */
    String nextFilled() {
        for (String next = next(); next != null; next = next()) {
            if (!isBlank(next)) {
                return strip(next);
            }
        }
        return "";
    }

    private static boolean endsLine(int c) {
        return c == '\n' || c == NEXT_LINE || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR;
    }

    /** Returns the number of the line that was read last, from 1. */
    int number() {
        return number;
    }

    @Override
    public void close() {
        reader.close();
    }
}
