package dev.wits.core;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Big-endian bytes in memory, with counts and texts of any length. */
final class SaveOutput extends DataOutputStream {
    SaveOutput() {
        super(new ByteArrayOutputStream());
    }

    /** Seven bits a byte, low bits first. */
    void writeCount(int count) throws IOException {
        int rest = count;
        while (rest >= 0x80) {
            writeByte(rest | 0x80);
            rest >>>= 7;
        }
        writeByte(rest);
    }

    void writeBlock(byte[] bytes) throws IOException {
        writeCount(bytes.length);
        write(bytes);
    }

    /** UTF-16 units as counts: one byte for ASCII, and exact even for a lone surrogate. */
    void writeText(String text) throws IOException {
        writeCount(text.length());
        for (int i = 0; i < text.length(); i++) {
            writeCount(text.charAt(i));
        }
    }

    byte[] toByteArray() {
        return ((ByteArrayOutputStream) out).toByteArray();
    }
}
