package dev.wits.spark;

import com.github.luben.zstd.Zstd;
import dev.wits.core.Brain;
import dev.wits.formats.Source;
import dev.wits.motion.Steering;
import dev.wits.nav.Grid;
import dev.wits.tactics.Tactics;
import dev.wits.tune.Trial;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.snakeyaml.engine.v2.api.Load;
import tools.jackson.core.json.JsonFactory;

/** A class path as Spark takes one: jars with distinct names, in no order, in a temporary folder. */
final class Shipment implements AutoCloseable {
    /** One class from each library that a worker needs to read a brain or a map and play. */
    private static final List<Class<?>> WITS =
            List.of(Shipment.class, Trial.class, Source.class, Brain.class, Grid.class, Steering.class, Tactics.class, JsonFactory.class, Load.class, Zstd.class);

    private final Path folder;
    private final List<Path> jars = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    private Shipment(Path folder) {
        this.folder = folder;
    }

    /** Packs Wits, and then a class path. */
    static Shipment pack(List<Path> classPath) {
        try {
            Shipment shipment = new Shipment(Files.createTempDirectory("wits-spark-"));
            shipment.folder.toFile().deleteOnExit();
            for (Path entry : Stream.concat(WITS.stream().map(Shipment::home), classPath.stream()).distinct().toList()) {
                shipment.add(entry);
            }
            return shipment;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Path home(Class<?> type) {
        return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private void add(Path entry) throws IOException {
        Path jar = folder.resolve("wits-" + jars.size() + ".jar");
        jars.add(jar);
        jar.toFile().deleteOnExit();
        if (Files.isDirectory(entry)) {
            write(jar, unhidden(entry, files(entry)), entry);
            return;
        }
        try (FileSystem zip = FileSystems.newFileSystem(entry)) {
            Path root = zip.getPath("/");
            List<Path> files = files(root);
            List<Path> unhidden = unhidden(root, files);
            if (unhidden.size() == files.size()) {
                Files.copy(entry, jar);
            } else {
                write(jar, unhidden, root);
            }
        } catch (ZipException | ProviderNotFoundException notZip) {
            throw new IllegalArgumentException(entry + " is on the class path, and is neither a folder nor a jar; take it off", notZip);
        }
    }

    private List<Path> files(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> Files.isRegularFile(file) && !file.startsWith(folder)).toList();
        }
    }

    /** Spark does not keep the order of jars, so a file that an earlier entry hides here must not be sent at all. */
    private List<Path> unhidden(Path root, List<Path> files) {
        return files.stream()
                .filter(file -> name(root, file).matches("META-INF/.*|module-info\\.class") || names.add(name(root, file)))
                .toList();
    }

    private static String name(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static void write(Path jar, List<Path> files, Path root) throws IOException {
        try (JarOutputStream out = new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (Path file : files) {
                out.putNextEntry(new JarEntry(name(root, file)));
                Files.copy(file, out);
            }
        }
    }

    String[] jars() {
        return jars.stream().map(jar -> jar.toUri().toString()).toArray(String[]::new);
    }

    @Override
    public void close() {
        jars.forEach(jar -> jar.toFile().delete());
        folder.toFile().delete();
    }
}
