package dev.wits.editor;

import dev.wits.core.NodeInfo;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** For the tests in JavaScript: writes, beside each file in a folder, the brain that the real reader makes of it. */
final class Outlines {
    private Outlines() {}

    public static void main(String[] args) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(args[0]))) {
            for (Path file : files.toList()) {
                Files.write(file.resolveSibling(file.getFileName() + ".txt"), outline(file));
            }
        }
    }

    private static List<String> outline(Path file) {
        try {
            return BrainFile.of(Source.file(file)).check().outline().nodes().stream()
                    .map(Outlines::describe)
                    .toList();
        } catch (FormatException broken) {
            return List.of("FAULT " + broken.getMessage());
        }
    }

    private static String describe(NodeInfo node) {
        List<String> links = node.links().stream()
                .map(link -> (link.from() == null ? -1 : link.from().id()) + ">"
                        + link.to().id() + " " + link.label())
                .toList();
        return String.join(
                " | ", node.kind(), node.name(), node.detail(), node.children().size() + " " + links);
    }
}
