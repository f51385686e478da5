package dev.wits.inspector;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A file written by {@link Inspector#record}, checked and ready to show. It is immutable. One of over 16 MB is kept in
 * a temporary file, not in memory.
 */
public final class Recording {
    private final Spool packed;
    private final int frames;
    private final String ending;

    Recording(Spool packed, int frames, String ending) {
        this.packed = packed;
        this.frames = frames;
        this.ending = ending;
    }

    /**
     * Reads a recording. One that is cut short, damaged or still being written is read up to its last whole frame, and
     * one that is too large for a page {@linkplain #endsAtLimit up to the limit}.
     *
     * @throws IOException if the file cannot be read, is no recording, is of a newer version, or has no whole frame
     */
    public static Recording read(Path file) throws IOException {
        return read(file, RecordingLimits.USUAL);
    }

    static Recording read(Path file, RecordingLimits limits) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder; name a recording");
        }
        try (InputStream raw = Files.newInputStream(file)) {
            return new RecordingReader(file, limits).read(raw);
        }
    }

    /** The number of whole frames, at least 1. */
    public int frames() {
        return frames;
    }

    /**
     * Whether the file ends as a closed recording does. If not, it was cut short, damaged or {@linkplain #endsAtLimit
     * ended by the limit} after {@link #frames}.
     */
    public boolean isComplete() {
        return ending.equals(Lines.END);
    }

    /** Whether the game went on past the most that a recording holds: 300 MB, 2 GB unpacked, or 128 MB in one frame. */
    public boolean endsAtLimit() {
        return ending.equals(Lines.END_AT_LIMIT);
    }

    /** Writes one HTML page that plays this recording, with no server and no network. Leaves the stream open. */
    public void writePage(OutputStream out) throws IOException {
        Page.write(out, this, List.of());
    }

    /** Writes the lines, in gzip. */
    void writePacked(OutputStream out) throws IOException {
        packed.copyTo(out);
    }
}
