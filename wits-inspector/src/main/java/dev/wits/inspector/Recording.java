package dev.wits.inspector;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A file written by {@link Inspector#record}, checked and ready to show. It is immutable. */
public final class Recording {
    private static final int LARGEST_FRAME = 64 << 20;
    private static final int LARGEST_PACKED = 256 << 20;
    private static final long LARGEST_UNPACKED = 2L << 30;
    private static final Pattern HEADER = Pattern.compile(Pattern.quote(Lines.HEADER) + "(\\d{1,9})\\b.*\n");
    private static final Pattern TICK = Pattern.compile("(" + Pattern.quote(Lines.TICK) + "\\d+,)(\\d{1,10})]\n");

    private final byte[] packed;
    private final int frames;
    private final boolean complete;

    private Recording(byte[] packed, int frames, boolean complete) {
        this.packed = packed;
        this.frames = frames;
        this.complete = complete;
    }

    /**
     * Reads a recording. One that is cut short, damaged or still being written is read up to its last whole frame.
     *
     * @throws IOException if the file cannot be read, is no recording, is of a newer version, has no whole frame, or is
     *     over 256 MB (2 GB unpacked)
     */
    public static Recording read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder; name a recording");
        }
        try (InputStream raw = Files.newInputStream(file)) {
            if (Files.size(file) > LARGEST_PACKED) {
                throw tooLarge(file);
            }
            try (InputStream in = new GZIPInputStream(raw, 1 << 16)) {
                LineReader lines = new LineReader(in);
                return readFrames(file, readVersion(file, lines.next(100)), lines);
            } catch (ZipException | EOFException notGzip) {
                throw notARecording(file);
            }
        }
    }

    private static int readVersion(Path file, byte @Nullable [] line) throws IOException {
        Matcher header = HEADER.matcher(line == null ? "" : text(line));
        if (!header.matches()) {
            throw notARecording(file);
        }
        int version = Integer.parseInt(header.group(1));
        if (version < 1 || version > Lines.VERSION) {
            throw new IOException(file + ": this recording is of version " + version
                    + ", and this Wits reads versions 1 to " + Lines.VERSION + "; open it with the Wits that made it");
        }
        return version;
    }

    private static Recording readFrames(Path file, int version, LineReader lines) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        CRC32 checksum = new CRC32();
        long unpacked = 0;
        int frames = 0;
        boolean complete = false;
        try (OutputStream out = new GZIPOutputStream(packed, 1 << 16)) {
            // The page brings an older version up to date, since only it parses the parts.
            new Lines(out, "").header(version);
            for (byte[] line; !complete && (line = lines.next(LARGEST_FRAME - frame.size())) != null; ) {
                frame.write(line);
                String shortLine = line.length < 50 ? text(line) : "";
                Matcher tick = TICK.matcher(shortLine);
                if (tick.matches()) {
                    checksum.update(line, 0, tick.end(1));
                    if (checksum.getValue() != Long.parseLong(tick.group(2))) {
                        break;
                    }
                    unpacked += frame.size();
                    if (unpacked > LARGEST_UNPACKED || packed.size() > LARGEST_PACKED) {
                        throw tooLarge(file);
                    }
                    frame.writeTo(out);
                    frame.reset();
                    checksum.reset();
                    frames++;
                } else if (frame.size() == line.length && shortLine.equals(Lines.END + "\n")) {
                    out.write(line);
                    complete = true;
                } else {
                    checksum.update(line);
                }
            }
        }
        if (frames == 0) {
            throw new IOException(file + ": this recording has no whole frame; record again, for at least one tick");
        }
        return new Recording(packed.toByteArray(), frames, complete);
    }

    private static String text(byte[] line) {
        return new String(line, StandardCharsets.US_ASCII);
    }

    private static IOException notARecording(Path file) {
        return new IOException(file
                + ": this is not a Wits recording; make one with 'wits sim GAME --record FILE' or Inspector.record");
    }

    private static IOException tooLarge(Path file) {
        return new IOException(file + ": a recording may be at most 256 MB, and 2 GB unpacked; record fewer ticks");
    }

    /** The number of whole frames, at least 1. */
    public int frames() {
        return frames;
    }

    /** Whether the file ends as a closed recording does. If not, it was cut short or damaged after {@link #frames}. */
    public boolean isComplete() {
        return complete;
    }

    /** Writes one HTML page that plays this recording, with no server and no network. Leaves the stream open. */
    public void writePage(OutputStream out) throws IOException {
        Page.write(out, this);
    }

    byte[] packed() {
        return packed;
    }
}
