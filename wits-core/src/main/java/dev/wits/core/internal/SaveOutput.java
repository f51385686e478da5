package dev.wits.core.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Big-endian bytes in memory, with counts and texts of any length. */
public final class SaveOutput extends DataOutputStream {
    public SaveOutput() {
        super(new ByteArrayOutputStream());
    }

    /** Seven bits a byte, low bits first. */
    public void writeCount(int count) throws IOException {
        int rest = count;
        while (rest >= 0x80) {
            writeByte(rest | 0x80);
            rest >>>= 7;
        }
        writeByte(rest);
    }

    public void writeBlock(byte[] bytes) throws IOException {
        writeCount(bytes.length);
        write(bytes);
    }

    /** UTF-16 units as counts: one byte for ASCII, and exact even for a lone surrogate. */
    public void writeText(String text) throws IOException {
        writeCount(text.length());
        for (int i = 0; i < text.length(); i++) {
            writeCount(text.charAt(i));
        }
    }

    public byte[] toByteArray() {
        return ((ByteArrayOutputStream) out).toByteArray();
    }
}
