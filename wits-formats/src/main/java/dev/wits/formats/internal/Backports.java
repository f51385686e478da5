package dev.wits.formats.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of Java 17 that Android API 26 lacks. Each does what its namesake there does. */
public final class Backports {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
    private static final int BUFFER_BYTES = 8192;

    private Backports() {}

    /** Collects into a list that cannot be changed. */
    public static <T extends @Nullable Object> Collector<T, ?, List<T>> toList() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), Collections::unmodifiableList);
    }

    /** Tells whether a text is empty or all white space. */
    public static boolean isBlank(String text) {
        return stripTrailing(text).isEmpty();
    }

    /** Removes white space from both ends. */
    public static String strip(String text) {
        return stripLeading(stripTrailing(text));
    }

    /** Removes white space from the start. */
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    /** Removes white space from the end. */
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** Joins so many copies of a text. */
    public static String repeat(String text, int count) {
        return String.join("", Collections.nCopies(count, text));
    }

    /** Splits a text at its line endings. A last one starts no further line. */
    public static Stream<String> lines(String text) {
        String[] lines = LINE_END.split(text, -1);
        return Arrays.stream(lines, 0, lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
    }

    /** Reads until the buffer is full or the stream ends, and returns the number of bytes. */
    public static int readNBytes(InputStream stream, byte[] buffer) throws IOException {
        int count = 0;
        for (int read; count < buffer.length && (read = stream.read(buffer, count, buffer.length - count)) >= 0; ) {
            count += read;
        }
        return count;
    }

    /** Reads at most so many bytes, and takes memory only for those that come. */
    public static byte[] readNBytes(InputStream stream, int most) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(Math.min(most, stream.available()));
        byte[] buffer = new byte[Math.min(most, BUFFER_BYTES)];
        while (bytes.size() < most) {
            int read = stream.read(buffer, 0, Math.min(buffer.length, most - bytes.size()));
            if (read < 0) {
                break;
            }
            bytes.write(buffer, 0, read);
        }
        return bytes.toByteArray();
    }
}
