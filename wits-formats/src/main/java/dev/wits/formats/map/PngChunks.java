package dev.wits.formats.map;

import dev.wits.formats.internal.Content;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.zip.CRC32;

/** What the JDK's PNG decoder leaves undone: it checks no checksum, and misplaces the clear grey of 1, 2 and 4 bits. */
final class PngChunks {
    static final int NO_GRAY = -1;

    private static final Set<String> MAKE_PIXELS = Set.of("IHDR", "PLTE", "tRNS", "IDAT");
    private static final int SIGNATURE_BYTES = 8;
    private static final int DEPTH_AT = 8;
    private static final int COLOR_TYPE_AT = 9;

    private final byte[] buffer = new byte[1 << 14];

    /** The greatest sample of a grey picture of under 8 bits, or 0 for any other picture. */
    private int white;

    private int clearGray = NO_GRAY;

    /** Walks a picture's chunks. Fails if one that the pixels depend on is damaged. */
    PngChunks(Content content) throws IOException {
        try (DataInputStream input = new DataInputStream(new BufferedInputStream(content.open()))) {
            input.readFully(buffer, 0, SIGNATURE_BYTES);
            while (readChunk(input)) {}
        } catch (EOFException cutShort) {
            // The decoder says so if any pixels are missing.
        }
    }

    /** Returns the grey, from 0 to 255, that is clear in a picture of under 8 bits, or {@link #NO_GRAY}. */
    int clearGray() {
        return clearGray;
    }

    private boolean readChunk(DataInputStream input) throws IOException {
        long length = Integer.toUnsignedLong(input.readInt());
        input.readFully(buffer, 0, Integer.BYTES);
        String type = new String(buffer, 0, Integer.BYTES, StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(buffer, 0, Integer.BYTES);
        for (long left = length; left > 0; left -= buffer.length) {
            int part = (int) Math.min(left, buffer.length);
            input.readFully(buffer, 0, part);
            checksum.update(buffer, 0, part);
        }
        if (input.readInt() != (int) checksum.getValue() && MAKE_PIXELS.contains(type)) {
            throw new IOException("wrong checksum");
        }
        if (type.equals("IHDR") && buffer[COLOR_TYPE_AT] == 0 && buffer[DEPTH_AT] < Byte.SIZE) {
            white = (1 << buffer[DEPTH_AT]) - 1;
        } else if (type.equals("tRNS") && white > 0) {
            clearGray = (ByteBuffer.wrap(buffer).getShort() & white) * 255 / white;
        }
        return !type.equals("IEND");
    }
}
