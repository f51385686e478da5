package dev.wits.examples.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists classes from the build's own output, so that no list has to be kept up. */
final class ClassFiles {
    private ClassFiles() {}

    /** Every class in the jar or folder of each of these. */
    static List<Class<?>> beside(Class<?>... members) {
        List<Class<?>> classes = new ArrayList<>();
        try {
            for (Class<?> member : members) {
                Path home = Path.of(member.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
                try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
                    for (String name : names(jar == null ? home : jar.getPath("/"))) {
                        classes.add(Class.forName(name, false, member.getClassLoader()));
                    }
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (URISyntaxException | ClassNotFoundException failure) {
            throw new IllegalStateException(failure);
        }
        return classes;
    }

    private static List<String> names(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
                    .map(name -> name.replaceAll("\\.class$", "").replaceAll("[/\\\\]", "."))
                    .sorted()
                    .toList();
        }
    }
}
