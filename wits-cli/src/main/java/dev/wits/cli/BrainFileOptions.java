package dev.wits.cli;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin with the flags that say how to read a brain file. */
final class BrainFileOptions {
    private static final int MOST_NEIGHBORS = 200;
    private static final int LARGEST_PROJECT_BYTES = 4 << 20;
    private static final Pattern INCLUDE = Pattern.compile("<include\\s+path\\s*=\\s*[\"']([^\"']+)");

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
        BrainFile opened = BrainFile.of(Source.file(file)).withLibrary(() -> neighbors(file));
        opened = tree == null ? opened : opened.withTree(tree);
        return assets == null ? opened : opened.withAssets(assets);
    }

    static void warn(List<Problem> warnings, PrintWriter err) {
        warnings.forEach(warning -> err.println("wits: warning: " + warning));
    }

    /**
     * A BehaviorTree.CPP file may use a tree without including it: programs register whole folders, and a project that
     * includes the file brings its other files too.
     */
    private static List<Source> neighbors(Path file) {
        Set<Source> found = new LinkedHashSet<>(xmlFilesIn(file.resolveSibling(".")));
        List<Source> projects = new ArrayList<>(found);
        projects.addAll(xmlFilesIn(file.resolveSibling("..")));
        for (Source project : projects) {
            List<Source> included = includesOf(project);
            if (included.stream()
                    .anyMatch(
                            source -> source.name().endsWith(file.getFileName().toString()))) {
                found.add(project);
                found.addAll(included);
            }
        }
        found.remove(Source.file(file));
        return List.copyOf(found);
    }

    private static List<Source> includesOf(Source project) {
        try {
            return INCLUDE.matcher(project.text(LARGEST_PROJECT_BYTES))
                    .results()
                    .limit(MOST_NEIGHBORS)
                    .map(include -> project.sibling(include.group(1)))
                    .toList();
        } catch (FormatException unreadable) {
            return List.of();
        }
    }

    private static List<Source> xmlFilesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(path -> path.toString().matches("(?is).*\\.(xml|btproj)") && Files.isRegularFile(path))
                    .sorted()
                    .limit(MOST_NEIGHBORS)
                    .map(path -> Source.file(path.normalize()))
                    .toList();
        } catch (IOException | UncheckedIOException unlistable) {
            return List.of();
        }
    }
}
