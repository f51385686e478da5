package dev.wits.formats;

import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.internal.BoundedInput;
import dev.wits.formats.internal.Content;
import dev.wits.formats.internal.Text;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/**
 * A file to read, wherever it lives: on disk, on the class path, or among an engine's assets. Files that it refers to,
 * such as tilesets and included trees, are looked for in the same place. Immutable; nothing is opened until it is read.
 *
 * <p>Most games only make a source and pass it to a reader. Its other methods serve a reader for a format of the game's
 * own, which then takes the same encodings and reports its faults in the same way.
 */
public final class Source {
    /** Opens files by name, such as {@code name -> Gdx.files.internal(name).read()}. */
    @FunctionalInterface
    public interface Opener {
        /**
         * Opens one file. The caller closes it.
         *
         * @param name a path with forward slashes
         * @return its bytes
         * @throws IOException if it is missing or unreadable; an unchecked exception is taken to mean the same
         */
        InputStream open(String name) throws IOException;
    }

    private record Disk(FileSystem system) implements Opener {
        @Override
        public InputStream open(String name) throws IOException {
            Path path = system.getPath(name);
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder, not a file");
            }
            return Files.newInputStream(path);
        }
    }

    private record ClassPath(ClassLoader loader) implements Opener {
        @Override
        public InputStream open(String name) throws IOException {
            InputStream stream = loader.getResourceAsStream(name);
            if (stream == null) {
                throw new FileNotFoundException("it is not on the class path, or is in a module that is not open");
            }
            return stream;
        }
    }

    private final String name;
    private final Opener opener;

    private Source(String name, Opener opener) {
        this.name = Objects.requireNonNull(name, "name");
        this.opener = Objects.requireNonNull(opener, "opener");
    }

    /**
     * Names a file on disk.
     *
     * @param path absolute, or relative to the working folder
     * @return the source
     */
    public static Source file(Path path) {
        return new Source(path.toString(), new Disk(path.getFileSystem()));
    }

    /**
     * Names a file on the class path of the calling thread. A named module must open the file's folder, as {@code opens
     * maps;} does.
     *
     * @param name from the class path's root, such as {@code maps/level1.tmx}
     * @return the source
     */
    public static Source resource(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return new Source(
                name.startsWith("/") ? name.substring(1) : name,
                new ClassPath(loader != null ? loader : Source.class.getClassLoader()));
    }

    /**
     * Names a file that the game opens itself.
     *
     * @param name a path with forward slashes
     * @param opener opens this file and those that it refers to
     * @return the source
     */
    public static Source of(String name, Opener opener) {
        return new Source(name, opener);
    }

    /**
     * Wraps text that is already in memory. It can refer to no other file.
     *
     * @param name what messages call it; its extension may choose the format
     * @param text the content
     * @return the source
     */
    public static Source ofText(String name, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return new Source(name, wanted -> {
            if (!wanted.equals(name)) {
                throw new FileNotFoundException("text in memory cannot refer to other files");
            }
            return new ByteArrayInputStream(bytes);
        });
    }

    /**
     * Tells what messages call this file.
     *
     * @return the path as it was given
     */
    public String name() {
        return name;
    }

    /**
     * Names a file that this one refers to.
     *
     * @param path relative to this file's folder, or absolute; either kind of slash, and {@code ..}, may be used
     * @return the source, which may not exist
     */
    public Source sibling(String path) {
        String wanted = path.replace('\\', '/');
        boolean absolute = wanted.startsWith("/") || wanted.matches("[A-Za-z]:/.*");
        String own = name.replace('\\', '/');
        String joined = absolute ? wanted : own.substring(0, own.lastIndexOf('/') + 1) + wanted;
        return new Source(normalize(joined), opener);
    }

    /**
     * Tells whether the file can be opened.
     *
     * @return false if it is missing or unreadable
     */
    public boolean exists() {
        try {
            opener.open(name).close();
            return true;
        } catch (IOException | RuntimeException missing) {
            return false;
        }
    }

    /**
     * Opens the file, for a reader that need not hold it whole. The caller closes it.
     *
     * @param limit the most bytes to accept
     * @return its bytes, in a stream that throws a {@code FormatException} when it fails or passes the limit
     * @throws FormatException if it is missing, unreadable or known to be over the limit
     */
    public InputStream open(int limit) {
        return new BoundedInput(this, opener, limit);
    }

    /**
     * Reads the whole file.
     *
     * @param limit the most bytes to accept
     * @return its bytes
     * @throws FormatException if it is missing, unreadable or over the limit
     */
    public byte[] bytes(int limit) {
        try (BoundedInput stream = new BoundedInput(this, opener, limit)) {
            return stream.rest();
        }
    }

    /**
     * Reads the whole file as text: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Latin-1 as
     * Windows extends it.
     *
     * @param limit the most bytes to accept
     * @return the text, with every line ending turned into {@code \n}
     * @throws FormatException if it is missing, unreadable, over the limit or not text
     */
    public String text(int limit) {
        return Text.of(Content.of(this, bytes(limit))).whole();
    }

    /**
     * Describes a fault in this file, for the caller to throw.
     *
     * @param line from 1, or 0 for the whole file
     * @param column from 1, or 0 when it is not known
     * @param cause what is wrong
     * @param cure what to do about it
     * @return the exception
     */
    public FormatException problem(int line, int column, String cause, String cure) {
        return new FormatException(List.of(new Problem(name, line, column, cause, cure)));
    }

    /** Two sources are equal when they name the same path in the same place, so cycles of references can be found. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Source source
                && opener.equals(source.opener)
                && normalize(name).equals(normalize(source.name));
    }

    @Override
    public int hashCode() {
        return normalize(name).hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    private static String normalize(String path) {
        String slashed = path.replace('\\', '/');
        Deque<String> parts = new ArrayDeque<>();
        for (String part : slashed.split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.addLast(part);
            }
        }
        String root = slashed.startsWith("//") ? "//" : slashed.startsWith("/") ? "/" : "";
        return root + String.join("/", parts);
    }
}
