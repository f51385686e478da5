package dev.wits.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** One YAML file that the page may read and replace. Its text keeps any byte order mark, and its line endings. */
final class DiskFile {
    /** The page parses the whole text again for each edit. */
    static final int MOST_BYTES = 1 << 20;

    private static final Pattern VERSION_KEY = Pattern.compile("(?m)^\\x{FEFF}?[{\\s]*[\"']?wits[\"']?[ \\t]*:");

    /**
     * What a file holds.
     *
     * @param version differs for any other content, and is empty if there is no file
     */
    record Content(String text, String version) {}

    final Path path;

    DiskFile(Path path) {
        this.path = path.toAbsolutePath().normalize();
    }

    /** Returns what the reader's messages call it. */
    String name() {
        return path.toString().replace('\\', '/');
    }

    /** Throws a {@link FormatException} if it is there and cannot be edited. */
    Content read() {
        if (Files.notExists(path)) {
            return new Content("", "");
        }
        if (!Files.isRegularFile(path)) {
            throw fault("it is not a plain file", "name a YAML file");
        }
        byte[] bytes = Source.file(path).bytes(MOST_BYTES);
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (text.indexOf(0) < 0) {
                return new Content(text, versionOf(bytes));
            }
        } catch (CharacterCodingException otherEncoding) {
            // The same cure follows.
        }
        throw fault("the editor takes text in UTF-8 only", "save it in that encoding");
    }

    /** Tells a brain in Wits' own format, by what it says if its name leaves a doubt. */
    boolean isYaml(String text) {
        String name = name().toLowerCase(Locale.ROOT);
        return name.matches("(?s).*\\.(yaml|yml|json)")
                || saysItIsABrain(text)
                || (text.isBlank() && !name.matches("(?s).*\\.(xml|btproj|tree)"));
    }

    static boolean saysItIsABrain(String text) {
        return VERSION_KEY.matcher(text).find();
    }

    /** Refuses unless the file is still the one that a draft grew from, and may be replaced. */
    void checkReplaceable(String version) {
        if (!read().version().equals(version)) {
            throw new Refusal(Refusal.CONFLICT, path.getFileName() + " has changed on disk, and was not saved.");
        }
        // A move would replace a read-only file all the same.
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw fault("cannot be written: it is read-only", "allow writing, and save again");
        }
    }

    /** Replaces the file whole or not at all, keeping its permissions and any link to it. Returns the new version. */
    String replace(String version, byte[] bytes) {
        try {
            Path real = Files.exists(path) ? path.toRealPath() : path;
            Path temporary = real.resolveSibling(".wits-" + UUID.randomUUID() + ".tmp");
            try {
                create(temporary, bytes);
                PosixFileAttributeView old = Files.getFileAttributeView(real, PosixFileAttributeView.class);
                if (old != null && Files.exists(real)) {
                    Files.setPosixFilePermissions(
                            temporary, old.readAttributes().permissions());
                }
                checkReplaceable(version);
                Files.move(temporary, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
            return versionOf(bytes);
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    /** Returns the first of {@code a.yaml}, {@code a-2.yaml} and so on that is not taken. */
    DiskFile orNextFree() {
        String name = String.valueOf(path.getFileName());
        int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
        Path free = path;
        for (int count = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); count++) {
            free = path.resolveSibling(name.substring(0, dot) + "-" + count + name.substring(dot));
        }
        return new DiskFile(free);
    }

    /** Writes a file that is not there, and fails if it is. */
    void create(String text) {
        try {
            create(path, text.getBytes(UTF_8));
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    private static void create(Path file, byte[] bytes) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                out.write(rest);
            }
            out.force(true);
        }
    }

    private static String versionOf(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }

    private FormatException unwritable(IOException failure) {
        return fault("cannot be written: " + Wording.reason(failure), "check its folder, and try again");
    }

    FormatException fault(String cause, String cure) {
        return Source.file(path).problem(0, 0, cause, cure);
    }
}
