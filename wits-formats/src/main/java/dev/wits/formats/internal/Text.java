package dev.wits.formats.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.formats.Source;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Turns bytes into text however an editor saved them. */
public final class Text {
    private static final int SNIFFED_BYTES = 4096;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char DOS_END_OF_FILE = 0x1A;

    private Text() {}

    /** Decodes a file's bytes, drops the byte order mark and ends every line with {@code \n}. Refuses binary data. */
    public static String decode(Source source, byte[] bytes) {
        String text = decode(bytes);
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        int end = text.length();
        if (end > start && text.charAt(end - 1) == DOS_END_OF_FILE) {
            end--;
        }
        text = text.substring(start, end);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' && c != '\n' && c != '\r' && c != '\t' && c != '\f') {
                throw source.problem(0, 0, "this is a binary file, not text", "check that it is the right file");
            }
        }
        // A CRLF file that went through a second conversion ends its lines with CR CR LF.
        return text.indexOf('\r') < 0
                ? text
                : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    private static String decode(byte[] bytes) {
        try {
            return guess(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUnicode) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    private static Charset guess(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
            return Charset.forName("UTF-32LE");
        }
        if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32BE");
        }
        if (startsWith(bytes, 0xFF, 0xFE)) {
            return UTF_16LE;
        }
        if (startsWith(bytes, 0xFE, 0xFF)) {
            return UTF_16BE;
        }
        // With no mark, UTF-16 shows as a zero in every other byte.
        int pairs = Math.min(bytes.length, SNIFFED_BYTES) / 2;
        int[] zeros = new int[2];
        for (int i = 0; i < pairs * 2; i++) {
            zeros[i & 1] += bytes[i] == 0 ? 1 : 0;
        }
        if (zeros[0] == 0 && zeros[1] * 2 > pairs) {
            return UTF_16LE;
        }
        return zeros[1] == 0 && zeros[0] * 2 > pairs ? UTF_16BE : UTF_8;
    }

    /** Tells whether data opens with the given unsigned bytes. */
    public static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
