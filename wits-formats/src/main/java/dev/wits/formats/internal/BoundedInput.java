package dev.wits.formats.internal;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;

/** A file's bytes up to a limit. Going past it, or a failure to read, is a {@link FormatException}. */
public final class BoundedInput extends InputStream {
    private final Source source;
    private final InputStream stream;
    private final int limit;
    private long count;

    /** Opens a file, and refuses it at once if it is known to be too long. */
    public BoundedInput(Source source, Source.Opener opener, int limit) {
        this.source = source;
        this.limit = limit;
        try {
            stream = opener.open(source.name());
        } catch (IOException | RuntimeException failure) {
            throw unreadable(source, failure);
        }
        if (available() > limit) {
            close();
            throw tooLong();
        }
    }

    /** Returns how many bytes are sure to come: the rest of a file on disk or in a jar, but little or none of a pipe. */
    @Override
    public int available() {
        try {
            return stream.available();
        } catch (IOException | RuntimeException cannotTell) {
            return 0;
        }
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        int read;
        try {
            read = stream.read(buffer, offset, length);
        } catch (IOException | RuntimeException failure) {
            throw unreadable(source, failure);
        }
        count += Math.max(0, read);
        if (count > limit) {
            throw tooLong();
        }
        return read;
    }

    /** Reads the rest of the file. */
    public byte[] rest() {
        try {
            return Backports.readNBytes(this, Integer.MAX_VALUE);
        } catch (IOException failure) {
            throw unreadable(source, failure);
        } catch (OutOfMemoryError full) {
            // More memory is no cure for a pipe that goes on past the limit, so find out whether it does.
            byte[] discarded = new byte[8192];
            while (read(discarded, 0, discarded.length) >= 0) {}
            throw full;
        }
    }

    @Override
    public void close() {
        try {
            stream.close();
        } catch (IOException | RuntimeException failure) {
            throw unreadable(source, failure);
        }
    }

    /** Describes a failure to open or read a file. */
    public static FormatException unreadable(Source source, Exception failure) {
        boolean missing = failure instanceof NoSuchFileException || failure instanceof InvalidPathException;
        return source.problem(
                0,
                0,
                missing ? "there is no such file" : "cannot be read: " + Wording.reason(failure),
                "check the name and the folder");
    }

    /** Runs a reader, and names the file if the heap cannot hold what is in it. All that the reader took is then free. */
    public static <T> T withinHeap(Source source, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (OutOfMemoryError full) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            throw source.problem(
                    0,
                    0,
                    "reading this file needs more than the " + megabytes + " MB of memory that Java has",
                    "give Java more, as in JAVA_OPTS=-Xmx" + (megabytes / 256 + 2) + "g");
        }
    }

    private FormatException tooLong() {
        String size = limit >= 1 << 20 ? (limit >> 20) + " MB" : limit + " bytes";
        return source.problem(
                0, 0, "the file is over the limit of " + size, "check that it is the right one, or split it");
    }
}
