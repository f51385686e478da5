package dev.wits.cli;

import dev.wits.nav.Grid;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A picocli mixin with the {@code --png} flag. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PngOption {
    @Option(names = "--png", paramLabel = "FILE", description = "Draw a picture too.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private boolean checked;
    private boolean written;

    boolean isWanted() {
        return file != null;
    }

    /** Refuses a picture that could not be written, or would take another file's place. */
    void check(Path other, String what) {
        if (file != null) {
            Destination.check("--png", file, other, what);
            checked = true;
        }
    }

    /** Refuses work on a map, of so many bytes, that would not fit in memory together with the picture. */
    void checkMemory(Grid grid, double bytes, String work) {
        checkMemory(Board.of(grid, 0), bytes, work);
    }

    void checkMemory(Board board, double bytes, String work) {
        String size = " of " + board.width() + " by " + board.height() + " cells";
        Heap.require(bytes, work + size, "ask for less");
        if (file != null) {
            Heap.require(bytes + PngPicture.bytesFor(board), "with its picture, " + work + size, "leave --png out");
        }
    }

    /** Draws and writes the picture, if one was asked for, after any checks not made yet. A failed write stops nothing. */
    void draw(Path map, Grid grid, double radius, String caption, Consumer<PngPicture> artist) {
        draw(map, Board.of(grid, radius), caption, artist);
    }

    void draw(Path map, Board board, String caption, Consumer<PngPicture> artist) {
        Path target = file;
        if (target == null) {
            return;
        }
        if (!checked) {
            check(map, "the map itself");
            checkMemory(board, 0, "a map");
        }
        written = Output.of(command).orElseThrow().tryToWrite(target, () -> {
            PngPicture picture = new PngPicture(board);
            artist.accept(picture);
            picture.write(target, map.getFileName() + ": " + caption);
        });
    }

    /** Tells a person where the picture is, or how to get one of a map that is too large for text. */
    void report(PrintWriter out, Board board) {
        report(out);
        if (file == null && !TextPicture.suits(board)) {
            out.println("Add --png FILE for a picture.");
        }
    }

    void report(PrintWriter out) {
        if (written) {
            out.println("Wrote " + file + ".");
        }
    }
}
