package dev.wits.cli;

import dev.wits.formats.wording.Wording;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** Standard output that stops the command when it cannot be written, where {@code System.out} would lose the text. */
final class StandardOutput extends OutputStream {
    /** Unchecked, so that it passes through a {@code PrintWriter}. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(IOException cause) {
            super("standard output cannot be written: " + Wording.reason(cause), cause);
        }

        boolean isClosedPipe() {
            return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException failure) {
            throw new Failure(failure);
        }
    }
}
