import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Brings a module's jars in a checkout's {@code target/launcher} up to date, as {@code wits} does. {@code wits.cmd}
 * runs this file from source, because cmd has no plain way to compare times or to wait for a lock.
 */
final class Build {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final String MAVEN = WINDOWS ? "mvn.cmd" : "mvn";

    private final Path root;
    private final String module;
    private final Path work;
    private final Path lib;

    private Build(Path root, String module) {
        this.root = root;
        this.module = module;
        work = root.resolve("target/launcher");
        lib = work.resolve(module);
    }

    /** Takes the checkout's folder and the module's name. */
    public static void main(String[] arguments) throws InterruptedException {
        Path root = Path.of(arguments[0]).toAbsolutePath().normalize();
        try {
            new Build(root, arguments[1]).refresh();
        } catch (IOException | UncheckedIOException failure) {
            fail("cannot build in " + root + " (" + failure.getMessage()
                    + "); close any wits that is running, or copy the checkout to a folder that you can write to");
        }
    }

    private static void fail(String message) {
        System.err.println("wits: " + message);
        System.exit(2);
    }

    private void refresh() throws IOException, InterruptedException {
        if (!isStale()) {
            return;
        }
        if (!hasMaven()) {
            fail("Maven was not found, and a checkout needs it to build; install Maven 3.8 or later"
                    + " (https://maven.apache.org)");
        }
        Files.createDirectories(work);
        try (FileChannel lock = FileChannel.open(work.resolve("lock.txt"), CREATE, WRITE)) {
            if (lock.tryLock() == null) {
                System.err.println("wits: waiting for another build");
                lock.lock();
            }
            if (isStale()) {
                build();
            }
        }
    }

    /** Folders count too: their times change when a file in them is deleted or renamed. */
    private boolean isStale() throws IOException {
        long built = lib.resolve("built").toFile().lastModified();
        List<Path> inputs = new ArrayList<>(List.of(root.resolve("pom.xml")));
        for (Path folder : list(root, "wits-*")) {
            String name = folder.getFileName().toString();
            boolean needed =
                    name.equals(module) || !List.of("wits-spark", "wits-bench").contains(name);
            if (needed && Files.isDirectory(folder.resolve("src/main"))) {
                inputs.add(folder.resolve("pom.xml"));
                inputs.addAll(tree(folder.resolve("src/main")));
            }
        }
        return built == 0 || inputs.stream().anyMatch(input -> input.toFile().lastModified() > built);
    }

    private static boolean hasMaven() {
        String path = System.getenv("PATH");
        return path != null
                && Stream.of(path.replace("\"", "").split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, MAVEN).isFile());
    }

    private void build() throws IOException, InterruptedException {
        System.err.println("wits: building (the first time takes a minute or so)");
        Path target = root.resolve(module).resolve("target");
        Path fresh = work.resolve(module + ".new");
        Path log = work.resolve("build.log");
        for (Path jar : list(target, module + "-*.jar")) {
            Files.delete(jar);
        }
        delete(fresh);
        // Stamped first, so that an edit made during the build counts as newer.
        Files.createFile(Files.createDirectory(fresh).resolve("built"));
        if (runMaven(fresh, log) != 0) {
            fail("the build failed; it needs JDK 17 and Maven 3.8 or later, and its output is in " + log);
        }
        for (Path jar : list(target, module + "-*.jar")) {
            Files.copy(jar, fresh.resolve(jar.getFileName()));
        }
        // The stamp goes first, so that a folder that is left half deleted counts as stale.
        Files.deleteIfExists(lib.resolve("built"));
        delete(lib);
        Files.move(fresh, lib);
    }

    private int runMaven(Path jars, Path log) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(WINDOWS ? List.of("cmd.exe", "/d", "/c") : List.of());
        command.addAll(List.of(MAVEN, "-B", "-q", "-Dstyle.color=never", "-pl", module, "-am"));
        command.addAll(List.of("-Dmaven.test.skip=true", "package", "dependency:copy-dependencies"));
        // Maven reads the folder from the environment, so that cmd never parses its name.
        command.addAll(List.of("-DincludeScope=runtime", "-DoutputDirectory=${env.WITS_NEW_JARS}"));
        ProcessBuilder maven = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        maven.environment().put("WITS_NEW_JARS", jars.toString());
        maven.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (theirs, ours) -> ours + " " + theirs);
        Process process = maven.start();
        process.getOutputStream().close();
        return process.waitFor();
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(found::add);
            }
        }
        return found;
    }

    /** A folder and all that is in it, each file ahead of its folder. */
    private static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            for (Path path : tree(folder)) {
                Files.delete(path);
            }
        }
    }
}
