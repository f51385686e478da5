package dev.wits.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** What surrounds a save: eight letters, a 16-bit version, the body's length, the body, and a CRC-32 of all before. */
record Envelope(String magic, int version, String subject) {
    private static final int MAGIC_BYTES = 8;
    private static final int HEADER_BYTES = MAGIC_BYTES + Short.BYTES + Integer.BYTES;

    interface Writer {
        void write(SaveOutput output) throws IOException;
    }

    interface Reader<T> {
        T read(SaveInput input) throws IOException;
    }

    byte[] seal(Writer writer) {
        SaveOutput output = new SaveOutput();
        try {
            writer.write(output);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        byte[] body = output.toByteArray();
        ByteBuffer save = ByteBuffer.allocate(HEADER_BYTES + body.length + Integer.BYTES);
        save.put(magic.getBytes(StandardCharsets.US_ASCII))
                .putShort((short) version)
                .putInt(body.length)
                .put(body);
        return save.putInt(checksum(save.array())).array();
    }

    <T> T open(byte[] save, Reader<T> reader) {
        if (save.length < MAGIC_BYTES || !magic.equals(new String(save, 0, MAGIC_BYTES, StandardCharsets.US_ASCII))) {
            throw new SaveException(
                    "These bytes are not a saved " + subject + ". Pass exactly what " + subject + ".save() returned.");
        }
        ByteBuffer buffer = ByteBuffer.wrap(save);
        int bodyBytes = save.length - HEADER_BYTES - Integer.BYTES;
        if (bodyBytes < 0 || buffer.getInt(MAGIC_BYTES + Short.BYTES) != bodyBytes) {
            throw new SaveException("The save is cut short or has the wrong length. Load another copy.");
        }
        if (buffer.getInt(save.length - Integer.BYTES) != checksum(save)) {
            throw new SaveException("The save is damaged: its checksum does not match. Load another copy.");
        }
        int found = buffer.getShort(MAGIC_BYTES);
        if (found != version) {
            throw new SaveException("The save has format version " + found + ", and this Wits reads up to " + version
                    + ". Load it with a newer Wits.");
        }
        try {
            return reader.read(new SaveInput(save, HEADER_BYTES, bodyBytes));
        } catch (IOException cause) {
            throw new SaveException("The save is malformed (" + cause + "). Load another copy.", cause);
        }
    }

    private static int checksum(byte[] save) {
        CRC32 crc = new CRC32();
        crc.update(save, 0, save.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
