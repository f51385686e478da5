package dev.wits.cli;

import dev.wits.tune.Cluster;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reaches {@code wits-spark} by name, since the command is built without it and the launcher adds it for {@code --spark}. */
record SparkConnection(Cluster cluster) implements AutoCloseable {
    static SparkConnection open(String master, List<Path> classPath) {
        try {
            return new SparkConnection((Cluster) Class.forName("dev.wits.spark.SparkCluster")
                    .getMethod("connect", String.class, List.class)
                    .invoke(null, master, Stream.concat(ownClassPath(), classPath.stream()).toList()));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(thrown.getCause());
        } catch (ReflectiveOperationException | NoClassDefFoundError absent) {
            throw new BadInput("--spark needs wits-spark and Spark on the class path; start the command with the wits script, or see docs/spark.md");
        }
    }

    /** The command's own jars, which hold the arcade. The launcher keeps Spark's in another folder. */
    private static Stream<Path> ownClassPath() {
        Path own = Path.of(URI.create(Wits.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(entry -> Files.isDirectory(entry) || Objects.equals(entry.getParent(), own.getParent()));
    }

    @Override
    public void close() throws IOException {
        ((Closeable) cluster).close();
    }
}
