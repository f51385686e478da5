package dev.wits.cli;

import dev.wits.formats.wording.Wording;
import dev.wits.tune.Trial;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A user's class path, from which their trial is loaded. While it is open, it is this thread's context class loader, and
 * what the game prints goes to standard error, so that standard output holds only the results.
 */
final class TrialClasses implements AutoCloseable {
    private static final int MOST_CLASSES_SEARCHED = 20_000;
    private static final int DEEPEST_PACKAGE = 20;

    private final List<Path> entries;
    private final URLClassLoader loader;
    private final ClassLoader formerLoader = Thread.currentThread().getContextClassLoader();
    private final PrintStream formerOut = System.out;

    TrialClasses(String classPath) throws IOException {
        entries = entries(classPath);
        List<URL> urls = new ArrayList<>();
        for (Path entry : entries) {
            urls.add(entry.toUri().toURL());
        }
        loader = new URLClassLoader(urls.toArray(URL[]::new), Trial.class.getClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        System.setOut(System.err);
    }

    /** Reads a class path as Java does, but refuses an entry that is missing. */
    private static List<Path> entries(String classPath) throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String word : classPath.strip().split(File.pathSeparator, -1)) {
            boolean wildcard = word.matches("(.*[/\\\\])?\\*");
            Path path = Path.of(wildcard ? word.substring(0, word.length() - 1) : word);
            if (!Files.exists(path)) {
                throw new BadInput(
                        "--class-path names " + path + ", which does not exist; give folders of classes and jars,"
                                + " with '" + File.pathSeparator + "' between them");
            }
            if (wildcard) {
                try (Stream<Path> files = Files.list(path)) {
                    files.filter(file -> file.toString().matches("(?is).*\\.jar"))
                            .sorted()
                            .forEach(entries::add);
                }
            } else if (!word.isEmpty()) {
                entries.add(path);
            }
        }
        return entries;
    }

    List<Path> entries() {
        return entries;
    }

    Trial load(String name) {
        try {
            Class<?> type = find(name);
            if (type == null || !isTrial(type)) {
                throw new BadInput((type == null
                                ? "there is no class " + Wording.quote(name) + " on the class path; "
                                : name + " is not a class that implements " + Trial.class.getName() + "; ")
                        + offer(name));
            }
            return (Trial) type.getConstructor().newInstance();
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException hidden) {
            throw new BadInput(
                    name + " cannot be made; make it a public class with a public constructor that takes nothing");
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            throw new BadInput(name + " cannot be made: it threw " + thrown.getCause());
        } catch (UnsupportedClassVersionError tooNew) {
            throw new BadInput(name + " was compiled for a later Java than "
                    + Runtime.version().feature() + "; set JAVA_HOME to that Java");
        } catch (LinkageError missing) {
            throw new BadInput(name + " cannot be loaded without "
                    + Wording.reason(missing).replace('/', '.')
                    + "; put the top folder of its classes, and every jar that it uses, in --class-path");
        }
    }

    /** A nested class may be named with a dot, as in source. */
    private @Nullable Class<?> find(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException absent) {
            return name.contains(".") ? find(name.replaceFirst("\\.([^.]*)$", "\\$$1")) : null;
        }
    }

    private static boolean isTrial(Class<?> type) {
        return Trial.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
    }

    private String offer(String given) {
        List<String> names = new ArrayList<>();
        for (Path entry : entries) {
            names.addAll(classNames(entry));
        }
        List<String> trials = names.stream()
                .limit(MOST_CLASSES_SEARCHED)
                .filter(this::isUsable)
                .sorted()
                .distinct()
                .toList();
        return trials.isEmpty()
                ? "no public class there implements " + Trial.class.getName()
                        + ", so check that the game is compiled, and that --class-path names its top folder"
                : Wording.choose(given, trials);
    }

    private boolean isUsable(String name) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return isTrial(type) && Modifier.isPublic(type.getModifiers());
        } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
            return false;
        }
    }

    private static List<String> classNames(Path entry) {
        try {
            if (Files.isDirectory(entry)) {
                try (Stream<Path> files = Files.walk(entry, DEEPEST_PACKAGE)) {
                    return classNames(files.map(file -> entry.relativize(file).toString()));
                }
            }
            try (ZipFile jar = new ZipFile(entry.toFile())) {
                return classNames(jar.stream().map(ZipEntry::getName));
            }
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static List<String> classNames(Stream<String> files) {
        return files.filter(file -> file.endsWith(".class"))
                .limit(MOST_CLASSES_SEARCHED)
                .map(file -> file.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."))
                .toList();
    }

    @Override
    public void close() throws IOException {
        System.setOut(formerOut);
        Thread.currentThread().setContextClassLoader(formerLoader);
        loader.close();
    }
}
