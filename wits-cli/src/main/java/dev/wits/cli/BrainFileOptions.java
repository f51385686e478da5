package dev.wits.cli;

import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.brain.tools.BrainFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin with the flags that say how to read a brain file. */
final class BrainFileOptions {
    private static final int MOST_NEIGHBORS = 200;

    @Option(names = "--tree", paramLabel = "ID", description = "Start at this tree, subtree or part.")
    @Nullable
    String tree;

    @Option(
            names = "--assets",
            paramLabel = "DIR",
            description = "Where gdx-ai includes and ROS packages are. Default: the file's folder, or one above it.")
    @Nullable
    Path assets;

    BrainFile open(Path file) {
        if (assets != null && !Files.isDirectory(assets)) {
            throw new BadInput("--assets " + assets + " is not a folder; give the one that included paths start from");
        }
        return new BrainFile(Source.file(file), tree, assets, () -> neighbors(file));
    }

    static void warn(List<Problem> warnings, PrintWriter err) {
        warnings.forEach(warning -> err.println("wits: warning: " + warning));
    }

    /** BehaviorTree.CPP programs often register a whole folder of trees, which then need not include each other. */
    private static List<Source> neighbors(Path file) {
        try (Stream<Path> folder = Files.list(file.toAbsolutePath().resolveSibling("."))) {
            return folder.filter(
                            other -> other.toString().toLowerCase(Locale.ROOT).endsWith(".xml"))
                    .filter(other ->
                            Files.isRegularFile(other) && !other.getFileName().equals(file.getFileName()))
                    .sorted()
                    .limit(MOST_NEIGHBORS)
                    .map(other -> Source.file(file.resolveSibling(other.getFileName())))
                    .toList();
        } catch (IOException | UncheckedIOException unlistable) {
            return List.of();
        }
    }
}
