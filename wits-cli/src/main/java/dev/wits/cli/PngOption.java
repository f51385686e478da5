package dev.wits.cli;

import dev.wits.arcade.AtomicFile;
import dev.wits.nav.Grid;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin with the {@code --png} flag. */
final class PngOption {
    @Option(names = "--png", paramLabel = "FILE", description = "Draw a picture too.")
    private @Nullable Path file;

    boolean isWanted() {
        return file != null;
    }

    /** Refuses a picture that could not be written, or would take another file's place. */
    void check(Path other, String what) throws IOException {
        if (file != null) {
            checkTarget("--png", file, other, what);
        }
    }

    static void checkTarget(String flag, Path target, Path other, String what) throws IOException {
        AtomicFile.checkWritable(target);
        boolean same = (Files.exists(target) && Files.exists(other))
                ? Files.isSameFile(target, other)
                : target.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize());
        if (same) {
            throw new BadInput(flag + " " + target + " would overwrite " + what + "; choose another name");
        }
    }

    /** Draws and writes the picture, if one was asked for. */
    void draw(Path map, Grid grid, double radius, String caption, Consumer<PngPicture> artist) throws IOException {
        if (file == null) {
            return;
        }
        check(map, "the map itself");
        PngPicture picture = new PngPicture(grid, radius);
        artist.accept(picture);
        picture.write(file, map.getFileName() + ": " + caption);
    }

    /** Tells a person where the picture is, or how to get one of a map that is too large for text. */
    void report(PrintWriter out, Grid grid) {
        report(out);
        if (file == null && !TextPicture.suits(grid)) {
            out.println("Add --png FILE for a picture.");
        }
    }

    void report(PrintWriter out) {
        if (file != null) {
            out.println("Wrote " + file + ".");
        }
    }
}
