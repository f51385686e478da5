package dev.wits.cli;

import dev.wits.tune.Cluster;
import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;

/** Reaches {@code wits-spark} by name, since the command is built without it and the launcher adds it for {@code --spark}. */
record SparkConnection(Cluster cluster) implements AutoCloseable {
    static SparkConnection open(String master, List<Path> classPath) {
        try {
            return new SparkConnection((Cluster) Class.forName("dev.wits.spark.SparkCluster")
                    .getMethod("connect", String.class, List.class)
                    .invoke(null, master, classPath));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(thrown.getCause());
        } catch (ReflectiveOperationException | NoClassDefFoundError absent) {
            throw new BadInput("--spark needs wits-spark and Spark on the class path; start the command with the wits script, which adds them");
        }
    }

    @Override
    public void close() throws IOException {
        ((Closeable) cluster).close();
    }
}
