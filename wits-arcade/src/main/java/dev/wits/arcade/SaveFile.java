package dev.wits.arcade;

import dev.wits.core.portable.Envelope;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A saved game as a file: its contents, deflated, in an {@link Envelope}. */
final class SaveFile {
    /** Version 2 adds the supporting characters' brains, and the keys that AI-Man's player holds. */
    static final int VERSION = 2;

    private static final Envelope ENVELOPE = new Envelope("WITSGAME\0\0", VERSION);
    private static final int MAX_BYTES = 1 << 30;

    private SaveFile() {}

    static byte[] pack(byte[] contents) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(contents);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return ENVELOPE.seal(deflated.toByteArray());
    }

    static Archive unpack(Source source) {
        try {
            Envelope.Contents contents = ENVELOPE.open(source.bytes(MAX_BYTES));
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(contents.body()))) {
                return Archive.loading(contents.version(), in.readNBytes(MAX_BYTES));
            }
        } catch (Envelope.Refusal refusal) {
            throw problem(source, refusal);
        } catch (IOException garbled) {
            throw source.problem(0, 0, "this save is damaged", "use another copy of it");
        }
    }

    private static FormatException problem(Source source, Envelope.Refusal refusal) {
        return switch (refusal.fault()) {
            case FOREIGN ->
                source.problem(0, 0, "this is not a saved game", "make one with 'wits sim GAME --save-at TICK FILE'");
            case WRONG_LENGTH, DAMAGED ->
                source.problem(0, 0, "this save is damaged or cut short", "use another copy of it");
            case NEWER ->
                source.problem(
                        0,
                        0,
                        "this save has version " + refusal.version() + ", and this Wits reads up to version "
                                + ENVELOPE.version(),
                        "load it with a newer Wits");
        };
    }
}
