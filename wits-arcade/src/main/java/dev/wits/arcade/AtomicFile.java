package dev.wits.arcade;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * Writes a file whole or not at all: whatever was there stays until the new content is complete. Saves and all that the
 * command writes go through it. Safe on any thread; of two writers of one file, the last to end wins.
 */
public final class AtomicFile {
    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        /**
         * Writes everything.
         *
         * @param out a buffered stream, which may be closed or left open
         * @throws IOException if the stream does
         */
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Writes text as UTF-8.
     *
     * @param file in a folder that exists
     * @param text the whole content
     * @throws FormatException that names the file and the reason, if it cannot be written
     */
    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Writes bytes. A file that is replaced keeps its permissions, and a link to it stays a link. A device or a pipe is
     * written to directly.
     *
     * @param file in a folder that exists
     * @param content called once; if it throws, the old file stays
     * @throws FormatException that names the file and the reason, if it cannot be written
     */
    public static void write(Path file, Content content) {
        checkWritable(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe cannot be replaced, only written to.
                stream(Files.newOutputStream(file), content);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException failure) {
            throw unwritable(file, Wording.reason(failure), "choose another place");
        }
    }

    /**
     * Fails as a write would on a missing folder and the like, and changes nothing. Call it before long work.
     *
     * @param file the file that will be written
     * @throws FormatException if it is a folder, its folder is missing, or permission is denied
     */
    public static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw unwritable(file, "it is a folder", "name a file in it");
        }
        if (!Files.isDirectory(folder)) {
            throw unwritable(file, "there is no folder " + folder, "create it, or choose another place");
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw unwritable(file, "permission is denied", "choose another place");
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path temporary = file.resolveSibling(".wits-" + UUID.randomUUID() + ".tmp");
        try {
            stream(Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW), content);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void stream(OutputStream raw, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(raw)) {
            content.writeTo(out);
        }
    }

    private static FormatException unwritable(Path file, String reason, String cure) {
        return Source.file(file).problem(0, 0, "cannot be written: " + reason, cure);
    }
}
