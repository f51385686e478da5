package dev.wits.core.portable;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The frame around a save: a signature, a 16-bit version, the body's 32-bit length, the body, and a CRC-32 of all before
 * it, big-endian. It seals with the newest version of a format, and opens that and every older one. Immutable.
 */
public final class Envelope {
    /** Why bytes cannot be opened. */
    public enum Fault {
        /** They do not start with the signature, so they are some other file. */
        FOREIGN,
        /** There are fewer or more of them than were sealed. */
        WRONG_LENGTH,
        /** They have changed since they were sealed. */
        DAMAGED,
        /** They are sound, but of a later version of the format. */
        NEWER
    }

    /** Bytes cannot be opened. The caller knows what they were meant to be, and words the message for its user. */
    public static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        private final Fault fault;
        private final int version;

        private Refusal(Fault fault, int version) {
            super(fault.name());
            this.fault = fault;
            this.version = version;
        }

        /** Returns what is wrong. */
        public Fault fault() {
            return fault;
        }

        /** Returns the version of bytes that are {@link Fault#NEWER}, or else 0. */
        public int version() {
            return version;
        }
    }

    /** What an envelope held. */
    public static final class Contents {
        private final int version;
        private final byte[] body;

        private Contents(int version, byte[] body) {
            this.version = version;
            this.body = body;
        }

        /** Returns the version that the body was written in, from 1 up to the envelope's own. */
        public int version() {
            return version;
        }

        /** Returns the body, which the caller may keep. */
        public byte[] body() {
            return body;
        }
    }

    private static final int LAST_VERSION = 0xFFFF;

    private final byte[] signature;
    private final int version;
    private final int headerBytes;

    /**
     * Describes a format.
     *
     * @param signature a few characters that no other format starts with, such as {@code WITSMIND}; written as UTF-8
     * @param version the newest version, from 1 to 65,535
     */
    public Envelope(String signature, int version) {
        if (signature.isEmpty() || version < 1 || version > LAST_VERSION) {
            throw new IllegalArgumentException("An envelope needs a signature, and a version from 1 to 65,535.");
        }
        this.signature = signature.getBytes(StandardCharsets.UTF_8);
        this.version = version;
        this.headerBytes = this.signature.length + Short.BYTES + Integer.BYTES;
    }

    /** Returns the version that {@link #seal} writes. */
    public int version() {
        return version;
    }

    /** Returns the body in its frame. */
    public byte[] seal(byte[] body) {
        ByteBuffer save = ByteBuffer.allocate(headerBytes + body.length + Integer.BYTES);
        save.put(signature).putShort((short) version).putInt(body.length).put(body);
        return save.putInt(checksum(save.array())).array();
    }

    /**
     * Returns what was sealed, by this version of the format or an older one.
     *
     * @throws Refusal if the bytes are of another format or a newer version, or are not as they were sealed
     */
    public Contents open(byte[] save) throws Refusal {
        if (!startsAsSigned(save)) {
            throw new Refusal(Fault.FOREIGN, 0);
        }
        ByteBuffer buffer = ByteBuffer.wrap(save);
        int bodyBytes = save.length - headerBytes - Integer.BYTES;
        if (bodyBytes < 0 || buffer.getInt(headerBytes - Integer.BYTES) != bodyBytes) {
            throw new Refusal(Fault.WRONG_LENGTH, 0);
        }
        int found = buffer.getShort(signature.length) & LAST_VERSION;
        if (found == 0 || buffer.getInt(headerBytes + bodyBytes) != checksum(save)) {
            throw new Refusal(Fault.DAMAGED, 0);
        }
        if (found > version) {
            throw new Refusal(Fault.NEWER, found);
        }
        return new Contents(found, Arrays.copyOfRange(save, headerBytes, headerBytes + bodyBytes));
    }

    /** A save that ends within its signature is cut short, and not foreign. */
    private boolean startsAsSigned(byte[] save) {
        int compared = Math.min(save.length, signature.length);
        return compared > 0 && Arrays.equals(Arrays.copyOf(save, compared), Arrays.copyOf(signature, compared));
    }

    private static int checksum(byte[] save) {
        CRC32 crc = new CRC32();
        crc.update(save, 0, save.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
