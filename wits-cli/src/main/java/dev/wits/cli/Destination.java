package dev.wits.cli;

import dev.wits.arcade.AtomicFile;
import dev.wits.formats.wording.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Finds out, before the work starts, what would stop a command from writing a file. */
final class Destination {
    private Destination() {}

    /** Refuses a file that cannot be replaced whole. That takes a new file beside it, so one is made and removed. */
    static void check(Path file) {
        AtomicFile.checkWritable(file);
        try {
            if (!exists(file) || Files.isRegularFile(file)) {
                Files.delete(Files.createTempFile(resolved(file).getParent(), ".wits-", ".tmp"));
            }
        } catch (IOException failure) {
            throw new BadInput(file + ": cannot be written: " + Wording.reason(failure) + "; choose another place");
        }
    }

    /** Does the same, and refuses a file that is another of the command's. */
    static void check(String flag, Path file, Path other, String what) {
        check(file);
        if (isSame(file, other)) {
            throw new BadInput(flag + " " + file + " would overwrite " + what + "; choose another name");
        }
    }

    /** Refuses a file of at least so many bytes if its disk has no room for them. */
    static void checkRoom(Path file, long bytes) throws IOException {
        if (exists(file) && !Files.isRegularFile(file)) {
            return;
        }
        // Some file systems answer 0 because they do not know.
        long free = resolved(file).resolveSibling(".").toFile().getUsableSpace();
        if (free > 0 && bytes > free) {
            throw new BadInput(file + " would take over " + (bytes >> 20) + " MB, and its disk has " + (free >> 20)
                    + " MB free; choose another place, or ask for less");
        }
    }

    /** Tells whether two names lead to one file, through any links, whether or not it exists yet. */
    static boolean isSame(Path one, Path other) {
        try {
            return (Files.exists(one) && Files.exists(other))
                    ? Files.isSameFile(one, other)
                    : resolved(one).equals(resolved(other));
        } catch (IOException missingFolder) {
            return false;
        }
    }

    /** Unlike {@code Files.exists}, this fails on a name that is too long, or a loop of links. */
    private static boolean exists(Path file) throws IOException {
        try {
            Files.readAttributes(file, BasicFileAttributes.class);
            return true;
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    private static Path resolved(Path file) throws IOException {
        Path whole = file.toAbsolutePath();
        Path folder = whole.getParent();
        return (Files.exists(whole) || folder == null)
                ? whole.toRealPath()
                : folder.toRealPath().resolve(whole.getFileName());
    }
}
