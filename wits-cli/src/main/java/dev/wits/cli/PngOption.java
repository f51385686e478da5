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

    /** Draws and writes the picture, if one was asked for. */
    void draw(Path map, Grid grid, double radius, String caption, Consumer<PngPicture> artist) throws IOException {
        if (file == null) {
            return;
        }
        if (Files.exists(file) && Files.isSameFile(file, map)) {
            throw new BadInput("--png " + file + " would overwrite the map itself; choose another name");
        }
        AtomicFile.checkWritable(file);
        PngPicture picture = new PngPicture(grid, radius);
        artist.accept(picture);
        picture.write(file, map.getFileName() + ": " + caption);
    }

    /** Tells a person where the picture is, or how to get one of a map that is too large for text. */
    void report(PrintWriter out, Grid grid) {
        if (file != null) {
            out.println("Wrote " + file + ".");
        } else if (!TextPicture.suits(grid)) {
            out.println("Add --png FILE for a picture.");
        }
    }
}
