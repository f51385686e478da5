package dev.wits.arcade;

import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A brain file and those that it includes, as they were read, so that a save needs none of them on disk. */
final class BrainFiles {
    /** More than a reader takes, so that it refuses a file that is cut short here. */
    static final int MOST_BYTES = 8 << 20;

    private final Map<String, byte[]> contents = new LinkedHashMap<>();

    /** Names a file on disk. What is read through the source is kept here. */
    Source onDisk(String name) {
        return Source.of(name, wanted -> {
            if (!contents.containsKey(wanted)) {
                try (InputStream in = Files.newInputStream(Path.of(wanted))) {
                    contents.put(wanted, in.readNBytes(MOST_BYTES));
                }
            }
            return open(wanted);
        });
    }

    /** Names a file among those that are kept. */
    Source kept(String name) {
        return Source.of(name, this::open);
    }

    private InputStream open(String name) throws IOException {
        byte[] bytes = contents.get(name);
        if (bytes == null) {
            throw new NoSuchFileException(name);
        }
        return new ByteArrayInputStream(bytes);
    }

    boolean isEmpty() {
        return contents.isEmpty();
    }

    /** Tells whether the other files say the same, wherever they lie. */
    boolean sayTheSameAs(BrainFiles other) {
        return Arrays.deepEquals(
                contents.values().toArray(), other.contents.values().toArray());
    }

    void save(Archive archive) {
        archive.sync(contents.size());
        contents.forEach((name, bytes) -> {
            archive.sync(name);
            archive.syncBytes(bytes);
        });
    }

    static BrainFiles load(Archive archive) {
        BrainFiles files = new BrainFiles();
        for (int left = archive.sync(0); left > 0; left--) {
            files.contents.put(archive.sync(""), archive.syncBytes(new byte[0]));
        }
        return files;
    }
}
