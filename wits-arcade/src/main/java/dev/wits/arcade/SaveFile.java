package dev.wits.arcade;

import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The envelope of a saved game: a signature, a version, a length, the deflated contents, and a CRC-32 of all that. */
final class SaveFile {
    private static final byte[] SIGNATURE = "WITSGAME".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int HEADER = SIGNATURE.length + 2 * Integer.BYTES;
    private static final int MAX_BYTES = 1 << 30;

    private SaveFile() {}

    static byte[] pack(byte[] contents) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(contents);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        ByteBuffer file = ByteBuffer.allocate(HEADER + deflated.size() + Integer.BYTES);
        file.put(SIGNATURE).putInt(VERSION).putInt(deflated.size()).put(deflated.toByteArray());
        return file.putInt(checksum(file.array())).array();
    }

    static byte[] unpack(Source source) {
        byte[] bytes = source.bytes(MAX_BYTES);
        int compared = Math.min(bytes.length, SIGNATURE.length);
        if (bytes.length == 0 || !Arrays.equals(bytes, 0, compared, SIGNATURE, 0, compared)) {
            throw source.problem(0, 0, "this is not a saved game", "make one with 'wits sim GAME --save-at TICK FILE'");
        }
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int length = bytes.length - HEADER - Integer.BYTES;
        if (length < 0
                || file.getInt(HEADER - Integer.BYTES) != length
                || file.getInt(HEADER + length) != checksum(bytes)) {
            throw source.problem(0, 0, "this save is damaged or cut short", "use another copy of it");
        }
        int version = file.getInt(SIGNATURE.length);
        if (version != VERSION) {
            throw source.problem(
                    0,
                    0,
                    "this save has version " + version + ", and this Wits reads version " + VERSION,
                    "load it with the Wits that made it");
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes, HEADER, length))) {
            return in.readNBytes(MAX_BYTES);
        } catch (IOException garbled) {
            throw source.problem(0, 0, "this save is damaged", "use another copy of it");
        }
    }

    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
